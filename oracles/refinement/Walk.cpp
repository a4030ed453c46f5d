#include "oracles/refinement/Walk.h"

#include "lib/semantics/Solver.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Counterexamples.h"

#include "llvm/ADT/MapVector.h"

namespace foldfuzz::refinement {
namespace {

using Role = Unknown::Role;

bool isMovable(const Unknown &unknown, Indices at) {
  return at.empty() &&
         (unknown.role == Role::Size || unknown.role == Role::Index ||
          (unknown.role == Role::Integer && unknown.width > 1));
}

/// Variables, of which the movable ones have few bits.
class FewBits : public Inputs {
public:
  FewBits(Solver &z3, Inputs &known, unsigned bits)
      : z3(z3), known(known), bits(bits) {}

  Term get(const Unknown &unknown, Indices at) override {
    if (llvm::is_contained(
            {Role::Rank, Role::Vscale, Role::Alias, Role::Choice},
            unknown.role))
      return known.get(unknown, {});
    if (!isMovable(unknown, at))
      return z3.apply(unknown.name(), at, unknown.width);
    // Sizes start at 1, since empty arrays show nothing.
    Term number = resize(z3.apply(unknown.name(), {}, bits), unknown.width,
                         Sign::Unsigned) +
                  (unknown.role == Role::Size);
    numbers.emplace_back(unknown, number);
    return number;
  }
  Solver *solver() override { return &z3; }

  SmallVector<std::pair<Unknown, Term>> numbers;

private:
  Solver &z3;
  Inputs &known;
  unsigned bits;
};

/// A sample whose sizes, and integers that are not elements, can be moved.
class Position : public Inputs {
public:
  Position(const Mentions &mentions, uint64_t seed)
      : mentions(&mentions), sample(mentions, seed, Sample::Style::Tame) {
    // An offset, a size and a stride of 1 fit into any size above 1.
    constexpr std::pair<int64_t, int64_t> starts[] = {{16, 1}, {9, 2}, {1, 1},
                                                      {12, 1}, {2, 2}, {4, 0}};
    std::tie(size, index) = starts[seed % std::size(starts)];
  }

  Term get(const Unknown &unknown, Indices at) override {
    bool isSize = unknown.role == Role::Size;
    if (!isMovable(unknown, at))
      return sample.get(unknown, at);
    Number fresh{isSize ? size : index, isSize};
    return Term::integer(
        unknown.width,
        numbers.try_emplace(unknown.hash(), fresh).first->second.value);
  }

  bool canMove() const { return !numbers.empty(); }

  /// Has the solver find where the source is defined. No walk meets several
  /// equations at once.
  void solve(FunctionOpInterface source, RunOptions options, Solver &z3) {
    z3.clear();
    options.fuel = std::min(options.fuel, 6000U);
    options.longestLoop = 1;
    for (unsigned bits : {4, 11}) {
      FewBits variables(z3, sample, bits);
      State state(variables, options);
      state.call(source, makeArguments(state, source.getArgumentTypes()));
      const Behaviour &run = state.outcome();
      Term isDefined =
          !(run.undefined.holds | run.unspecified.holds | run.ignored.holds);
      if (run.abandoned || isDefined.isKnown())
        return;
      if (z3.check(isDefined, RefinementLimits().solverSteps) !=
          Answer::Satisfiable)
        continue;
      for (const auto &[unknown, term] : variables.numbers)
        numbers[unknown.hash()] = {int64_t(z3.evaluate(term).getLimitedValue()),
                                   unknown.role == Role::Size};
      return;
    }
  }

  void move(Random &random) {
    Number &number = (numbers.begin() + random.below(numbers.size()))->second;
    Number old = number;
    int64_t value = draw(random, old);
    // Sizes that must agree can only move together.
    unsigned share = random.pick({0, 0, 0, 50, 100});
    for (auto &[key, other] : numbers)
      if (&other == &number ||
          (other.value == old.value && random.chance(share)))
        other.value = other.isSize ? std::abs(value) : value;
  }

private:
  struct Number {
    int64_t value;
    bool isSize;
  };

  int64_t draw(Random &random, Number old) const {
    auto another = [&] { return random.pick(numbers).second.value % 64; };
    switch (random.below(10)) {
    case 0:
      return another();
    case 1:
      return random.chance(50) ? another() % 16 * (another() % 16)
                               : another() + another();
    case 2:
      if (!mentions->sizes.empty())
        return random.pick(mentions->sizes) % 4096 - random.pick({0, 0, 1, 2});
      [[fallthrough]];
    case 3:
    case 4:
      return old.value + random.pick({-1, 1, 1});
    default:
      return old.isSize
                 ? random.between(2, 40)
                 : random.pick({-2, -1, 0, 1, 1, 2, 2, 2, 3, 3, 4, 6, 9});
    }
  }

  const Mentions *mentions;
  Sample sample;
  int64_t size, index;
  llvm::MapVector<uint64_t, Number> numbers;
};

} // namespace

void walk(const RefinementQuery &query, const Mentions &mentions,
          const RunOptions &options, unsigned moves, Solver &solver,
          Trials &trials) {
  constexpr unsigned length = 250, stepsPerMove = 400;
  int64_t fuel = int64_t(moves) * stepsPerMove;
  Random random(0);
  Position here(mentions, 0);
  uint64_t progress = 0, fewest = UINT32_MAX;
  for (unsigned move = 0; move < moves && fuel > 0; ++move) {
    Position next = here;
    if (move % length == 0) {
      next = Position(mentions, move / length);
      progress = 0;
      if (move == length && fewest == UINT32_MAX && query.useSolver)
        next.solve(query.before, options, solver);
    } else if (!next.canMove()) {
      return;
    } else {
      do
        next.move(random);
      while (random.chance(30));
    }

    Comparison comparison(query, next, {options});
    fuel -= int64_t(stepsOf(comparison));
    if (auto refuted = refute(query, comparison, next, options)) {
      trials.result = *refuted;
      if (refuted->certainty == Certainty::Definite)
        return;
    }
    const Behaviour &source = comparison.source();
    bool isJudged = comparison.isJudged().isTrue() && !source.sampled;
    trials.finished += isJudged;
    if (isJudged)
      fewest = std::min(fewest, stepsOf(comparison));
    // Empty arrays are always in bounds and show nothing, so among defined
    // inputs those that take more steps are preferred, up to a point.
    constexpr uint64_t defined = uint64_t(1) << 32, enough = 100;
    uint64_t reached =
        isJudged ? defined + std::min(stepsOf(comparison), fewest + enough)
        : source.abandoned ? 0
                           : source.steps;
    if (reached >= progress || (isJudged && random.chance(10))) {
      here = next;
      progress = reached;
    }
  }
}

} // namespace foldfuzz::refinement
