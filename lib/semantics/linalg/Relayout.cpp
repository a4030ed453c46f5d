// linalg: pack and unpack.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz::semantics {
namespace {

using linalg::PackOp;
using linalg::UnPackOp;

/// How the indices of a packed tensor and of a plain one correspond.
struct Tiling {
  template <typename Op>
  Tiling(State &state, Op op, unsigned rank)
      : tiles(state.defined(op.getMixedTiles())), tiled(op.getInnerDimsPos()),
        outer(op.getOuterDimsPerm()) {
    if (outer.empty())
      llvm::append_range(outer, llvm::seq<int64_t>(rank));
    for (const Term &tile : tiles)
      state.undefinedIf(sle(tile, 0), "a tile size is not positive");
  }

  /// `split` gives the outer and the inner entry for a tiled dimension.
  template <typename Split>
  Terms pack(ArrayRef<Term> plain, Split split) const {
    Terms quotients(plain), inner, packed;
    for (auto [dimension, tile] : llvm::zip(tiled, tiles))
      std::tie(quotients[dimension], inner.emplace_back()) =
          split(plain[dimension], tile);
    for (int64_t dimension : outer)
      packed.push_back(quotients[dimension]);
    packed.append(inner);
    return packed;
  }

  Terms packedSizes(ArrayRef<Term> plain) const {
    return pack(plain, [](const Term &size, const Term &tile) {
      return std::pair(ceilDivUnsigned(size, tile), tile);
    });
  }

  Terms packedIndices(Indices plain) const {
    return pack(plain, [](const Term &index, const Term &tile) {
      return std::pair(udiv(index, tile), urem(index, tile));
    });
  }

  Terms plainIndices(Indices packed) const {
    Terms plain(outer.size());
    for (auto [dimension, index] : llvm::zip(outer, packed))
      plain[dimension] = index;
    for (auto [dimension, tile, index] :
         llvm::zip(tiled, tiles, packed.drop_front(outer.size())))
      plain[dimension] = plain[dimension] * tile + index;
    return plain;
  }

  /// Whether the last tile along the i-th tiled dimension is not full.
  Term isPartial(ArrayRef<Term> plainSizes, unsigned i) const {
    return urem(plainSizes[tiled[i]], tiles[i]) != 0;
  }

  Terms tiles;
  SmallVector<int64_t> tiled;
  /// The plain dimension of each outer one.
  SmallVector<int64_t> outer;
};

Val pack(State &state, PackOp op) {
  Array source = state.array(op.getSource()), dest = state.array(op.getDest());
  Tiling tiling(state, op, source.rank());
  state.undefinedIf(!allEqual(tiling.packedSizes(source.sizes()), dest.sizes()),
                    "the destination does not have the packed sizes");
  if (!op.getPaddingValue()) {
    for (unsigned i = 0; i < tiling.tiles.size(); ++i)
      state.undefinedIf(tiling.isPartial(source.sizes(), i),
                        "a tile is not full, and there is no padding value");
    return source.remap(dest.sizes(), [tiling](Indices indices) {
      return tiling.plainIndices(indices);
    });
  }
  Val padding = state.get(op.getPaddingValue());
  return Array(state, source.elementType(), dest.sizes(),
               [=, &state](Indices indices) {
                 Terms at = tiling.plainIndices(indices);
                 return mergeLazily(
                     state, inBounds(at, source.sizes()),
                     [&] { return source.at(at); }, [&] { return padding; });
               });
}

Val unpack(State &state, UnPackOp op) {
  Array source = state.array(op.getSource()), dest = state.array(op.getDest());
  Tiling tiling(state, op, dest.rank());
  state.unspecifiedIf(
      !allEqual(tiling.packedSizes(dest.sizes()), source.sizes()),
      "the source does not have the packed sizes");
  // The description both forbids a partial tile and drops its padding. The
  // verifier accepts one that it can see.
  for (auto [i, tile] : llvm::enumerate(op.getMixedTiles()))
    if (!getConstantIntValue(tile) ||
        op.getDestType().isDynamicDim(tiling.tiled[i]))
      state.ignoreIf(tiling.isPartial(dest.sizes(), i),
                     "a tile does not divide a dynamic size");
  return source.remap(dest.sizes(), [tiling](Indices indices) {
    return tiling.packedIndices(indices);
  });
}

} // namespace

void addLinalgRelayout(Registry &r) {
  r.add<PackOp>(pack);
  r.add<UnPackOp>(unpack);
}

} // namespace foldfuzz::semantics
