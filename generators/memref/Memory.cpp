// Recipes that allocate, free, read or write memory.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/memref/MemRef.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// Stores to one element, and returns its indices.
static SmallVector<Value> store(BuildContext &ctx, Value memref) {
  Value element = valueOfType(ctx, getElementTypeOrSelf(memref));
  SmallVector<Value> indices = indicesInto(ctx, memref);
  ctx.create<memref::StoreOp>(element, memref, indices);
  return indices;
}

static void buildStore(BuildContext &ctx) {
  store(ctx, someMemRef(ctx, {.nonEmpty = true, .writable = true}));
}

static void buildLoad(BuildContext &ctx) {
  Value memref = someMemRef(ctx, {.nonEmpty = true});
  ctx.emit<memref::LoadOp>(memref, indicesInto(ctx, memref));
}

template <typename Alloc>
static Value allocate(BuildContext &ctx, MemRefType type,
                      ArrayRef<int64_t> sizes) {
  SmallVector<Value> operands = dynamicSizes(ctx, type.getShape(), sizes);
  // The symbols of a strided layout: its offset, then its strides.
  SmallVector<Value> symbols;
  if (!type.getLayout().isIdentity()) {
    auto [strides, offset] = type.getStridesAndOffset();
    symbols = dynamicSizes(ctx, offset, 0);
    symbols.append(dynamicSizes(ctx, strides, rowMajorStrides(sizes)));
  }
  IntegerAttr alignment;
  if (ctx.chance(15))
    alignment = ctx.builder.getI64IntegerAttr(64);
  Value buffer =
      ctx.emitSized<Alloc>(sizes, type, operands, symbols, alignment);
  if (elementCount(sizes) && ctx.chance(55)) {
    SmallVector<Value> written = store(ctx, buffer);
    if (ctx.chance(std::is_same_v<Alloc, memref::AllocaOp> ? 75 : 25))
      ctx.emit<memref::LoadOp>(buffer, written);
  }
  return buffer;
}

template <typename Alloc>
static Value allocateAny(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx);
  auto drawType = ctx.chance(25) ? drawMemRefType : drawPlainMemRefType;
  return allocate<Alloc>(ctx, drawType(ctx, sizes, {}), sizes);
}

static void buildAlloc(BuildContext &ctx) {
  ctx.random.pick({allocateAny<memref::AllocOp>, allocateAny<memref::AllocOp>,
                   allocateAny<memref::AllocaOp>})(ctx);
}

static void buildDealloc(BuildContext &ctx) {
  Value buffer = ctx.pool.pick(ctx.random, [&](Value value) {
    return isa_and_present<memref::AllocOp, memref::ReallocOp>(
               value.getDefiningOp()) &&
           value.getParentBlock() == ctx.builder.getInsertionBlock();
  });
  if (!buffer)
    buffer = allocateAny<memref::AllocOp>(ctx);
  Value freed = buffer;
  if (ctx.chance(ctx.policy.cast))
    freed = castTo(ctx, buffer, drawCastType(ctx, buffer, 0, 70));
  ctx.create<memref::DeallocOp>(freed);
  if (!ctx.chance(ctx.policy.illegal))
    withdrawBuffer(ctx, buffer);
}

static void buildRealloc(BuildContext &ctx) {
  Sizes before{drawSize(ctx)}, after{drawSize(ctx)};
  MemRefType type = drawPlainMemRefType(ctx, before);
  Value buffer = allocate<memref::AllocOp>(ctx, type, before);
  type = cast<MemRefType>(type.clone(drawShape(ctx, after)));
  Value size = type.hasStaticShape() ? Value() : indexOperand(ctx, after[0]);
  withdrawBuffer(ctx, buffer);
  Value moved = ctx.emitSized<memref::ReallocOp>(after, type, buffer, size);
  if (after[0] && ctx.chance(40))
    store(ctx, moved);
}

static void buildCopy(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.unranked = true}), target = source;
  if (ctx.chance(85))
    target = memRefOfSizes(ctx, getElementTypeOrSelf(source),
                           ctx.concrete.sizes(source));
  ctx.create<memref::CopyOp>(source, target);
}

static void buildGlobal(BuildContext &ctx) {
  auto global = ctx.module.lookupSymbol<memref::GlobalOp>("global0");
  if (!global || ctx.chance(50)) {
    Sizes sizes = drawSizes(ctx);
    auto type = cast<MemRefType>(drawPlainMemRefType(ctx, sizes).clone(sizes));
    auto contents = RankedTensorType::get(sizes, type.getElementType());
    Attribute initial = ctx.chance(ctx.policy.resource)
                            ? resourceConstant(ctx.random, contents)
                            : edgeConstant(ctx.random, contents);
    bool isConstant = initial && ctx.chance(65);
    if (!initial || (!isConstant && ctx.chance(30)))
      initial = ctx.builder.getUnitAttr();
    OpBuilder::InsertionGuard guard(ctx.builder);
    ctx.builder.setInsertionPointToStart(ctx.module.getBody());
    global = ctx.create<memref::GlobalOp>(
        freshSymbol(ctx, "global"), ctx.builder.getStringAttr("private"), type,
        initial, isConstant, IntegerAttr());
  }
  ctx.emit<memref::GetGlobalOp>(global.getType(), global.getSymName());
  if (ctx.chance(60))
    buildLoad(ctx);
}

static void buildAtomic(BuildContext &ctx) {
  using enum arith::AtomicRMWKind;
  Value memref = someMemRef(ctx, {.nonEmpty = true, .writable = true});
  Type element = getElementTypeOrSelf(memref);
  if (!isAmong(element, Integers | Floats)) {
    store(ctx, memref);
    return;
  }
  arith::AtomicRMWKind kind =
      isa<FloatType>(element)
          ? ctx.random.pick({addf, mulf, maximumf, assign})
          : ctx.random.pick({addi, muli, maxs, minu, andi, ori, assign});
  Value operand = valueOfType(ctx, element);
  ctx.emit<memref::AtomicRMWOp>(kind, operand, memref,
                                indicesInto(ctx, memref));
}

static void buildPrefetch(BuildContext &ctx) {
  Value memref = someMemRef(ctx, {.nonEmpty = true});
  ctx.create<memref::PrefetchOp>(memref, indicesInto(ctx, memref),
                                 /*isWrite=*/false, /*localityHint=*/3,
                                 /*isDataCache=*/true);
}

static void buildDma(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.nonEmpty = true});
  Value target = memRefOfSizes(ctx, getElementTypeOrSelf(source),
                               ctx.concrete.sizes(source));
  Value tag = memRefOfSizes(ctx, ctx.builder.getI32Type(), {1});
  SmallVector<Value> at = indicesInto(ctx, source),
                     slot = indicesInto(ctx, tag);
  Value count = indexOperand(ctx, 1);
  ctx.create<memref::DmaStartOp>(source, at, target, at, count, tag, slot);
  ctx.create<memref::DmaWaitOp>(tag, slot, count);
}

static void allocaScope(BuildContext &ctx, ValueRange models) {
  auto scope = ctx.create<memref::AllocaScopeOp>(models.getTypes());
  {
    BlockScope inside(ctx, addBlock(ctx, scope.getBodyRegion()));
    if (ctx.chance(70))
      allocateAny<memref::AllocaOp>(ctx);
    growBody(ctx);
    ctx.create<memref::AllocaScopeReturnOp>(valuesLike(ctx, models));
  }
  ctx.offer(scope.getResults());
}

static void buildAllocaScope(BuildContext &ctx) {
  SmallVector<Value> models;
  if (ctx.chance(60))
    models.push_back(valueOfType(ctx, drawElementType(ctx)));
  if (!ctx.policy.allows("scf") || ctx.chance(60))
    return allocaScope(ctx, models);
  // Allocations move out of a scope only when it is nested in another op.
  auto branch = ctx.create<scf::IfOp>(condition(ctx), /*withElseRegion=*/false);
  BlockScope inside(ctx, branch.thenBlock());
  allocaScope(ctx, {});
}

void registerMemRefMemoryRecipes(RecipeTable &table) {
  table.add({
      {"memref.alloc", 12, buildAlloc, Recipe::Producer},
      {"memref.dealloc", 4, buildDealloc},
      {"memref.realloc", 2, buildRealloc},
      {"memref.load", 10, buildLoad, Recipe::Consumer},
      {"memref.store", 8, buildStore},
      {"memref.copy", 7, buildCopy},
      {"memref.global", 4, buildGlobal},
      {"memref.atomic_rmw", 2, buildAtomic},
      {"memref.prefetch", 1, buildPrefetch},
      {"memref.dma", 1, buildDma},
      {"memref.alloca_scope", 4, buildAllocaScope, Recipe::Nests},
  });
}

} // namespace foldfuzz
