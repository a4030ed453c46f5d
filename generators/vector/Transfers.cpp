// Recipes for `vector.transfer_read` and `vector.transfer_write`.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/vector/Vectors.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

namespace {
/// One dimension of the vector.
struct Axis {
  /// The dimension of the base that it runs along; none for a broadcast.
  std::optional<unsigned> along;
  vector::VectorDim dim;
};

/// The part of a tensor or memref that a transfer touches. Rules compare those
/// of two transfers, so a recipe often uses one twice, or nearly so.
struct Footprint {
  SmallVector<Value> indices;
  SmallVector<Axis, 4> axes;
  /// The last mask that was used with these axes, or null.
  Value mask;
};
} // namespace

static ShapedType typeOf(Value base) {
  return cast<ShapedType>(base.getType());
}

static Value someBase(BuildContext &ctx, bool tensor) {
  if (ctx.chance(40)) {
    // One that a single vector can cover.
    VectorType model = drawVector(ctx, {.maxRank = 3, .fixed = true});
    ArrayRef<int64_t> sizes = model.getShape();
    Type element = model.getElementType();
    ShapedType type = tensor ? ShapedType(drawTensorType(ctx, sizes, element))
                             : drawMemRefType(ctx, sizes, element);
    return newValue(ctx, type.clone(sizes));
  }
  Wanted wanted{.nonEmpty = true, .writable = true};
  Value base = tensor ? someTensor(ctx, wanted) : someMemRef(ctx, wanted);
  Type element = typeOf(base).getElementType();
  auto nested = dyn_cast<VectorType>(element);
  // At rank 0, a transfer of vector elements may not parse as it was printed.
  if (isAmong(element, anyScalar) ||
      (nested && nested.getRank() == 1 && nested.getNumElements() <= 4 &&
       typeOf(base).getRank()))
    return base;
  return tensorOfSizes(ctx, drawLaneType(ctx), ctx.concrete.sizes(base));
}

static Footprint drawFootprint(BuildContext &ctx, Value base,
                               unsigned wholeChance) {
  Sizes sizes = ctx.concrete.sizes(base);
  int64_t most = isa<VectorType>(typeOf(base).getElementType()) ? 16 : maxLanes;
  bool whole = ctx.chance(wholeChance) && elementCount(sizes) <= most &&
               !llvm::is_contained(sizes, 0);
  auto order = llvm::to_vector(llvm::seq<unsigned>(sizes.size()));
  if (ctx.chance(25))
    ctx.random.shuffle(order);
  size_t rank = whole
                    ? sizes.size()
                    : std::min(sizes.size(),
                               ctx.random.pick<size_t>({0, 1, 1, 1, 2, 2, 2}));
  Footprint footprint;
  Sizes extents(sizes.size(), 1);
  for (unsigned along : ArrayRef(order).take_back(rank)) {
    vector::VectorDim dim = drawDim(ctx, 1);
    // Transfers may run past the end.
    if (whole || ctx.chance(80))
      dim.dim =
          whole ? sizes[along] : std::clamp<int64_t>(sizes[along], 1, dim.dim);
    extents[along] = ctx.chance(whole ? 95 : 80) ? dim.dim : 1;
    footprint.axes.push_back({along, dim});
  }
  // Rules can tell that a dimension is covered only if it starts at a constant.
  bool plain = ctx.chance(75);
  for (auto [size, extent] : llvm::zip(sizes, extents))
    footprint.indices.push_back(
        plain && size == extent
            ? constantInt(ctx, ctx.builder.getIndexType(), 0)
            : indexBelow(ctx, size - extent + 1));
  return footprint;
}

/// Moves the footprint along one dimension, or swaps two of its axes, or
/// leaves it alone.
static Footprint vary(BuildContext &ctx, Value base, Footprint footprint) {
  if (!footprint.indices.empty() && ctx.chance(25)) {
    size_t moved = ctx.random.below(footprint.indices.size());
    footprint.indices[moved] = indexBelow(ctx, ctx.concrete.sizes(base)[moved]);
  }
  if (footprint.axes.size() > 1 && ctx.chance(15)) {
    Axis &first = footprint.axes.front(), &last = footprint.axes.back();
    std::swap(first.along, last.along);
    if (ctx.chance(60))
      std::swap(first.dim, last.dim);
  }
  return footprint;
}

namespace {
/// What a footprint comes to in the operands and attributes of an op.
struct Transfer {
  VectorType type;
  AffineMap map;
  ArrayAttr inBounds;
  Value mask;
  /// Whether a `vector.mask` may go around the op.
  bool maskable;
};
} // namespace

static Transfer describe(BuildContext &ctx, Value base, Footprint &footprint) {
  Sizes sizes = ctx.concrete.sizes(base);
  unsigned promise = ctx.random.pick({0, 50, 100, 100});
  Dims dims;
  SmallVector<AffineExpr> results;
  SmallVector<bool> inBounds;
  for (auto [along, dim] : footprint.axes) {
    dims.push_back(dim);
    results.push_back(along ? ctx.builder.getAffineDimExpr(*along)
                            : ctx.builder.getAffineConstantExpr(0));
    bool fits =
        !along || ctx.concrete.number(footprint.indices[*along]).value_or(0) <=
                      sizes[*along] - dim.dim;
    inBounds.push_back(fits ? ctx.chance(promise)
                            : ctx.chance(ctx.policy.illegal));
  }
  Type element = typeOf(base).getElementType();
  auto nested = dyn_cast<VectorType>(element);
  if (nested)
    llvm::append_range(dims, dimsOf(nested));
  Transfer transfer{.type = vectorOf(dims, getElementTypeOrSelf(element)),
                    .map =
                        AffineMap::get(sizes.size(), 0, results, ctx.context()),
                    .inBounds = ctx.builder.getBoolArrayAttr(inBounds),
                    .maskable = !nested};
  if (!nested && ctx.chance(footprint.mask ? 60 : 12 + ctx.policy.masked / 2)) {
    VectorType type =
        vector::inferTransferOpMaskType(transfer.type, transfer.map);
    if (!footprint.mask || footprint.mask.getType() != type || ctx.chance(25))
      footprint.mask = someMask(ctx, type);
    transfer.mask = footprint.mask;
    transfer.maskable = false;
  }
  return transfer;
}

/// The scalar that all of the vector last written to `base` is, or null.
static Value splatWrittenTo(BuildContext &ctx, Value base) {
  auto write = base.getDefiningOp<vector::TransferWriteOp>();
  SplatElementsAttr splat;
  if (!write || !matchPattern(write.getVector(), m_Constant(&splat)) ||
      splat.getElementType() != typeOf(base).getElementType())
    return {};
  return constant(ctx, splat.getSplatValue<TypedAttr>());
}

static Value read(BuildContext &ctx, Value base, Footprint &footprint) {
  auto [type, map, inBounds, mask, maskable] = describe(ctx, base, footprint);
  Value padding = ctx.chance(70) ? splatWrittenTo(ctx, base) : Value();
  if (!padding)
    padding = valueOfType(ctx, typeOf(base).getElementType());
  return offerMaybeMasked(
             ctx,
             ctx.create<vector::TransferReadOp>(type, base, footprint.indices,
                                                map, padding, mask, inBounds),
             maskable)
      ->getResult(0);
}

/// A read that at times repeats elements along new or former axes.
static void readAnyhow(BuildContext &ctx, Value base, Footprint footprint) {
  int64_t lanes = 4;
  for (Axis &axis : footprint.axes) {
    lanes *= axis.dim.dim;
    if (ctx.chance(6))
      axis.along.reset();
  }
  if (ctx.chance(30))
    footprint.axes.insert(footprint.axes.begin() +
                              ctx.random.below(footprint.axes.size() + 1),
                          {std::nullopt, drawDim(ctx, lanes)});
  read(ctx, base, footprint);
}

/// Writes `lanes`, or any vector if that does not fit. Returns what holds the
/// result: a new tensor, or the same memref.
static Value write(BuildContext &ctx, Value base, Footprint &footprint,
                   Value lanes = {}) {
  auto [type, map, inBounds, mask, maskable] = describe(ctx, base, footprint);
  if (!lanes || lanes.getType() != type)
    lanes = ctx.chance(50) ? newValue(ctx, type) : lanesOfType(ctx, type);
  bool tensor = isa<TensorType>(base.getType());
  Operation *op =
      offerMaybeMasked(ctx,
                       ctx.create<vector::TransferWriteOp>(
                           tensor ? base.getType() : Type(), lanes, base,
                           footprint.indices, map, mask, inBounds),
                       maskable);
  copyConcreteValues(ctx, base, op->getResults());
  return tensor ? op->getResult(0) : base;
}

static void buildTransfer(BuildContext &ctx) {
  Value base = someBase(ctx, ctx.chance(50));
  Footprint footprint = drawFootprint(ctx, base, 20);
  if (ctx.chance(50))
    readAnyhow(ctx, base, footprint);
  else
    write(ctx, base, footprint);
}

/// Writes, and then writes or reads at or near the same place.
static void buildAfterWrite(BuildContext &ctx) {
  Value base = someBase(ctx, ctx.chance(85));
  Footprint footprint = drawFootprint(ctx, base, 15);
  base = write(ctx, base, footprint);
  while (ctx.chance(35)) {
    Footprint other = vary(ctx, base, vary(ctx, base, footprint));
    base = write(ctx, base, other);
  }
  footprint = vary(ctx, base, footprint);
  if (ctx.chance(60))
    readAnyhow(ctx, base, footprint);
  else
    write(ctx, base, footprint);
}

/// Writes what was read, to where it came from or to another of its type.
static void buildCopy(BuildContext &ctx) {
  Value source = someBase(ctx, ctx.chance(85));
  Footprint footprint = drawFootprint(ctx, source, 60);
  Value lanes = read(ctx, source, footprint);
  Value target = ctx.chance(40) ? source
                                : newValue(ctx, source.getType(),
                                           ctx.concrete.sizes(source));
  footprint = vary(ctx, target, footprint);
  write(ctx, target, footprint, lanes);
}

/// Writes a tile, and puts a corner of it into another tensor.
static void buildTile(BuildContext &ctx) {
  Value tile = someBase(ctx, /*tensor=*/true);
  Footprint footprint = drawFootprint(ctx, tile, 90);
  Value written = write(ctx, tile, footprint);
  if (llvm::is_contained(ctx.concrete.sizes(tile), 0))
    return;
  Sizes starts, extents, room, places;
  for (int64_t size : ctx.concrete.sizes(tile)) {
    extents.push_back(ctx.random.between(1, size));
    starts.push_back(ctx.chance(10) ? size - extents.back() : 0);
    places.push_back(ctx.random.between(0, 2));
    room.push_back(places.back() + size);
  }
  auto sizes = mixedIndices(ctx, extents);
  SmallVector<OpFoldResult> strides(sizes.size(), ctx.builder.getIndexAttr(1));
  Sizes shape = shapeOf(sizes);
  if (ctx.chance(25))
    llvm::erase(shape, 1);
  Value corner = ctx.create<tensor::ExtractSliceOp>(
      tensorType(shape, typeOf(tile).getElementType(),
                 cast<RankedTensorType>(tile.getType()).getEncoding()),
      written, getAsIndexOpFoldResult(ctx.context(), starts), sizes, strides);
  Value whole = tensorOfSizes(ctx, typeOf(tile).getElementType(), room);
  ctx.emitSized<tensor::InsertSliceOp>(
      room, corner, whole, mixedIndices(ctx, places), sizes, strides);
}

void addTransferRecipes(RecipeTable &table) {
  table.add({
      {"vector.transfer", 8, buildTransfer},
      {"vector.transfer-after-write", 10, buildAfterWrite},
      {"vector.transfer-copy", 9, buildCopy},
      {"vector.transfer-tile", 4, buildTile},
  });
}

} // namespace foldfuzz
