// Recipes for the loads, stores, gathers and scatters of `vector`.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/vector/Vectors.h"
#include "lib/compat/Attributes.h"

namespace foldfuzz {

namespace {
/// A block of elements in a tensor or memref, in bounds in the concrete run.
struct Access {
  Value base;
  SmallVector<Value> indices;
  VectorType type;
};
} // namespace

static Value someBase(BuildContext &ctx, Form form, const Wanted &wanted) {
  Value base = someShaped(ctx, form, wanted);
  if (isAmong(cast<ShapedType>(base.getType()).getElementType(), anyScalar))
    return base;
  return shapedOfSizes(ctx, form, drawLaneType(ctx), ctx.concrete.sizes(base));
}

/// The vector has a rank between `minRank` and `maxRank`, and at most the
/// base's.
static Access drawAccess(BuildContext &ctx, Value base, int64_t minRank,
                         int64_t maxRank, bool fixed = false) {
  Sizes sizes = ctx.concrete.sizes(base);
  int64_t rank =
      std::clamp<int64_t>(ctx.random.pick({0, 1, 1, 1, 1, 2, 2}), minRank,
                          std::min(maxRank, std::ssize(sizes)));
  Access access{.base = base};
  Dims dims;
  for (int64_t size : sizes) {
    int64_t extent = 1;
    if (std::ssize(access.indices) + rank >= std::ssize(sizes)) {
      vector::VectorDim dim = drawDim(ctx, 1);
      extent = std::clamp<int64_t>(size, 1, dim.dim);
      dims.push_back({extent, dim.isScalable && !fixed});
    }
    access.indices.push_back(indexBelow(ctx, size - extent + 1));
  }
  access.type =
      vectorOf(dims, cast<ShapedType>(base.getType()).getElementType());
  return access;
}

static IntegerAttr drawAlignment(BuildContext &ctx) {
  return ctx.chance(10) ? ctx.builder.getI64IntegerAttr(1) : IntegerAttr();
}

static Operation *aligned(Operation *op, IntegerAttr alignment) {
  compat::setIfDeclared(op, "alignment", alignment);
  return op;
}

static void buildLoadOrStore(BuildContext &ctx) {
  bool stores = ctx.chance(50);
  Value base =
      someBase(ctx, Form::Buffer, {.nonEmpty = true, .writable = stores});
  bool contiguous = cast<MemRefType>(base.getType()).isLastDimUnitStride();
  auto [memref, indices, type] = drawAccess(ctx, base, 0, contiguous ? 2 : 0);
  bool nontemporal = ctx.chance(10);
  IntegerAttr alignment = drawAlignment(ctx);
  if (stores)
    aligned(ctx.create<vector::StoreOp>(lanesOfType(ctx, type), memref, indices,
                                        nontemporal),
            alignment);
  else
    aligned(ctx.emit<vector::LoadOp>(type, memref, indices, nontemporal),
            alignment);
}

/// `Fixed` says that the two ops take no scalable vector.
template <typename Load, typename Store, bool Fixed>
static void buildMaskedAccess(BuildContext &ctx) {
  bool stores = ctx.chance(50);
  Value base = someBase(ctx, Form::Buffer,
                        {.minRank = 1, .nonEmpty = true, .writable = stores});
  auto [memref, indices, type] = drawAccess(ctx, base, 1, 2, Fixed);
  Value mask = someMask(ctx, type);
  Value lanes = lanesOfType(ctx, type);
  if (!stores) {
    aligned(ctx.emit<Load>(type, memref, indices, mask, lanes),
            drawAlignment(ctx));
    return;
  }
  // The builders of the two stores take the mask and the lanes in other orders.
  SmallVector<Value> operands{memref};
  llvm::append_range(operands, indices);
  operands.append({mask, lanes});
  aligned(ctx.create<Store>(TypeRange(), ValueRange(operands)),
          drawAlignment(ctx));
}

/// Offsets into a run of elements that is as long as a row of `shape`.
static Value drawOffsets(BuildContext &ctx, VectorType shape) {
  Type element = ctx.chance(50) ? ctx.builder.getIndexType()
                                : drawScalarType(ctx, Integers);
  VectorType type = shape.clone(element);
  if (element.isIndex() && type.getRank() == 1 && ctx.chance(40))
    return ctx.create<vector::StepOp>(type);
  if (type.isScalable() || ctx.chance(25))
    return lanesOfType(ctx, type);
  SmallVector<Attribute> offsets;
  for (int64_t i = 0; i < type.getNumElements(); ++i)
    offsets.push_back(integerConstant(element, i % type.getShape().back()));
  if (ctx.chance(35))
    ctx.random.shuffle(offsets);
  return constant(ctx, cast<TypedAttr>(DenseElementsAttr::get(type, offsets)));
}

static void buildGatherOrScatter(BuildContext &ctx) {
  bool stores = ctx.chance(50), tensor = ctx.chance(25);
  // Not every release scatters into a tensor.
  tensor &= !stores || !vector::ScatterOp::hasTrait<OpTrait::ZeroResults>();
  auto [base, indices, type] =
      drawAccess(ctx,
                 someBase(ctx, tensor ? Form::Tensor : Form::Buffer,
                          {.minRank = 1, .nonEmpty = true, .writable = stores}),
                 1, 2);
  Value offsets = drawOffsets(ctx, type);
  Value mask = someMask(ctx, type);
  Value lanes = lanesOfType(ctx, type);
  IntegerAttr alignment = drawAlignment(ctx);
  if (!stores) {
    offerMaybeMasked(ctx,
                     aligned(ctx.create<vector::GatherOp>(type, base, indices,
                                                          offsets, mask, lanes),
                             alignment));
    return;
  }
  SmallVector<Value> operands{base};
  llvm::append_range(operands, indices);
  operands.append({offsets, mask, lanes});
  SmallVector<Type> results(tensor, base.getType());
  Operation *op = aligned(
      ctx.emit<vector::ScatterOp>(TypeRange(results), ValueRange(operands)),
      alignment);
  copyConcreteValues(ctx, base, op->getResults());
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
