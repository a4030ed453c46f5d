#include "generators/core/Shaped.h"

#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

static bool mayCast(BuildContext &ctx, Type type) {
  // The other three have no casts of their own, and rules that fold these.
  StringRef users[] = {dialectOf(type), "bufferization", "linalg", "vector"};
  return ctx.chance(ctx.policy.cast) &&
         llvm::any_of(users, [&](StringRef dialect) {
           return ctx.policy.allows(dialect);
         });
}

static bool isReadOnly(BuildContext &ctx, Value memref) {
  if (auto view =
          underlyingBuffer(memref).getDefiningOp<bufferization::ToBufferOp>())
    return view.getReadOnly();
  auto get = underlyingBuffer(memref).getDefiningOp<memref::GetGlobalOp>();
  auto global = get ? ctx.module.lookupSymbol<memref::GlobalOp>(get.getName())
                    : memref::GlobalOp();
  return global && global.getConstant();
}

bool satisfies(BuildContext &ctx, Value value, const Wanted &wanted) {
  // Recipes compute with sizes, and those of users' types may be any.
  constexpr int64_t maxSize = 1 << 20;
  auto type = cast<ShapedType>(value.getType());
  if (!type.hasRank() && !wanted.unranked)
    return false;
  if (auto memref = dyn_cast<MemRefType>(type))
    if (wanted.identity ? !memref.getLayout().isIdentity()
                        : !memref.isStrided())
      return false;
  Sizes sizes = ctx.concrete.sizes(value);
  if (sizes.size() < wanted.minRank ||
      elementCount(rowMajorStrides(sizes)) == INT64_MAX ||
      llvm::any_of(sizes, [](int64_t size) { return size > maxSize; }))
    return false;
  return !(wanted.nonEmpty && llvm::is_contained(sizes, 0)) &&
         !(wanted.writable && isReadOnly(ctx, value));
}

template <typename Kind, typename DrawType>
static Value someOfKind(BuildContext &ctx, const Wanted &wanted,
                        DrawType drawType) {
  auto fits = [&](Value old) {
    return isa<Kind>(old.getType()) && satisfies(ctx, old, wanted);
  };
  Value value = reuse(ctx, fits);
  if (!value && ctx.chance(ctx.policy.producer)) {
    growOfKind(ctx, std::is_same_v<Kind, TensorType> ? "tensor" : "memref",
               Recipe::Producer);
    value = ctx.pool.pick(ctx.random, fits);
  }
  auto dropsRank = [&] {
    return wanted.unranked && ctx.chance(ctx.policy.unranked);
  };
  if (!value) {
    Sizes sizes = drawSizes(ctx, wanted.minRank);
    if (wanted.nonEmpty && !ctx.chance(ctx.policy.illegal))
      llvm::replace(sizes, 0, 1);
    ShapedType type = drawType(ctx, sizes, Type());
    value = newValue(ctx, dropsRank() ? withoutRank(type) : type, sizes);
  }
  auto type = cast<ShapedType>(value.getType());
  if (!type.hasRank() || !mayCast(ctx, type))
    return value;
  ShapedType hidden =
      dropsRank() ? withoutRank(type) : drawCastType(ctx, value, 8, 65);
  if (auto memref = dyn_cast<MemRefType>(hidden); memref && wanted.identity)
    hidden = MemRefType(MemRefType::Builder(memref).setLayout({}));
  return hidden == type ? value : castTo(ctx, value, hidden);
}

Value someTensor(BuildContext &ctx, const Wanted &wanted) {
  return someOfKind<TensorType>(ctx, wanted, drawTensorType);
}

Value someMemRef(BuildContext &ctx, const Wanted &wanted) {
  return someOfKind<BaseMemRefType>(
      ctx, wanted, wanted.identity ? drawPlainMemRefType : drawMemRefType);
}

template <typename Kind, typename DrawType>
static Value ofSizes(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes,
                     DrawType drawType) {
  Value old = reuse(ctx, [&](Value value) {
    auto type = dyn_cast<Kind>(value.getType());
    return type && type.getElementType() == element &&
           ArrayRef<int64_t>(ctx.concrete.sizes(value)) == sizes &&
           satisfies(ctx, value, {.writable = true});
  });
  return old ? old : shapedOfType(ctx, drawType(ctx, sizes, element), sizes);
}

Value tensorOfSizes(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes) {
  return ofSizes<RankedTensorType>(ctx, element, sizes, drawTensorType);
}

Value memRefOfSizes(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes) {
  return ofSizes<MemRefType>(ctx, element, sizes, drawMemRefType);
}

Value someShaped(BuildContext &ctx, Form form, const Wanted &wanted) {
  return (form == Form::Tensor ? someTensor : someMemRef)(ctx, wanted);
}

Value shapedOfSizes(BuildContext &ctx, Form form, Type element,
                    ArrayRef<int64_t> sizes) {
  return (form == Form::Tensor ? tensorOfSizes : memRefOfSizes)(ctx, element,
                                                                sizes);
}

Value shapedOfType(BuildContext &ctx, ShapedType type,
                   ArrayRef<int64_t> sizes) {
  if (!type.hasRank() || type.hasStaticShape() || !mayCast(ctx, type))
    return valueOfType(ctx, type, sizes);
  Sizes shape(type.getShape());
  for (auto [declared, size] : llvm::zip(shape, sizes))
    if (ShapedType::isDynamic(declared) && ctx.chance(80))
      declared = size;
  return castTo(ctx, valueOfType(ctx, type.clone(shape), sizes), type);
}

Value castTo(BuildContext &ctx, Value shaped, Type type) {
  Sizes sizes = ctx.concrete.sizes(shaped);
  if (isa<TensorType>(type))
    return ctx.emitSized<tensor::CastOp>(sizes, type, shaped);
  return ctx.emitSized<memref::CastOp>(sizes, type, shaped);
}

ShapedType drawCastType(BuildContext &ctx, Value shaped, unsigned refine,
                        unsigned hide) {
  auto redraw = [&](int64_t &declared, int64_t actual) {
    if (ShapedType::isStatic(declared))
      declared = ctx.chance(hide) ? ShapedType::kDynamic : declared;
    else if (ctx.chance(refine))
      declared = actual + ctx.chance(ctx.policy.illegal);
  };
  auto type = cast<ShapedType>(shaped.getType());
  Sizes sizes = ctx.concrete.sizes(shaped);
  Sizes shape = type.hasRank() ? Sizes(type.getShape())
                               : Sizes(sizes.size(), ShapedType::kDynamic);
  for (auto [declared, size] : llvm::zip(shape, sizes))
    redraw(declared, size);
  if (auto tensor = dyn_cast<TensorType>(type))
    return reshapedType(ctx, tensor, shape);

  auto memref = dyn_cast<MemRefType>(type);
  Sizes strides;
  int64_t offset = 0;
  if (!memref || failed(memref.getStridesAndOffset(strides, offset)) ||
      ctx.chance(memref.getLayout().isIdentity() ? 65 : 30))
    return type.clone(shape);
  // The concrete run does not follow layouts. An argument's may be taken to be
  // contiguous, but a guess at that of a view is likely to be wrong.
  if (shaped.getDefiningOp() && ctx.chance(90))
    refine = 0;
  for (auto [declared, stride] : llvm::zip(strides, rowMajorStrides(sizes)))
    redraw(declared, stride);
  redraw(offset, 0);
  return MemRefType::get(shape, memref.getElementType(),
                         StridedLayoutAttr::get(ctx.context(), offset, strides),
                         memref.getMemorySpace());
}

void emitAnyCast(BuildContext &ctx, Value shaped) {
  auto type = cast<ShapedType>(shaped.getType());
  Operation *producer = shaped.getDefiningOp();
  if (isa_and_present<tensor::CastOp, memref::CastOp>(producer) &&
      ctx.chance(25)) {
    castTo(ctx, shaped, producer->getOperand(0).getType());
  } else if (type.hasRank() && ctx.chance(ctx.policy.unranked)) {
    castTo(ctx, shaped, withoutRank(type));
  } else {
    auto [refine, hide] = ctx.random.pick<std::pair<int, int>>(
        {{75, 0}, {75, 0}, {0, 70}, {50, 40}});
    castTo(ctx, shaped, drawCastType(ctx, shaped, refine, hide));
  }
}

void emitShapeQuery(BuildContext &ctx, Value shaped) {
  auto type = cast<ShapedType>(shaped.getType());
  size_t rank = ctx.concrete.sizes(shaped).size();
  if (ctx.chance(10)) {
    if (isa<TensorType>(type))
      ctx.emit<tensor::RankOp>(shaped);
    else
      ctx.emit<memref::RankOp>(shaped);
    return;
  }
  // Asking about a value without dimensions is undefined, and valid only while
  // its rank is hidden.
  if (rank == 0 && type.hasRank())
    shaped = castTo(ctx, shaped, withoutRank(type));
  ctx.offer(sizeOf(ctx, shaped, rank ? ctx.random.below(rank) : 0));
}

ShapedType withoutRank(ShapedType type) {
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return UnrankedMemRefType::get(type.getElementType(),
                                   memref.getMemorySpace());
  return UnrankedTensorType::get(type.getElementType());
}

} // namespace foldfuzz
