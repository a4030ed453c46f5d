// The program's debug counter stops its patterns after a number of attempts.
// Bisection finds the attempt that brings the fault, and the log has its name.
#include "oracles/identity/ProgramBlame.h"

#include "lib/pipeline/ActionLog.h"
#include "lib/support/IR.h"
#include "oracles/identity/CoreSearch.h"
#include "oracles/identity/PassKey.h"

namespace foldfuzz {

/// Without patterns, canonicalization folds, erases dead ops and simplifies
/// regions. The op of a core is needed for the fault, so its fold is to blame
/// where the other two have nothing to do.
static std::string foldOf(const Finding &finding, ModuleOp core) {
  Operation *root = nullptr;
  bool hasBranches = false;
  core.walk([&](Operation *op) {
    hasBranches |= op->hasSuccessors();
    if (op->getName().getStringRef() == finding.op)
      root = op;
  });
  return finding.rule == "canonicalize" && root && !hasBranches &&
                 !root->use_empty() && root->getNumRegions() == 0
             ? finding.op + "::fold"
             : "";
}

namespace {

enum class Trial : uint8_t { Fails, Passes, Unclear };

} // namespace

std::string blameInProgram(const Finding &finding, ModuleOp core,
                           MLIRContext &context, const CheckOptions &options) {
  if (!options.target.opt)
    return "";
  const OptProgram &program = *options.target.opt;
  RunPlan plan = planToSift(finding);
  // The log must be of the very text that the runs are given.
  std::string text = finding.core;
  if (wentInAsGeneric(finding) && !program.run(text, {}).front().succeeded())
    text = printGenericIR(core);
  std::optional<ActionLog> log = ActionLog::record(
      program, text,
      {.pipeline = finding.target.pipeline,
       .seconds = options.target.passSeconds(0.25, text.size()),
       .bytes = uint64_t{options.target.memoryMegabytes} << 20});
  if (!log)
    return "";

  auto after = [&](size_t attempts) {
    CheckOptions limited = options;
    limited.target.opt = stoppingAfter(program, attempts);
    RunResult result = TargetExecutor(context, limited).run({text}, plan);
    if (llvm::any_of(result.candidates, [&](const Candidate &found) {
          return failsAlike(found, finding);
        }))
      return Trial::Fails;
    // A conversion that is cut short is declined, or cannot be judged.
    bool isJudged =
        result.outcome == Outcome::Finished && !result.declined &&
        (!plan.checkRefinement || result.verdict < Verdict::Unsupported);
    return isJudged ? Trial::Passes : Trial::Unclear;
  };

  // Patterns that undo each other are stopped by the counter, wherever the
  // time ran out.
  bool diesInPass = finding.kind <= Kind::Hang && !log->isComplete;
  if (diesInPass && log->unfinished)
    return after(log->patterns.size()) == Trial::Fails
               ? log->patterns[*log->unfinished]
               : "";
  Trial before = after(0);
  if (before == Trial::Fails)
    return foldOf(finding, core);
  size_t good = 0, bad = log->patterns.size();
  // A death between two attempts may be a fold's, on what a pattern has built.
  if (diesInPass || bad == 0 || after(bad) != Trial::Fails)
    return "";
  while (bad - good > 1) {
    size_t middle = good + (bad - good) / 2;
    if (Trial trial = after(middle); trial == Trial::Fails)
      bad = middle;
    else
      std::tie(good, before) = std::tie(middle, trial);
  }
  return before == Trial::Passes ? log->patterns[good] : "";
}

} // namespace foldfuzz
