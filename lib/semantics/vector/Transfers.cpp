// vector: `transfer_read` and `transfer_write`, on tensors and on memrefs.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/vector/Access.h"
#include "lib/semantics/vector/Masks.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz::semantics {
namespace {

using namespace vector;

/// The part of the base that a transfer covers. A lane here is one element of
/// the base, even if that is a vector.
struct Transfer {
  /// A dimension of the vector that is not a broadcast.
  struct Axis {
    unsigned ofBase, ofVector;
    bool isPromisedInBounds;
  };

  Val base;
  Terms start, laneSizes;
  /// In the order of the base, which is also that of the masks.
  SmallVector<Axis, 4> axes;
  Mask own, outer;

  Term isOn(const Mask &mask, Indices lane) const {
    if (!mask.lanes)
      return Term::boolean(true);
    // Without axes, a mask has one lane.
    Terms at(mask.lanes->rank(), mask.lanes->size(0).like(0));
    for (auto [index, axis] : llvm::zip(at, axes))
      index = lane[axis.ofVector];
    return mask.isOn(at);
  }
  Term isOn(Indices lane) const { return isOn(own, lane) & isOn(outer, lane); }

  Term isInside(const Axis &axis, const Term &offset) const {
    return ult(start[axis.ofBase] + offset, sizesOfBase(base)[axis.ofBase]);
  }

  Place placeOf(Indices lane) const {
    Place place{start, isOn(lane)};
    for (const Axis &axis : axes) {
      place.indices[axis.ofBase] = start[axis.ofBase] + lane[axis.ofVector];
      if (!axis.isPromisedInBounds)
        place.isActive &= isInside(axis, lane[axis.ofVector]);
    }
    return place;
  }

  Access access() const {
    return {base, laneSizes, [*this](Indices lane) { return placeOf(lane); }};
  }
};

void requireBounds(State &state, const Transfer &transfer) {
  for (auto [i, index] : llvm::enumerate(transfer.start)) {
    if (llvm::any_of(transfer.axes, [&](auto a) { return a.ofBase == i; }))
      state.unspecifiedIf(slt(index, 0), "a transfer starts below zero");
    else
      state.undefinedIf(uge(index, sizesOfBase(transfer.base)[i]),
                        "an index is out of bounds");
  }
  auto keepPromises = [&](Indices lane) {
    for (const Transfer::Axis &axis : transfer.axes)
      if (axis.isPromisedInBounds)
        state.undefinedIf(transfer.isOn(lane) &
                              !transfer.isInside(axis, lane[axis.ofVector]),
                          "a transfer marked in_bounds is out of bounds");
  };
  if (transfer.own.lanes || transfer.outer.lanes)
    return forEachLane(state, transfer.laneSizes, keepPromises);
  keepPromises(llvm::map_to_vector<4>(
      transfer.laneSizes, [](const Term &size) { return size - 1; }));
}

/// Whether the lanes are elements of the base, and not their bits cut anew.
bool movesWholeElements(VectorTransferOpInterface op) {
  VectorType type = op.getVectorType();
  Type element = op.getShapedType().getElementType();
  unsigned rank = op.getTransferRank();
  if (!isa<VectorType>(element))
    return element == type.getElementType() && rank == type.getRank();
  return rank <= type.getRank() &&
         element == VectorType::get(type.getShape().drop_front(rank),
                                    type.getElementType(),
                                    type.getScalableDims().drop_front(rank));
}

std::optional<Transfer> transferOf(State &state, VectorTransferOpInterface op) {
  if (!movesWholeElements(op)) {
    state.abandon("a transfer that changes the type of the elements");
    return std::nullopt;
  }
  Transfer transfer{state.get(op.getBase()),
                    state.defined(op.getIndices()),
                    sizesOf(state, op.getVectorType()),
                    {},
                    requireDefined(state, maskOf(state, op.getMask())),
                    requireDefined(state, maskAround(state, op))};
  transfer.laneSizes.truncate(op.getTransferRank());
  for (auto [i, result] : llvm::enumerate(op.getPermutationMap().getResults()))
    if (auto dimension = dyn_cast<AffineDimExpr>(result))
      transfer.axes.push_back(
          {dimension.getPosition(), unsigned(i), op.isDimInBounds(i)});
  llvm::sort(transfer.axes, [](auto a, auto b) { return a.ofBase < b.ofBase; });
  requireBounds(state, transfer);
  return transfer;
}

/// `whole` as an array of `sizes`, whose elements are vectors of `type` if that
/// is a vector type.
Array nest(State &state, const Array &whole, ArrayRef<Term> sizes, Type type) {
  if (!isa<VectorType>(type))
    return whole;
  return Array(state, type, sizes, [whole](Indices lane) {
    return whole.remap(whole.sizes().drop_front(lane.size()),
                       [lane = Terms(lane)](Indices inner) {
                         Terms at = lane;
                         llvm::append_range(at, inner);
                         return at;
                       });
  });
}

/// The reverse of `nest`.
Array flatten(State &state, const Array &nested, VectorType type) {
  if (!isa<VectorType>(nested.elementType()))
    return nested;
  return Array(state, type.getElementType(), sizesOf(state, type),
               [nested](Indices lane) {
                 return nested.at(lane.take_front(nested.rank()))
                     .array()
                     .at(lane.drop_front(nested.rank()));
               });
}

void read(State &state, TransferReadOp op) {
  std::optional<Transfer> transfer = transferOf(state, op);
  if (!transfer)
    return;
  Val padding = state.get(op.getPadding());
  Array lanes = readLanes(state, transfer->access(),
                          [padding](Indices) { return padding; });
  lanes = flatten(state, lanes, op.getType());
  if (op.isMasked())
    lanes = Array(state, lanes.elementType(), lanes.sizes(),
                  [&state, lanes, passthru = passthruAround(state, op),
                   from = *transfer](Indices lane) {
                    return mergeLazily(
                        state, from.isOn(from.outer, lane),
                        [&] { return lanes.at(lane); },
                        [&] {
                          return passthru
                                     ? passthru->at(lane)
                                     : poisonOf(state, lanes.elementType());
                        });
                  });
  state.bind(op, lanes);
}

Array writeToTensor(State &state, const Transfer &transfer,
                    const Array &lanes) {
  Array old = transfer.base.array();
  auto element = [&state, transfer, lanes, old](Indices at) {
    Terms lane(lanes.rank(), state.index(0)), corner(at);
    for (const Transfer::Axis &axis : transfer.axes) {
      corner[axis.ofBase] = transfer.start[axis.ofBase];
      lane[axis.ofVector] = at[axis.ofBase] - corner[axis.ofBase];
    }
    Term isWritten =
        allEqual(corner, transfer.start) & inBounds(lane, lanes.sizes());
    if (!isWritten.isFalse())
      isWritten &= transfer.isOn(lane);
    return mergeLazily(
        state, isWritten, [&] { return lanes.at(lane); },
        [&] { return old.at(at); });
  };
  return Array(state, old.elementType(), old.sizes(), element);
}

void write(State &state, TransferWriteOp op) {
  std::optional<Transfer> transfer = transferOf(state, op);
  if (!transfer)
    return;
  Array lanes = nest(state, state.array(op.getValueToStore()),
                     transfer->laneSizes, op.getShapedType().getElementType());
  if (transfer->base.isView())
    storeLanes(state, transfer->access(), lanes);
  else if (op.getResult())
    state.bind(op.getResult(), writeToTensor(state, *transfer, lanes));
}

} // namespace

void addVectorTransfers(Registry &r) {
  r.add<TransferReadOp>(read);
  r.add<TransferWriteOp>(write);
}

} // namespace foldfuzz::semantics
