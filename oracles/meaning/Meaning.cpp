// A step is first judged alone, on free inputs: that query is small, and its
// shape comes again. Only a proof carries over from there. A refutation must be
// found again on the whole function, with the function's own arguments.
#include "oracles/meaning/Meaning.h"

#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "lib/support/Stopwatch.h"
#include "oracles/meaning/Slice.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionKindInterface.h"

namespace foldfuzz {

namespace {

using Query = function_ref<RefinementResult(RefinementQuery &)>;

class MeaningOracle : public Oracle {
public:
  MeaningOracle(const RefinementLimits &limits, VerdictCache &cache,
                SolverPolicy *policy)
      : checker(limits), cache(cache), policy(policy),
        lowers(!limits.lowerWith.empty()) {}

  Answer ask(const Inquiry &inquiry) override {
    settled = cached = true;
    Answer answer = judge(inquiry);
    if (policy)
      policy->noteStep(answer.verdict, settled, cached);
    return answer;
  }

private:
  Answer judge(const Inquiry &inquiry) {
    const Step &step = inquiry.step;
    if (step.change.before.empty())
      return {.verdict = Verdict::Proved};
    Operation *first = step.change.before.front();
    auto function = first->getParentOfType<FunctionOpInterface>();
    if (!function)
      return judgeFunctions(inquiry);
    switch (placeOf(first)) {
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
    bool needsItsLoop = false;
    for (SliceReach reach :
         {SliceReach::Needed, SliceReach::Dropped, SliceReach::Near}) {
      std::optional<Slice> slice = Slice::cut(step, reach);
      if (!slice)
        break;
      uint64_t shape = slice->shape(hashes);
      if (std::exchange(lastShape, shape) == shape)
        continue;
      result = decide(inquiry, shape, /*explain=*/false, [&](auto &query) {
        OwningOpRef<ModuleOp> before = slice->buildBefore();
        OwningOpRef<ModuleOp> after = slice->buildAfter();
        query.before = cast<FunctionOpInterface>(before->getBody()->back());
        query.after = cast<FunctionOpInterface>(after->getBody()->back());
        return checker.check(query);
      });
      if (result.verdict == Verdict::Refuted) {
        refutedAt = reach;
        needsItsLoop = slice->hasCounterInput();
      }
      // Code that is always undefined may never run.
      if (result.verdict == Verdict::Vacuous &&
          first->getBlock() != &function.front())
        result.verdict = Verdict::Proved;
      // A slice may have types in its signature that a lowering changes, where
      // the whole function has none.
      if (lowers && result.verdict == Verdict::Unsupported && !refutedAt)
        break;
      if (result.verdict <= Verdict::Vacuous || !refutedAt)
        return answerFrom(step, result);
    }

    auto asLead = [&] {
      Answer answer = answerFrom(step, result);
      if (answer.alarm)
        answer.alarm->lead =
            printIR(*Slice::cut(step, *refutedAt)->buildBefore());
      return answer;
    };
    // Sound uses of a loop's bounds are all refuted alone. As leads they would
    // crowd out the real faults of their rule, since few leads are followed.
    if (inquiry.rigor == Rigor::Quick && refutedAt && !needsItsLoop)
      return asLead();
    if (inquiry.opBudget <= 0)
      return tooLarge();
    Answer whole = judgeWhole(inquiry, function, counterpart(step, function));
    // Few inputs get through a large function, and the solver seldom does.
    bool isOpen = whole.verdict >= Verdict::Vacuous && !whole.alarm;
    if (!isOpen || result.verdict != Verdict::Refuted ||
        countOps(function) <= largeFunction)
      return whole;
    whole.alarm = asLead().alarm;
    return whole;
  }

  static Answer tooLarge() {
    return {.verdict = Verdict::Unsupported,
            .note = "too many steps need the whole function"};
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
  Answer judgeFunctions(const Inquiry &inquiry) {
    Answer worst{.verdict = Verdict::Proved};
    for (Operation *unit : inquiry.step.change.before) {
      unit->walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
        if (function.isExternal())
          return WalkResult::skip();
        Answer answer =
            judgeWhole(inquiry, function, counterpart(inquiry.step, function));
        if (answer.verdict > worst.verdict)
          worst = std::move(answer);
        return WalkResult::skip();
      });
    }
    return worst;
  }

  Answer judgeWhole(const Inquiry &inquiry, FunctionOpInterface before,
                    FunctionOpInterface after) {
    if (!after || before.getFunctionType() != after.getFunctionType())
      return {.verdict = Verdict::Unsupported, .note = "the signature changed"};
    if (inquiry.opBudget <= 0)
      return tooLarge();
    unsigned numOps = countOps(before);
    inquiry.opBudget -= numOps;
    ShapeHasher hasher(hashes);
    hasher.add(before);
    hasher.add(after);
    return answerFrom(inquiry.step,
                      decide(inquiry, hasher.result(),
                             inquiry.rigor != Rigor::Quick, [&](auto &query) {
                               query.before = before;
                               query.after = after;
                               // Control flow brings the same function back
                               // step after step.
                               if (inquiry.rigor == Rigor::Quick)
                                 query.concreteInputs /= 2;
                               if (numOps > largeFunction)
                                 query.economy = quickEconomy;
                               return checker.check(query);
                             }));
  }

  /// The result for `shape`, from a cache or else from `ask`.
  RefinementResult decide(const Inquiry &inquiry, uint64_t shape, bool explain,
                          Query ask) {
    const Step &step = inquiry.step;
    bool quick = inquiry.rigor == Rigor::Quick;
    RefinementQuery query{.bothIndexWidths =
                              StringRef(step.rule.op).starts_with("index."),
                          .useSolver = inquiry.useSolver,
                          .explain = explain};
    shape = mix(shape, query.bothIndexWidths + 2 * explain);
    if (auto known = results.find(shape); known != results.end())
      return known->second;

    // The shared cache has no room for words, which only a proof can spare.
    std::optional<VerdictCache::Entry> entry = cache.find(shape);
    if (entry && !quick && entry->verdict == Verdict::Failed)
      return {.verdict = Verdict::Tested,
              .note = "the solver ran out of time or memory"};
    if (entry && !quick && entry->verdict != Verdict::Proved)
      entry.reset();
    if (!entry || !entry->final)
      query.useSolver =
          query.useSolver && (!policy || policy->mayAsk(step.rule));
    if (entry && (entry->final || !query.useSolver)) {
      settled &= entry->final;
      return {.verdict = entry->verdict == Verdict::Failed ? Verdict::Tested
                                                           : entry->verdict,
              .mismatch = entry->mismatch,
              .certainty = entry->certainty};
    }

    if (quick) {
      query.concreteInputs = entry ? 0 : quickInputs;
      query.economy = quickEconomy;
    }
    // Should the query take the executor down, nobody asks it this again.
    cache.store(shape, {Verdict::Failed, {}, {}, /*final=*/true});
    inquiry.progress.enter(Phase::Solver);
    Stopwatch watch;
    RefinementResult result = ask(query);
    inquiry.progress.enter(Phase::Judge);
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

  static Answer answerFrom(const Step &step, const RefinementResult &result) {
    Answer answer{.verdict = result.verdict, .note = result.note};
    if (result.verdict != Verdict::Refuted)
      return answer;
    // A stale flag is another fault than a wrong formula.
    bool onScalars = step.root && step.root->hasTrait<OpTrait::Elementwise>();
    bool staleFlag = result.mismatch == Mismatch::Poison && onScalars;
    answer.alarm = {Kind::Miscompile, result.note,
                    staleFlag ? "poison" : wrongRewrite, result.certainty,
                    result.counterexample};
    return answer;
  }

  static constexpr unsigned largeFunction = 60;
  static constexpr unsigned quickInputs = 4;
  static constexpr unsigned quickEconomy = 25;

  RefinementChecker checker;
  VerdictCache &cache;
  SolverPolicy *policy;
  bool lowers;
  StableHashes hashes;
  /// Results with their words. An executor's life bounds it.
  DenseMap<uint64_t, RefinementResult> results;
  /// Of the step that is being judged.
  bool settled = true;
  bool cached = true;
};

} // namespace

std::unique_ptr<Oracle> makeMeaningOracle(const RefinementLimits &limits,
                                          VerdictCache &cache,
                                          SolverPolicy *policy) {
  return std::make_unique<MeaningOracle>(limits, cache, policy);
}

} // namespace foldfuzz
