#include "fuzzers/commands/CheckPrinter.h"

#include "lib/support/Json.h"
#include "lib/support/Printable.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

static bool wasRead(const CheckReport &report) {
  return report.error.empty() && report.skipped.empty();
}

static StringRef outcomeOf(const CheckReport &report) {
  if (report.programFailed)
    return "undecided";
  if (!wasRead(report))
    return "skipped";
  if (!report.findings.empty())
    return "fails";
  return report.declined || !report.internalError.empty() ? "undecided"
                                                          : "passes";
}

/// What any of the programs that could read the input shows.
static CheckReport join(ArrayRef<CheckReport> reports) {
  const CheckReport *first = llvm::find_if(reports, wasRead);
  if (first == reports.end())
    return reports.front();
  CheckReport joined = *first;
  for (const CheckReport &report : ArrayRef(first + 1, reports.end())) {
    if (!wasRead(report))
      continue;
    if (joined.internalError.empty())
      joined.internalError = report.internalError;
    if (joined.functions.empty())
      joined.functions = report.functions;
    joined.absorb(report);
  }
  return joined;
}

void CheckPrinter::count(StringRef file, const CheckReport &report) {
  ++inputs;
  skipped += !report.skipped.empty();
  llvm::outs().flush();
  if (!report.error.empty()) {
    ++(report.programFailed ? untried : unreadable);
    status = worst(status, ExitStatus::BadInput);
    llvm::errs() << printableLines(report.error) << '\n';
  }
  if (!report.ignoredPipeline.empty())
    llvm::errs() << printable(file +
                              ": warning: its own pipeline was not run: " +
                              report.ignoredPipeline)
                 << '\n';
  if (!report.internalError.empty())
    status = fail(file + ": foldfuzz itself failed " + report.internalError,
                  ExitStatus::Internal);
  for (const FunctionVerdict &function : report.functions)
    functions.add(function);
  for (const Finding &finding : report.findings) {
    ++(finding.isDefinite() ? definite : disputed);
    inBaseline += finding.baseline == Presence::Present;
    if (finding.isRegression())
      status = worst(status, ExitStatus::Finding);
  }
}

void CheckPrinter::print(StringRef file, const Chunk &chunk,
                         ArrayRef<CheckReport> reports) {
  CheckReport report = join(reports);
  count(file, report);
  // One program's result does not make up for another that is out of order.
  for (const CheckReport &each : reports)
    if (each.programFailed && !each.error.empty() && each.error != report.error)
      status = worst(status, fail(each.error));
  if (asJson)
    return printJson(file, chunk, report, reports);
  std::string place = printable(file);
  if (chunk.index > 0)
    place += ':' + std::to_string(chunk.firstLine);
  printText(place, report);
  if (reports.size() > 1 && report.error.empty())
    printPrograms(place, reports);
}

ExitStatus CheckPrinter::finish() const {
  llvm::outs().flush();
  raw_ostream &os = asJson ? llvm::errs() : llvm::outs();
  // Scripts take the last line for the totals.
  if (!functions.isEmpty())
    os << functions.describe("changed functions");
  os << "checked " << inputs << (inputs == 1 ? " input: " : " inputs: ")
     << definite << " definite, " << disputed << " disputed";
  if (inBaseline)
    os << ", " << inBaseline << " also in the baseline";
  if (unreadable)
    os << ", " << unreadable << " unreadable";
  if (untried)
    os << ", " << untried << " on which the program failed";
  if (skipped)
    os << ", " << skipped << " skipped";
  if (functions.verdicts.total())
    os << "; functions: " << functions.verdicts.describe()
       << (functions.isEmpty() ? "; not judged: 0%" : "");
  os << '\n';
  return status;
}

void CheckPrinter::printJson(StringRef file, const Chunk &chunk,
                             const CheckReport &report,
                             ArrayRef<CheckReport> reports) const {
  json::Object object = report.asJson(file, chunk.index);
  json::Array programs;
  for (auto [setup, own] : llvm::zip(setups, reports))
    programs.push_back(json::Object{
        {"opt", jsonText(setup.target.spec.opt)},
        {"version", setup.target.spec.optVersion},
        {"outcome", outcomeOf(own)},
        {"signatures", json::Array(llvm::map_range(
                           own.findings, std::mem_fn(&Finding::signature)))}});
  if (setups.front().target.opt && report.error.empty())
    object["programs"] = std::move(programs);
  llvm::outs() << json::Value(std::move(object)) << '\n';
}

void CheckPrinter::printText(StringRef place, const CheckReport &report) const {
  raw_ostream &os = llvm::outs();
  if (!report.skipped.empty()) {
    os << place << ": skipped: " << printable(report.skipped) << '\n';
    return;
  }
  if (report.isUncompared && report.functions.empty())
    os << place
       << ": not compared: foldfuzz cannot parse it, so only crashes, hangs "
          "and invalid output would show\n";
  for (const FunctionVerdict &function : report.functions) {
    os << place << ": @";
    llvm::printEscapedString(function.name, os);
    os << ": " << nameOf(function.verdict);
    if (!function.note.empty() && function.verdict != Verdict::Refuted)
      os << " (" << printable(function.note) << ')';
    os << '\n';
  }
  for (const Finding &finding : report.findings) {
    os << place << ": " << describe(finding);
    if (showSteps && !finding.before.empty())
      os << "// Before the step:\n" << printableLines(finding.before);
    if (showSteps && !finding.after.empty())
      os << "// After the step:\n" << printableLines(finding.after);
  }
}

void CheckPrinter::printPrograms(StringRef place,
                                 ArrayRef<CheckReport> reports) const {
  for (auto [setup, report] : llvm::zip(setups, reports)) {
    TargetSpec target = setup.target.spec;
    llvm::outs() << place << ": " << target.opt << " (" << target.optVersion
                 << "): " << outcomeOf(report);
    StringRef separator = ": ";
    for (const Finding &finding : report.findings)
      llvm::outs() << std::exchange(separator, ", ") << nameOf(finding.kind)
                   << ' ' << finding.signature;
    llvm::outs() << (wasRead(report) || report.programFailed
                         ? "\n"
                         : ", since it cannot read this\n");
  }
}

} // namespace foldfuzz
