// tensor: reading and replacing elements and slices.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/Slices.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz::semantics {
namespace {

using namespace tensor;

Terms indicesInto(State &state, const Array &array, ValueRange values) {
  Terms indices = state.defined(values);
  state.undefinedIf(!inBounds(indices, array.sizes()),
                    "an index is out of bounds");
  return indices;
}

Val extract(State &state, ExtractOp op) {
  Array array = state.array(op.getTensor());
  return array.at(indicesInto(state, array, op.getIndices()));
}

Val insert(State &state, InsertOp op) {
  Array array = state.array(op.getDest());
  return array.withElement(indicesInto(state, array, op.getIndices()),
                           state.get(op.getScalar()));
}

template <typename Op>
Val inserted(State &state, Op op) {
  Array dest = state.array(op.getDest());
  return insertSlice(state, state.array(op.getSource()), dest,
                     sliceOf(state, op, dest.sizes(), op.getSourceType()));
}

/// What `gather` and `scatter` share: each row of `coordinates` places a slice
/// of `whole` that has size 1 along `dimensions`.
struct Scattered {
  Array coordinates;
  Terms whole;
  SmallVector<int64_t> dimensions;
  /// The slices lack those dimensions.
  bool isReduced;

  ArrayRef<Term> batch() const { return coordinates.sizes().drop_back(); }
  bool isPlaced(int64_t i) const { return llvm::is_contained(dimensions, i); }

  /// `batchPart`, then the entries of `all` that a slice has; `unit` stands for
  /// each of those that are placed.
  Terms join(ArrayRef<Term> batchPart, ArrayRef<Term> all,
             const Term &unit) const {
    Terms joined(batchPart);
    for (auto [i, entry] : llvm::enumerate(all))
      if (!isPlaced(i) || !isReduced)
        joined.push_back(isPlaced(i) ? unit : entry);
    return joined;
  }

  Terms place(State &state, Indices row) const {
    Terms at(row), result;
    at.push_back(state.index(0));
    for (int64_t dimension : dimensions) {
      Term index = state.defined(coordinates.at(at).scalar());
      result.push_back(resize(index, at.back().width(), Sign::Signed));
      state.undefinedIf(uge(result.back(), whole[dimension]),
                        "an index is out of bounds");
      at.back() = at.back() + 1;
    }
    return result;
  }

  /// Every row with its place, or nothing if there are too many.
  std::optional<SmallVector<std::pair<Terms, Terms>>>
  placeAll(State &state, bool unique) const {
    if (!knownCount(batch(), 64))
      return std::nullopt;
    SmallVector<std::pair<Terms, Terms>> rows;
    forEachIndex(batch(), [&](Indices row) {
      Terms at = place(state, row);
      for (auto &[earlierRow, earlier] : rows)
        if (unique)
          state.undefinedIf(allEqual(at, earlier), "an index is not unique");
      rows.emplace_back(Terms(row), at);
      return true;
    });
    return rows;
  }
};

Scattered scatteredOf(State &state, Value coordinates, const Array &whole,
                      ArrayRef<int64_t> dimensions, ShapedType slices) {
  Array rows = state.array(coordinates);
  return {rows, Terms(whole.sizes()), llvm::to_vector(dimensions),
          slices.getRank() != rows.rank() - 1 + whole.rank()};
}

void gather(State &state, GatherOp op) {
  Array source = state.array(op.getSource());
  Scattered layout = scatteredOf(state, op.getIndices(), source,
                                 op.getGatherDims(), op.getType());
  if (op.getUnique() && !layout.placeAll(state, /*unique=*/true))
    return state.runOpaque(op);
  auto element = [&state, source, layout](Indices indices) {
    Terms placed =
        layout.place(state, indices.take_front(layout.batch().size()));
    indices = indices.drop_front(layout.batch().size());
    Terms at;
    for (unsigned i = 0, next = 0; i < source.rank(); ++i) {
      at.push_back(layout.isPlaced(i) ? placed[next++] : indices.front());
      if (!layout.isPlaced(i) || !layout.isReduced)
        indices = indices.drop_front();
    }
    return source.at(at);
  };
  state.bind(op, state.tabulate(
                     source.elementType(),
                     layout.join(layout.batch(), layout.whole, state.index(1)),
                     element));
}

void scatter(State &state, ScatterOp op) {
  Array source = state.array(op.getSource()), dest = state.array(op.getDest());
  Scattered layout = scatteredOf(state, op.getIndices(), dest,
                                 op.getScatterDims(), op.getSourceType());
  auto rows = layout.placeAll(state, /*unique=*/true);
  if (!rows)
    return state.runOpaque(op);
  state.undefinedIf(
      !allEqual(source.sizes(),
                layout.join(layout.batch(), layout.whole, state.index(1))),
      "the source does not have the sizes of the slices");
  auto element = [=, &state](Indices indices) {
    Terms placed = llvm::map_to_vector<4>(
        layout.dimensions, [&](int64_t i) { return indices[i]; });
    Val result = dest.at(indices);
    for (const auto &[row, at] : *rows)
      result = mergeLazily(
          state, allEqual(at, placed),
          [&] { return source.at(layout.join(row, indices, state.index(0))); },
          [&] { return result; });
    return result;
  };
  state.bind(op, Array(state, dest.elementType(), dest.sizes(), element));
}

} // namespace

void addTensorAccess(Registry &r) {
  r.add<ExtractOp>(extract);
  r.add<InsertOp>(insert);
  r.add<ExtractSliceOp>([](State &state, ExtractSliceOp op) {
    Array source = state.array(op.getSource());
    return extractSlice(source,
                        sliceOf(state, op, source.sizes(), op.getType()));
  });
  r.add<InsertSliceOp>(inserted<InsertSliceOp>);
  // A loop applies its own writes. This is for one that is judged without it.
  r.add<ParallelInsertSliceOp>([](State &state, ParallelInsertSliceOp op) {
    state.observe(op, op.getDestMutable(), inserted(state, op));
  });
  r.add<GatherOp>(gather);
  r.add<ScatterOp>(scatter);
}

} // namespace foldfuzz::semantics
