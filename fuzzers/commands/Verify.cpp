// `foldfuzz verify`: does each function of one file refine its namesake in
// another?
#include "fuzzers/commands/CheckFlags.h"
#include "lib/input/Input.h"

namespace foldfuzz {

static void printText(const FunctionVerdict &function, const Finding *finding) {
  llvm::outs() << '@' << function.name << ": " << nameOf(function.verdict);
  if (finding && !finding->isDefinite())
    llvm::outs() << " (disputed)";
  if (!function.note.empty())
    llvm::outs() << ": " << function.note;
  llvm::outs() << '\n';
  if (finding && finding->counterexample)
    llvm::outs() << describe(*finding->counterexample);
}

static Expected<CheckReport> verify(MLIRContext &context, CheckOptions options,
                                    StringRef beforeFile, StringRef afterFile) {
  Chunk before = TRY(readOneChunk(beforeFile)),
        after = TRY(readOneChunk(afterFile));
  options.target.spec.mode = Mode::Pair;
  options.target.rewritten = {after.text, afterFile, after.firstLine};
  return Checker(context, options)
      .check({before.text, beforeFile, before.firstLine});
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
  if (Error error = verify(*context, setups.front(), beforeFile, afterFile)
                        .moveInto(report))
    report.error = llvm::toString(std::move(error));
  FieldWriter out;
  out.required("file", beforeFile.getValue());
  out.required("chunk", 0);
  out.optional("error", report.error, !report.error.empty());
  out.optional("functions", report.functions, report.error.empty());
  out.optional("findings", report.findings, report.error.empty());
  out.optional("internal_error", report.internalError,
               !report.internalError.empty());
  if (asJson)
    llvm::outs() << json::Value(std::move(out.object)) << '\n';
  if (!report.error.empty())
    return fail(report.error);

  bool failed =
      llvm::any_of(report.findings, std::mem_fn(&Finding::isDefinite));
  for (const FunctionVerdict &function : report.functions) {
    auto found =
        std::ranges::find(report.findings, function.name, &Finding::function);
    if (!asJson)
      printText(function, found == report.findings.end() ? nullptr : &*found);
    failed |= requireProof && function.verdict > Verdict::Bounded;
  }
  if (!report.internalError.empty())
    return fail(report.internalError, ExitStatus::Internal);
  return failed ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz
