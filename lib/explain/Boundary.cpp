// Says in sentences what the verdicts on the variants of a case have shown.
#include "lib/explain/Variant.h"

#include "lib/report/Quoting.h"

#include <map>

namespace foldfuzz {

/// More would bury the ones that matter. `explain` lists every variant.
constexpr size_t mostSentences = 8;

/// "`a`, `b` and `c`": the values of the variants with one of these verdicts.
static std::string valuesWith(ArrayRef<Variant> variants,
                              ArrayRef<Verdict> verdicts) {
  std::vector<std::string> values;
  for (const Variant &variant : variants)
    if (llvm::is_contained(verdicts, variant.verdict))
      values.push_back(
          markdownCode(variant.value) +
          (variant.remark.empty() ? "" : " (" + variant.remark + ")"));
  if (values.size() < 2)
    return llvm::join(values, "");
  return llvm::join(ArrayRef(values).drop_back(), ", ") + " and " +
         values.back();
}

static std::string sentenceOn(ArrayRef<Variant> variants, StringRef actor) {
  using enum Verdict;
  std::vector<std::string> clauses;
  auto add = [&](const Twine &words, ArrayRef<Verdict> verdicts) {
    if (std::string values = valuesWith(variants, verdicts); !values.empty())
      clauses.push_back((words + " " + values).str());
  };
  add(actor + " fires and is proved right for", Proved);
  add(actor + " fires and is proved right, within bounds, for", Bounded);
  add("wrong for", {Refuted, Failed});
  add(actor + " does not fire for", Unchanged);
  add("the program is undefined for", Vacuous);
  add("not decided for", {Tested, Unsupported});
  const Aspect &aspect = variants.front();
  return aspect.subject +
         (aspect.was.empty() ? ""
                             : " (here " + markdownCode(aspect.was) + ")") +
         ": " + llvm::join(clauses, "; ") + ".";
}

/// Lower tells more of the guard that a fix needs.
static unsigned rankOf(const Variant &variant) {
  if (variant.verdict == Verdict::Proved || variant.verdict == Verdict::Bounded)
    return 2 * variant.isDrastic + (variant.verdict == Verdict::Bounded);
  return variant.verdict == Verdict::Unchanged ? 4 : 5 + variant.isWrong();
}

std::vector<std::string> boundaryOf(ArrayRef<Variant> variants,
                                    StringRef actor) {
  std::multimap<unsigned, std::string> ranked;
  std::vector<std::string> idle;
  while (!variants.empty()) {
    ArrayRef<Variant> same = variants.take_while([&](const Variant &variant) {
      return variant.subject == variants.front().subject;
    });
    variants = variants.drop_front(same.size());
    if (llvm::all_of(same, [](const Variant &variant) {
          return variant.isWrong() && variant.remark.empty();
        })) {
      idle.push_back(same.front().subject);
      continue;
    }
    auto ranks = llvm::map_range(same, rankOf);
    ranked.emplace(*llvm::min_element(ranks), sentenceOn(same, actor));
  }
  std::vector<std::string> sentences;
  for (const auto &entry : ranked)
    if (sentences.size() < mostSentences)
      sentences.push_back(entry.second);
  if (!idle.empty())
    sentences.push_back("Wrong too in each variant that was tried of: " +
                        llvm::join(idle, "; ") + ".");
  return sentences;
}

} // namespace foldfuzz
