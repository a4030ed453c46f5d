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

static Value someBase(Site &site, bool tensor) {
  if (site.chance(40)) {
    // One that a single vector can cover.
    VectorType model = drawVector(site, {.maxRank = 3, .fixed = true});
    ArrayRef<int64_t> sizes = model.getShape();
    Type element = model.getElementType();
    ShapedType type = tensor ? ShapedType(drawTensorType(site, sizes, element))
                             : drawMemRefType(site, sizes, element);
    return newValue(site, type.clone(sizes));
  }
  Wanted wanted{.nonEmpty = true, .writable = true};
  Value base = tensor ? someTensor(site, wanted) : someMemRef(site, wanted);
  Type element = typeOf(base).getElementType();
  auto nested = dyn_cast<VectorType>(element);
  // At rank 0, a transfer of vector elements may not parse as it was printed.
  if (isAmong(element, anyScalar) ||
      (nested && nested.getRank() == 1 && nested.getNumElements() <= 4 &&
       typeOf(base).getRank()))
    return base;
  return tensorOfSizes(site, drawLaneType(site), site.witness.sizes(base));
}

static Footprint drawFootprint(Site &site, Value base, unsigned wholeChance) {
  Sizes sizes = site.witness.sizes(base);
  int64_t most = isa<VectorType>(typeOf(base).getElementType()) ? 16 : maxLanes;
  bool whole = site.chance(wholeChance) && elementCount(sizes) <= most &&
               !llvm::is_contained(sizes, 0);
  auto order = llvm::to_vector(llvm::seq<unsigned>(sizes.size()));
  if (site.chance(25))
    site.random.shuffle(order);
  size_t rank = whole
                    ? sizes.size()
                    : std::min(sizes.size(),
                               site.random.pick<size_t>({0, 1, 1, 1, 2, 2, 2}));
  Footprint footprint;
  Sizes extents(sizes.size(), 1);
  for (unsigned along : ArrayRef(order).take_back(rank)) {
    vector::VectorDim dim = drawDim(site, 1);
    // Transfers may run past the end.
    if (whole || site.chance(80))
      dim.dim =
          whole ? sizes[along] : std::clamp<int64_t>(sizes[along], 1, dim.dim);
    extents[along] = site.chance(whole ? 95 : 80) ? dim.dim : 1;
    footprint.axes.push_back({along, dim});
  }
  // Rules can tell that a dimension is covered only if it starts at a constant.
  bool plain = site.chance(75);
  for (auto [size, extent] : llvm::zip(sizes, extents))
    footprint.indices.push_back(
        plain && size == extent
            ? constantInt(site, site.builder.getIndexType(), 0)
            : indexBelow(site, size - extent + 1));
  return footprint;
}

/// Moves the footprint along one dimension, or swaps two of its axes, or
/// leaves it alone.
static Footprint vary(Site &site, Value base, Footprint footprint) {
  if (!footprint.indices.empty() && site.chance(25)) {
    size_t moved = site.random.below(footprint.indices.size());
    footprint.indices[moved] =
        indexBelow(site, site.witness.sizes(base)[moved]);
  }
  if (footprint.axes.size() > 1 && site.chance(15)) {
    Axis &first = footprint.axes.front(), &last = footprint.axes.back();
    std::swap(first.along, last.along);
    if (site.chance(60))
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

static Transfer describe(Site &site, Value base, Footprint &footprint) {
  Sizes sizes = site.witness.sizes(base);
  unsigned promise = site.random.pick({0, 50, 100, 100});
  Dims dims;
  SmallVector<AffineExpr> results;
  SmallVector<bool> inBounds;
  for (auto [along, dim] : footprint.axes) {
    dims.push_back(dim);
    results.push_back(along ? site.builder.getAffineDimExpr(*along)
                            : site.builder.getAffineConstantExpr(0));
    bool fits =
        !along || site.witness.number(footprint.indices[*along]).value_or(0) <=
                      sizes[*along] - dim.dim;
    inBounds.push_back(fits ? site.chance(promise)
                            : site.chance(site.policy.hostile));
  }
  Type element = typeOf(base).getElementType();
  auto nested = dyn_cast<VectorType>(element);
  if (nested)
    llvm::append_range(dims, dimsOf(nested));
  Transfer transfer{
      .type = vectorOf(dims, getElementTypeOrSelf(element)),
      .map = AffineMap::get(sizes.size(), 0, results, site.context()),
      .inBounds = site.builder.getBoolArrayAttr(inBounds),
      .maskable = !nested};
  if (!nested &&
      site.chance(footprint.mask ? 60 : 12 + site.policy.masked / 2)) {
    VectorType type =
        vector::inferTransferOpMaskType(transfer.type, transfer.map);
    if (!footprint.mask || footprint.mask.getType() != type || site.chance(25))
      footprint.mask = someMask(site, type);
    transfer.mask = footprint.mask;
    transfer.maskable = false;
  }
  return transfer;
}

/// The scalar that all of the vector last written to `base` is, or null.
static Value splatWrittenTo(Site &site, Value base) {
  auto write = base.getDefiningOp<vector::TransferWriteOp>();
  SplatElementsAttr splat;
  if (!write || !matchPattern(write.getVector(), m_Constant(&splat)) ||
      splat.getElementType() != typeOf(base).getElementType())
    return {};
  return constant(site, splat.getSplatValue<TypedAttr>());
}

static Value read(Site &site, Value base, Footprint &footprint) {
  auto [type, map, inBounds, mask, maskable] = describe(site, base, footprint);
  Value padding = site.chance(70) ? splatWrittenTo(site, base) : Value();
  if (!padding)
    padding = valueOfType(site, typeOf(base).getElementType());
  return offerMaybeMasked(
             site,
             site.create<vector::TransferReadOp>(type, base, footprint.indices,
                                                 map, padding, mask, inBounds),
             maskable)
      ->getResult(0);
}

/// A read that at times repeats elements along new or former axes.
static void readAnyhow(Site &site, Value base, Footprint footprint) {
  int64_t lanes = 4;
  for (Axis &axis : footprint.axes) {
    lanes *= axis.dim.dim;
    if (site.chance(6))
      axis.along.reset();
  }
  if (site.chance(30))
    footprint.axes.insert(footprint.axes.begin() +
                              site.random.below(footprint.axes.size() + 1),
                          {std::nullopt, drawDim(site, lanes)});
  read(site, base, footprint);
}

/// Writes `lanes`, or any vector if that does not fit. Returns what holds the
/// result: a new tensor, or the same memref.
static Value write(Site &site, Value base, Footprint &footprint,
                   Value lanes = {}) {
  auto [type, map, inBounds, mask, maskable] = describe(site, base, footprint);
  if (!lanes || lanes.getType() != type)
    lanes = site.chance(50) ? newValue(site, type) : lanesOfType(site, type);
  bool tensor = isa<TensorType>(base.getType());
  Operation *op =
      offerMaybeMasked(site,
                       site.create<vector::TransferWriteOp>(
                           tensor ? base.getType() : Type(), lanes, base,
                           footprint.indices, map, mask, inBounds),
                       maskable);
  copyWitnesses(site, base, op->getResults());
  return tensor ? op->getResult(0) : base;
}

static void buildTransfer(Site &site) {
  Value base = someBase(site, site.chance(50));
  Footprint footprint = drawFootprint(site, base, 20);
  if (site.chance(50))
    readAnyhow(site, base, footprint);
  else
    write(site, base, footprint);
}

/// Writes, and then writes or reads at or near the same place.
static void buildAfterWrite(Site &site) {
  Value base = someBase(site, site.chance(85));
  Footprint footprint = drawFootprint(site, base, 15);
  base = write(site, base, footprint);
  while (site.chance(35)) {
    Footprint other = vary(site, base, vary(site, base, footprint));
    base = write(site, base, other);
  }
  footprint = vary(site, base, footprint);
  if (site.chance(60))
    readAnyhow(site, base, footprint);
  else
    write(site, base, footprint);
}

/// Writes what was read, to where it came from or to another of its type.
static void buildCopy(Site &site) {
  Value source = someBase(site, site.chance(85));
  Footprint footprint = drawFootprint(site, source, 60);
  Value lanes = read(site, source, footprint);
  Value target = site.chance(40) ? source
                                 : newValue(site, source.getType(),
                                            site.witness.sizes(source));
  footprint = vary(site, target, footprint);
  write(site, target, footprint, lanes);
}

/// Writes a tile, and puts a corner of it into another tensor.
static void buildTile(Site &site) {
  Value tile = someBase(site, /*tensor=*/true);
  Footprint footprint = drawFootprint(site, tile, 90);
  Value written = write(site, tile, footprint);
  if (llvm::is_contained(site.witness.sizes(tile), 0))
    return;
  Sizes starts, extents, room, places;
  for (int64_t size : site.witness.sizes(tile)) {
    extents.push_back(site.random.between(1, size));
    starts.push_back(site.chance(10) ? size - extents.back() : 0);
    places.push_back(site.random.between(0, 2));
    room.push_back(places.back() + size);
  }
  auto sizes = mixedIndices(site, extents);
  SmallVector<OpFoldResult> strides(sizes.size(), site.builder.getIndexAttr(1));
  Sizes shape = shapeOf(sizes);
  if (site.chance(25))
    llvm::erase(shape, 1);
  Value corner = site.create<tensor::ExtractSliceOp>(
      tensorType(shape, typeOf(tile).getElementType(),
                 cast<RankedTensorType>(tile.getType()).getEncoding()),
      written, getAsIndexOpFoldResult(site.context(), starts), sizes, strides);
  Value whole = tensorOfSizes(site, typeOf(tile).getElementType(), room);
  site.emitSized<tensor::InsertSliceOp>(
      room, corner, whole, mixedIndices(site, places), sizes, strides);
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
