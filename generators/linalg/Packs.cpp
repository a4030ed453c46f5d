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
  /// The tiled dimensions, and their tiles as operands and in the concrete run.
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

static OpFoldResult drawTile(BuildContext &ctx, int64_t extent) {
  OpFoldResult tile = mixedIndex(ctx, extent);
  // The verifier sees through a constant, so an illegal one has to be computed.
  if (getConstantIntValue(tile).value_or(extent) == extent)
    return tile;
  Value illegal = cast<Value>(tile);
  return ctx
      .create<arith::AddIOp>(illegal, constantInt(ctx, illegal.getType(), 0))
      .getResult();
}

static Sizes drawOuterOrder(BuildContext &ctx, size_t rank) {
  if (ctx.chance(55))
    return {};
  auto order = llvm::to_vector<4>(llvm::seq<int64_t>(rank));
  ctx.random.shuffle(order);
  return order;
}

static Tiling drawTiling(BuildContext &ctx, ArrayRef<int64_t> sizes) {
  Tiling tiling{.positions = llvm::to_vector<4>(llvm::seq(std::ssize(sizes)))};
  ctx.random.shuffle(tiling.positions);
  tiling.positions.truncate(
      std::min(sizes.size(), ctx.random.pick<size_t>({0, 1, 1, 1, 1, 2, 2})));
  bool divides = ctx.chance(70);
  for (int64_t position : tiling.positions) {
    int64_t extent = ctx.random.between(1, 4);
    while (divides && sizes[position] % extent)
      --extent;
    tiling.extents.push_back(extent);
    tiling.tiles.push_back(drawTile(ctx, extent));
  }
  tiling.outerOrder = drawOuterOrder(ctx, sizes.size());
  return tiling;
}

static PackedShape drawPackedShape(BuildContext &ctx, Sizes sizes,
                                   const Tiling &tiling) {
  for (auto [position, extent] : llvm::zip(tiling.positions, tiling.extents))
    sizes[position] = llvm::divideCeilSigned(sizes[position], extent);
  if (!tiling.outerOrder.empty())
    sizes = applyPermutation(sizes, tiling.outerOrder);
  Sizes shape = drawShape(ctx, sizes);
  // The verifier divides by these.
  llvm::replace(shape, int64_t(0), ShapedType::kDynamic);
  shape.append(shapeOf(tiling.tiles));
  sizes.append(tiling.extents);
  return {shape, sizes};
}

/// An output of these sizes: often of the type that `source` was made from.
static Value outputFor(BuildContext &ctx, Value source,
                       const PackedShape &wanted) {
  Operation *producer = source.getDefiningOp();
  if (isa_and_present<linalg::PackOp, linalg::UnPackOp>(producer)) {
    Value before = producer->getOperand(0);
    if (ctx.concrete.sizes(before) == wanted.sizes && ctx.chance(85))
      return shapedOfType(ctx, cast<ShapedType>(before.getType()),
                          wanted.sizes);
  }
  return outputOfShape(ctx, source, wanted.shape, wanted.sizes);
}

static Value pack(BuildContext &ctx, Value source, const Tiling &tiling,
                  bool undoes = false) {
  Sizes sizes = ctx.concrete.sizes(source);
  bool pads = ctx.chance(20);
  for (auto [position, extent] : llvm::zip(tiling.positions, tiling.extents))
    pads |= sizes[position] % extent != 0;
  std::optional<Value> padding;
  if (pads)
    padding = valueOfType(ctx, getElementTypeOrSelf(source));
  PackedShape packed = drawPackedShape(ctx, sizes, tiling);
  Value output = undoes
                     ? outputFor(ctx, source, packed)
                     : outputOfShape(ctx, source, packed.shape, packed.sizes);
  return offerOutputs(ctx, ctx.create<linalg::PackOp>(
                               source, output, tiling.positions, tiling.tiles,
                               padding, tiling.outerOrder));
}

/// `source` ends in the dimensions of the tiles.
static Value unpack(BuildContext &ctx, Value source, const Tiling &tiling) {
  Sizes sizes = ctx.concrete.sizes(source);
  sizes.pop_back_n(tiling.tiles.size());
  if (!tiling.outerOrder.empty())
    sizes = applyPermutation(sizes, invertPermutationVector(tiling.outerOrder));
  // The last tile may be cut short.
  unsigned cuts = ctx.random.pick({0, 0, 60});
  for (auto [position, extent] : llvm::zip(tiling.positions, tiling.extents)) {
    sizes[position] *= extent;
    if (sizes[position] && ctx.chance(cuts))
      sizes[position] -= ctx.random.between(0, extent - 1);
  }
  Value output = outputFor(ctx, source, {drawShape(ctx, sizes), sizes});
  return offerOutputs(
      ctx, ctx.create<linalg::UnPackOp>(source, output, tiling.positions,
                                        tiling.tiles, tiling.outerOrder));
}

/// The same tiles, at times in another arrangement.
static Tiling vary(BuildContext &ctx, Tiling tiling, size_t rank) {
  if (ctx.chance(15))
    tiling.outerOrder = drawOuterOrder(ctx, rank);
  if (ctx.chance(15))
    ctx.random.shuffle(tiling.positions);
  return tiling;
}

static void buildPack(BuildContext &ctx) {
  Value source = someInput(ctx, Form::Tensor, 1);
  Sizes sizes = ctx.concrete.sizes(source);
  Tiling tiling = drawTiling(ctx, sizes);
  Value packed = pack(ctx, source, tiling);
  if (ctx.chance(35))
    unpack(ctx, packed, vary(ctx, tiling, sizes.size()));
}

static void buildUnpack(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx, 1);
  Tiling tiling = drawTiling(ctx, sizes);
  PackedShape packed = drawPackedShape(ctx, sizes, tiling);
  RankedTensorType type =
      drawTensorType(ctx, packed.sizes, drawScalarType(ctx));
  Value source =
      shapedOfType(ctx, reshapedType(ctx, type, packed.shape), packed.sizes);
  Value unpacked = unpack(ctx, source, tiling);
  if (ctx.chance(35))
    pack(ctx, unpacked, vary(ctx, tiling, sizes.size()), /*undoes=*/true);
  else if (ctx.chance(40))
    growOneOf(ctx, {"tensor.extract_slice"});
}

void registerLinalgPackRecipes(RecipeTable &table) {
  table.add({
      {"linalg.pack", 12, buildPack},
      {"linalg.unpack", 12, buildUnpack},
  });
}

} // namespace foldfuzz
