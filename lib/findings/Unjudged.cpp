#include "lib/findings/Unjudged.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

constexpr size_t mostReasons = 3;

/// A note is a sentence, or the name of an op or a type that has no semantics.
static bool isName(StringRef note) { return !note.contains(' '); }

void Unjudged::add(const FunctionVerdict &function) {
  ++verdicts[function.verdict];
  if (function.verdict == Verdict::Unsupported && !function.note.empty())
    ++reasons[function.note];
}

bool Unjudged::isEmpty() const {
  VerdictCounts counts = verdicts;
  return !counts[Verdict::Tested] && !counts[Verdict::Unsupported];
}

std::string Unjudged::describe(StringRef things) const {
  VerdictCounts counts = verdicts;
  counts[Verdict::Unchanged] = 0;
  uint64_t total = counts.total(), tested = counts[Verdict::Tested],
           unsupported = counts[Verdict::Unsupported];
  // Neither a little nor nearly all may look like none or all.
  auto percent = [&](uint64_t part) {
    return part == 0 || part == total
               ? 100 * part / std::max<uint64_t>(total, 1)
               : std::clamp<uint64_t>((100 * part + total / 2) / total, 1, 99);
  };
  std::string text;
  llvm::raw_string_ostream os(text);
  os << llvm::formatv("not judged: {0} of {1} {2} ({3}%)", unsupported, total,
                      things, percent(unsupported));
  if (tested)
    os << llvm::formatv("; only tested: {0} ({1}%)", tested, percent(tested));
  os << '\n';

  // What follows a semicolon is a detail of one case.
  std::map<StringRef, uint64_t> grouped;
  for (const auto &[note, count] : reasons)
    grouped[StringRef(note).split("; ").first] += count;
  std::vector<std::pair<StringRef, uint64_t>> commonest(grouped.begin(),
                                                        grouped.end());
  llvm::sort(commonest, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  for (const auto &reason : ArrayRef(commonest).take_front(mostReasons)) {
    os << "  reason: " << (isName(reason.first) ? "no semantics for " : "");
    llvm::printEscapedString(reason.first, os);
    os << '\n';
  }
  if (llvm::any_of(llvm::make_first_range(grouped), isName))
    os << "  --lower-with=PASSES judges ops through a lowering to ops that "
          "have semantics\n";
  if (tested && !flagForTested.empty())
    os << "  a larger " << flagForTested
       << " may decide what was only tested\n";
  return text;
}

} // namespace foldfuzz
