// vector: making masks, and running an op under one.
#include "lib/semantics/vector/Masks.h"

#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz::semantics {

using namespace vector;

Mask maskOf(State &state, Value value) {
  return value ? Mask{state.array(value)} : Mask();
}

Mask maskAround(State &state, Operation *op) {
  auto parent = dyn_cast<MaskOp>(op->getParentOp());
  return maskOf(state, parent ? parent.getMask() : Value());
}

std::optional<Array> passthruAround(State &state, Operation *op) {
  auto parent = dyn_cast<MaskOp>(op->getParentOp());
  if (!parent || !parent.getPassthru())
    return std::nullopt;
  return state.array(parent.getPassthru());
}

Mask requireDefined(State &state, Mask mask) {
  if (mask.lanes)
    forEachLane(state, mask.lanes->sizes(), [&](Indices lane) {
      state.unspecifiedIf(mask.at(lane).poison,
                          "the mask of an access is poison");
    });
  return mask;
}

Val blend(State &state, const Scalar &condition, function_ref<Val()> on,
          function_ref<Val()> off) {
  return poisonIf(state, condition.poison,
                  mergeLazily(state, condition.bits, on, off));
}

void forEachLane(State &state, ArrayRef<Term> sizes,
                 function_ref<void(Indices)> visit) {
  forEachIndex(sizes, [&](Indices lane) {
    visit(lane);
    return state.spend() && state.isLive();
  });
}

/// The lanes below `bounds`. A 0-D mask has one bound, and its lane is lane 0.
static Array maskBelow(State &state, VectorType type, const Terms &bounds,
                       const Term &poison) {
  return Array(state, type.getElementType(), sizesOf(state, type),
               [bounds, poison](Indices lane) {
                 Term on = Term::boolean(true);
                 for (auto [i, bound] : llvm::enumerate(bounds))
                   on &= sgt(bound, lane.empty() ? bound.like(0) : lane[i]);
                 return Scalar{on, poison};
               });
}

static Val constantMask(State &state, ConstantMaskOp op) {
  VectorType type = op.getVectorType();
  Terms bounds = state.indices(op.getMaskDimSizes());
  for (auto [bound, scales] : llvm::zip(bounds, type.getScalableDims()))
    if (scales)
      bound = bound * state.vscale();
  return maskBelow(state, type, bounds, Term());
}

static Val createMask(State &state, CreateMaskOp op) {
  Terms bounds;
  Term poison;
  for (const Val &bound : state.get(op.getOperands())) {
    bounds.push_back(bound.scalar().bits);
    poison |= bound.scalar().poison;
  }
  return maskBelow(state, op.getVectorType(), bounds, poison);
}

/// Each maskable op applies the mask around it, since each numbers its lanes in
/// its own way. What is left for here is a region without an op.
static void runMasked(State &state, MaskOp op) {
  Yield results = state.run(op.getMaskRegion());
  if (!results || !op.isEmpty() || !op.getPassthru())
    return state.bind(op.getResults(), results);
  Mask mask = maskOf(state, op.getMask());
  if (results->size() != 1 || !isa<VectorType>(op.getPassthru().getType()) ||
      !identical(results->front().array().sizes(), mask.lanes->sizes()))
    return state.abandon("a passthru that does not fit its mask");
  Array on = results->front().array(), off = state.array(op.getPassthru());
  state.bind(op.getResult(0), Array(state, on.elementType(), on.sizes(),
                                    [&state, mask, on, off](Indices lane) {
                                      return blend(
                                          state, mask.at(lane),
                                          [&] { return on.at(lane); },
                                          [&] { return off.at(lane); });
                                    }));
}

void addVectorMasks(Registry &r) {
  r.add<ConstantMaskOp>(constantMask);
  r.add<CreateMaskOp>(createMask);
  r.add<MaskOp>(runMasked);
}

} // namespace foldfuzz::semantics
