// One trip that stands for all, and elements that are computed once.
#include "lib/semantics/Summaries.h"

#include "lib/semantics/Shapes.h"
#include "lib/semantics/Solver.h"
#include "lib/support/Random.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz::semantics {
namespace {

constexpr const char *keepsShapes = "long loops keep shapes and lifetimes";

/// A name that nothing else in the run has.
uint64_t freshOwner(State &state) {
  state.spend();
  return scramble(state.outcome().steps);
}

Term anyBits(State &state, unsigned width) {
  return state.inputs().solver()->apply("any" + Twine(freshOwner(state)), {},
                                        width);
}

Vals anyLike(State &state, ArrayRef<Val> values) {
  return llvm::map_to_vector<2>(values, [&](const Val &value) -> Val {
    if (value.isScalar())
      return Scalar{anyBits(state, value.scalar().bits.width()),
                    anyBits(state, 1)};
    if (value.isTuple())
      return Val::tuple(anyLike(state, value.parts()));
    if (value.isView())
      return value;
    Type type = value.array().elementType();
    return Array(state, type, value.array().sizes(),
                 [&state, type, owner = freshOwner(state)](Indices indices) {
                   return makeInput(state, type, owner, indices);
                 })
        .withPoisonShape(value.array().shapeIsPoison());
  });
}

/// Whether `b` is among the values that `anyLike` gives for `a`.
Term isLike(const Val &a, const Val &b) {
  if (a.isArray())
    return allEqual(a.array().sizes(), b.array().sizes()) &
           !b.array().shapeIsPoison();
  if (!a.isView())
    return Term::boolean(true);
  const View &x = a.view(), &y = b.view();
  return (x.block == y.block) & (x.offset == y.offset) & !y.poison &
         allEqual(x.sizes, y.sizes) & allEqual(x.strides, y.strides) &
         (x.start() == y.start()) & (x.ofBytes == y.ofBytes) &
         (x.isPart == y.isPart) & (x.broken == y.broken) &
         Term::boolean(!y.mayOverrun);
}

/// Whether two trips of `op` may race.
bool mayRace(Operation *op) {
  return isa<scf::ParallelOp, scf::ForallOp, affine::AffineParallelOp>(op) &&
         op->walk([](Operation *inner) {
             return llvm::any_of(inner->getOperandTypes(),
                                 llvm::IsaPred<BaseMemRefType>) &&
                            !isMemoryEffectFree(inner) &&
                            !hasSingleEffect<MemoryEffects::Read>(inner)
                        ? WalkResult::interrupt()
                        : WalkResult::advance();
           }).wasInterrupted();
}

} // namespace

bool holdsEffects(Operation *op) {
  return llvm::any_of(op->getRegions(), [](Region &region) {
    return !llvm::all_of(llvm::make_pointer_range(region.getOps()),
                         isMemoryEffectFree);
  });
}

bool isSummarized(State &state, const Span &span) {
  unsigned longest = state.options().longestLoop;
  if (!longest || !state.isLive())
    return false;
  Term runs = span.sign == Sign::Signed ? slt(span.low, span.high)
                                        : ult(span.low, span.high);
  Term more = udiv(span.high - span.low - 1, span.step);
  return !runs.isFalse() && (!more.isKnown() || more.value().uge(longest));
}

Yield summarize(State &state, const Span &span, ArrayRef<Val> carried,
                LoopBody body) {
  // The fewer bits the number of the trip has, the easier for the solver.
  unsigned width = span.low.width();
  Term last = udiv(span.high - span.low - 1, span.step);
  auto anyTrip = [&] {
    return resize(
        anyBits(state, last.isKnown() ? last.value().getActiveBits() : width),
        width, Sign::Unsigned);
  };
  Term runs = span.sign == Sign::Signed ? slt(span.low, span.high)
                                        : ult(span.low, span.high);

  Memory &memory = state.memory();
  auto runTrip = [&](const Term &trip, const Term &happens) {
    Term counter = span.low + trip * span.step;
    Memory::Time start = memory.now();
    size_t numBlocks = memory.blocks().size();
    state.when(happens & ule(trip, last), [&] {
      Yield next = body(counter, anyLike(state, carried));
      state.unspecifiedIf(addOverflows(counter, span.step, span.sign),
                          "the induction variable overflows");
      if (next)
        for (auto [a, b] : llvm::zip(carried, *next))
          state.cutIf(!isLike(a, b), keepsShapes);
      for (auto [i, block] : llvm::zip(llvm::seq(numBlocks), memory.blocks()))
        state.cutIf(memory.isLive(block.id, start) &
                        !memory.isLive(block.id, memory.now()),
                    keepsShapes);
    });
    return memory.now() != start;
  };
  Operation *loop = state.currentOp();
  Term trip = anyTrip();
  bool races = mayRace(loop);
  // Some ops write by themselves, which shows only once they have.
  if (races || holdsEffects(loop) || runTrip(trip, runs)) {
    memory.forget(freshOwner(state));
    runTrip(trip, runs);
    // A race takes two trips.
    if (races) {
      memory.forget(freshOwner(state));
      Term other = anyTrip();
      runTrip(other, runs & (other != trip));
    }
    memory.forget(freshOwner(state));
  }
  return anyLike(state, carried);
}

Array memoized(State &state, const Array &array) {
  auto known = std::make_shared<DenseMap<uint64_t, Val>>();
  return Array(state, array.elementType(), array.sizes(),
               [&state, array, known](Indices indices) {
                 if (!inBounds(indices, array.sizes()).isTrue())
                   return poisonOf(state, array.elementType());
                 uint64_t key = hashOf(indices);
                 if (auto found = known->find(key); found != known->end())
                   return found->second;
                 Val element = array.at(indices);
                 known->try_emplace(key, element);
                 return element;
               });
}

} // namespace foldfuzz::semantics
