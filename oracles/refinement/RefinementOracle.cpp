// A step is first judged alone, on free inputs: that query is small, and its
// shape comes again. Only a proof carries over from there. A refutation must be
// found again on the whole function, with the function's own arguments.
#include "oracles/refinement/RefinementOracle.h"

#include "lib/support/Erase.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "lib/support/Stopwatch.h"
#include "oracles/refinement/Refutation.h"
#include "oracles/refinement/Slice.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

/// A rule of the `index` dialect holds at 32 bits too. But a pass's pattern may
/// go by what an analysis has learnt of other ops, which assume 64.
static bool promisesBothWidths(const Rewrite &rewrite, const RunContext &run) {
  if (!StringRef(rewrite.rule.op).starts_with("index."))
    return false;
  Operation *root = rewrite.step ? rewrite.step->root : nullptr;
  if (!root || !run.plan.tracesPasses || rewrite.rule.sort == Rule::Sort::Fold)
    return true;
  return llvm::all_of(feedersOf(root), [](Operation *op) {
    return op->getName().getDialectNamespace() == "index" ||
           op->hasTrait<OpTrait::ConstantLike>();
  });
}

namespace {

using Query = function_ref<RefinementResult(RefinementQuery &)>;

class RefinementOracle : public Oracle {
public:
  RefinementOracle(const RefinementLimits &limits, VerdictCache &cache,
                   SolverPolicy *policy)
      : checker(limits), cache(cache), policy(policy),
        lowers(!limits.lowerWith.empty()), effort(limits.effort) {}

  OracleResult ask(const Rewrite &rewrite, RunContext &run) override {
    if (rewrite.isOfModule())
      return {};
    settled = cached = true;
    OracleResult answer =
        rewrite.step ? judgeStep(rewrite, run) : judgeFunction(rewrite, run);
    if (policy)
      policy->noteStep(answer, settled, cached);
    return answer;
  }

private:
  OracleResult judgeStep(const Rewrite &rewrite, RunContext &run) {
    const Step &step = *rewrite.step;
    if (step.change.before.empty())
      return {.verdict = Verdict::Proved};
    Operation *first = step.change.before.front();
    auto function = first->getParentOfType<FunctionOpInterface>();
    // No function holds the steps in the initializer of a global.
    if (!function &&
        (!first->getParentOp() ||
         first->getParentOp()->getName().getStringRef() != "llvm.mlir.global"))
      return judgeFunctions(rewrite, run);
    switch (function ? placeOf(first) : Place::Sequence) {
    case Place::Unreachable:
      return {.verdict = Verdict::Proved};
    case Place::Graph:
      return {.verdict = Verdict::Unsupported, .note = "a graph region"};
    case Place::Sequence:
      break;
    }

    RefinementResult result;
    std::optional<uint64_t> lastShape;
    std::optional<SliceReach> refutedAt;
    RefinementResult refutation;
    bool needsItsLoop = false;
    for (SliceReach reach :
         {SliceReach::Needed, SliceReach::Dropped, SliceReach::Near}) {
      std::optional<Slice> slice = Slice::cut(step, reach);
      if (!slice)
        break;
      uint64_t shape = slice->shape(hashes);
      if (std::exchange(lastShape, shape) == shape)
        continue;
      result = decide(rewrite, run, shape, /*explain=*/false, [&](auto &query) {
        OwnedNest before = slice->buildBefore(), after = slice->buildAfter();
        query.before = cast<FunctionOpInterface>(before->getBody()->back());
        query.after = cast<FunctionOpInterface>(after->getBody()->back());
        return checker.check(query);
      });
      if (result.verdict == Verdict::Refuted) {
        refutedAt = reach;
        refutation = result;
        needsItsLoop = slice->hasCounterInput();
      }
      // Code that is always undefined may never run.
      if (result.verdict == Verdict::Vacuous && function &&
          first->getBlock() != &function.front())
        result.verdict = Verdict::Proved;
      // A slice may have types in its signature that a lowering changes, where
      // the whole function has none.
      if (lowers && result.verdict == Verdict::Unsupported && !refutedAt)
        break;
      if (result.verdict <= Verdict::Vacuous || !refutedAt)
        return resultOf(rewrite, result);
    }

    // It is no finding until the slice, as a program of its own, shows it too.
    auto candidateOfSlice = [&] {
      std::optional<Candidate> found = resultOf(rewrite, refutation).candidate;
      found->slice = printIR(*Slice::cut(step, *refutedAt)->buildBefore());
      return found;
    };
    if (!function)
      return {.candidate = refutedAt ? candidateOfSlice() : std::nullopt,
              .verdict = Verdict::Unsupported,
              .note = "the initializer of a global"};
    // Sound uses of a loop's bounds are all refuted alone. As candidates they
    // would crowd out the real faults of their rule, since few are confirmed.
    // And a pass may know anything of the function.
    if (run.plan.rigor == Rigor::Quick && refutedAt && !needsItsLoop &&
        !(policy && policy->wantsContext()) &&
        (!run.plan.tracesPasses || step.rule.sort == Rule::Sort::Fold)) {
      OracleResult answer = resultOf(rewrite, result);
      if (!answer.candidate)
        return answer;
      llvm::SaveAndRestore keep(settled);
      answer.candidate = candidateOfSlice();
      answer.candidate->showsInFunction =
          judgeWhole(rewrite, run, function, counterpart(step, function))
              .verdict == Verdict::Refuted;
      return answer;
    }
    OracleResult whole =
        judgeWhole(rewrite, run, function, counterpart(step, function));
    if (refutedAt && whole.candidate)
      whole.candidate->causeAlone =
          resultOf(rewrite, refutation).candidate->key.cause;
    // Whatever leaves the function undecided may have nothing to do with the
    // step.
    // Nor may what makes its lowering doubtful.
    if (refutedAt && whole.verdict > Verdict::Proved &&
        (!whole.candidate ||
         (lowers && whole.candidate->certainty > refutation.certainty &&
          doubtAboutTypes(step.root).empty())))
      whole.candidate = candidateOfSlice();
    return whole;
  }

  enum class Place : uint8_t { Sequence, Graph, Unreachable };

  /// Outside a sequence, an op may feed itself.
  static Place placeOf(Operation *op) {
    for (; !isa<FunctionOpInterface>(op); op = op->getParentOp()) {
      Block *block = op->getBlock();
      if (!block->isEntryBlock() &&
          !DominanceInfo().isReachableFromEntry(block))
        return Place::Unreachable;
      if (mayBeGraphRegion(*block->getParent()) && !isInOrder(*block))
        return Place::Graph;
    }
    return Place::Sequence;
  }

  static bool isInOrder(Block &block) {
    return llvm::all_of(block, [&](Operation &op) {
      return llvm::all_of(op.getUsers(), [&](Operation *user) {
        Operation *unit = block.findAncestorOpInBlock(*user);
        return !unit || op.isBeforeInBlock(unit);
      });
    });
  }

  static FunctionOpInterface counterpart(const Step &step,
                                         FunctionOpInterface before) {
    FunctionOpInterface found;
    step.after->walk<WalkOrder::PreOrder>([&](FunctionOpInterface live) {
      if (step.shadow.twin(live) == before)
        found = live;
      return found ? WalkResult::interrupt() : WalkResult::advance();
    });
    return found;
  }

  /// For a change of whole functions, or of something beside them.
  OracleResult judgeFunctions(const Rewrite &rewrite, RunContext &run) {
    OracleResult worst{.verdict = Verdict::Proved};
    for (Operation *unit : rewrite.step->change.before) {
      unit->walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
        if (function.isExternal())
          return WalkResult::skip();
        OracleResult answer = judgeWhole(rewrite, run, function,
                                         counterpart(*rewrite.step, function));
        if (answer.verdict > worst.verdict)
          worst = std::move(answer);
        return WalkResult::skip();
      });
    }
    return worst;
  }

  /// For a function that was rewritten whole.
  OracleResult judgeFunction(const Rewrite &rewrite, RunContext &run) {
    OracleResult answer =
        judgeWhole(rewrite, run, rewrite.oldFunction, rewrite.newFunction);
    if (answer.verdict == Verdict::Refuted)
      if (std::string excuse = excuseFor(rewrite); !excuse.empty())
        return {.verdict = Verdict::Unsupported, .note = excuse};
    return answer;
  }

  OracleResult judgeWhole(const Rewrite &rewrite, RunContext &run,
                          FunctionOpInterface before,
                          FunctionOpInterface after) {
    if (!after || before.getFunctionType() != after.getFunctionType())
      return {.verdict = Verdict::Unsupported, .note = "the signature changed"};
    if (run.opBudget <= 0)
      return {.verdict = Verdict::Unsupported,
              .note = "too many steps need the whole function"};
    // Control flow brings the same function back step after step.
    unsigned numOps = rewrite.step ? countOps(before) : 0;
    run.opBudget -= numOps;
    bool quick = run.plan.rigor == Rigor::Quick;
    ShapeHasher hasher(hashes);
    hasher.add(hashes.of(layoutAround(before)));
    hasher.add(before);
    hasher.add(after);
    return resultOf(
        rewrite,
        decide(rewrite, run, hasher.result(), !quick, [&](auto &query) {
          query.before = before;
          query.after = after;
          if (quick && rewrite.step)
            query.concreteInputs /= 2;
          if (numOps > largeFunction &&
              ++run.numLargeQueries > largeQueriesInFull)
            query.economy = run.plan.economy;
          return checker.check(query);
        }));
  }

  /// The result for `shape`, from a cache or else from `ask`.
  RefinementResult decide(const Rewrite &rewrite, RunContext &run,
                          uint64_t shape, bool explain, Query ask) {
    bool quick = run.plan.rigor == Rigor::Quick;
    RefinementQuery query{.bothIndexWidths = promisesBothWidths(rewrite, run),
                          .useSolver = run.plan.useSolver,
                          .explain = explain,
                          .effort = effort,
                          // Another program may know the ops that we do not.
                          .mayKnowUnregistered = rewrite.may.knowOtherOps ||
                                                 !run.plan.target.opt.empty(),
                          .isOfPass = !run.plan.target.pipeline.empty()};
    shape = mix(shape, query.bothIndexWidths + 2 * explain +
                           4 * query.mayKnowUnregistered + 8 * query.isOfPass);

    if (auto known = results.find(shape); known != results.end())
      return known->second;

    // The shared cache has no room for words, which only a proof can spare.
    std::optional<VerdictCache::Entry> entry = cache.find(shape);
    if (entry && !quick && entry->verdict == Verdict::Failed)
      return {.verdict = Verdict::Unsupported,
              .note = "judging it ran out of time or memory"};
    if (entry && !quick && entry->verdict != Verdict::Proved)
      entry.reset();
    if (!entry || !entry->final)
      query.useSolver =
          query.useSolver && (!policy || policy->mayAsk(rewrite.rule));
    if (entry && (entry->final || !query.useSolver)) {
      settled &= entry->final;
      return {.verdict = entry->verdict == Verdict::Failed ? Verdict::Tested
                                                           : entry->verdict,
              .mismatch = entry->mismatch,
              .certainty = entry->certainty};
    }

    if (quick) {
      query.concreteInputs = entry ? 0 : run.plan.concreteInputs;
      query.economy = run.plan.economy;
      query.solverEconomy = policy ? policy->solverEconomy() : 1;
    }
    // Should the query take the executor down, nobody asks it this again.
    cache.store(shape, {Verdict::Failed, {}, {}, /*final=*/true});
    run.progress.enter(Phase::Solver);
    Stopwatch watch;
    RefinementResult result = ask(query);
    run.progress.enter(Phase::Oracle);
    if (policy)
      policy->noteQuery(result.usedSolver, watch.seconds());

    bool final = query.useSolver || result.verdict != Verdict::Tested;
    settled &= final;
    cached = false;
    cache.store(shape,
                {result.verdict, result.mismatch, result.certainty, final});
    if (!quick && final && result.verdict != Verdict::Proved)
      results[shape] = result;
    return result;
  }

  /// One run may ask about a large function at each of its many steps.
  static constexpr unsigned largeFunction = 60, largeQueriesInFull = 3;

  RefinementChecker checker;
  VerdictCache &cache;
  SolverPolicy *policy;
  bool lowers;
  unsigned effort;
  StableHashes hashes;
  /// Results with their words. An executor's life bounds it.
  DenseMap<uint64_t, RefinementResult> results;
  /// Of the step that is being judged.
  bool settled = true;
  bool cached = true;
};

} // namespace

std::unique_ptr<Oracle> makeRefinementOracle(const RefinementLimits &limits,
                                             VerdictCache &cache,
                                             SolverPolicy *policy) {
  return std::make_unique<RefinementOracle>(limits, cache, policy);
}

} // namespace foldfuzz
