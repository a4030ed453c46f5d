// `foldfuzz verify`: does each function of one file refine its namesake in
// another?
#include "fuzzers/commands/CheckFlags.h"
#include "lib/findings/Unjudged.h"
#include "lib/input/Input.h"
#include "lib/support/Printable.h"

namespace foldfuzz {

namespace {

/// Prints each function's verdict once, as soon as it is known.
class VerdictPrinter {
public:
  void printFirst(size_t count, const CheckReport &report) {
    for (; numPrinted < count; ++numPrinted)
      print(report.functions[numPrinted]);
    llvm::outs().flush();
  }
  void operator()(const RunResult &soFar) {
    for (const Candidate &candidate : soFar.candidates)
      findings[candidate.function] = candidate;
    printFirst(soFar.numPairs, soFar);
  }

private:
  void print(const FunctionVerdict &function) {
    const Finding &finding = findings[function.name];
    llvm::outs() << '@' << printable(function.name) << ": "
                 << nameOf(function.verdict);
    if (!finding.isDefinite())
      llvm::outs() << " (disputed)";
    if (!function.note.empty())
      llvm::outs() << ": " << printable(function.note);
    llvm::outs() << '\n';
    if (finding.kind != Kind::Miscompile && finding.message != function.note &&
        !finding.message.empty())
      llvm::outs() << "  " << nameOf(finding.kind) << ": "
                   << printable(finding.message) << '\n';
    if (finding.counterexample)
      llvm::outs() << describe(*finding.counterexample);
  }

  llvm::StringMap<Finding> findings;
  size_t numPrinted = 0;
};

} // namespace

static Expected<CheckReport> verify(MLIRContext &context, CheckOptions options,
                                    StringRef beforeFile, StringRef afterFile,
                                    bool prints) {
  Chunk before = TRY(readOneChunk(beforeFile)),
        after = TRY(readOneChunk(afterFile));
  options.target.spec.mode = Mode::Pair;
  // It is asked about one pair, where a campaign has thousands each second.
  options.refinement.effort = 8;
  options.target.rewritten = {after.text, afterFile, after.firstLine};
  Checker checker(context, options);
  VerdictPrinter printer;
  if (prints)
    checker.onProgress(std::ref(printer));
  CheckReport report =
      checker.check({before.text, beforeFile, before.firstLine});
  if (prints)
    printer.printFirst(report.functions.size(), report);
  return report;
}

Expected<ExitStatus> verifyCommand(const Invocation &invocation) {
  cl::opt<std::string> beforeFile(cl::Positional, cl::Required,
                                  cl::desc("BEFORE"));
  cl::opt<std::string> afterFile(cl::Positional, cl::Required,
                                 cl::desc("AFTER"));
  cl::opt<bool> asJson("json", cl::desc("Print one JSON object"));
  cl::opt<bool> requireProof(
      "require-proof",
      cl::desc("Exit with 1 unless every function is unchanged, proved or "
               "bounded"));
  CheckFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz verify before.mlir after.mlir\n"
          "  mlir-opt -cse a.mlir | foldfuzz verify --require-proof a.mlir -\n"
          "  foldfuzz verify --dump-smt=queries before.mlir after.mlir\n"))
    return *status;
  auto [context, setups] = TRY(flags.prepare(invocation.registry));

  CheckReport report;
  if (Error error =
          verify(*context, setups.front(), beforeFile, afterFile, !asJson)
              .moveInto(report))
    report.error = llvm::toString(std::move(error));
  if (asJson)
    llvm::outs() << json::Value(report.asJson(beforeFile, 0)) << '\n';
  if (!report.error.empty())
    return fail(report.error);

  bool failed =
      llvm::any_of(report.findings, std::mem_fn(&Finding::isDefinite));
  Unjudged functions;
  for (const FunctionVerdict &function : report.functions) {
    functions.add(function);
    failed |= requireProof && function.verdict > Verdict::Bounded;
  }
  llvm::outs().flush();
  (asJson ? llvm::errs() : llvm::outs())
      << functions.describe("changed functions");
  if (!report.internalError.empty())
    return fail(report.internalError, ExitStatus::Internal);
  return failed ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz
