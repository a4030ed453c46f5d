// vector: loads, stores, gathers and scatters.
#include "lib/semantics/vector/Access.h"

#include "lib/compat/Accessors.h"
#include "lib/semantics/Alignment.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/vector/Masks.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz::semantics {

ArrayRef<Term> sizesOfBase(const Val &base) {
  return base.isView() ? base.view().sizes : base.array().sizes();
}

Array readLanes(State &state, const Access &access, Array::Function inactive) {
  const Val &base = access.base;
  Memory &memory = state.memory();
  // A load finds freed memory, and a view that overruns its block.
  if (base.isView())
    forEachLane(state, access.laneSizes, [&](Indices lane) {
      Place place = access.placeOf(lane);
      state.when(place.isActive,
                 [&] { memory.load(base.view(), place.indices); });
    });
  Array elements =
      base.isView() ? memory.contents(base.view(), memory.now()) : base.array();
  return Array(state, elements.elementType(), access.laneSizes,
               [&state, elements, placeOf = access.placeOf,
                inactive = std::move(inactive)](Indices lane) {
                 Place place = placeOf(lane);
                 return mergeLazily(
                     state, place.isActive,
                     [&] { return elements.at(place.indices); },
                     [&] { return inactive(lane); });
               });
}

void storeLanes(State &state, const Access &access, const Array &lanes) {
  forEachLane(state, access.laneSizes, [&](Indices lane) {
    Place place = access.placeOf(lane);
    state.when(place.isActive, [&] {
      state.memory().store(access.base.view(), place.indices, lanes.at(lane));
    });
  });
}

namespace {

using namespace vector;

constexpr const char *outOfBounds = "an index is out of bounds";

/// `start`, moved by `offsets` along its last dimensions.
Terms moved(Terms start, Indices offsets) {
  for (auto [index, offset] :
       llvm::zip(llvm::reverse(start), llvm::reverse(offsets)))
    index = index + offset;
  return start;
}

/// Whether the base has a dimension for each of `rank` offsets.
bool requireRank(State &state, Value base, int64_t rank) {
  if (cast<ShapedType>(base.getType()).getRank() < rank)
    state.abandon("a vector of higher rank than what it is loaded from");
  return state.isLive();
}

void requireInBounds(State &state, const Access &access) {
  forEachLane(state, access.laneSizes, [&](Indices lane) {
    Place place = access.placeOf(lane);
    state.undefinedIf(place.isActive &
                          !inBounds(place.indices, sizesOfBase(access.base)),
                      outOfBounds);
  });
}

/// The block of `vector.load` or `vector.store`. If the elements are vectors,
/// it is a single one.
template <typename Op>
std::optional<Access> blockOf(State &state, Op op) {
  Terms sizes;
  if (!isa<VectorType>(op.getMemRefType().getElementType()))
    sizes = sizesOf(state, op.getVectorType());
  if (!requireRank(state, op.getBase(), sizes.size()))
    return std::nullopt;
  Val base = state.get(op.getBase());
  Terms start = state.defined(op.getIndices());
  Terms last = llvm::map_to_vector<4>(sizes, [](Term n) { return n - 1; });
  state.unspecifiedIf(!inBounds(start, sizesOfBase(base)) |
                          !inBounds(moved(start, last), sizesOfBase(base)),
                      "a vector reaches beyond its memref");
  requireAligned(state, op, base, start);
  return Access{base, sizes, [start](Indices lane) {
                  return Place{moved(start, lane), Term::boolean(true)};
                }};
}

void load(State &state, LoadOp op) {
  std::optional<Access> access = blockOf(state, op);
  if (!access)
    return;
  Type element = op.getMemRefType().getElementType();
  Array lanes = readLanes(state, *access, [&state, element](Indices) {
    return poisonOf(state, element);
  });
  state.bind(op, isa<VectorType>(element) ? lanes.at({}) : Val(lanes));
}

void store(State &state, StoreOp op) {
  Array lanes = state.array(op.getValueToStore());
  Type element = op.getMemRefType().getElementType();
  if (isa<VectorType>(element))
    lanes = Array::splat(state, element, {}, lanes);
  if (std::optional<Access> access = blockOf(state, op))
    storeLanes(state, *access, lanes);
}

/// Whether the lanes that are on lie side by side in each row.
enum class Packing : uint8_t { InPlace, Packed };

template <typename Op>
std::optional<Access> maskedBlockOf(State &state, Op op, Packing packing) {
  Mask mask = requireDefined(state, maskOf(state, op.getMask()));
  if (!requireRank(state, op.getBase(), mask.lanes->rank()))
    return std::nullopt;
  auto placeOf = [&state, mask, packing,
                  start = state.defined(op.getIndices())](Indices lane) {
    Terms offsets(lane), other(lane);
    if (packing == Packing::Packed) {
      Term &count = offsets.back() = state.index(0);
      forEachIndex(mask.lanes->sizes().back(), [&](Indices column) {
        other.back() = column.front();
        Term isBefore = ult(column.front(), lane.back());
        if (isBefore.isFalse())
          return false;
        count = count + resize(isBefore & mask.isOn(other), count.width(),
                               Sign::Unsigned);
        return state.spend();
      });
    }
    return Place{moved(start, offsets), mask.isOn(lane)};
  };
  Access access{state.get(op.getBase()), Terms(mask.lanes->sizes()), placeOf};
  requireInBounds(state, access);
  if (alignmentOf(op)) {
    Term isAnyOn;
    forEachLane(state, access.laneSizes,
                [&](Indices lane) { isAnyOn |= mask.isOn(lane); });
    requireAligned(state, op, access.base, state.defined(op.getIndices()),
                   isAnyOn);
  }
  return access;
}

template <typename Load, typename Store>
void addMaskedPair(Registry &r, Packing packing) {
  r.add<Load>([packing](State &state, Load op) {
    if (std::optional<Access> access = maskedBlockOf(state, op, packing))
      state.bind(op, readLanes(state, *access,
                               [other = state.array(op.getPassThru())](
                                   Indices lane) { return other.at(lane); }));
  });
  r.add<Store>([packing](State &state, Store op) {
    if (std::optional<Access> access = maskedBlockOf(state, op, packing))
      storeLanes(state, *access, state.array(op.getValueToStore()));
  });
}

/// The places of a gather or a scatter, which differ in their last index.
template <typename Op>
std::optional<Access> scatteredOf(State &state, Op op) {
  if (!requireRank(state, op.getBase(), 1))
    return std::nullopt;
  Array offsets = state.array(compat::offsetsOfLanes(op));
  auto placeOf =
      [offsets, start = state.defined(compat::startOfLanes(op)),
       own = requireDefined(state, maskOf(state, op.getMask())),
       outer = requireDefined(state, maskAround(state, op))](Indices lane) {
        Term offset = resize(offsets.at(lane).scalar().bits,
                             start.back().width(), Sign::Signed);
        return Place{moved(start, offset), own.isOn(lane) & outer.isOn(lane)};
      };
  Type type = offsets.elementType();
  bool mayBeUnsigned = type.isUnsignedInteger() || type.isInteger(1);
  forEachLane(state, offsets.sizes(), [&](Indices lane) {
    state.when(placeOf(lane).isActive, [&] {
      Term offset = state.defined(offsets.at(lane).scalar());
      if (mayBeUnsigned)
        state.unspecifiedIf(signBit(offset), "the sign of an offset is open");
    });
  });
  Access access{state.get(op.getBase()), Terms(offsets.sizes()), placeOf};
  requireInBounds(state, access);
  if (alignmentOf(op))
    forEachLane(state, access.laneSizes, [&](Indices lane) {
      Place place = placeOf(lane);
      requireAligned(state, op, access.base, place.indices, place.isActive);
    });
  return access;
}

void gather(State &state, GatherOp op) {
  auto inactive = [&state, outer = maskAround(state, op),
                   passthru = passthruAround(state, op),
                   own = state.array(op.getPassThru())](Indices lane) {
    return blend(
        state, outer.at(lane), [&] { return own.at(lane); },
        [&] {
          return passthru ? passthru->at(lane)
                          : poisonOf(state, own.elementType());
        });
  };
  if (std::optional<Access> access = scatteredOf(state, op))
    state.bind(op, readLanes(state, *access, inactive));
}

void scatter(State &state, ScatterOp op) {
  std::optional<Access> access = scatteredOf(state, op);
  if (!access)
    return;
  Array lanes = state.array(op.getValueToStore());
  SmallVector<std::pair<Place, Val>, 0> writes;
  forEachLane(state, lanes.sizes(), [&](Indices lane) {
    Place place = access->placeOf(lane);
    if (place.isActive.isFalse())
      return;
    Term isTaken;
    for (const Place &earlier : llvm::make_first_range(writes))
      isTaken |=
          earlier.isActive & (earlier.indices.back() == place.indices.back());
    state.spend(writes.size() / 8);
    state.undefinedIf(place.isActive & isTaken, "an index is not unique");
    writes.emplace_back(place, lanes.at(lane));
  });
  if (access->base.isView())
    return storeLanes(state, *access, lanes);

  Array old = access->base.array();
  auto element = [&state, old, writes](Indices at) {
    Val result = old.at(at);
    for (const auto &[place, value] : writes)
      result = merge(state, place.isActive & allEqual(place.indices, at), value,
                     result);
    return result;
  };
  if (op->getNumResults())
    state.bind(op->getResult(0),
               Array(state, old.elementType(), old.sizes(), element));
}

} // namespace

void addVectorAccess(Registry &r) {
  r.add<LoadOp>(load);
  r.add<StoreOp>(store);
  addMaskedPair<MaskedLoadOp, MaskedStoreOp>(r, Packing::InPlace);
  addMaskedPair<ExpandLoadOp, CompressStoreOp>(r, Packing::Packed);
  r.add<GatherOp>(gather);
  r.add<ScatterOp>(scatter);
}

} // namespace foldfuzz::semantics
