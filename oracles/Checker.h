// Runs a target on a program, and turns what the oracles say into findings.
#pragma once

#include "lib/source/SourceFinder.h"
#include "oracles/identity/CoreSearch.h"

namespace foldfuzz {

/// The caller's process never parses or rewrites the input, so no fault of
/// MLIR can harm it.
class Checker {
public:
  /// `context` comes from makeContext, and is inherited by each child.
  Checker(MLIRContext &context, CheckOptions checkOptions)
      : options(std::move(checkOptions)), context(context),
        executor(context, options), cores(context, options) {}

  /// Runs the target of the options, in every variant. A crash reproducer's own
  /// pipeline is run too.
  CheckReport check(const Source &source);
  /// Runs one target, such as that of a stored finding, in every variant.
  CheckReport checkVariants(const Source &source, const TargetSpec &target);
  /// Runs it only as it is. Given `onlyRule`, it checks the refinement of no
  /// other.
  CheckReport check(const Source &source, const TargetSpec &target,
                    StringRef onlyRule = "");
  /// The finding with the signature of `wanted`, if `text` shows it under
  /// `wanted.target`. Much cheaper than `check`: it judges only that rule.
  std::optional<Finding> reproduce(StringRef text, const Finding &wanted);
  /// If `finding` is of a step in another program, its former signature becomes
  /// what `--opt` calls it without an agent, as far as `source` tells.
  void recallNameWithoutAgent(Finding &finding, const Source &source);
  /// A Reducer::Sieve for `reproduce`, or null if that would save nothing.
  std::function<std::vector<bool>(ArrayRef<std::string>)>
  sieveFor(const Finding &wanted);

  /// Takes a quick look at what the target of the options does to each text.
  void screen(ArrayRef<std::string> texts,
              function_ref<void(StringRef text, RunResult &)> tell);
  /// For a candidate that `screen` gave: it with the smallest part of `text`
  /// that fails alike as its core, and named after that, if there is one.
  Finding cutOut(Finding candidate, StringRef text) {
    if (candidate.target.mode == Mode::Claims)
      return candidate;
    candidate.before = text;
    return cores.run(candidate, CoreSearch::Depth::Cut);
  }

  void onProgress(std::function<void(const RunResult &)> listener) {
    executor.onProgress = std::move(listener);
  }
  /// Makes the next check run in a fresh process.
  void restart() { executor.restart(); }

  const CheckOptions options;

private:
  CheckReport check(const Source &source, RunPlan plan, bool withVariants,
                    bool mayCut = true);
  CheckReport checkInPieces(const Source &source, const RunPlan &plan,
                            bool withVariants, CheckReport whole);
  RunResult
  runEachFunction(const Source &source, RunPlan plan,
                  function_ref<bool(const RunResult &, const RunPlan &)> onRun,
                  std::optional<StringRef> tracedPattern = "");
  void record(const Candidate &candidate, const Source &source,
              const RunPlan &plan, CheckReport &report,
              llvm::StringSet<> &identified);
  Candidate recoverIR(Candidate candidate, const Source &source, RunPlan plan);
  Finding identify(const Candidate &seen, const Source &source,
                   const RunPlan &plan);
  Finding identifyOfRule(Candidate found, const Source &source,
                         const RunPlan &plan);
  /// A PlainCheck that canonicalizes with `target`.
  std::function<std::vector<Finding>(StringRef, StringRef)>
  plainCheckOn(const TargetSpec &target);
  Finding identifyOfPass(Candidate found, const Source &source,
                         const RunPlan &plan);
  Finding identifyInPass(const Candidate &found);

  MLIRContext &context;
  TargetExecutor executor;
  CoreSearch cores;
  SourceFinder sources;
  /// Seconds that screening may still spend on the solver.
  double solverCredit = 0;
};

} // namespace foldfuzz
