// Asks the solver about each kind of difference, and replays what it finds.
#include "oracles/refinement/Prover.h"

#include "lib/edit/Symbols.h"
#include "lib/semantics/FastMath.h"
#include "lib/support/Random.h"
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

Liberties libertiesOf(Operation *function) {
  SetVector<Operation *> code = symbolsReachedBy(function);
  code.insert(function);
  Liberties liberties{0, false};
  for (Operation *symbol : code)
    symbol->walk([&](Operation *op) {
      liberties.fastMath |= uint32_t(flagsOf(op));
      StringRef name = op->getName().stripDialect();
      liberties.order |= name == "parallel" || name == "forall";
    });
  return liberties;
}

Term anyDifference(const Comparison &comparison) {
  Term any;
  for (const Difference &difference : comparison.differences())
    any |= difference.holds;
  return comparison.isJudged() & any;
}

/// The last model, but with floats that round and with every choice taken. The
/// solver knows that a result under fastmath may differ, and not where it does.
class RoundingInputs : public ModelInputs {
public:
  RoundingInputs(SymbolicInputs &variables, uint64_t seed)
      : ModelInputs(variables), seed(seed) {}

  Term get(const Unknown &unknown, Indices at) override {
    if (unknown.role == Unknown::Role::Choice)
      return Term::boolean(true);
    if (!unknown.format)
      return ModelInputs::get(unknown, at);
    hasFloats = true;
    Random random(mix(mix(unknown.hash(), hashOf(at)), seed));
    APFloat value(
        std::ldexp(double(random.next() >> 11), random.between(-53, -50)));
    return convert(Float::of(value), *unknown.format).bits;
  }

  bool hasFloats = false;

private:
  uint64_t seed;
};

} // namespace

/// One try at a proof, over one family of symbolic inputs.
class Prover::Attempt {
public:
  Attempt(Prover &prover, const RefinementQuery &query,
          const RunOptions &options, SymbolicInputs inputs, bool sawDefined)
      : prover(prover), query(query), options(options), symbolic(options),
        inputs(std::move(inputs)), sawDefined(sawDefined) {
    constexpr unsigned symbolicFuel = 6000;
    symbolic.fuel = std::min(options.fuel, symbolicFuel);
    symbolic.liberties = libertiesOf(query.after);
  }

  RefinementResult run(bool isPlain = false) {
    do {
      prover.solver.clear();
      // Overlap shows only in what is written.
      if (inputs.isCarved() && !changesMemory)
        continue;
      if (std::optional<RefinementResult> failure = proveCase(isPlain))
        return *failure;
    } while (inputs.nextCase());

    addBound(inputs.bound());
    std::string note = llvm::join(bounds, "; ");
    if (sawDefined)
      return {note.empty() ? Verdict::Proved : Verdict::Bounded, note};
    if (isUnmodelled)
      return {
          Verdict::Tested,
          "the rewritten function is not judged where the source is defined"};
    if (note.empty())
      return {Verdict::Vacuous, "the source is always undefined"};
    return {Verdict::Tested, "the source is never defined where " + note};
  }

  /// Whether fewer bits might decide what this attempt did not.
  bool wasTooHard() const {
    return tooHard && (inputs.hasWideExtents() || inputs.hasWideData());
  }
  const SymbolicInputs &variables() const { return inputs; }

private:
  void addBound(const std::string &bound) {
    if (!bound.empty() && !llvm::is_contained(bounds, bound))
      bounds.push_back(bound);
  }

  Answer ask(const Term &condition, StringRef question) {
    unsigned steps =
        prover.limits.solverSteps / query.economy / query.solverEconomy;
    // Narrow inputs can be enumerated, so there more steps bring an answer.
    if (query.effort > 1 && inputs.isNarrow())
      steps = llvm::SaturatingMultiply(steps, 8U);
    Answer answer = prover.ask(
        condition, FunctionOpInterface(query.before).getName() + "-" + question,
        steps);
    if (answer == Answer::Unknown)
      whyUnknown = prover.solver.whyUnknown();
    return answer;
  }

  RefinementResult undecided(const Comparison &comparison, Answer answer) {
    tooHard = true;
    for (const Behaviour *run : {&comparison.source(), &comparison.target()})
      if (answer == Answer::Satisfiable && !run->unsupported.empty()) {
        tooHard = false;
        return {Verdict::Unsupported, run->unsupported};
      }
    return {Verdict::Tested, answer == Answer::Unknown
                                 ? whyUnknown
                                 : "the solver's model does not replay"};
  }

  std::optional<RefinementResult> replay(Inputs &model) {
    Comparison comparison(query, model, {options});
    return refute(query, comparison, model, options);
  }

  void noteBounds(const Comparison &comparison) {
    for (const Behaviour *run : {&comparison.source(), &comparison.target()}) {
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

  /// A refutation, or else the first answer that is not "unsatisfiable".
  std::pair<std::optional<RefinementResult>, Answer>
  search(const Comparison &comparison, const Term &where) {
    Term judged = comparison.isJudged() & where;
    Answer worst = Answer::Unsatisfiable;
    for (const Difference &difference : comparison.differences()) {
      Answer answer = ask(judged & difference.holds, questionOf(difference));
      if (answer == Answer::Unsatisfiable)
        continue;
      if (answer != Answer::Satisfiable)
        return {std::nullopt, answer};
      ModelInputs model(inputs);
      if (auto refuted = replay(model))
        return {refuted, answer};
      worst = answer;
    }
    return {std::nullopt, worst};
  }

  /// Whether the source can match the rewritten function on every input, by
  /// choosing as it does, or always as usual, or always otherwise.
  bool matchesSomehow(const Comparison &alike, Answer answer) {
    Term first = anyDifference(alike), allDiffer = first;
    SmallVector<std::pair<Choosing, Liberties>> ways{
        {Choosing::Usual, {0, false}}, {Choosing::Other, {0, false}}};
    if (symbolic.liberties.fastMath)
      ways.emplace_back(Choosing::Other, symbolic.liberties);
    for (auto [choosing, liberties] : ways) {
      RunOptions variant = symbolic;
      variant.choosing = choosing;
      variant.liberties = liberties;
      Comparison comparison(query, inputs, {variant});
      if (whyAbandoned(comparison))
        continue;
      Term differs = anyDifference(comparison);
      if (!identical(comparison.source().cut.holds, alike.source().cut.holds))
        differs |= comparison.source().cut.holds;
      allDiffer &= differs;
      // What was too hard alone is no easier among others.
      if (answer != Answer::Satisfiable && !identical(differs, first) &&
          ask(differs, "choice") == Answer::Unsatisfiable)
        return true;
    }
    return answer == Answer::Satisfiable &&
           ask(allDiffer, "choice") == Answer::Unsatisfiable;
  }

  /// For functions that make choices, after `answer` to a question about them.
  std::optional<RefinementResult> weighChoices(const Comparison &alike,
                                               Answer answer) {
    const Behaviour &source = alike.source(), &target = alike.target();
    for (uint64_t seed = 0; seed < 16; ++seed) {
      RoundingInputs rounding(inputs, seed);
      if (auto refuted = replay(rounding))
        return refuted;
      if (!rounding.hasFloats)
        break;
    }
    if (!source.chose.isFalse() && matchesSomehow(alike, answer))
      return std::nullopt;
    RefinementResult result = undecided(alike, answer);
    if (answer != Answer::Satisfiable)
      return result;

    if (!source.chose.isFalse()) {
      RunOptions covering = symbolic;
      covering.choosing = Choosing::Listed;
      Comparison rest(query, inputs, {covering});
      if (!whyAbandoned(rest))
        if (auto refuted = search(rest, !rest.source().adrift).first)
          return refuted;
    }
    tooHard = false;
    if (result.verdict == Verdict::Tested)
      result.note = std::string("what depends on ") +
                    (source.chose.isFalse() ? target : source).choice +
                    " is not compared";
    return result;
  }

  /// Nothing if the rewritten function is shown to end where the source does.
  /// It may take more trips to do so, so the source is then given fewer.
  std::optional<RefinementResult> proveEnds(const Comparison &comparison) {
    Term runsOn = comparison.runsOn();
    for (unsigned trips = options.unroll;;) {
      Answer answer = ask(runsOn, "termination");
      if (answer == Answer::Unsatisfiable) {
        if (trips < options.unroll)
          addBound("the rewritten function is shown to end where the source "
                   "takes at most " +
                   std::to_string(trips) + " of those trips");
        return std::nullopt;
      }
      if (answer != Answer::Satisfiable)
        return undecided(comparison, answer);
      ModelInputs model(inputs);
      Comparison replayed(query, model, {options});
      if (auto refuted = refute(query, replayed, model, options))
        return refuted;
      trips /= 2;
      if (trips == 0 || whyAbandoned(replayed))
        break;
      Comparison shorter(query, inputs,
                         {.run = symbolic, .sourceUnroll = trips});
      runsOn = shorter.runsOn();
      if (whyAbandoned(shorter) ||
          ask(shorter.isJudged(), "defined") != Answer::Satisfiable)
        break;
    }
    return {
        {Verdict::Tested,
         "the rewritten function may run on where the source has returned"}};
  }

  /// Nothing if the current case holds.
  std::optional<RefinementResult> proveCase(bool isPlain) {
    Comparison comparison(query, inputs, {symbolic});
    if (std::optional<RefinementResult> why = whyAbandoned(comparison))
      return why;
    noteBounds(comparison);
    changesMemory |= comparison.changesMemory();
    if (isPlain)
      return prover.solver.isPlainlyFalse(anyDifference(comparison) |
                                          comparison.runsOn())
                 ? std::nullopt
                 : std::optional(RefinementResult{Verdict::Tested});

    auto [failure, answer] = search(comparison, Term::boolean(true));
    if (!failure && answer != Answer::Unsatisfiable)
      failure =
          (comparison.source().chose | comparison.target().chose).isFalse()
              ? undecided(comparison, answer)
              : weighChoices(comparison, answer);
    if (!failure)
      failure = proveEnds(comparison);
    if (failure || sawDefined)
      return failure;

    answer = ask(comparison.isJudged(), "defined");
    if (answer != Answer::Satisfiable && answer != Answer::Unsatisfiable)
      return undecided(comparison, answer);
    sawDefined = answer == Answer::Satisfiable;
    if (!sawDefined)
      isUnmodelled |= ask(comparison.sourceIsDefined(), "source-defined") !=
                      Answer::Unsatisfiable;
    return std::nullopt;
  }

  Prover &prover;
  const RefinementQuery &query;
  RunOptions options, symbolic;
  SymbolicInputs inputs;
  bool sawDefined;
  bool tooHard = false, changesMemory = false, isUnmodelled = false;
  SmallVector<std::string> bounds;
  std::string whyUnknown;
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
  auto attempt = [&](Narrowing narrowing) {
    return Attempt(*this, query, options, {solver, narrowing, ranks},
                   sawDefined);
  };
  Attempt full = attempt(Narrowing::None);
  RefinementResult result = full.run();
  if (full.wasTooHard() && result.verdict == Verdict::Tested) {
    RefinementResult narrow = attempt(Narrowing::All).run();
    // Narrow data may refute, but what holds of it is no bound worth the name.
    const SymbolicInputs &wide = full.variables();
    if (narrow.verdict <= Verdict::Bounded && wide.hasWideData())
      narrow =
          wide.hasWideExtents() ? attempt(Narrowing::Extents).run() : result;
    if (narrow.verdict == Verdict::Bounded ||
        narrow.verdict == Verdict::Refuted)
      result = narrow;
  }
  solver.clear();
  result.usedSolver = asked != askedBefore;
  return result;
}

std::optional<RefinementResult>
Prover::provePlainly(const RefinementQuery &query, const Mentions &mentions,
                     const RunOptions &options) {
  // What takes longer to encode is seldom plain.
  RunOptions brief = options;
  brief.fuel = std::min(options.fuel, 100U);
  RefinementResult result =
      Attempt(*this, query, brief,
              {solver, Narrowing::None, ranksFor(mentions)},
              /*sawDefined=*/true)
          .run(/*isPlain=*/true);
  solver.clear();
  return result.verdict <= Verdict::Bounded ? std::optional(result)
                                            : std::nullopt;
}

} // namespace foldfuzz::refinement
