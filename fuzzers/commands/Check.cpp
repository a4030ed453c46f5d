// foldfuzz check: applies every oracle to given programs.
#include "fuzzers/campaign/InputClassifier.h"
#include "fuzzers/commands/BaselineFlags.h"
#include "fuzzers/commands/CheckPrinter.h"
#include "fuzzers/commands/Inputs.h"
#include "fuzzers/commands/TargetFlags.h"

#include <list>

namespace foldfuzz {

Expected<ExitStatus> checkCommand(const Invocation &invocation) {
  cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                              cl::desc("PATH..."));
  cl::opt<bool> asJson("json",
                       cl::desc("Print one JSON object for each chunk"));
  cl::opt<bool> split("split-input-file",
                      cl::desc("Check each part between '// -----' alone"));
  cl::opt<bool> showSteps(
      "show-ir", cl::desc("Print the IR before and after each guilty step"));
  TargetFlags flags;
  BaselineFlags baselineFlags;
  if (auto status = invocation.parse(
          "  foldfuzz check case.mlir\n"
          "  foldfuzz check --show-ir foldfuzz-out/findings\n"
          "  foldfuzz check --json --split-input-file canonicalize.mlir\n"
          "  foldfuzz check --pass-pipeline='builtin.module(cse,sccp)' a.mlir\n"
          "  foldfuzz check --baseline base/bin/mlir-opt case.mlir\n"
          "  foldfuzz check --opt mlir-opt-19 --opt mlir-opt-22 case.mlir\n"))
    return *status;
  TestSetup setup =
      TRY(flags.prepare(invocation.registry, /*takesSeveralPrograms=*/true));
  std::unique_ptr<Baseline> baseline = TRY(baselineFlags.prepare(setup));
  std::list<Checker> checkers;
  std::list<InputClassifier> classifiers;
  for (const CheckOptions &options : setup.each) {
    checkers.emplace_back(*setup.context, options);
    classifiers.emplace_back(*setup.context, options);
  }
  CheckPrinter printer(setup.each, asJson, showSteps);
  forEachChunk(
      paths, split,
      [&](StringRef file, const Chunk &chunk) {
        std::vector<CheckReport> reports;
        for (Checker &checker : checkers)
          reports.push_back(checker.check({chunk.text, file, chunk.firstLine}));
        for (auto [report, classifier] : llvm::zip(reports, classifiers))
          for (Finding &finding : report.findings)
            finding.input = classifier.plainestFor(finding, chunk.text);
        if (baseline)
          for (Finding &finding : reports.front().findings)
            finding.baseline =
                baseline->presenceOf(finding, chunk.text, /*isReduced=*/false);
        printer.print(file, chunk, reports);
      },
      [&](StringRef file, std::string why) {
        printer.print(file, {}, CheckReport{.error = std::move(why)});
      });
  return printer.finish();
}

} // namespace foldfuzz
