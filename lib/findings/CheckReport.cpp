#include "lib/findings/CheckReport.h"

#include "llvm/ADT/StringMap.h"

namespace foldfuzz {

std::string VerdictCounts::describe() const {
  std::vector<std::string> parts;
  for (auto [verdict, count] : llvm::enumerate(counts))
    if (count)
      parts.push_back((Twine(count) + " " + nameOf(Verdict(verdict))).str());
  return llvm::join(parts, ", ");
}

json::Object CheckReport::asJson(StringRef file, unsigned chunk) const {
  FieldWriter out;
  out.required("file", file.str());
  out.required("chunk", chunk);
  out.optional("error", error, !error.empty());
  out.optional("internal_error", internalError, !internalError.empty());
  out.optional("skipped", skipped, !skipped.empty());
  out.optional("uncompared", isUncompared, isUncompared);
  out.optional("functions", functions, error.empty());
  out.optional("findings", findings, error.empty());
  return std::move(out.object);
}

void CheckReport::absorb(const CheckReport &other) {
  for (const Finding &finding : other.findings)
    if (llvm::none_of(findings, [&](const Finding &known) {
          return known.signature == finding.signature;
        }))
      findings.push_back(finding);

  // Functions of one name, in several modules, pair in order.
  llvm::StringMap<SmallVector<const FunctionVerdict *, 1>> byName;
  for (const FunctionVerdict &function : llvm::reverse(other.functions))
    byName[function.name].push_back(&function);
  for (FunctionVerdict &function : functions) {
    auto &same = byName[function.name];
    if (same.empty())
      continue;
    const FunctionVerdict &twin = *same.pop_back_val();
    if (twin.verdict > function.verdict ||
        (twin.verdict == function.verdict && function.note.empty()))
      function = twin;
  }
}

} // namespace foldfuzz
