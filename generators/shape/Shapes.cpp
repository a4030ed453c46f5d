#include "generators/shape/Shapes.h"

#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz {

static bool mayHoldErrors(ValueRange operands) {
  return llvm::any_of(operands.getTypes(),
                      llvm::IsaPred<shape::ShapeType, shape::SizeType>);
}

Type drawShapeType(Site &site, ValueRange operands, int64_t rank) {
  if (mayHoldErrors(operands) || site.chance(site.policy.fallible))
    return shape::ShapeType::get(site.context());
  return shape::getExtentTensorType(
      site.context(),
      site.chance(site.policy.dynamic / 2) ? ShapedType::kDynamic : rank);
}

Type drawSizeType(Site &site, ValueRange operands) {
  if (mayHoldErrors(operands) || site.chance(site.policy.fallible))
    return shape::SizeType::get(site.context());
  return site.builder.getIndexType();
}

Value offerShape(Site &site, Value shape, ArrayRef<int64_t> extents) {
  site.witness.setExtents(shape, extents);
  site.offer(shape);
  return shape;
}

Value sizeWith(Site &site, int64_t number) {
  if (!site.chance(site.policy.fallible))
    return indexOperand(site, number);
  if (site.chance(25))
    return site.create<shape::IndexToSizeOp>(indexOperand(site, number));
  if (site.chance(25))
    return newValue(site, shape::SizeType::get(site.context()));
  return site.create<shape::ConstSizeOp>(
      site.chance(site.policy.hostile) ? hostileIndex(site.random) : number);
}

static Value constantShape(Site &site, Type type, Sizes extents) {
  if (!extents.empty() && site.chance(site.policy.hostile))
    extents[site.random.below(extents.size())] = hostileIndex(site.random);
  DenseIntElementsAttr value = site.builder.getIndexTensorAttr(extents);
  if (isa<shape::ShapeType>(type))
    return site.create<shape::ConstShapeOp>(type, value);
  Value exact =
      site.chance(site.policy.resource)
          ? constant(site, resourceConstant(site.random, value.getType()))
      : site.chance(25) ? constant(site, cast<TypedAttr>(value))
                        : site.create<shape::ConstShapeOp>(value);
  return exact.getType() == type && site.chance(90) ? exact
                                                    : castTo(site, exact, type);
}

Value measure(Site &site, Value shaped, Type type) {
  // MLIR breaks every `shape_of` of a static shape with this type, and a
  // program shows nothing after its first fault, so most are converted.
  if (isa<TensorType>(type) || site.chance(8) ||
      !cast<ShapedType>(shaped.getType()).hasStaticShape())
    return site.create<shape::ShapeOfOp>(type, shaped);
  return site.create<shape::FromExtentTensorOp>(
      site.create<shape::ShapeOfOp>(shaped));
}

Value shapeWith(Site &site, ArrayRef<int64_t> extents) {
  int64_t rank = std::ssize(extents);
  Type type = drawShapeType(site, {}, rank);
  Value shape;
  if (site.chance(2 * site.policy.poison)) {
    shape = poison(site, type);
  } else if (site.chance(20 + site.policy.constant / 2)) {
    shape = constantShape(site, type, Sizes(extents));
  } else if (site.chance(45)) {
    auto ofSizes = site.chance(85) ? tensorOfSizes : memRefOfSizes;
    Sizes sizes(extents);
    for (int64_t &size : sizes)
      size = std::clamp<int64_t>(size, 0, site.policy.maxSize);
    Value shaped = ofSizes(site, drawElementType(site), sizes);
    if (site.chance(site.policy.unranked))
      shaped = newArgument(
          site, withoutRank(cast<ShapedType>(shaped.getType())), sizes);
    shape = measure(site, shaped, type);
  } else if (isa<TensorType>(type)) {
    shape = newArgument(site, type, rank);
    if (site.chance(site.policy.cast))
      shape = castTo(site, shape, drawCastType(site, shape, 70, 70));
  } else if (rank && site.chance(50)) {
    // An empty list is valid, but does not parse.
    SmallVector<Value> sizes;
    for (int64_t extent : extents)
      sizes.push_back(sizeWith(site, extent));
    shape = site.create<shape::FromExtentsOp>(sizes);
  } else if (site.chance(15)) {
    shape = site.create<shape::ShapeOfOp>(
        newArgument(site, shape::ValueShapeType::get(site.context())));
  } else {
    shape = newArgument(site, type);
  }
  site.witness.setExtents(shape, extents);
  return shape;
}

static bool isShape(Site &site, Value value) {
  constexpr int64_t maxRank = 8;
  if (shape::isExtentTensorType(value.getType()))
    return site.witness.sizes(value).front() <= maxRank;
  return isa<shape::ShapeType>(value.getType()) &&
         std::ssize(site.witness.extents(value)) <= maxRank;
}

Value someShape(Site &site) {
  Value old = reuse(site, [&](Value value) { return isShape(site, value); });
  return old && site.chance(75) ? old : shapeWith(site, drawSizes(site));
}

SmallVector<Value> relatedShapes(Site &site, Relation relation,
                                 unsigned least) {
  SmallVector<Value> shapes{someShape(site)};
  Sizes first = site.witness.extents(shapes.front());
  size_t count = std::max(least, site.random.pick({1u, 2u, 2u, 2u, 3u, 3u}));
  while (shapes.size() < count) {
    Sizes extents = first;
    if (relation == Relation::Broadcastable) {
      if (site.chance(50))
        extents.erase(extents.begin(),
                      extents.begin() + site.random.below(extents.size() + 1));
      for (int64_t &extent : extents)
        if (site.chance(30))
          extent = extent == 1 ? drawSize(site) : 1;
    }
    shapes.push_back(site.chance(18)   ? site.random.pick(shapes)
                     : site.chance(10) ? someShape(site)
                                       : shapeWith(site, extents));
  }
  site.random.shuffle(shapes);
  return shapes;
}

void registerShapeRecipes(RecipeTable &table) {
  registerShapeConstraintRecipes(table);
  registerShapeExtentRecipes(table);
}

} // namespace foldfuzz
