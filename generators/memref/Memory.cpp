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
static SmallVector<Value> store(Site &site, Value memref) {
  Value element = valueOfType(site, getElementTypeOrSelf(memref));
  SmallVector<Value> indices = indicesInto(site, memref);
  site.create<memref::StoreOp>(element, memref, indices);
  return indices;
}

static void buildStore(Site &site) {
  store(site, someMemRef(site, {.nonEmpty = true, .writable = true}));
}

static void buildLoad(Site &site) {
  Value memref = someMemRef(site, {.nonEmpty = true});
  site.emit<memref::LoadOp>(memref, indicesInto(site, memref));
}

template <typename Alloc>
static Value allocate(Site &site, MemRefType type, ArrayRef<int64_t> sizes) {
  SmallVector<Value> operands = dynamicSizes(site, type.getShape(), sizes);
  // The symbols of a strided layout: its offset, then its strides.
  SmallVector<Value> symbols;
  if (!type.getLayout().isIdentity()) {
    auto [strides, offset] = type.getStridesAndOffset();
    symbols = dynamicSizes(site, offset, 0);
    symbols.append(dynamicSizes(site, strides, rowMajorStrides(sizes)));
  }
  IntegerAttr alignment;
  if (site.chance(15))
    alignment = site.builder.getI64IntegerAttr(64);
  Value buffer =
      site.emitSized<Alloc>(sizes, type, operands, symbols, alignment);
  if (elementCount(sizes) && site.chance(55)) {
    SmallVector<Value> written = store(site, buffer);
    if (site.chance(std::is_same_v<Alloc, memref::AllocaOp> ? 75 : 25))
      site.emit<memref::LoadOp>(buffer, written);
  }
  return buffer;
}

template <typename Alloc>
static Value allocateAny(Site &site) {
  Sizes sizes = drawSizes(site);
  auto drawType = site.chance(25) ? drawMemRefType : drawPlainMemRefType;
  return allocate<Alloc>(site, drawType(site, sizes, {}), sizes);
}

static void buildAlloc(Site &site) {
  site.random.pick({allocateAny<memref::AllocOp>, allocateAny<memref::AllocOp>,
                    allocateAny<memref::AllocaOp>})(site);
}

static void buildDealloc(Site &site) {
  Value buffer = site.pool.pick(site.random, [&](Value value) {
    return isa_and_present<memref::AllocOp, memref::ReallocOp>(
               value.getDefiningOp()) &&
           value.getParentBlock() == site.builder.getInsertionBlock();
  });
  if (!buffer)
    buffer = allocateAny<memref::AllocOp>(site);
  Value freed = buffer;
  if (site.chance(site.policy.cast))
    freed = castTo(site, buffer, drawCastType(site, buffer, 0, 70));
  site.create<memref::DeallocOp>(freed);
  if (!site.chance(site.policy.hostile))
    retire(site, buffer);
}

static void buildRealloc(Site &site) {
  Sizes before{drawSize(site)}, after{drawSize(site)};
  MemRefType type = drawPlainMemRefType(site, before);
  Value buffer = allocate<memref::AllocOp>(site, type, before);
  type = cast<MemRefType>(type.clone(drawShape(site, after)));
  Value size = type.hasStaticShape() ? Value() : indexOperand(site, after[0]);
  retire(site, buffer);
  Value moved = site.emitSized<memref::ReallocOp>(after, type, buffer, size);
  if (after[0] && site.chance(40))
    store(site, moved);
}

static void buildCopy(Site &site) {
  Value source = someMemRef(site, {.unranked = true}), target = source;
  if (site.chance(85))
    target = memRefOfSizes(site, getElementTypeOrSelf(source),
                           site.witness.sizes(source));
  site.create<memref::CopyOp>(source, target);
}

static void buildGlobal(Site &site) {
  auto global = site.module.lookupSymbol<memref::GlobalOp>("global0");
  if (!global || site.chance(50)) {
    Sizes sizes = drawSizes(site);
    auto type = cast<MemRefType>(drawPlainMemRefType(site, sizes).clone(sizes));
    auto contents = RankedTensorType::get(sizes, type.getElementType());
    Attribute initial = site.chance(site.policy.resource)
                            ? resourceConstant(site.random, contents)
                            : edgeConstant(site.random, contents);
    bool isConstant = initial && site.chance(65);
    if (!initial || (!isConstant && site.chance(30)))
      initial = site.builder.getUnitAttr();
    OpBuilder::InsertionGuard guard(site.builder);
    site.builder.setInsertionPointToStart(site.module.getBody());
    global = site.create<memref::GlobalOp>(
        freshSymbol(site, "global"), site.builder.getStringAttr("private"),
        type, initial, isConstant, IntegerAttr());
  }
  site.emit<memref::GetGlobalOp>(global.getType(), global.getSymName());
  if (site.chance(60))
    buildLoad(site);
}

static void buildAtomic(Site &site) {
  using enum arith::AtomicRMWKind;
  Value memref = someMemRef(site, {.nonEmpty = true, .writable = true});
  Type element = getElementTypeOrSelf(memref);
  if (!isAmong(element, Integers | Floats)) {
    store(site, memref);
    return;
  }
  arith::AtomicRMWKind kind =
      isa<FloatType>(element)
          ? site.random.pick({addf, mulf, maximumf, assign})
          : site.random.pick({addi, muli, maxs, minu, andi, ori, assign});
  Value operand = valueOfType(site, element);
  site.emit<memref::AtomicRMWOp>(kind, operand, memref,
                                 indicesInto(site, memref));
}

static void buildPrefetch(Site &site) {
  Value memref = someMemRef(site, {.nonEmpty = true});
  site.create<memref::PrefetchOp>(memref, indicesInto(site, memref),
                                  /*isWrite=*/false, /*localityHint=*/3,
                                  /*isDataCache=*/true);
}

static void buildDma(Site &site) {
  Value source = someMemRef(site, {.nonEmpty = true});
  Value target = memRefOfSizes(site, getElementTypeOrSelf(source),
                               site.witness.sizes(source));
  Value tag = memRefOfSizes(site, site.builder.getI32Type(), {1});
  SmallVector<Value> at = indicesInto(site, source),
                     slot = indicesInto(site, tag);
  Value count = indexOperand(site, 1);
  site.create<memref::DmaStartOp>(source, at, target, at, count, tag, slot);
  site.create<memref::DmaWaitOp>(tag, slot, count);
}

static void allocaScope(Site &site, ValueRange models) {
  auto scope = site.create<memref::AllocaScopeOp>(models.getTypes());
  {
    BlockScope inside(site, addBlock(site, scope.getBodyRegion()));
    if (site.chance(70))
      allocateAny<memref::AllocaOp>(site);
    growBody(site);
    site.create<memref::AllocaScopeReturnOp>(valuesLike(site, models));
  }
  site.offer(scope.getResults());
}

static void buildAllocaScope(Site &site) {
  SmallVector<Value> models;
  if (site.chance(60))
    models.push_back(valueOfType(site, drawElementType(site)));
  if (!site.policy.allows("scf") || site.chance(60))
    return allocaScope(site, models);
  // Allocations move out of a scope only when it is nested in another op.
  auto branch =
      site.create<scf::IfOp>(condition(site), /*withElseRegion=*/false);
  BlockScope inside(site, branch.thenBlock());
  allocaScope(site, {});
}

void registerMemRefMemoryRecipes(RecipeTable &table) {
  table.add({
      {"memref.alloc", 12, buildAlloc, Recipe::Origin},
      {"memref.dealloc", 4, buildDealloc},
      {"memref.realloc", 2, buildRealloc},
      {"memref.load", 10, buildLoad, Recipe::Probe},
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
