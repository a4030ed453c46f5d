// Recipes for the loads, stores, gathers and scatters of `vector`.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/vector/Vectors.h"

namespace foldfuzz {

namespace {
/// A block of elements in a tensor or memref, in bounds in the witness run.
struct Access {
  Value base;
  SmallVector<Value> indices;
  VectorType type;
};
} // namespace

static Value someBase(Site &site, Form form, const Wanted &wanted) {
  Value base = someShaped(site, form, wanted);
  if (isAmong(cast<ShapedType>(base.getType()).getElementType(), anyScalar))
    return base;
  return shapedOfSizes(site, form, drawLaneType(site),
                       site.witness.sizes(base));
}

/// The vector has a rank between `minRank` and `maxRank`, and at most the
/// base's.
static Access drawAccess(Site &site, Value base, int64_t minRank,
                         int64_t maxRank, bool fixed = false) {
  Sizes sizes = site.witness.sizes(base);
  int64_t rank =
      std::clamp<int64_t>(site.random.pick({0, 1, 1, 1, 1, 2, 2}), minRank,
                          std::min(maxRank, std::ssize(sizes)));
  Access access{.base = base};
  Dims dims;
  for (int64_t size : sizes) {
    int64_t extent = 1;
    if (std::ssize(access.indices) + rank >= std::ssize(sizes)) {
      vector::VectorDim dim = drawDim(site, 1);
      extent = std::clamp<int64_t>(size, 1, dim.dim);
      dims.push_back({extent, dim.isScalable && !fixed});
    }
    access.indices.push_back(indexBelow(site, size - extent + 1));
  }
  access.type =
      vectorOf(dims, cast<ShapedType>(base.getType()).getElementType());
  return access;
}

static IntegerAttr drawAlignment(Site &site) {
  return site.chance(10) ? site.builder.getI64IntegerAttr(1) : IntegerAttr();
}

static void buildLoadOrStore(Site &site) {
  bool stores = site.chance(50);
  Value base =
      someBase(site, Form::Buffer, {.nonEmpty = true, .writable = stores});
  bool contiguous = cast<MemRefType>(base.getType()).isLastDimUnitStride();
  auto [memref, indices, type] = drawAccess(site, base, 0, contiguous ? 2 : 0);
  bool nontemporal = site.chance(10);
  IntegerAttr alignment = drawAlignment(site);
  if (stores)
    site.create<vector::StoreOp>(lanesOfType(site, type), memref, indices,
                                 nontemporal, alignment);
  else
    site.emit<vector::LoadOp>(type, memref, indices, nontemporal, alignment);
}

/// `Fixed` says that the two ops take no scalable vector.
template <typename Load, typename Store, bool Fixed>
static void buildMaskedAccess(Site &site) {
  bool stores = site.chance(50);
  Value base = someBase(site, Form::Buffer,
                        {.minRank = 1, .nonEmpty = true, .writable = stores});
  auto [memref, indices, type] = drawAccess(site, base, 1, 2, Fixed);
  Value mask = someMask(site, type);
  Value lanes = lanesOfType(site, type);
  if (stores)
    site.create<Store>(memref, indices, mask, lanes, drawAlignment(site));
  else
    site.emit<Load>(type, memref, indices, mask, lanes, drawAlignment(site));
}

/// Offsets into a run of elements that is as long as a row of `shape`.
static Value drawOffsets(Site &site, VectorType shape) {
  Type element = site.chance(50) ? site.builder.getIndexType()
                                 : drawScalarType(site, Integers);
  VectorType type = shape.clone(element);
  if (element.isIndex() && type.getRank() == 1 && site.chance(40))
    return site.create<vector::StepOp>(type);
  if (type.isScalable() || site.chance(25))
    return lanesOfType(site, type);
  SmallVector<Attribute> offsets;
  for (int64_t i = 0; i < type.getNumElements(); ++i)
    offsets.push_back(integerConstant(element, i % type.getShape().back()));
  if (site.chance(35))
    site.random.shuffle(offsets);
  return constant(site, cast<TypedAttr>(DenseElementsAttr::get(type, offsets)));
}

static void buildGatherOrScatter(Site &site) {
  bool stores = site.chance(50), tensor = site.chance(25);
  auto [base, indices, type] =
      drawAccess(site,
                 someBase(site, tensor ? Form::Tensor : Form::Buffer,
                          {.minRank = 1, .nonEmpty = true, .writable = stores}),
                 1, 2);
  Value offsets = drawOffsets(site, type);
  Value mask = someMask(site, type);
  Value lanes = lanesOfType(site, type);
  IntegerAttr alignment = drawAlignment(site);
  if (!stores) {
    offerMaybeMasked(site,
                     site.create<vector::GatherOp>(type, base, indices, offsets,
                                                   mask, lanes, alignment));
    return;
  }
  Operation *op =
      site.emit<vector::ScatterOp>(tensor ? base.getType() : Type(), base,
                                   indices, offsets, mask, lanes, alignment);
  copyWitnesses(site, base, op->getResults());
}

void addMemoryRecipes(RecipeTable &table) {
  using namespace vector;
  table.add({
      {"vector.load", 3, buildLoadOrStore},
      {"vector.maskedload", 4,
       buildMaskedAccess<MaskedLoadOp, MaskedStoreOp, false>},
      {"vector.expandload", 3,
       buildMaskedAccess<ExpandLoadOp, CompressStoreOp, true>},
      {"vector.gather", 5, buildGatherOrScatter},
  });
}

} // namespace foldfuzz
