// Relates and draws the types of an op that is built from an example.
#include "generators/examples/TypeSubstitution.h"

#include "generators/core/Attributes.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "lib/edit/Retype.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// Other shaped types have rules of their own, and are only taken as they are.
static ShapedType asRanked(Type type) {
  return isa<RankedTensorType, MemRefType, VectorType>(type)
             ? cast<ShapedType>(type)
             : ShapedType();
}

static bool isContainer(Type type) {
  return isa<TensorType, BaseMemRefType, VectorType>(type);
}

static Type elementOf(Type type) {
  return isContainer(type) ? cast<ShapedType>(type).getElementType() : type;
}

bool areSensible(ArrayRef<int64_t> shape) {
  constexpr int64_t largest = 1 << 16;
  return llvm::all_of(shape, [](int64_t size) {
    return ShapedType::isDynamic(size) || (size >= 0 && size <= largest);
  });
}

Type withShape(Type type, ArrayRef<int64_t> shape) {
  if (auto tensor = dyn_cast<TensorType>(type))
    return tensorType(shape, tensor.getElementType(), encodingOrSpaceOf(type));
  if (auto memref = dyn_cast<MemRefType>(type)) {
    if (memref.getLayout().isIdentity())
      return MemRefType::get(shape, memref.getElementType(),
                             MemRefLayoutAttrInterface(),
                             encodingOrSpaceOf(type));
    return std::ssize(shape) == memref.getRank() ? memref.clone(shape) : type;
  }
  auto vector = dyn_cast<VectorType>(type);
  if (!vector || llvm::any_of(shape, [](int64_t size) { return size < 1; }))
    return type;
  SmallVector<bool> scalable(vector.getScalableDims());
  scalable.resize(shape.size());
  return VectorType::get(shape, vector.getElementType(), scalable);
}

static Type withEncoding(Type type, Attribute encoding) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor
             ? tensorType(tensor.getShape(), tensor.getElementType(), encoding)
             : type;
}

/// `container` around `element`, unless it cannot hold that.
static Type holding(Type container, Type element) {
  if (!isContainer(container))
    return element;
  if (auto tensor = dyn_cast<RankedTensorType>(container);
      tensor && TensorType::isValidElementType(element))
    return tensorType(tensor.getShape(), element, tensor.getEncoding());
  return element.isIntOrIndexOrFloat() ? withElement(container, element)
                                       : container;
}

int64_t TypeSubstitution::size(int64_t number, size_t dim) const {
  ShapedType was = from ? asRanked(from) : nullptr;
  ShapedType is = to ? asRanked(to) : nullptr;
  if (!was || !is || was.getRank() != is.getRank())
    return number;
  ArrayRef<int64_t> shape = was.getShape();
  if (dim >= shape.size() || shape[dim] != number)
    dim = llvm::find(shape, number) - shape.begin();
  return dim < shape.size() ? is.getDimSize(dim) : number;
}

Type TypeSubstitution::operator()(Type type) const {
  if (!from || type == from)
    return from ? to : type;
  Type element = elementOf(type);
  // Only the element tells the two apart, as with the result of a comparison.
  if (isContainer(type) && holding(from, element) == type)
    return holding(to, element);
  if (element == elementOf(from))
    type = holding(type, elementOf(to));
  ShapedType ranked = asRanked(type);
  if (!ranked)
    return type;
  Sizes shape(ranked.getShape());
  for (auto [dim, number] : llvm::enumerate(shape))
    number = size(number, dim);
  bool sharesEncoding = isa<RankedTensorType>(type) &&
                        isa<RankedTensorType>(to) &&
                        encodingOrSpaceOf(type) == encodingOrSpaceOf(from);
  type = withShape(type, shape);
  return sharesEncoding ? withEncoding(type, encodingOrSpaceOf(to)) : type;
}

static Type drawOtherElement(BuildContext &ctx, Type type,
                             const DialectExamples &dialect) {
  Type element = elementOf(type);
  if (!element.isIntOrIndexOrFloat() || ctx.chance(15)) {
    Type seen = elementOf(ctx.random.pick(dialect.types));
    bool fits = element.isIntOrIndexOrFloat()
                    ? seen.isIntOrIndexOrFloat()
                    : seen.getTypeID() == element.getTypeID();
    return fits ? holding(type, seen) : type;
  }
  // Most dialects take the common widths, and few the policy's odd ones.
  if (isa<IntegerType>(element) && ctx.chance(60))
    return holding(type,
                   ctx.builder.getIntegerType(ctx.random.pick({8, 16, 64})));
  Scalars kind = ctx.chance(25)            ? anyScalar
                 : isa<FloatType>(element) ? Floats
                                           : Integers;
  return holding(type, drawScalarType(ctx, kind));
}

static Type drawEncoded(BuildContext &ctx, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor)
    return type;
  return withEncoding(
      type, randomEncoding(ctx.random, tensor, ctx.policy.extraEncodings));
}

/// A scalar in a tensor or a vector, or a container's element alone.
static Type drawOtherContainer(BuildContext &ctx, Type type) {
  Type element = elementOf(type);
  if (isContainer(type) || !element.isIntOrIndexOrFloat())
    return element;
  if (ctx.chance(20))
    return drawVectorType(ctx, element);
  return RankedTensorType::get(drawSizes(ctx), element);
}

Type drawSimilarType(BuildContext &ctx, Type type,
                     const DialectExamples &dialect) {
  if (ctx.chance(isContainer(type) ? 8 : 35))
    type = drawOtherContainer(ctx, type);
  if (ctx.chance(75))
    type = drawOtherElement(ctx, type, dialect);
  if (ShapedType ranked = asRanked(type)) {
    Sizes shape(ranked.getShape());
    unsigned redrawn = ctx.random.pick({0, 30, 100});
    for (int64_t &size : shape)
      if (ShapedType::isDynamic(size) || ctx.chance(redrawn))
        size = drawSize(ctx);
    type = withShape(type, ctx.chance(15) ? drawSizes(ctx) : shape);
  }
  return ctx.chance(ctx.policy.encoded) ? drawEncoded(ctx, type) : type;
}

Type drawDynamicType(BuildContext &ctx, Type type) {
  ShapedType ranked = asRanked(type);
  return ranked ? withShape(type, drawShape(ctx, ranked.getShape())) : type;
}

Type drawMismatchedType(BuildContext &ctx, Type type,
                        const DialectExamples &dialect) {
  ShapedType ranked = asRanked(type);
  if (!ranked || ranked.getRank() == 0 || ctx.chance(20))
    return drawOtherElement(ctx, type, dialect);
  if (!isa<VectorType>(type) && ctx.chance(ctx.policy.unranked))
    return withoutRank(ranked);
  if (ctx.chance(ctx.policy.encoded / 3))
    return encodingOrSpaceOf(type) ? withEncoding(type, {})
                                   : drawEncoded(ctx, type);
  Sizes shape(ranked.getShape());
  int64_t &size = shape[ctx.random.below(shape.size())];
  size =
      ShapedType::isStatic(size) && ctx.chance(65) ? ShapedType::kDynamic : 1;
  return withShape(type, shape);
}

} // namespace foldfuzz
