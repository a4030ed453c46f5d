#include "oracles/refinement/Confirmation.h"

namespace foldfuzz::refinement {
namespace {

/// What one concrete comparison showed.
struct Seen {
  Difference difference;
  SmallVector<Spot, 0> spots;
  unsigned numChoices;
};

using Rerun = function_ref<std::optional<Seen>(const Comparison::Options &)>;

/// Whether the target is on one side of the source in both, so that no value
/// between the two sources is the target's.
bool isBeyondBoth(const Spot &a, const Spot &b) {
  if (a.is.poison.isTrue())
    return true;
  if (!a.format)
    return identical(a.was.bits, b.was.bits);
  Float target{a.is.bits, a.format};
  return identical(orderedLess(target, {a.was.bits, a.format}),
                   orderedLess(target, {b.was.bits, a.format}));
}

/// The difference at the focus of `options`, if nudging the source leaves it.
std::optional<Difference> despiteRounding(Rerun rerun,
                                          Comparison::Options options) {
  std::optional<Seen> usual = rerun(options);
  if (!usual)
    return std::nullopt;
  for (int nudge : {-2, -1, 1, 2}) {
    options.run.nudge = nudge;
    std::optional<Seen> moved = rerun(options);
    if (!moved || !llvm::equal(usual->spots, moved->spots, isBeyondBoth))
      return std::nullopt;
  }
  return usual->difference;
}

} // namespace

std::optional<Confirmed> confirm(const RefinementQuery &query,
                                 const Comparison &seen, Inputs &inputs,
                                 const RunOptions &options, uint64_t &steps) {
  if (!seen.refutation())
    return std::nullopt;
  bool rounds = seen.source().approximated || seen.source().unordered;
  if (!rounds && seen.source().chose.isFalse())
    return Confirmed{*seen.refutation(), {options}};

  auto rerun = [&](const Comparison::Options &how) -> std::optional<Seen> {
    Comparison comparison(query, inputs, how);
    steps += comparison.source().steps + comparison.target().steps;
    if (!comparison.refutation())
      return std::nullopt;
    return Seen{*comparison.refutation(),
                llvm::to_vector<0>(comparison.spots()),
                comparison.source().numChoices};
  };
  Comparison::Options covering{options};
  covering.run.choosing = Choosing::Listed;
  // Some reductions are run in several orders.
  covering.run.fuel = llvm::SaturatingMultiply(options.fuel, 8U);
  std::optional<Seen> first = rerun(covering);
  if (!first)
    return std::nullopt;

  Certainty certainty = Certainty::Definite;
  Comparison::Options other = covering;
  for (unsigned count = first->numChoices; ++other.run.listed < 1U << count;) {
    std::optional<Seen> next = rerun(other);
    if (!next)
      return std::nullopt;
    count = std::max(count, next->numChoices);
    llvm::erase_if(first->spots, [&](const Spot &spot) {
      return llvm::none_of(next->spots, [&](const Spot &same) {
        return same.place == spot.place;
      });
    });
    certainty = std::max(certainty, next->difference.certainty);
  }
  auto confirmed = [&](Difference difference) {
    difference.certainty = std::max(difference.certainty, certainty);
    return Confirmed{std::move(difference), covering};
  };
  if (!rounds) {
    // A number that differs whatever the source chooses is the one to show.
    if (first->numChoices && !first->spots.empty()) {
      covering.focus = first->spots.front().place;
      first = rerun(covering).value_or(*first);
    }
    return confirmed(first->difference);
  }

  // No number is at place 0, which leaves every other kind of difference.
  constexpr size_t maxSpots = 8;
  SmallVector<uint64_t> places;
  for (const Spot &spot : ArrayRef(first->spots).take_front(maxSpots))
    places.push_back(spot.place);
  places.push_back(0);
  for (uint64_t place : places) {
    covering.focus = place;
    if (std::optional<Difference> firm = despiteRounding(rerun, covering))
      return confirmed(*firm);
  }
  return std::nullopt;
}

} // namespace foldfuzz::refinement
