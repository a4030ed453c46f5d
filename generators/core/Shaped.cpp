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

static bool mayCast(Site &site, Type type) {
  // The other three have no casts of their own, and rules that fold these.
  StringRef users[] = {dialectOf(type), "bufferization", "linalg", "vector"};
  return site.chance(site.policy.cast) &&
         llvm::any_of(users, [&](StringRef dialect) {
           return site.policy.allows(dialect);
         });
}

static bool isReadOnly(Site &site, Value memref) {
  if (auto view =
          underlyingBuffer(memref).getDefiningOp<bufferization::ToBufferOp>())
    return view.getReadOnly();
  auto get = underlyingBuffer(memref).getDefiningOp<memref::GetGlobalOp>();
  auto global = get ? site.module.lookupSymbol<memref::GlobalOp>(get.getName())
                    : memref::GlobalOp();
  return global && global.getConstant();
}

bool satisfies(Site &site, Value value, const Wanted &wanted) {
  // Recipes compute with sizes, and those of users' types may be any.
  constexpr int64_t maxSize = 1 << 20;
  auto type = cast<ShapedType>(value.getType());
  if (!type.hasRank() && !wanted.unranked)
    return false;
  if (auto memref = dyn_cast<MemRefType>(type))
    if (wanted.identity ? !memref.getLayout().isIdentity()
                        : !memref.isStrided())
      return false;
  Sizes sizes = site.witness.sizes(value);
  if (sizes.size() < wanted.minRank ||
      elementCount(rowMajorStrides(sizes)) == INT64_MAX ||
      llvm::any_of(sizes, [](int64_t size) { return size > maxSize; }))
    return false;
  return !(wanted.nonEmpty && llvm::is_contained(sizes, 0)) &&
         !(wanted.writable && isReadOnly(site, value));
}

template <typename Kind, typename DrawType>
static Value someOfKind(Site &site, const Wanted &wanted, DrawType drawType) {
  auto fits = [&](Value old) {
    return isa<Kind>(old.getType()) && satisfies(site, old, wanted);
  };
  Value value = reuse(site, fits);
  if (!value && site.chance(site.policy.origin)) {
    growOfKind(site, std::is_same_v<Kind, TensorType> ? "tensor" : "memref",
               Recipe::Origin);
    value = site.pool.pick(site.random, fits);
  }
  auto dropsRank = [&] {
    return wanted.unranked && site.chance(site.policy.unranked);
  };
  if (!value) {
    Sizes sizes = drawSizes(site, wanted.minRank);
    if (wanted.nonEmpty && !site.chance(site.policy.hostile))
      llvm::replace(sizes, 0, 1);
    ShapedType type = drawType(site, sizes, Type());
    value = newValue(site, dropsRank() ? withoutRank(type) : type, sizes);
  }
  auto type = cast<ShapedType>(value.getType());
  if (!type.hasRank() || !mayCast(site, type))
    return value;
  ShapedType hidden =
      dropsRank() ? withoutRank(type) : drawCastType(site, value, 8, 65);
  if (auto memref = dyn_cast<MemRefType>(hidden); memref && wanted.identity)
    hidden = MemRefType(MemRefType::Builder(memref).setLayout({}));
  return hidden == type ? value : castTo(site, value, hidden);
}

Value someTensor(Site &site, const Wanted &wanted) {
  return someOfKind<TensorType>(site, wanted, drawTensorType);
}

Value someMemRef(Site &site, const Wanted &wanted) {
  return someOfKind<BaseMemRefType>(
      site, wanted, wanted.identity ? drawPlainMemRefType : drawMemRefType);
}

template <typename Kind, typename DrawType>
static Value ofSizes(Site &site, Type element, ArrayRef<int64_t> sizes,
                     DrawType drawType) {
  Value old = reuse(site, [&](Value value) {
    auto type = dyn_cast<Kind>(value.getType());
    return type && type.getElementType() == element &&
           ArrayRef<int64_t>(site.witness.sizes(value)) == sizes &&
           satisfies(site, value, {.writable = true});
  });
  return old ? old : shapedOfType(site, drawType(site, sizes, element), sizes);
}

Value tensorOfSizes(Site &site, Type element, ArrayRef<int64_t> sizes) {
  return ofSizes<RankedTensorType>(site, element, sizes, drawTensorType);
}

Value memRefOfSizes(Site &site, Type element, ArrayRef<int64_t> sizes) {
  return ofSizes<MemRefType>(site, element, sizes, drawMemRefType);
}

Value someShaped(Site &site, Form form, const Wanted &wanted) {
  return (form == Form::Tensor ? someTensor : someMemRef)(site, wanted);
}

Value shapedOfSizes(Site &site, Form form, Type element,
                    ArrayRef<int64_t> sizes) {
  return (form == Form::Tensor ? tensorOfSizes : memRefOfSizes)(site, element,
                                                                sizes);
}

Value shapedOfType(Site &site, ShapedType type, ArrayRef<int64_t> sizes) {
  if (!type.hasRank() || type.hasStaticShape() || !mayCast(site, type))
    return valueOfType(site, type, sizes);
  Sizes shape(type.getShape());
  for (auto [declared, size] : llvm::zip(shape, sizes))
    if (ShapedType::isDynamic(declared) && site.chance(80))
      declared = size;
  return castTo(site, valueOfType(site, type.clone(shape), sizes), type);
}

Value castTo(Site &site, Value shaped, Type type) {
  Sizes sizes = site.witness.sizes(shaped);
  if (isa<TensorType>(type))
    return site.emitSized<tensor::CastOp>(sizes, type, shaped);
  return site.emitSized<memref::CastOp>(sizes, type, shaped);
}

ShapedType drawCastType(Site &site, Value shaped, unsigned refine,
                        unsigned hide) {
  auto redraw = [&](int64_t &declared, int64_t actual) {
    if (ShapedType::isStatic(declared))
      declared = site.chance(hide) ? ShapedType::kDynamic : declared;
    else if (site.chance(refine))
      declared = actual + site.chance(site.policy.hostile);
  };
  auto type = cast<ShapedType>(shaped.getType());
  Sizes sizes = site.witness.sizes(shaped);
  Sizes shape = type.hasRank() ? Sizes(type.getShape())
                               : Sizes(sizes.size(), ShapedType::kDynamic);
  for (auto [declared, size] : llvm::zip(shape, sizes))
    redraw(declared, size);
  if (auto tensor = dyn_cast<TensorType>(type))
    return reshapedType(site, tensor, shape);

  auto memref = dyn_cast<MemRefType>(type);
  Sizes strides;
  int64_t offset = 0;
  if (!memref || failed(memref.getStridesAndOffset(strides, offset)) ||
      site.chance(memref.getLayout().isIdentity() ? 65 : 30))
    return type.clone(shape);
  // The witness does not follow layouts. An argument's may be taken to be
  // contiguous, but a guess at that of a view is likely to be wrong.
  if (shaped.getDefiningOp() && site.chance(90))
    refine = 0;
  for (auto [declared, stride] : llvm::zip(strides, rowMajorStrides(sizes)))
    redraw(declared, stride);
  redraw(offset, 0);
  return MemRefType::get(
      shape, memref.getElementType(),
      StridedLayoutAttr::get(site.context(), offset, strides),
      memref.getMemorySpace());
}

void emitAnyCast(Site &site, Value shaped) {
  auto type = cast<ShapedType>(shaped.getType());
  Operation *producer = shaped.getDefiningOp();
  if (isa_and_present<tensor::CastOp, memref::CastOp>(producer) &&
      site.chance(25)) {
    castTo(site, shaped, producer->getOperand(0).getType());
  } else if (type.hasRank() && site.chance(site.policy.unranked)) {
    castTo(site, shaped, withoutRank(type));
  } else {
    auto [refine, hide] = site.random.pick<std::pair<int, int>>(
        {{75, 0}, {75, 0}, {0, 70}, {50, 40}});
    castTo(site, shaped, drawCastType(site, shaped, refine, hide));
  }
}

void emitShapeQuery(Site &site, Value shaped) {
  auto type = cast<ShapedType>(shaped.getType());
  size_t rank = site.witness.sizes(shaped).size();
  if (site.chance(10)) {
    if (isa<TensorType>(type))
      site.emit<tensor::RankOp>(shaped);
    else
      site.emit<memref::RankOp>(shaped);
    return;
  }
  // Asking about a value without dimensions is undefined, and valid only while
  // its rank is hidden.
  if (rank == 0 && type.hasRank())
    shaped = castTo(site, shaped, withoutRank(type));
  site.offer(sizeOf(site, shaped, rank ? site.random.below(rank) : 0));
}

ShapedType withoutRank(ShapedType type) {
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return UnrankedMemRefType::get(type.getElementType(),
                                   memref.getMemorySpace());
  return UnrankedTensorType::get(type.getElementType());
}

} // namespace foldfuzz
