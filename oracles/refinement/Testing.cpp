// Tries samples until one refutes the rewrite.
#include "oracles/refinement/Testing.h"

#include "oracles/refinement/Counterexamples.h"

namespace foldfuzz::refinement {
namespace {

using Style = Sample::Style;

bool needsPoison(const RefinementResult &refuted) {
  return refuted.counterexample &&
         llvm::any_of(refuted.counterexample->arguments,
                      [](const auto &argument) {
                        return StringRef(argument.value).contains("poison");
                      });
}

/// What one run proves of functions that read no input, if anything.
std::optional<RefinementResult> decideClosed(const Comparison &comparison) {
  const Behaviour &source = comparison.source();
  if (source.abandoned || source.cut.holds.isTrue())
    return std::nullopt;
  if (comparison.sourceIsDefined().isFalse())
    return RefinementResult{Verdict::Vacuous, "the source is always undefined"};
  if (comparison.isJudged().isFalse() || comparison.firstDifference() ||
      !comparison.isExhaustive() || comparison.target().sampled)
    return std::nullopt;
  if (comparison.usedTolerance())
    return RefinementResult{Verdict::Bounded, toleranceNote()};
  return RefinementResult{Verdict::Proved};
}

} // namespace

std::string toleranceNote() {
  return "floats agree to " + std::to_string(ulpTolerance) + " ULPs";
}

std::optional<RefinementResult> whyAbandoned(const Comparison &comparison) {
  for (const Behaviour *run : {&comparison.source(), &comparison.target()}) {
    if (run->outOfFuel)
      return RefinementResult{Verdict::Tested, "the run is too long"};
    if (run->abandoned)
      return RefinementResult{Verdict::Unsupported, run->unsupported};
  }
  return std::nullopt;
}

uint64_t stepsOf(const Comparison &comparison) {
  return comparison.source().steps + comparison.target().steps;
}

Trials test(const RefinementQuery &query, const Mentions &mentions,
            const RunOptions &options, uint64_t fuel,
            function_ref<std::optional<RefinementResult>()> prove) {
  Trials trials{{Verdict::Tested}};
  // A refutation that stands unless a plainer one turns up.
  std::optional<RefinementResult> weaker;
  std::optional<Sample> lastDefined;
  unsigned judged = 0, abandoned = 0;
  // An input that leaves the source undefined is cheap, and does not count.
  for (unsigned seed = 0;
       judged < query.concreteInputs && seed < 3 * query.concreteInputs &&
       abandoned < 2 && fuel > 0;
       ++seed) {
    constexpr Style styles[] = {Style::Edgy, Style::Wild, Style::Edgy,
                                Style::Tame, Style::Wild};
    // Some functions are defined only on odd inputs.
    Style style = lastDefined     ? styles[seed % std::size(styles)]
                  : seed % 5 == 4 ? Style::Edgy
                                  : Style::Tame;
    Sample sample(mentions, seed, style);
    if (lastDefined && seed % 3 != 0)
      sample.follow(*lastDefined);

    Comparison comparison(query, sample, {options});
    if (auto refuted = refute(query, comparison, sample, options)) {
      if (refuted->certainty == Certainty::Definite && !needsPoison(*refuted))
        return {*refuted, true};
      if (!weaker || refuted->certainty < weaker->certainty)
        weaker = refuted;
    }
    fuel -= std::min(fuel, stepsOf(comparison));
    const Behaviour &source = comparison.source();
    trials.wasLarge |=
        source.sampled || source.outOfFuel || comparison.target().outOfFuel;
    if (auto why = whyAbandoned(comparison)) {
      ++abandoned;
      if (why->verdict >= trials.result.verdict)
        trials.result = *why;
    }
    if (comparison.isJudged().isTrue()) {
      ++judged;
      lastDefined = sample;
      trials.sawDefined |= !source.sampled;
      // A difference says nothing while the source may be undefined.
      trials.finished += !source.sampled || !comparison.firstDifference();
    }
    if (!sample.wasUsed()) {
      trials.result = decideClosed(comparison).value_or(trials.result);
      break;
    }
    if (prove && trials.sawDefined && !weaker && !trials.wasLarge)
      trials.result = std::exchange(prove, nullptr)().value_or(trials.result);
    // After a bounded proof, a sample may still lie beyond the bound.
    if (trials.result.verdict == Verdict::Proved)
      break;
  }
  if (weaker)
    trials.result = *weaker;
  else if (trials.result.verdict == Verdict::Tested &&
           trials.result.note.empty())
    trials.result.note =
        judged ? "the solver was not asked"
               : "no input was found on which the source is defined";
  return trials;
}

} // namespace foldfuzz::refinement
