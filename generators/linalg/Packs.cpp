// Recipes for `linalg.pack` and `linalg.unpack`.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/linalg/Linalg.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

namespace {
struct Tiling {
  /// The tiled dimensions, and their tiles as operands and in the witness run.
  Sizes positions;
  SmallVector<OpFoldResult> tiles;
  Sizes extents;
  /// The order of the outer dimensions; empty for the identity.
  Sizes outerOrder;
};

struct PackedShape {
  Sizes shape, sizes;
};
} // namespace

static OpFoldResult drawTile(Site &site, int64_t extent) {
  OpFoldResult tile = mixedIndex(site, extent);
  // The verifier sees through a constant, so an illegal one has to be computed.
  if (getConstantIntValue(tile).value_or(extent) == extent)
    return tile;
  Value illegal = cast<Value>(tile);
  return site
      .create<arith::AddIOp>(illegal, constantInt(site, illegal.getType(), 0))
      .getResult();
}

static Sizes drawOuterOrder(Site &site, size_t rank) {
  if (site.chance(55))
    return {};
  auto order = llvm::to_vector<4>(llvm::seq<int64_t>(rank));
  site.random.shuffle(order);
  return order;
}

static Tiling drawTiling(Site &site, ArrayRef<int64_t> sizes) {
  Tiling tiling{.positions = llvm::to_vector<4>(llvm::seq(std::ssize(sizes)))};
  site.random.shuffle(tiling.positions);
  tiling.positions.truncate(
      std::min(sizes.size(), site.random.pick<size_t>({0, 1, 1, 1, 1, 2, 2})));
  bool divides = site.chance(70);
  for (int64_t position : tiling.positions) {
    int64_t extent = site.random.between(1, 4);
    while (divides && sizes[position] % extent)
      --extent;
    tiling.extents.push_back(extent);
    tiling.tiles.push_back(drawTile(site, extent));
  }
  tiling.outerOrder = drawOuterOrder(site, sizes.size());
  return tiling;
}

static PackedShape drawPackedShape(Site &site, Sizes sizes,
                                   const Tiling &tiling) {
  for (auto [position, extent] : llvm::zip(tiling.positions, tiling.extents))
    sizes[position] = llvm::divideCeilSigned(sizes[position], extent);
  if (!tiling.outerOrder.empty())
    sizes = applyPermutation(sizes, tiling.outerOrder);
  Sizes shape = drawShape(site, sizes);
  // The verifier divides by these.
  llvm::replace(shape, int64_t(0), ShapedType::kDynamic);
  shape.append(shapeOf(tiling.tiles));
  sizes.append(tiling.extents);
  return {shape, sizes};
}

/// An output of these sizes: often of the type that `source` was made from.
static Value outputFor(Site &site, Value source, const PackedShape &wanted) {
  Operation *producer = source.getDefiningOp();
  if (isa_and_present<linalg::PackOp, linalg::UnPackOp>(producer)) {
    Value before = producer->getOperand(0);
    if (site.witness.sizes(before) == wanted.sizes && site.chance(85))
      return shapedOfType(site, cast<ShapedType>(before.getType()),
                          wanted.sizes);
  }
  return outputOfShape(site, source, wanted.shape, wanted.sizes);
}

static Value pack(Site &site, Value source, const Tiling &tiling,
                  bool undoes = false) {
  Sizes sizes = site.witness.sizes(source);
  bool pads = site.chance(20);
  for (auto [position, extent] : llvm::zip(tiling.positions, tiling.extents))
    pads |= sizes[position] % extent != 0;
  std::optional<Value> padding;
  if (pads)
    padding = valueOfType(site, getElementTypeOrSelf(source));
  PackedShape packed = drawPackedShape(site, sizes, tiling);
  Value output = undoes
                     ? outputFor(site, source, packed)
                     : outputOfShape(site, source, packed.shape, packed.sizes);
  return offerOutputs(site, site.create<linalg::PackOp>(
                                source, output, tiling.positions, tiling.tiles,
                                padding, tiling.outerOrder));
}

/// `source` ends in the dimensions of the tiles.
static Value unpack(Site &site, Value source, const Tiling &tiling) {
  Sizes sizes = site.witness.sizes(source);
  sizes.pop_back_n(tiling.tiles.size());
  if (!tiling.outerOrder.empty())
    sizes = applyPermutation(sizes, invertPermutationVector(tiling.outerOrder));
  // The last tile may be cut short.
  unsigned cuts = site.random.pick({0, 0, 60});
  for (auto [position, extent] : llvm::zip(tiling.positions, tiling.extents)) {
    sizes[position] *= extent;
    if (sizes[position] && site.chance(cuts))
      sizes[position] -= site.random.between(0, extent - 1);
  }
  Value output = outputFor(site, source, {drawShape(site, sizes), sizes});
  return offerOutputs(
      site, site.create<linalg::UnPackOp>(source, output, tiling.positions,
                                          tiling.tiles, tiling.outerOrder));
}

/// The same tiles, at times in another arrangement.
static Tiling vary(Site &site, Tiling tiling, size_t rank) {
  if (site.chance(15))
    tiling.outerOrder = drawOuterOrder(site, rank);
  if (site.chance(15))
    site.random.shuffle(tiling.positions);
  return tiling;
}

static void buildPack(Site &site) {
  Value source = someInput(site, Form::Tensor, 1);
  Sizes sizes = site.witness.sizes(source);
  Tiling tiling = drawTiling(site, sizes);
  Value packed = pack(site, source, tiling);
  if (site.chance(35))
    unpack(site, packed, vary(site, tiling, sizes.size()));
}

static void buildUnpack(Site &site) {
  Sizes sizes = drawSizes(site, 1);
  Tiling tiling = drawTiling(site, sizes);
  PackedShape packed = drawPackedShape(site, sizes, tiling);
  RankedTensorType type =
      drawTensorType(site, packed.sizes, drawScalarType(site));
  Value source =
      shapedOfType(site, reshapedType(site, type, packed.shape), packed.sizes);
  Value unpacked = unpack(site, source, tiling);
  if (site.chance(35))
    pack(site, unpacked, vary(site, tiling, sizes.size()), /*undoes=*/true);
  else if (site.chance(40))
    growOneOf(site, {"tensor.extract_slice"});
}

void registerLinalgPackRecipes(RecipeTable &table) {
  table.add({
      {"linalg.pack", 12, buildPack},
      {"linalg.unpack", 12, buildUnpack},
  });
}

} // namespace foldfuzz
