// `foldfuzz triage`: groups, reduces and ranks the faults of many inputs.
#include "fuzzers/campaign/Triage.h"

#include "fuzzers/commands/Inputs.h"
#include "fuzzers/commands/TargetFlags.h"
#include "lib/report/Html.h"
#include "lib/report/Ranking.h"
#include "lib/support/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {
namespace {

using llvm::formatv;

struct Result {
  ArrayRef<TriagedInput> inputs;
  ArrayRef<TriagedFinding> ranked;
  /// The findings of `ranked`.
  std::vector<Finding> findings;
  const KnownIssues &known;
  /// Null without `--out`.
  const Campaign *campaign;

  size_t count(InputStatus outcome) const {
    return llvm::count_if(
        inputs, [&](const auto &input) { return input.outcome == outcome; });
  }
  size_t countNew() const {
    return llvm::count_if(findings, [&](const Finding &finding) {
      return finding.isDefinite() && !known.match(finding);
    });
  }
};

} // namespace

static void printFinding(const Result &result, size_t index, raw_ostream &os) {
  const TriagedFinding &group = result.ranked[index];
  const StoredFinding &stored = group.report.stored;
  const Finding &finding = stored.finding;
  os << formatv("{0}. {1}: {2}, {3}", index + 1, finding.signature,
                nameOf(finding.kind), nameOf(finding.certainty));
  if (stored.isFlaky())
    os << formatv(", flaky ({0} of {1})", stored.reproduced, stored.reruns);
  if (finding.input == InputClass::Degenerate)
    os << ", on degenerate input";
  os << "\n   " << printable(finding.message) << '\n';
  if (const KnownIssue *issue = result.known.match(finding))
    os << "   known:   "
       << printable(StringRef(issue->link + " " + issue->note).trim()) << '\n';
  constexpr size_t listed = 3;
  os << "   inputs:  "
     << printable(llvm::join(ArrayRef(group.inputs).take_front(listed), ", "));
  if (group.inputs.size() > listed)
    os << " and " << group.inputs.size() - listed << " more";
  os << "\n   command: "
     << (stored.command.empty() ? "none with stock mlir-opt" : stored.command)
     << '\n';
  for (const RelatedFinding &relation : relatedTo(finding, result.findings))
    os << formatv("   related: {0} ({1})\n", relation.signature,
                  relation.reason);
  if (result.campaign) {
    os << "   report:  "
       << result.campaign->findingPath(finding.signature, reportFile) << "\n\n";
    return;
  }
  os << "   " << reducedFile << ":\n";
  StringRef program = group.report.files.at(reducedFile);
  for (StringRef line : llvm::split(program.rtrim(), '\n'))
    os << "     " << printableLines(line) << '\n';
  os << '\n';
}

static void printResult(const Result &result, raw_ostream &os) {
  for (size_t i = 0; i < result.ranked.size(); ++i)
    printFinding(result, i, os);
  for (const TriagedInput &input : result.inputs) {
    std::string name = printable(input.name()),
                detail = printable(input.detail);
    if (input.outcome == InputStatus::Passes)
      os << "no longer fails: " << name
         << (detail.empty() ? "" : " (" + detail + ")") << '\n';
    if (input.outcome == InputStatus::Skipped)
      os << formatv("not decided: {0}: {1}\n", name, detail);
    if (input.outcome == InputStatus::OtherPipeline)
      os << formatv("not decided: {0} passes canonicalization, but was "
                    "recorded for the pipeline {1}, which cannot be run here\n",
                    name, detail);
  }
  for (const KnownIssue &issue : result.known.unmatched(result.findings))
    os << formatv("known, but not reproduced by these inputs: {0} (line {1})\n",
                  printable(issue.key), issue.line);
  for (const std::string &sentence : result.known.overlyBroad(result.findings))
    os << sentence << '\n';
  size_t failing = result.count(InputStatus::Fails),
         passing = result.count(InputStatus::Passes);
  os << formatv("inputs: {0} ({1} fail, {2} no longer fail, {3} not decided); "
                "findings: {4} ({5} new and definite)\n",
                result.inputs.size(), failing, passing,
                result.inputs.size() - failing - passing, result.ranked.size(),
                result.countNew());
}

static void printResultAsJSON(const Result &result, raw_ostream &os) {
  auto line = [&](StringRef type, json::Object object) {
    object["type"] = type;
    os << json::Value(std::move(object)) << '\n';
  };
  for (auto [index, group] : llvm::enumerate(result.ranked)) {
    const Finding &finding = result.findings[index];
    json::Object object = *toJSON(group.report.stored).getAsObject();
    // These describe a campaign's past, which a triage does not know.
    for (StringRef key : {"history", "hits_by_run", "first_seconds"})
      object.erase(key);
    object["rank"] = index + 1;
    object["inputs"] = json::Array(llvm::map_range(group.inputs, jsonText));
    object["program"] = jsonText(group.report.files.at(reducedFile));
    object["related"] = relatedTo(finding, result.findings);
    object["known"] = knownToJSON(result.known.match(finding));
    line("finding", std::move(object));
  }
  for (const TriagedInput &input : result.inputs)
    line("input", json::Object{{"file", jsonText(input.file)},
                               {"chunk", input.chunk},
                               {"outcome", nameOf(input.outcome)},
                               {"detail", jsonText(input.detail)},
                               {"signatures", input.signatures}});
  for (const KnownIssue &issue : result.known.unmatched(result.findings))
    line("unmatched",
         json::Object{{"key", jsonText(issue.key)}, {"line", issue.line}});
}

static ExitStatus reportErrors(ArrayRef<TriagedInput> inputs) {
  ExitStatus status = ExitStatus::Clean;
  for (const TriagedInput &input : inputs) {
    if (input.outcome == InputStatus::BadInput)
      status = worst(status, fail(input.detail));
    if (input.outcome == InputStatus::InternalError)
      status = worst(status, fail(input.detail, ExitStatus::Internal));
  }
  return status;
}

Expected<ExitStatus> triageCommand(const Invocation &invocation) {
  cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                              cl::desc("PATH..."));
  cl::opt<std::string> out(
      "out", cl::value_desc("DIR"),
      cl::desc("Store each finding's files and the HTML report in DIR"));
  cl::opt<std::string> knownFile("known", cl::value_desc("FILE"),
                                 cl::desc("Mark the known issues in FILE"));
  cl::opt<bool> failOnNew(
      "fail-on-new",
      cl::desc("Exit with 1 on a definite finding that is not known"));
  cl::opt<bool> asJSON("json", cl::desc("Print one JSON object per line"));
  cl::opt<bool> split(
      "split-input-file",
      cl::desc("Treat each part between '// -----' as an input"));
  cl::opt<unsigned> reduceSeconds(
      "reduce-seconds", cl::value_desc("seconds"), cl::init(60),
      cl::desc("Time to reduce one finding, or 0 for none (default 60)"));
  TargetFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz triage crash-* timeout-*\n"
          "  foldfuzz triage --out triaged reproducers/\n"
          "  foldfuzz triage --known known-issues.txt --fail-on-new inputs/\n"))
    return *status;
  TestSetup setup = TRY(flags.prepare(invocation.registry));

  KnownIssues known = TRY(KnownIssues::read(knownFile));
  std::optional<Campaign> campaign;
  if (!out.empty())
    campaign = TRY(Campaign::open(out, Access::Create));

  Triage triage(*setup.context, setup.options());
  forEachChunk(
      paths, split,
      [&](StringRef file, const Chunk &chunk) { triage.check(file, chunk); },
      [&](StringRef file, std::string why) {
        triage.refuse(file, std::move(why));
      });
  ExitStatus status = reportErrors(triage.inputs());
  Expected<std::vector<TriagedFinding>> ranked =
      triage.compile(reduceSeconds, known, [&](const TriagedFinding &group) {
        return campaign ? storeBugReport(*campaign, group.report, group.text,
                                         group.inputs.size())
                        : Error::success();
      });
  if (!ranked)
    return fail(ranked.takeError(), ExitStatus::Internal);

  Result result{
      triage.inputs(), *ranked, {}, known, campaign ? &*campaign : nullptr};
  for (const TriagedFinding &group : *ranked)
    result.findings.push_back(group.report.stored.finding);
  (asJSON ? printResultAsJSON : printResult)(result, llvm::outs());
  if (campaign)
    if (Error error = writeHtmlReport(*campaign, known))
      return fail(std::move(error), ExitStatus::Internal);
  return worst(status, failOnNew && result.countNew() > 0 ? ExitStatus::Finding
                                                          : ExitStatus::Clean);
}

} // namespace foldfuzz
