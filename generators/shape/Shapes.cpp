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

Type drawShapeType(BuildContext &ctx, ValueRange operands, int64_t rank) {
  if (mayHoldErrors(operands) || ctx.chance(ctx.policy.fallible))
    return shape::ShapeType::get(ctx.context());
  return shape::getExtentTensorType(
      ctx.context(),
      ctx.chance(ctx.policy.dynamic / 2) ? ShapedType::kDynamic : rank);
}

Type drawSizeType(BuildContext &ctx, ValueRange operands) {
  if (mayHoldErrors(operands) || ctx.chance(ctx.policy.fallible))
    return shape::SizeType::get(ctx.context());
  return ctx.builder.getIndexType();
}

Value offerShape(BuildContext &ctx, Value shape, ArrayRef<int64_t> extents) {
  ctx.concrete.setExtents(shape, extents);
  ctx.offer(shape);
  return shape;
}

Value sizeWith(BuildContext &ctx, int64_t number) {
  if (!ctx.chance(ctx.policy.fallible))
    return indexOperand(ctx, number);
  if (ctx.chance(25))
    return ctx.create<shape::IndexToSizeOp>(indexOperand(ctx, number));
  if (ctx.chance(25))
    return newValue(ctx, shape::SizeType::get(ctx.context()));
  return ctx.create<shape::ConstSizeOp>(
      ctx.chance(ctx.policy.illegal) ? illegalIndex(ctx.random) : number);
}

static Value constantShape(BuildContext &ctx, Type type, Sizes extents) {
  if (!extents.empty() && ctx.chance(ctx.policy.illegal))
    extents[ctx.random.below(extents.size())] = illegalIndex(ctx.random);
  DenseIntElementsAttr value = ctx.builder.getIndexTensorAttr(extents);
  if (isa<shape::ShapeType>(type))
    return ctx.create<shape::ConstShapeOp>(type, value);
  Value exact =
      ctx.chance(ctx.policy.resource)
          ? constant(ctx, resourceConstant(ctx.random, value.getType()))
      : ctx.chance(25) ? constant(ctx, cast<TypedAttr>(value))
                       : ctx.create<shape::ConstShapeOp>(value);
  return exact.getType() == type && ctx.chance(90) ? exact
                                                   : castTo(ctx, exact, type);
}

Value measure(BuildContext &ctx, Value shaped, Type type) {
  // MLIR breaks every `shape_of` of a static shape with this type, and a
  // program shows nothing after its first fault, so most are converted.
  if (isa<TensorType>(type) || ctx.chance(8) ||
      !cast<ShapedType>(shaped.getType()).hasStaticShape())
    return ctx.create<shape::ShapeOfOp>(type, shaped);
  return ctx.create<shape::FromExtentTensorOp>(
      ctx.create<shape::ShapeOfOp>(shaped));
}

Value shapeWith(BuildContext &ctx, ArrayRef<int64_t> extents) {
  int64_t rank = std::ssize(extents);
  Type type = drawShapeType(ctx, {}, rank);
  Value shape;
  if (ctx.chance(2 * ctx.policy.poison)) {
    shape = poison(ctx, type);
  } else if (ctx.chance(20 + ctx.policy.constant / 2)) {
    shape = constantShape(ctx, type, Sizes(extents));
  } else if (ctx.chance(45)) {
    auto ofSizes = ctx.chance(85) ? tensorOfSizes : memRefOfSizes;
    Sizes sizes(extents);
    for (int64_t &size : sizes)
      size = std::clamp<int64_t>(size, 0, ctx.policy.maxSize);
    Value shaped = ofSizes(ctx, drawElementType(ctx), sizes);
    if (ctx.chance(ctx.policy.unranked))
      shaped = newArgument(ctx, withoutRank(cast<ShapedType>(shaped.getType())),
                           sizes);
    shape = measure(ctx, shaped, type);
  } else if (isa<TensorType>(type)) {
    shape = newArgument(ctx, type, rank);
    if (ctx.chance(ctx.policy.cast))
      shape = castTo(ctx, shape, drawCastType(ctx, shape, 70, 70));
  } else if (rank && ctx.chance(50)) {
    // An empty list is valid, but does not parse.
    SmallVector<Value> sizes;
    for (int64_t extent : extents)
      sizes.push_back(sizeWith(ctx, extent));
    shape = ctx.create<shape::FromExtentsOp>(sizes);
  } else if (ctx.chance(15)) {
    shape = ctx.create<shape::ShapeOfOp>(
        newArgument(ctx, shape::ValueShapeType::get(ctx.context())));
  } else {
    shape = newArgument(ctx, type);
  }
  ctx.concrete.setExtents(shape, extents);
  return shape;
}

static bool isShape(BuildContext &ctx, Value value) {
  constexpr int64_t maxRank = 8;
  if (shape::isExtentTensorType(value.getType()))
    return ctx.concrete.sizes(value).front() <= maxRank;
  return isa<shape::ShapeType>(value.getType()) &&
         std::ssize(ctx.concrete.extents(value)) <= maxRank;
}

Value someShape(BuildContext &ctx) {
  Value old = reuse(ctx, [&](Value value) { return isShape(ctx, value); });
  return old && ctx.chance(75) ? old : shapeWith(ctx, drawSizes(ctx));
}

SmallVector<Value> relatedShapes(BuildContext &ctx, Relation relation,
                                 unsigned least) {
  SmallVector<Value> shapes{someShape(ctx)};
  Sizes first = ctx.concrete.extents(shapes.front());
  size_t count = std::max(least, ctx.random.pick({1u, 2u, 2u, 2u, 3u, 3u}));
  while (shapes.size() < count) {
    Sizes extents = first;
    if (relation == Relation::Broadcastable) {
      if (ctx.chance(50))
        extents.erase(extents.begin(),
                      extents.begin() + ctx.random.below(extents.size() + 1));
      for (int64_t &extent : extents)
        if (ctx.chance(30))
          extent = extent == 1 ? drawSize(ctx) : 1;
    }
    shapes.push_back(ctx.chance(18)   ? ctx.random.pick(shapes)
                     : ctx.chance(10) ? someShape(ctx)
                                      : shapeWith(ctx, extents));
  }
  ctx.random.shuffle(shapes);
  return shapes;
}

void registerShapeRecipes(RecipeTable &table) {
  registerShapeConstraintRecipes(table);
  registerShapeExtentRecipes(table);
}

} // namespace foldfuzz
