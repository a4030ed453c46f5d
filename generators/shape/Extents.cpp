// Recipes that compute shapes and sizes from each other.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/shape/Shapes.h"

#include "mlir/Dialect/Shape/IR/Shape.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

static void buildBroadcast(BuildContext &ctx) {
  SmallVector<Value> shapes = relatedShapes(ctx, Relation::Broadcastable, 1);
  Sizes result;
  for (Value shape : shapes) {
    Sizes extents = ctx.concrete.extents(shape);
    if (extents.size() > result.size())
      std::swap(extents, result);
    for (auto [extent, joined] :
         llvm::zip(llvm::reverse(extents), llvm::reverse(result)))
      joined = joined == 1 ? extent : joined;
  }
  Type type = drawShapeType(ctx, shapes, std::ssize(result));
  StringAttr error =
      ctx.chance(15) ? ctx.builder.getStringAttr("mismatch") : StringAttr();
  offerShape(ctx, ctx.create<shape::BroadcastOp>(type, shapes, error), result);
}

static void buildAny(BuildContext &ctx) {
  SmallVector<Value> shapes = relatedShapes(ctx, Relation::Equal, 1);
  Sizes extents = ctx.concrete.extents(shapes.front());
  Type type = drawShapeType(ctx, shapes, std::ssize(extents));
  offerShape(ctx, ctx.create<shape::AnyOp>(type, shapes), extents);
}

static void buildConcat(BuildContext &ctx) {
  Value lhs = someShape(ctx), rhs = someShape(ctx);
  Sizes extents = ctx.concrete.extents(lhs);
  extents.append(ctx.concrete.extents(rhs));
  Type type = drawShapeType(ctx, {lhs, rhs}, std::ssize(extents));
  offerShape(ctx, ctx.create<shape::ConcatOp>(type, lhs, rhs), extents);
}

static void buildSplit(BuildContext &ctx) {
  Value whole = someShape(ctx);
  Sizes extents = ctx.concrete.extents(whole);
  int64_t rank = std::ssize(extents), point = ctx.random.between(0, rank);
  // A negative index counts from the end.
  Value index = point < rank && ctx.chance(35) ? indexOperand(ctx, point - rank)
                                               : sizeWith(ctx, point);
  Type head = drawShapeType(ctx, {whole, index}, point);
  Type tail = drawShapeType(ctx, {whole, index}, rank - point);
  auto op = ctx.create<shape::SplitAtOp>(head, tail, whole, index);
  offerShape(ctx, op.getHead(), ArrayRef(extents).take_front(point));
  offerShape(ctx, op.getTail(), ArrayRef(extents).drop_front(point));
}

/// Converts a shape to another of its forms.
static Value convertShape(BuildContext &ctx, Value shape) {
  Sizes extents = ctx.concrete.extents(shape);
  Type tensor = shape::getExtentTensorType(
      ctx.context(),
      ctx.chance(20) ? ShapedType::kDynamic : std::ssize(extents));
  Value result;
  if (!isa<TensorType>(shape.getType()) || ctx.chance(15))
    result = ctx.create<shape::ToExtentTensorOp>(tensor, shape);
  else if (ctx.chance(30))
    result = ctx.create<shape::FromExtentTensorOp>(shape);
  else if (ctx.chance(ctx.policy.encoded))
    result = ctx.create<tensor::CastOp>(
        drawTensorType(ctx, ctx.concrete.sizes(shape),
                       ctx.builder.getIndexType()),
        shape);
  else
    result =
        ctx.create<tensor::CastOp>(drawCastType(ctx, shape, 80, 60), shape);
  return offerShape(ctx, result, extents);
}

static void buildConversion(BuildContext &ctx) {
  convertShape(ctx, someShape(ctx));
}

/// Asks a shape for its rank, its number of elements or an extent.
static void query(BuildContext &ctx, Value shape) {
  int64_t rank = std::ssize(ctx.concrete.extents(shape));
  if (ctx.chance(30)) {
    ctx.emit<shape::RankOp>(drawSizeType(ctx, shape), shape);
  } else if (rank == 0 || ctx.chance(25)) {
    ctx.emit<shape::NumElementsOp>(drawSizeType(ctx, shape), shape);
  } else if (isa<TensorType>(shape.getType()) && ctx.chance(45)) {
    ctx.emit<tensor::ExtractOp>(shape, indexBelow(ctx, rank));
  } else {
    Value dimension = sizeWith(ctx, ctx.random.between(0, rank - 1));
    ctx.emit<shape::GetExtentOp>(drawSizeType(ctx, {shape, dimension}), shape,
                                 dimension);
  }
}

static void buildQuery(BuildContext &ctx) { query(ctx, someShape(ctx)); }

static void buildShapeOf(BuildContext &ctx) {
  if (ctx.chance(30))
    growOneOf(ctx, {"tensor.reshape"});
  Value shaped = ctx.chance(85) ? someTensor(ctx, {.unranked = true})
                                : someMemRef(ctx, {.unranked = true});
  Sizes extents = ctx.concrete.sizes(shaped);
  if (!extents.empty() && ctx.chance(20)) {
    Value dimension = sizeWith(ctx, ctx.random.below(extents.size()));
    ctx.emit<shape::DimOp>(drawSizeType(ctx, dimension), shaped, dimension);
    return;
  }
  Type type = drawShapeType(ctx, {}, std::ssize(extents));
  Value shape = offerShape(ctx, measure(ctx, shaped, type), extents);
  if (ctx.chance(35))
    convertShape(ctx, shape);
  else if (ctx.chance(50))
    query(ctx, shape);
}

static Value someSize(BuildContext &ctx) {
  Value old = reuse(ctx, [](Value value) {
    return isa<IndexType, shape::SizeType>(value.getType());
  });
  return old && ctx.chance(60) ? old : sizeWith(ctx, ctx.random.between(0, 9));
}

static void buildArithmetic(BuildContext &ctx) {
  Value lhs = someSize(ctx);
  bool divides = ctx.chance(35);
  Value rhs = ctx.chance(25) ? someSize(ctx)
                             : sizeWith(ctx, ctx.random.between(divides, 4));
  if (divides && ctx.chance(30))
    lhs = indexOperand(ctx, ctx.random.between(-9, -1));
  Type type = drawSizeType(ctx, {lhs, rhs});
  if (divides)
    ctx.emit<shape::DivOp>(type, lhs, rhs);
  else if (ctx.chance(55))
    ctx.emit<shape::AddOp>(type, lhs, rhs);
  else
    ctx.emit<shape::MulOp>(type, lhs, rhs);
}

static Value convertSize(BuildContext &ctx, Value size) {
  if (size.getType().isIndex() && ctx.chance(90))
    return ctx.emit<shape::IndexToSizeOp>(size);
  return ctx.emit<shape::SizeToIndexOp>(size);
}

static void buildSizeConversion(BuildContext &ctx) {
  Value size = ctx.chance(30)
                   ? valueOfType(ctx, shape::SizeType::get(ctx.context()))
                   : someSize(ctx);
  do
    size = convertSize(ctx, size);
  while (ctx.chance(50));
}

/// These ops take only the types that can hold an error.
static void buildMinMax(BuildContext &ctx) {
  Type type = ctx.chance(50) ? Type(shape::ShapeType::get(ctx.context()))
                             : shape::SizeType::get(ctx.context());
  Value lhs = valueOfType(ctx, type);
  Value rhs = ctx.chance(50) ? lhs : newValue(ctx, type);
  Value result;
  if (ctx.chance(20))
    result = ctx.emit<shape::MeetOp>(type, lhs, rhs, StringAttr());
  else if (ctx.chance(50))
    result = ctx.emit<shape::MinOp>(type, lhs, rhs);
  else
    result = ctx.emit<shape::MaxOp>(type, lhs, rhs);
  ctx.concrete.copy(lhs, result);
}

void registerShapeExtentRecipes(RecipeTable &table) {
  table.add({
      {"shape.broadcast", 18, buildBroadcast},
      {"shape.any", 3, buildAny},
      {"shape.concat", 4, buildConcat},
      {"shape.split_at", 4, buildSplit},
      {"shape.convert", 6, buildConversion},
      {"shape.query", 8, buildQuery},
      {"shape.shape_of", 12, buildShapeOf},
      {"shape.arithmetic", 7, buildArithmetic},
      {"shape.convert-size", 5, buildSizeConversion},
      {"shape.minmax", 2, buildMinMax},
  });
}

} // namespace foldfuzz
