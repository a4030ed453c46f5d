// `foldfuzz reduce`: shrinks a program, and keeps its finding.
#include "fuzzers/commands/Reduce.h"

#include "fuzzers/campaign/ReduceFinding.h"
#include "fuzzers/commands/TargetFlags.h"
#include "lib/input/Hints.h"
#include "lib/input/Input.h"
#include "lib/isolation/Process.h"
#include "lib/store/Files.h"
#include "lib/support/Duration.h"
#include "lib/support/IR.h"
#include "lib/support/Printable.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

namespace foldfuzz {

Expected<const Finding *> chooseFinding(ArrayRef<Finding> findings,
                                        StringRef signature, StringRef path) {
  if (findings.empty())
    return makeError(path + " shows no finding, so there is nothing to reduce");
  if (signature.empty())
    return &*llvm::min_element(findings,
                               [](const Finding &a, const Finding &b) {
                                 return a.certainty < b.certainty;
                               });
  std::string shown;
  for (const Finding &finding : findings) {
    if (finding.answersTo(signature))
      return &finding;
    shown += "\n  " + finding.signature;
  }
  return makeError(path + " does not show " + signature +
                   ". It shows:" + shown);
}

/// Proving every step of every mode on a large program takes far longer than
/// reducing it. So that is done only if plain `-canonicalize`, judged on
/// concrete inputs, does not show what is wanted.
CheckReport checkUntilFound(MLIRContext &context, const CheckOptions &options,
                            const Source &source, StringRef signature) {
  if (!options.target.spec.isStepwise() || reproducerPipeline(source.text))
    return Checker(context, options).check(source);
  CheckOptions hasty = options;
  hasty.refinement.solverSteps = 1;
  CheckReport report =
      Checker(context, hasty).check(source, options.target.spec);
  bool isFound = llvm::any_of(report.findings, [&](const Finding &finding) {
    return signature.empty() ? finding.isDefinite()
                             : finding.answersTo(signature);
  });
  if (isFound || !report.error.empty())
    return report;
  return Checker(context, options).check(source);
}

static std::string sizeOf(MLIRContext &context, StringRef text) {
  auto module = tryParse(context, text);
  if (!module)
    return llvm::formatv("{0} bytes", text.size());
  Complexity size = complexityOf(*module);
  return llvm::formatv("{0} ops, {1} values", size.ops, size.values);
}

/// Whether `file` is standard output, a pipe or a device, where a better result
/// cannot replace a worse one.
static bool isStream(StringRef file) {
  llvm::sys::fs::file_status status;
  return file == "-" || (!llvm::sys::fs::status(file, status) &&
                         llvm::sys::fs::is_other(status));
}

static Error save(StringRef file, StringRef text) {
  if (isStream(file)) {
    std::error_code error;
    llvm::raw_fd_ostream os(file, error);
    if (!error) {
      (os << text).flush();
      error = os.error();
      os.clear_error();
    }
    return error ? fileError("write", file == "-" ? "standard output" : file,
                             error)
                 : Error::success();
  }
  // The rename would otherwise replace a link rather than its target.
  SmallString<128> target;
  if (llvm::sys::fs::real_path(file, target))
    target = file;
  return writeAtomically(target, text);
}

Expected<ExitStatus> reduceCommand(const Invocation &invocation) {
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("PATH"));
  cl::opt<std::string> output(
      "o", cl::Required, cl::value_desc("FILE"),
      cl::desc("Where the best result so far is kept; - for standard output"));
  cl::opt<std::string> signature(
      "signature", cl::value_desc("SIGNATURE"),
      cl::desc("The finding to keep (default: the first definite one)"));
  cl::opt<std::string> time(
      "time", cl::value_desc("90s|10m|8h"),
      cl::desc("Stop after this long (default: no limit)"));
  TargetFlags flags;
  if (std::optional<ExitStatus> status = invocation.parse(
          "  foldfuzz reduce crash.mlir -o reduced.mlir\n"
          "  foldfuzz reduce --time 30s --signature arith.xori-fold-d8f6 "
          "big.mlir -o -\n"))
    return *status;
  TestSetup setup = TRY(flags.prepare(invocation.registry));

  ReduceLimits limits;
  if (time.getNumOccurrences())
    limits.deadline = ReduceLimits::Clock::now() +
                      TRY(withPrefix("--time: ", parseDuration(time)));
  if (llvm::sys::fs::is_directory(output))
    return fail("-o: '" + output + "' is a folder; name the file to write");
  Chunk input = TRY(readOneChunk(path));

  CheckReport report =
      checkUntilFound(*setup.context, setup.options(),
                      {input.text, path, input.firstLine}, signature);
  if (!report.internalError.empty())
    return fail(report.internalError, ExitStatus::Internal);
  if (!report.error.empty()) {
    llvm::errs() << printableLines(report.error) << '\n';
    return ExitStatus::BadInput;
  }
  if (!report.skipped.empty())
    return fail(path + ": " + report.skipped);
  const Finding *wanted = TRY(chooseFinding(report.findings, signature, path));

  // A second signal ends the program, and the file is whole at any time.
  std::atomic<bool> &stop = catchInterrupts(/*onlyOnce=*/true);
  limits.stop = &stop;
  std::string writeError;
  auto keep = [&](const ReducedFinding &best) {
    if (Error error = save(output, best.text)) {
      writeError = llvm::toString(std::move(error));
      stop = true;
    }
  };
  Checker checker(*setup.context, setup.options());
  std::optional<ReducedFinding> best = reduceFinding(
      *setup.context, checker, input.text, *wanted, limits,
      isStream(output) ? nullptr
                       : function_ref<void(const ReducedFinding &)>(keep));
  if (!best)
    return fail(path + " showed " + wanted->signature +
                " once but not again, so it cannot be reduced");
  if (isStream(output))
    keep(*best);
  if (!writeError.empty())
    return fail(writeError);

  const Finding &finding = best->finding;
  llvm::errs() << llvm::formatv(
      "{0} ({1} {2}, mode {3}): from {4} to {5}{6}\n", finding.signature,
      nameOf(finding.certainty), nameOf(finding.kind),
      nameOf(finding.target.mode), sizeOf(*setup.context, input.text),
      sizeOf(*setup.context, best->text),
      stop               ? "; interrupted"
      : limits.reached() ? "; out of time"
                         : "");
  llvm::errs() << "input: " << nameOf(*finding.input) << '\n';
  return ExitStatus::Clean;
}

} // namespace foldfuzz
