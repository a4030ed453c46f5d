// Relates and draws the types of an op that is built from an example.
#include "generators/examples/Analogy.h"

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
    return tensorType(shape, tensor.getElementType(), labelOf(type));
  if (auto memref = dyn_cast<MemRefType>(type)) {
    if (memref.getLayout().isIdentity())
      return MemRefType::get(shape, memref.getElementType(),
                             MemRefLayoutAttrInterface(), labelOf(type));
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

int64_t Analogy::size(int64_t number, size_t dim) const {
  ShapedType was = from ? asRanked(from) : nullptr;
  ShapedType is = to ? asRanked(to) : nullptr;
  if (!was || !is || was.getRank() != is.getRank())
    return number;
  ArrayRef<int64_t> shape = was.getShape();
  if (dim >= shape.size() || shape[dim] != number)
    dim = llvm::find(shape, number) - shape.begin();
  return dim < shape.size() ? is.getDimSize(dim) : number;
}

Type Analogy::operator()(Type type) const {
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
                        labelOf(type) == labelOf(from);
  type = withShape(type, shape);
  return sharesEncoding ? withEncoding(type, labelOf(to)) : type;
}

static Type drawOtherElement(Site &site, Type type,
                             const LearntDialect &dialect) {
  Type element = elementOf(type);
  if (!element.isIntOrIndexOrFloat() || site.chance(15)) {
    Type seen = elementOf(site.random.pick(dialect.types));
    bool fits = element.isIntOrIndexOrFloat()
                    ? seen.isIntOrIndexOrFloat()
                    : seen.getTypeID() == element.getTypeID();
    return fits ? holding(type, seen) : type;
  }
  // Most dialects take the common widths, and few the policy's odd ones.
  if (isa<IntegerType>(element) && site.chance(60))
    return holding(type,
                   site.builder.getIntegerType(site.random.pick({8, 16, 64})));
  Scalars kind = site.chance(25)           ? anyScalar
                 : isa<FloatType>(element) ? Floats
                                           : Integers;
  return holding(type, drawScalarType(site, kind));
}

static Type drawEncoded(Site &site, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor)
    return type;
  return withEncoding(
      type, randomEncoding(site.random, tensor, site.policy.extraEncodings));
}

/// A scalar in a tensor or a vector, or a container's element alone.
static Type drawOtherContainer(Site &site, Type type) {
  Type element = elementOf(type);
  if (isContainer(type) || !element.isIntOrIndexOrFloat())
    return element;
  if (site.chance(20))
    return drawVectorType(site, element);
  return RankedTensorType::get(drawSizes(site), element);
}

Type drawRelative(Site &site, Type type, const LearntDialect &dialect) {
  if (site.chance(isContainer(type) ? 8 : 35))
    type = drawOtherContainer(site, type);
  if (site.chance(75))
    type = drawOtherElement(site, type, dialect);
  if (ShapedType ranked = asRanked(type)) {
    Sizes shape(ranked.getShape());
    unsigned redrawn = site.random.pick({0, 30, 100});
    for (int64_t &size : shape)
      if (ShapedType::isDynamic(size) || site.chance(redrawn))
        size = drawSize(site);
    type = withShape(type, site.chance(15) ? drawSizes(site) : shape);
  }
  return site.chance(site.policy.encoded) ? drawEncoded(site, type) : type;
}

Type drawLooser(Site &site, Type type) {
  ShapedType ranked = asRanked(type);
  return ranked ? withShape(type, drawShape(site, ranked.getShape())) : type;
}

Type drawOddOneOut(Site &site, Type type, const LearntDialect &dialect) {
  ShapedType ranked = asRanked(type);
  if (!ranked || ranked.getRank() == 0 || site.chance(20))
    return drawOtherElement(site, type, dialect);
  if (!isa<VectorType>(type) && site.chance(site.policy.unranked))
    return withoutRank(ranked);
  if (site.chance(site.policy.encoded / 3))
    return labelOf(type) ? withEncoding(type, {}) : drawEncoded(site, type);
  Sizes shape(ranked.getShape());
  int64_t &size = shape[site.random.below(shape.size())];
  size =
      ShapedType::isStatic(size) && site.chance(65) ? ShapedType::kDynamic : 1;
  return withShape(type, shape);
}

} // namespace foldfuzz
