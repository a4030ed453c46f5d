#include "oracles/refinement/Search.h"

#include "oracles/refinement/Inlining.h"
#include "oracles/refinement/Parts.h"
#include "oracles/refinement/RealSizes.h"
#include "oracles/refinement/Walk.h"
#include "oracles/refinement/numbering/Proof.h"

namespace foldfuzz::refinement {
namespace {

// For one pair, at an effort and an economy of 1.
constexpr int64_t largeFuel = 3000000;
constexpr unsigned walkMoves = 1500;
constexpr unsigned partsSolved = 8;
/// A query with this much economy is one of very many, on a small function.
constexpr unsigned screening = 10;

bool isOpen(const RefinementResult &result) {
  return result.verdict == Verdict::Tested ||
         result.verdict == Verdict::Unsupported;
}

bool isRefuted(const RefinementResult &result) {
  return result.verdict == Verdict::Refuted;
}

/// A pair, and what is known of it so far.
struct Case {
  explicit Case(const RefinementQuery &query) : query(query), mentions(query) {}

  const RefinementQuery &query;
  Mentions mentions;
  Trials trials;
};

class Search {
public:
  Search(const RefinementQuery &query, const Mentions &mentions,
         unsigned indexWidth, const RefinementLimits &limits, Solver &solver)
      : query(query), mentions(mentions), limits(limits), solver(solver),
        prover(limits, solver), options{indexWidth, limits.unroll},
        definedness(solver, limits.solverSteps, 2 * scaled(largeFuel)) {
    options.fuel /= query.economy;
  }

  RefinementResult run(bool mayInline = true) {
    bool digs = query.economy < screening || query.explain;
    // Most steps of a campaign need no more, which leaves the solver the rest.
    auto provePlainly = [&] {
      return digs ? std::nullopt
                  : prover.provePlainly(query, mentions, options);
    };
    Trials trials = test(query, mentions, options, UINT64_MAX, provePlainly);
    preferPattern(trials);
    // The solver gets nowhere with what is too large to run, and slowly.
    bool defers = digs && trials.wasLarge;
    if (!defers)
      solve(query, mentions, trials, prover);
    RefinementResult &result = trials.result;
    std::optional<RefinementResult> numbered;
    if (digs && query.useSolver && isOpen(result) && options.indexWidth == 64)
      numbered = proveByNumbering(query, limits.unroll);
    // A bounded proof waits, since a fault may lie beyond its bound.
    if (numbered && numbered->verdict != Verdict::Bounded) {
      numbered->usedSolver = usedSolver;
      return *numbered;
    }
    // Parts and single elements are cut from one function.
    if (digs && isOpen(result) && mayInline)
      if (std::unique_ptr<ExcerptPair> flat = inlineCalls(query)) {
        RefinementResult found =
            Search(flat->query, mentions, options.indexWidth, limits, solver)
                .run(/*mayInline=*/false);
        found.usedSolver |= usedSolver;
        return found;
      }
    if (digs && (isOpen(result) || result.verdict == Verdict::Bounded))
      takeApart(trials);
    bool partsSuffice = hasSmallerPart && !hasWholePart;
    if (isOpen(result) && defers && !partsSuffice)
      testLarge(query, mentions, trials);
    if (defers)
      solve(query, mentions, trials, prover);
    if (isOpen(result) && (digs || query.useSolver))
      walk(query, mentions, options, walkMoves / query.economy, solver, trials);
    // A fault may need more trips than were unrolled.
    if (result.verdict == Verdict::Bounded && query.effort > 1)
      walk(query, mentions, options, walkMoves / query.economy, solver, trials);
    if (isOpen(result) && query.effort > 1 && !partsSuffice)
      tryHarder(query, mentions, trials, query.effort);
    if (numbered && isOpen(result) && !trials.isUnconfirmed)
      result = *numbered;
    conclude(trials);
    return result;
  }

private:
  int64_t scaled(int64_t amount) const {
    return amount * query.effort / query.economy;
  }

  void solve(const RefinementQuery &pair, const Mentions &numbers,
             Trials &trials, Prover &with) {
    if (!query.useSolver || !isOpen(trials.result))
      return;
    RefinementResult result =
        with.prove(pair, numbers, options, trials.sawDefined);
    usedSolver |= result.usedSolver;
    if (result.verdict != Verdict::Tested ||
        trials.result.verdict != Verdict::Unsupported)
      trials.result = result;
  }

  void testLarge(const RefinementQuery &pair, const Mentions &numbers,
                 Trials &trials) {
    // Each pair leaves some for the next.
    fuelLeft -= fuelLeft / 4;
    testAtRealSizes(pair, numbers, options, fuelLeft, definedness, trials);
  }

  /// The elements of a sample are too many to print where a pattern's are not.
  void preferPattern(Trials &trials) {
    auto isElided = [](const Counterexample::Argument &argument) {
      return StringRef(argument.value).starts_with("sizes");
    };
    const auto &example = trials.result.counterexample;
    if (!example || llvm::none_of(example->arguments, isElided))
      return;
    Trials again{{Verdict::Tested}};
    testAtRealSizes(query, mentions, options, largeFuel / 10, definedness,
                    again, /*patternsOnly=*/true);
    if (isRefuted(again.result) &&
        again.result.mismatch == trials.result.mismatch &&
        again.result.certainty == trials.result.certainty)
      trials.result = again.result;
  }

  void tryHarder(const RefinementQuery &pair, const Mentions &numbers,
                 Trials &trials, unsigned effort) {
    if (trials.result.verdict != Verdict::Tested || trials.wasLarge)
      return;
    RefinementQuery more = pair;
    more.concreteInputs *= effort;
    Trials again = test(more, numbers, options);
    trials.finished +=
        again.finished - std::min(again.finished, trials.finished);
    if (isRefuted(again.result))
      trials.result = again.result;
    else
      walk(pair, numbers, options, walkMoves * effort, solver, trials);
    RefinementLimits greater = limits;
    greater.solverSteps = llvm::SaturatingMultiply(limits.solverSteps, effort);
    Prover patient(greater, solver);
    solve(pair, numbers, trials, patient);
  }

  /// Proves what differs, or else looks for a fault in each part.
  void takeApart(Trials &whole) {
    Common common(query);
    std::optional<RefinementResult> proof = proveRemainder(common);
    if (proof && (proof->verdict != Verdict::Bounded || isOpen(whole.result)))
      whole.result = *proof;
    if (proof && proof->verdict != Verdict::Bounded)
      return;

    // Every part gets its samples before any gets the solver.
    Parts parts(query, common);
    SmallVector<size_t> open;
    std::optional<unsigned> fewest;
    for (size_t i = 0; i < parts.size(); ++i) {
      std::optional<Trials> trials = judge(parts, i, Depth::Inputs, whole);
      if (isRefuted(whole.result) &&
          whole.result.certainty == Certainty::Definite)
        return;
      if (!trials || !isOpen(trials->result))
        continue;
      open.push_back(i);
      fewest = std::min(fewest.value_or(UINT_MAX), trials->finished);
    }
    whole.finished = std::max(whole.finished, fewest.value_or(0));
    open.truncate(std::min<size_t>(open.size(), partsSolved * query.effort));
    for (Depth depth : {Depth::Solver, Depth::Effort}) {
      effortEach = query.effort / std::max<size_t>(open.size(), 1);
      if (depth == Depth::Effort && (effortEach < 2 || !isOpen(whole.result)))
        return;
      llvm::erase_if(open, [&](size_t i) {
        std::optional<Trials> trials;
        if (!isRefuted(whole.result))
          trials = judge(parts, i, depth, whole);
        return !trials || !isOpen(trials->result);
      });
    }
  }

  std::optional<RefinementResult> proveRemainder(const Common &common) {
    std::unique_ptr<ExcerptPair> remainder = common.remainder();
    if (!remainder)
      return std::nullopt;
    remainder->keepUsedArguments();
    remainder->query.explain = false;
    Case rest(remainder->query);
    rest.trials = test(rest.query, rest.mentions, options);
    if (!rest.trials.wasLarge)
      solve(rest.query, rest.mentions, rest.trials, prover);
    if (rest.trials.result.verdict > Verdict::Vacuous)
      return std::nullopt;
    return rest.trials.result;
  }

  enum class Depth : uint8_t { Inputs, Solver, Effort };

  /// Refutes `whole` if a part shows how. Otherwise returns what is known of
  /// the part alone, unless there is nothing to learn from it.
  std::optional<Trials> judge(const Parts &parts, size_t number, Depth depth,
                              Trials &whole) {
    std::optional<Trials> alone;
    for (Context context : {Context::None, Context::Cheap, Context::Known}) {
      std::unique_ptr<Part> part = parts.cut(number, context);
      bool isWhole = part && part->isWhole && context == Context::None;
      hasWholePart |= isWhole;
      if (!part || isWhole)
        break;
      hasSmallerPart = true;
      Case own(part->query);
      Trials &trials = own.trials = test(own.query, own.mentions, options);
      if (depth == Depth::Inputs && isOpen(trials.result) && trials.wasLarge)
        testLarge(own.query, own.mentions, trials);
      else if (depth == Depth::Inputs && isOpen(trials.result))
        walk(own.query, own.mentions, options, walkMoves / query.economy,
             solver, trials);
      else if (depth == Depth::Solver)
        solve(own.query, own.mentions, trials, prover);
      else if (depth == Depth::Effort)
        tryHarder(own.query, own.mentions, trials, effortEach);

      whole.isUnconfirmed |= trials.isUnconfirmed;
      bool differs = isRefuted(trials.result);
      if (differs &&
          parts.confirm(*part, trials.result, options, definedness)) {
        whole.result = trials.result;
        return std::nullopt;
      }
      if (differs)
        trials.result = {Verdict::Tested};
      whole.isUnconfirmed |=
          context == Context::Known && (differs || trials.finished == 0);
      if (!alone)
        alone = trials;
      if (!differs && !(context == Context::None && part->hasVisibleMemory &&
                        !trials.wasLarge))
        break;
    }
    return alone;
  }

  /// Says how much a verdict of `Tested` rests on.
  void conclude(Trials &trials) const {
    RefinementResult &result = trials.result;
    result.usedSolver = usedSolver;
    if (isRefuted(result) && !query.explain)
      result.counterexample.reset();
    // A caller that rations its questions will ask again.
    if (result.verdict != Verdict::Tested || query.concreteInputs == 0 ||
        (!query.useSolver && query.economy > 1))
      return;
    if (trials.isUnconfirmed) {
      result.verdict = Verdict::Unsupported;
      result.note = "the functions differ on an input where the source is not "
                    "known to be defined";
    } else if (trials.finished == 0) {
      result.verdict = Verdict::Unsupported;
      result.note += "; no concrete run finished";
    } else {
      result.note += "; " + std::to_string(trials.finished) + " concrete run" +
                     (trials.finished == 1 ? "" : "s") + " finished";
    }
  }

  const RefinementQuery &query;
  const Mentions &mentions;
  const RefinementLimits &limits;
  Solver &solver;
  Prover prover;
  RunOptions options;
  Definedness definedness;
  int64_t fuelLeft = scaled(largeFuel);
  unsigned effortEach = 1;
  bool usedSolver = false;
  bool hasWholePart = false, hasSmallerPart = false;
};

} // namespace

RefinementResult search(const RefinementQuery &query, const Mentions &mentions,
                        unsigned indexWidth, const RefinementLimits &limits,
                        Solver &solver) {
  return Search(query, mentions, indexWidth, limits, solver).run();
}

} // namespace foldfuzz::refinement
