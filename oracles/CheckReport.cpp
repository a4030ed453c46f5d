#include "oracles/CheckReport.h"

#include "lib/support/Json.h"

#include "llvm/ADT/StringMap.h"

namespace foldfuzz {

json::Value toJSON(const FunctionVerdict &function) {
  json::Object object{{"name", jsonText(function.name)},
                      {"verdict", nameOf(function.verdict)}};
  if (!function.note.empty())
    object["note"] = jsonText(function.note);
  return object;
}

bool fromJSON(const json::Value &value, FunctionVerdict &function,
              json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("name", function.name) &&
         mapEnum(value, "verdict", function.verdict, Verdict::Failed, path) &&
         in.mapOptional("note", function.note);
}

json::Value toJSON(const CheckReport &report) {
  return json::Object{{"error", jsonText(report.error)},
                      {"internal", jsonText(report.internalError)},
                      {"skipped", jsonText(report.skipped)},
                      {"declined", report.declined},
                      {"functions", report.functions},
                      {"findings", report.findings}};
}

bool fromJSON(const json::Value &value, CheckReport &report, json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("error", report.error) &&
         in.map("internal", report.internalError) &&
         in.map("skipped", report.skipped) &&
         in.map("declined", report.declined) &&
         in.map("functions", report.functions) &&
         in.map("findings", report.findings);
}

std::string unreadable(const Source &source, StringRef how) {
  return (source.name + ": error: MLIR cannot read this input: " + how).str();
}

void CheckReport::absorb(const CheckReport &other) {
  for (const Finding &finding : other.findings)
    if (finding.signature.empty() ||
        llvm::none_of(findings, [&](const Finding &known) {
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
