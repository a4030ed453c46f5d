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

ExitStatus verifyCommand(const Invocation &invocation) {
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
  std::unique_ptr<MLIRContext> context;
  if (Error error = flags.makeContext(invocation.registry).moveInto(context))
    return fail(std::move(error));

  json::Object object{{"file", jsonText(beforeFile)}, {"chunk", 0}};
  auto printJson = [&] {
    if (asJson)
      llvm::outs() << json::Value(std::move(object)) << '\n';
  };
  auto reject = [&](const std::string &message) {
    object["error"] = jsonText(message);
    printJson();
    return fail(message);
  };

  Expected<Chunk> before = readOneChunk(beforeFile);
  if (!before)
    return reject(llvm::toString(before.takeError()));
  Expected<Chunk> after = readOneChunk(afterFile);
  if (!after)
    return reject(llvm::toString(after.takeError()));

  CheckOptions options = flags.options();
  options.target.spec.mode = Mode::Pair;
  options.target.rewritten = {after->text, afterFile, after->firstLine};
  CheckReport report =
      Checker(*context, options)
          .check({before->text, beforeFile, before->firstLine});
  if (!report.error.empty())
    return reject(report.error);
  bool failed =
      llvm::any_of(report.findings, std::mem_fn(&Finding::isDefinite));
  for (const FunctionVerdict &function : report.functions) {
    auto found =
        std::ranges::find(report.findings, function.name, &Finding::function);
    if (!asJson)
      printText(function, found == report.findings.end() ? nullptr : &*found);
    failed |= requireProof && function.verdict > Verdict::Bounded;
  }
  object["functions"] = report.functions;
  object["findings"] = report.findings;
  if (!report.internalError.empty())
    object["internal_error"] = jsonText(report.internalError);
  printJson();
  if (!report.internalError.empty())
    return fail(report.internalError, ExitStatus::Internal);
  return failed ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz
