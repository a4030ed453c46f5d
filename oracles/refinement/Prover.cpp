// Asks the solver about each kind of difference, and replays what it finds.
#include "oracles/refinement/Prover.h"

#include "oracles/refinement/Counterexamples.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::refinement {
namespace {

StringRef questionOf(const Difference &difference) {
  constexpr StringLiteral names[] = {"",       "undefined", "shape",
                                     "poison", "value",     "memory"};
  return difference.certainty == Certainty::Disputed
             ? "unspecified"
             : names[static_cast<unsigned>(difference.mismatch)];
}

/// The ranks to try for an unranked value: the small ones, and those that the
/// functions may cast it to.
SmallVector<unsigned> ranksFor(const Mentions &mentions) {
  SmallVector<unsigned> ranks{0, 1, 2, 3, 4};
  for (unsigned rank : mentions.ranks)
    if (!llvm::is_contained(ranks, rank))
      ranks.push_back(rank);
  llvm::sort(ranks);
  return ranks;
}

} // namespace

/// One try at a proof, over one family of symbolic inputs.
class Prover::Attempt {
public:
  Attempt(Prover &prover, const RefinementQuery &query,
          const RunOptions &options, SymbolicInputs inputs, bool sawDefined)
      : prover(prover), query(query), options(options),
        inputs(std::move(inputs)), sawDefined(sawDefined) {}

  RefinementResult run() {
    do {
      prover.solver.clear();
      if (std::optional<RefinementResult> failure = proveCase())
        return *failure;
    } while (inputs.nextCase());

    addBound(inputs.bound());
    std::string note = llvm::join(bounds, "; ");
    if (sawDefined)
      return {note.empty() ? Verdict::Proved : Verdict::Bounded, note};
    if (note.empty())
      return {Verdict::Vacuous, "the source is always undefined"};
    return {Verdict::Tested, "the source is never defined where " + note};
  }

  /// Whether fewer bits might decide what this attempt did not.
  bool wasTooHard() const { return tooHard && inputs.canNarrow(); }

private:
  void addBound(const std::string &bound) {
    if (!bound.empty() && !llvm::is_contained(bounds, bound))
      bounds.push_back(bound);
  }

  Answer ask(const Term &condition, StringRef question) {
    return prover.ask(
        condition, FunctionOpInterface(query.before).getName() + "-" + question,
        prover.limits.solverSteps / query.economy);
  }

  RefinementResult undecided(const Comparison &comparison, Answer answer) {
    tooHard = true;
    for (const Outcome *run : {&comparison.source(), &comparison.target()})
      if (answer == Answer::Satisfiable && !run->unsupported.empty()) {
        tooHard = false;
        return {Verdict::Unsupported, run->unsupported};
      }
    return {Verdict::Tested, answer == Answer::Unknown
                                 ? "the solver ran out of steps"
                                 : "the solver's model does not replay"};
  }

  std::optional<RefinementResult> replay() {
    ModelInputs model(inputs);
    Comparison comparison(query, model, {options});
    return refute(query, comparison, model, options);
  }

  void noteBounds(const Comparison &comparison) {
    for (const Outcome *run : {&comparison.source(), &comparison.target()}) {
      addBound(run->bound);
      if (run->cut.holds.isFalse())
        continue;
      StringRef reason = run->cut.reason;
      addBound(reason.ends_with("unrolled")
                   ? (reason + " " + Twine(options.unroll) + " times").str()
                   : reason.str());
    }
    if (comparison.usedTolerance())
      addBound(toleranceNote());
  }

  /// Nothing if the current case holds.
  std::optional<RefinementResult> proveCase() {
    constexpr unsigned symbolicFuel = 6000;
    RunOptions symbolic = options;
    symbolic.fuel = std::min(options.fuel, symbolicFuel);
    Comparison comparison(query, inputs, {symbolic});
    if (std::optional<RefinementResult> why = whyAbandoned(comparison))
      return why;
    noteBounds(comparison);

    Term judged = comparison.isJudged();
    const Term &chose = comparison.source().chose;
    std::optional<RefinementResult> failure;
    Term anyDifference;
    for (const Difference &difference : comparison.differences()) {
      anyDifference |= difference.holds;
      Answer answer =
          ask(judged & !chose & difference.holds, questionOf(difference));
      if (answer == Answer::Unsatisfiable)
        continue;
      if (answer == Answer::Satisfiable)
        if (std::optional<RefinementResult> refuted = replay())
          return refuted;
      failure = undecided(comparison, answer);
      if (answer == Answer::Unknown)
        break;
    }
    if (failure)
      return failure;
    if (ask(judged & chose & anyDifference, "choice") != Answer::Unsatisfiable)
      addBound("results that the source may choose freely are not compared");

    if (!sawDefined) {
      Answer answer = ask(judged, "defined");
      if (answer == Answer::Unknown)
        return undecided(comparison, answer);
      sawDefined = answer == Answer::Satisfiable;
      if (!sawDefined && ask(comparison.sourceIsDefined(), "source-defined") !=
                             Answer::Unsatisfiable)
        addBound("the rewritten function is modelled");
    }
    return std::nullopt;
  }

  Prover &prover;
  const RefinementQuery &query;
  RunOptions options;
  SymbolicInputs inputs;
  bool sawDefined;
  bool tooHard = false;
  SmallVector<std::string> bounds;
};

Answer Prover::ask(const Term &condition, const Twine &title, unsigned steps) {
  if (condition.isKnown())
    return solver.check(condition, steps);
  ++asked;
  if (!limits.dumpSmt.empty()) {
    // Named by content, since several processes may write to one folder.
    std::string name = title.str();
    std::ranges::replace_if(
        name, [](char c) { return !llvm::isAlnum(c) && c != '_'; }, '-');
    std::string text = solver.toSmtLib(condition, name);
    SmallString<128> path(limits.dumpSmt);
    llvm::sys::path::append(
        path, StringRef(name).take_back(100) + "-" +
                  llvm::utohexstr(llvm::xxh3_64bits(text) >> 32, true, 8) +
                  ".smt2");
    Error error = llvm::errorCodeToError(
        llvm::sys::fs::create_directories(limits.dumpSmt));
    if (!error)
      error = llvm::writeToOutput(path, [&](raw_ostream &os) {
        os << text;
        return Error::success();
      });
    llvm::logAllUnhandledErrors(std::move(error), llvm::errs(),
                                "foldfuzz: warning: cannot write a query: ");
  }
  return solver.check(condition, steps);
}

RefinementResult Prover::prove(const RefinementQuery &query,
                               const Mentions &mentions,
                               const RunOptions &options, bool sawDefined) {
  uint64_t askedBefore = asked;
  SmallVector<unsigned> ranks = ranksFor(mentions);
  Attempt full(*this, query, options, {solver, /*narrow=*/false, ranks},
               sawDefined);
  RefinementResult result = full.run();
  if (full.wasTooHard() && result.verdict == Verdict::Tested) {
    RefinementResult narrow =
        Attempt(*this, query, options, {solver, /*narrow=*/true, ranks},
                sawDefined)
            .run();
    if (narrow.verdict == Verdict::Bounded ||
        narrow.verdict == Verdict::Refuted)
      result = narrow;
  }
  solver.clear();
  result.usedSolver = asked != askedBefore;
  return result;
}

} // namespace foldfuzz::refinement
