// vector: making vectors, and reading and replacing their parts.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz::semantics {
namespace {

using namespace vector;

/// The leading indices of a part of a vector.
struct Position {
  Terms indices;
  /// An index is poison or out of bounds, as -1 is.
  Term poison;
};

Position positionIn(State &state, const Array &whole,
                    ArrayRef<OpFoldResult> entries) {
  Position position;
  for (OpFoldResult entry : entries) {
    auto value = dyn_cast<Value>(entry);
    Scalar index = value ? state.scalar(value) : Scalar{state.defined(entry)};
    position.indices.push_back(index.bits);
    position.poison |= index.poison;
  }
  position.poison |= !inBounds(position.indices, whole.sizes());
  return position;
}

Val extract(State &state, ExtractOp op) {
  Array source = state.array(op->getOperand(0));
  Position position = positionIn(state, source, op.getMixedPosition());
  auto type = dyn_cast<VectorType>(op.getType());
  if (!type)
    return poisonIf(state, position.poison, source.at(position.indices));
  // A single lane may be given as a vector of one.
  return poisonIf(state, position.poison,
                  source.remap(sizesOf(state, type),
                               [position, rank = source.rank()](Indices lane) {
                                 Terms at = position.indices;
                                 llvm::append_range(
                                     at, lane.take_back(rank - at.size()));
                                 return at;
                               }));
}

/// `whole`, with `part` over its last dimensions from the lane `corner` on.
Array overlay(State &state, const Array &whole, const Array &part,
              const Terms &corner) {
  return Array(state, whole.elementType(), whole.sizes(),
               [&state, whole, part, corner](Indices lane) {
                 size_t outer = whole.rank() - part.rank();
                 Term inside = allEqual(lane.take_front(outer),
                                        ArrayRef(corner).take_front(outer));
                 Terms at;
                 for (size_t i = outer; i < lane.size(); ++i) {
                   at.push_back(lane[i] - corner[i]);
                   if (!identical(part.size(i - outer), whole.size(i)))
                     inside &= ult(at.back(), part.size(i - outer));
                 }
                 return mergeLazily(
                     state, inside, [&] { return part.at(at); },
                     [&] { return whole.at(lane); });
               });
}

Val insert(State &state, InsertOp op) {
  Array dest = state.array(op.getDest());
  Val part = state.get(op.getValueToStore());
  auto [corner, poison] = positionIn(state, dest, op.getMixedPosition());
  corner.resize(dest.rank(), state.index(0));
  if (!part.isArray())
    part = Array::splat(state, dest.elementType(), {}, part);
  return poisonIf(state, poison, overlay(state, dest, part.array(), corner));
}

/// The part of `whole` of this type, from the lane `corner` on.
Array window(State &state, const Array &whole, VectorType type, Terms corner) {
  return whole.remap(sizesOf(state, type),
                     [corner = std::move(corner)](Indices lane) {
                       Terms at(lane);
                       for (auto [index, offset] : llvm::zip(at, corner))
                         index = index + offset;
                       return at;
                     });
}

Terms offsetsOf(State &state, ArrayAttr offsets) {
  return state.indices(extractFromIntegerArrayAttr<int64_t>(offsets));
}

/// Where a part lies in a scalable vector, into which it must fit.
Terms scalableCorner(State &state, uint64_t position, VectorType part,
                     const Array &whole) {
  Term start = state.index(position), size = sizesOf(state, part).front();
  Term outside = uge(start, whole.size(0));
  if (part.isScalable())
    start = start * state.vscale();
  state.unspecifiedIf(outside | ugt(start + size, whole.size(0)),
                      "a part does not fit in its scalable vector");
  return {start};
}

void toElements(State &state, ToElementsOp op) {
  Array source = state.array(op.getSource());
  for (OpResult result : op->getResults())
    state.bind(result,
               source.at(delinearize(state.index(result.getResultNumber()),
                                     source.sizes())));
}

Val fromElements(State &state, FromElementsOp op) {
  return arrayOf(state, op.getType(), op.getElements());
}

} // namespace

void addVectorLanes(Registry &r) {
  r.add<ExtractOp>(extract);
  r.add<InsertOp>(insert);
  r.add<ToElementsOp>(toElements);
  r.add<FromElementsOp>(fromElements);
  r.add<ExtractStridedSliceOp>([](State &state, ExtractStridedSliceOp op) {
    return window(state, state.array(op->getOperand(0)), op.getType(),
                  offsetsOf(state, op.getOffsets()));
  });
  r.add<InsertStridedSliceOp>([](State &state, InsertStridedSliceOp op) {
    return overlay(state, state.array(op.getDest()),
                   state.array(op.getValueToStore()),
                   offsetsOf(state, op.getOffsets()));
  });
  r.add<ScalableExtractOp>([](State &state, ScalableExtractOp op) {
    Array whole = state.array(op.getSource());
    return window(state, whole, op.getType(),
                  scalableCorner(state, op.getPos(), op.getType(), whole));
  });
  r.add<ScalableInsertOp>([](State &state, ScalableInsertOp op) {
    Array whole = state.array(op.getDest());
    return overlay(
        state, whole, state.array(op.getValueToStore()),
        scalableCorner(state, op.getPos(), op.getSourceVectorType(), whole));
  });
  r.add<StepOp>([](State &state, StepOp op) {
    return Array(state, op.getType().getElementType(),
                 sizesOf(state, op.getType()),
                 [](Indices lane) { return lane.front(); });
  });
  r.add<VectorScaleOp>(
      [](State &state, VectorScaleOp) { return state.vscale(); });
  r.add<PrintOp>([](State &state, PrintOp op) { state.runOutput(op); });
}

} // namespace foldfuzz::semantics
