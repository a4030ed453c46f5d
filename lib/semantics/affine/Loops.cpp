// affine: loops and conditions.
#include "lib/semantics/Loops.h"

#include "lib/semantics/Attributes.h"
#include "lib/semantics/Order.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/affine/Expressions.h"
#include "lib/semantics/arith/Combine.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

namespace foldfuzz::semantics {
namespace {

using namespace affine;

Term bound(State &state, AffineMap map, ValueRange operands,
           Term (*pick)(const Term &, const Term &)) {
  Terms values = evaluate(state, map, state.defined(operands));
  if (!values.empty())
    return llvm::accumulate(values, values.front(), pick);
  state.abandon("a loop without a bound");
  return state.index(0);
}

void runFor(State &state, AffineForOp op) {
  Span span{
      bound(state, op.getLowerBoundMap(), op.getLowerBoundOperands(), smax),
      bound(state, op.getUpperBoundMap(), op.getUpperBoundOperands(), smin),
      state.index(op.getStepAsInt())};
  state.bind(op.getResults(),
             runCounted(state, span, state.get(op.getInits()),
                        [&](Indices index, ArrayRef<Val> carried) {
                          return state.run(op.getRegion(),
                                           bodyArguments(index, carried));
                        }));
}

void runReductions(State &state, AffineParallelOp op) {
  SmallVector<Span, 2> spans;
  for (auto [i, step] : llvm::enumerate(op.getSteps()))
    spans.push_back({bound(state, op.getLowerBoundMap(i),
                           op.getLowerBoundsOperands(), smax),
                     bound(state, op.getUpperBoundMap(i),
                           op.getUpperBoundsOperands(), smin),
                     state.index(step)});

  SmallVector<arith::AtomicRMWKind> kinds;
  Vals identities;
  OpBuilder builder(op.getContext());
  for (auto [attribute, type] :
       llvm::zip(op.getReductions(), op.getResultTypes())) {
    kinds.push_back(
        arith::AtomicRMWKind(cast<IntegerAttr>(attribute).getInt()));
    auto real = dyn_cast<FloatType>(type);
    if (kinds.back() == arith::AtomicRMWKind::assign ||
        !(real ? isStandard(real.getFloatSemantics()) : isa<IntegerType>(type)))
      return state.runOpaque(op);
    identities.push_back(*valueOf(
        state,
        arith::getIdentityValueAttr(kinds.back(), type, builder, op.getLoc()),
        type));
  }
  SmallVector<Vals, 2> terms(kinds.size());
  auto body = [&](Indices indices, ArrayRef<Val> carried) {
    Yield values = state.run(op.getRegion(), bodyArguments(indices, {}));
    if (values)
      for (auto [value, sofar, kind, type, taken] :
           llvm::zip(*values, carried, kinds, op.getResultTypes(), terms)) {
        taken.push_back(value);
        value = combine(state, kind, type, sofar.scalar(), value.scalar());
      }
    return values;
  };
  Yield totals = runThreads(state, op, spans, identities,
                            !llvm::all_of(kinds, commutes), body);
  if (totals && coversOrders(state))
    for (auto [total, kind, type, taken] :
         llvm::zip(*totals, kinds, op.getResultTypes(), terms))
      if (!commutes(kind))
        total =
            inAnyOrder(state, Reducer::of(kind), type, total.scalar(), taken);
  state.bind(op.getResults(), totals);
}

void runIf(State &state, AffineIfOp op) {
  IntegerSet set = op.getIntegerSet();
  Terms operands = state.defined(op.getOperands());
  Term holds = Term::boolean(true);
  for (auto [constraint, isEquality] :
       llvm::zip(set.getConstraints(), set.getEqFlags())) {
    Term value = evaluate(state, constraint,
                          ArrayRef(operands).take_front(set.getNumDims()),
                          ArrayRef(operands).drop_front(set.getNumDims()));
    holds &= isEquality ? value == 0 : sge(value, 0);
  }
  state.bind(op.getResults(),
             state.branch(
                 holds, [&] { return state.run(op.getThenRegion()); },
                 [&] { return state.run(op.getElseRegion()); }));
}

} // namespace

void addAffineLoops(Registry &r) {
  r.addMover<AffineForOp>(runFor);
  r.add<AffineParallelOp>(runReductions);
  r.add<AffineIfOp>(runIf);
}

} // namespace foldfuzz::semantics
