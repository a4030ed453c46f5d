// Recipes for the llvm dialect's pointers, its stack and its globals.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/llvm/LLVM.h"
#include "lib/compat/Attributes.h"

#include "mlir/Interfaces/DataLayoutInterfaces.h"

namespace foldfuzz::llvmir {

using namespace LLVM;

namespace {

/// A pointer, and what it is meant to point to.
struct Place {
  Value pointer;
  Type type;
};

} // namespace

static bool isPointer(Value value) {
  return isa<LLVMPointerType>(value.getType());
}

/// Null unless the op that made the pointer tells.
static Type pointeeOf(BuildContext &ctx, Value pointer) {
  if (auto slot = pointer.getDefiningOp<AllocaOp>())
    return slot.getElemType();
  if (auto address = pointer.getDefiningOp<AddressOfOp>())
    if (auto global =
            ctx.module.lookupSymbol<GlobalOp>(address.getGlobalName()))
      return global.getGlobalType();
  return {};
}

static int64_t sizeOf(Type type) {
  return int64_t(DataLayout().getTypeSize(type).getKnownMinValue());
}

template <typename Op>
static void markLifetime(BuildContext &ctx, Value slot) {
  // Where the op takes a size, this one means the whole object.
  compat::setIfDeclared(ctx.create<Op>(TypeRange(), ValueRange(slot)), "size",
                        ctx.builder.getI64IntegerAttr(-1));
}

Value newSlot(BuildContext &ctx, Type type) {
  Type i32 = ctx.builder.getI32Type();
  Value count = ctx.chance(95) ? number(ctx, i32, ctx.chance(92) ? 1 : 2)
                               : newArgument(ctx, i32);
  Value slot = ctx.emit<AllocaOp>(pointerType(ctx), type, count,
                                  ctx.random.pick({0U, 8U, 16U, 16U}));
  if (ctx.chance(10))
    markLifetime<LifetimeStartOp>(ctx, slot);
  if (ctx.chance(60))
    ctx.create<StoreOp>(operandOf(ctx, type), slot);
  return slot;
}

static Place somePlace(BuildContext &ctx) {
  Value pointer = reuse(ctx, [&](Value value) {
    return isPointer(value) && pointeeOf(ctx, value);
  });
  if (pointer)
    return {pointer, pointeeOf(ctx, pointer)};
  Type type = drawType(ctx);
  return {ctx.chance(50) ? newSlot(ctx, type)
                         : operandOf(ctx, pointerType(ctx)),
          type};
}

static GEPNoWrapFlags drawWrapFlags(BuildContext &ctx) {
  using enum GEPNoWrapFlags;
  return ctx.chance(ctx.policy.flags)
             ? ctx.random.pick({inbounds, inbounds, nusw, nuw, inbounds | nuw})
             : none;
}

/// An attribute, a constant that folds into one, or rarely any number.
static GEPArg drawIndex(BuildContext &ctx, int64_t index) {
  if (ctx.chance(ctx.policy.staticIndex))
    return int32_t(index);
  Type type =
      ctx.chance(60) ? ctx.builder.getI64Type() : drawNumberType(ctx, Integers);
  if (ctx.chance(85))
    return number(ctx, type, index);
  return ctx.chance(50) ? drawConstant(ctx, type) : operandOf(ctx, type);
}

/// A part of `place`, by its indices or by its distance in bytes.
static Place drawPart(BuildContext &ctx, Place place) {
  Type type = place.type, stepped = place.type;
  SmallVector<GEPArg> indices;
  if (ctx.chance(partsOf(type).empty() ? 70 : 12)) {
    stepped = ctx.builder.getI8Type();
    type = ctx.builder.getIntegerType(ctx.random.pick({8, 8, 16, 32}));
    int64_t count = std::max<int64_t>(sizeOf(place.type) / sizeOf(type), 1);
    indices.push_back(
        drawIndex(ctx, sizeOf(type) * ctx.random.between(0, count - 1)));
  } else {
    indices.push_back(drawIndex(ctx, 0));
    while (!partsOf(type).empty() && (indices.size() == 1 || ctx.chance(60))) {
      SmallVector<Type> parts = partsOf(type);
      auto index = int32_t(ctx.random.below(parts.size()));
      indices.push_back(isa<LLVMStructType>(type) ? GEPArg(index)
                                                  : drawIndex(ctx, index));
      type = parts[index];
    }
  }
  return {ctx.create<GEPOp>(place.pointer.getType(), stepped, place.pointer,
                            indices, drawWrapFlags(ctx)),
          type};
}

static Place narrow(BuildContext &ctx, Place place) {
  while (ctx.chance(partsOf(place.type).empty() ? 10 : 80))
    place = drawPart(ctx, place);
  return place;
}

static void emitAccess(BuildContext &ctx, Place whole, bool writes) {
  auto [pointer, type] = narrow(ctx, whole);
  unsigned alignment = ctx.random.pick({0, 0, 1, 1, 4});
  // Memory has no types, so another that fits will do.
  if (Type other = drawType(ctx, 2);
      ctx.chance(30) && sizeOf(other) <= sizeOf(type)) {
    type = other;
    alignment = 1;
  }
  if (alignment > sizeOf(type))
    alignment = 1;
  bool isVolatile = ctx.chance(2);
  if (writes)
    ctx.create<StoreOp>(operandOf(ctx, type), pointer, alignment, isVolatile);
  else
    ctx.emit<LoadOp>(type, pointer, alignment, isVolatile);
}

void buildAccess(BuildContext &ctx) {
  Place place = somePlace(ctx);
  emitAccess(ctx, place, /*writes=*/ctx.chance(50));
}

static void buildSlot(BuildContext &ctx) {
  Type type = drawType(ctx);
  Place slot{newSlot(ctx, type), type};
  for (int count = ctx.random.pick({0, 1, 1, 2}); count; --count)
    emitAccess(ctx, slot, /*writes=*/true);
  if (ctx.depth < ctx.policy.maxDepth && ctx.chance(25))
    growOneOf(ctx, {"llvm.branches", "llvm.branches", "llvm.loop"});
  do
    emitAccess(ctx, slot, /*writes=*/false);
  while (ctx.chance(30));
  if (ctx.chance(5)) {
    markLifetime<LifetimeEndOp>(ctx, slot.pointer);
    ctx.pool.withdraw([&](Value value) { return value == slot.pointer; });
  }
}

static void buildBytes(BuildContext &ctx) {
  Place whole = somePlace(ctx);
  Place to = ctx.chance(70) ? whole : narrow(ctx, whole);
  int64_t size = sizeOf(to.type);
  if (ctx.chance(25))
    size = ctx.random.between(0, size);
  Type i32 = ctx.builder.getI32Type();
  Value length =
      ctx.chance(92) ? number(ctx, i32, size) : newArgument(ctx, i32);
  if (ctx.chance(40)) {
    ctx.create<MemsetOp>(to.pointer, operandOf(ctx, ctx.builder.getI8Type()),
                         length, false);
  } else {
    Value from = ctx.chance(60) ? newSlot(ctx, to.type)
                                : operandOf(ctx, pointerType(ctx));
    if (ctx.chance(30))
      std::swap(from, to.pointer);
    if (from != to.pointer && ctx.chance(70))
      ctx.create<MemcpyOp>(to.pointer, from, length, false);
    else
      ctx.create<MemmoveOp>(to.pointer, from, length, false);
  }
  emitAccess(ctx, whole, /*writes=*/false);
}

static void buildGlobal(BuildContext &ctx) {
  Type type = drawType(ctx);
  GlobalOp global;
  {
    OpBuilder::InsertionGuard guard(ctx.builder);
    ctx.builder.setInsertionPointToStart(ctx.module.getBody());
    Attribute value = drawAttribute(ctx, type);
    Linkage linkage =
        value && ctx.chance(60) ? Linkage::Internal : Linkage::External;
    global = ctx.create<GlobalOp>(type, /*isConstant=*/ctx.chance(50), linkage,
                                  freshSymbol(ctx, "global"), value);
  }
  Value address = ctx.create<AddressOfOp>(global);
  emitAccess(ctx, {address, type}, /*writes=*/false);
  if (!global.getConstant())
    ctx.offer(address);
}

/// Offsets that no access limits.
static void buildOffset(BuildContext &ctx) {
  Place place{operandOf(ctx, pointerType(ctx)), drawType(ctx)};
  if (ctx.chance(40)) {
    ctx.offer(drawPart(ctx, place).pointer);
    return;
  }
  Type index = drawNumberType(ctx, Integers), result = place.pointer.getType();
  if (ctx.chance(ctx.policy.shaped / 2)) {
    int64_t size = ctx.random.between(1, 3);
    index = ctx.chance(70) ? VectorType::get({size}, index) : index;
    result = VectorType::get({size}, result);
    if (!isa<VectorType>(index) || ctx.chance(40))
      place.pointer = operandOf(ctx, result);
  }
  Value distance = drawConstant(ctx, index);
  ctx.emit<GEPOp>(result, place.type, place.pointer, distance,
                  drawWrapFlags(ctx));
}

static void buildPointerCasts(BuildContext &ctx) {
  Value value = reuse(ctx, isPointer);
  if (!value)
    value = operandOf(ctx, pointerType(ctx));
  do {
    Type pointer = LLVMPointerType::get(ctx.context(), ctx.random.below(3));
    if (!isPointer(value))
      value = ctx.emit<IntToPtrOp>(pointerType(ctx), value);
    else if (ctx.chance(25))
      value = ctx.emit<PtrToIntOp>(ctx.builder.getI64Type(), value);
    else if (ctx.chance(20))
      value = ctx.emit<BitcastOp>(value.getType(), value);
    else
      value = ctx.emit<AddrSpaceCastOp>(pointer, value);
  } while (ctx.chance(55));
}

static void buildPointerComparison(BuildContext &ctx) {
  Value a = somePlace(ctx).pointer;
  Value b = ctx.chance(50) ? ctx.create<ZeroOp>(a.getType())
                           : operandOf(ctx, a.getType());
  if (ctx.chance(40))
    std::swap(a, b);
  uint64_t last = ctx.chance(75) ? 1 : getMaxEnumValForICmpPredicate();
  ctx.emit<ICmpOp>(ICmpPredicate(ctx.random.below(last + 1)), a, b);
}

void addMemoryRecipes(RecipeTable &table) {
  table.add({
      {"llvm.slot", 12, buildSlot},
      {"llvm.access", 8, buildAccess},
      {"llvm.bytes", 6, buildBytes},
      {"llvm.global", 3, buildGlobal},
      {"llvm.offset", 8, buildOffset},
      {"llvm.pointer-cast", 4, buildPointerCasts},
      {"llvm.pointer-compare", 4, buildPointerComparison},
  });
}

} // namespace foldfuzz::llvmir
