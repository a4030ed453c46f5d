// A rewrite that the user has made: each function of one file becomes its
// namesake in another.
#include "lib/support/IR.h"
#include "lib/target/Functions.h"
#include "lib/target/Targets.h"

namespace foldfuzz {

/// Empty if each function has a namesake of its type, is judged through its
/// callers, or is private and gone.
static std::string mismatchOf(ArrayRef<FunctionPair> pairs,
                              const Callers &callers,
                              const std::string &beforeFile,
                              const std::string &afterFile) {
  if (pairs.empty())
    return beforeFile + " has no function with a body";
  bool keepsAny = llvm::any_of(pairs, [](auto &pair) { return !!pair.after; });
  for (auto [name, was, is] : pairs) {
    if (!callers.entriesOf(was).empty() ||
        (!is && !isExported(was) && keepsAny))
      continue;
    if (!is)
      return afterFile + " has no function @" + name + " with a body";
    if (was.getFunctionType() != is.getFunctionType())
      return "@" + name + " has the type " + textOf(was.getFunctionType()) +
             " in " + beforeFile + ", but " + textOf(is.getFunctionType()) +
             " in " + afterFile;
  }
  return "";
}

namespace {

class PairTarget : public Target {
public:
  PairTarget(MLIRContext &context, const Source &rewritten)
      : context(context), rewritten(rewritten) {}

  void run(const Source &source, RunContext &run) override {
    RunResult &result = run.result;
    OwningOpRef<ModuleOp> before = run.parse(context, source);
    if (!before)
      return;
    result.lastFile = rewritten.name;
    run.flush();
    OwningOpRef<ModuleOp> after = run.parse(context, rewritten);
    if (!after)
      return;
    std::vector<FunctionPair> pairs =
        pairFunctions(*before, *after, /*mayBeRemoved=*/false);
    result.error = mismatchOf(pairs, Callers(*before), source.name.str(),
                              rewritten.name.str());
    if (!result.error.empty())
      return;
    run.begin(*before);
    for (auto [function, pair] : llvm::zip(result.functions, pairs))
      function.name = pair.name;
    Rule nobody{Rule::Sort::Unknown};
    run.blame(nobody, "", {});
    run.judgeFunctions({.rule = nobody,
                        .before = *before,
                        .after = *after,
                        .may = {.relyOnCallers = true, .knowOtherOps = true}});
    result.outcome = Outcome::Finished;
  }

private:
  MLIRContext &context;
  const Source &rewritten;
};

} // namespace

std::unique_ptr<Target> makePairTarget(MLIRContext &context,
                                       const Source &rewritten) {
  return std::make_unique<PairTarget>(context, rewritten);
}

} // namespace foldfuzz
