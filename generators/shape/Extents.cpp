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

static void buildBroadcast(Site &site) {
  SmallVector<Value> shapes = relatedShapes(site, Relation::Broadcastable, 1);
  Sizes result;
  for (Value shape : shapes) {
    Sizes extents = site.witness.extents(shape);
    if (extents.size() > result.size())
      std::swap(extents, result);
    for (auto [extent, joined] :
         llvm::zip(llvm::reverse(extents), llvm::reverse(result)))
      joined = joined == 1 ? extent : joined;
  }
  Type type = drawShapeType(site, shapes, std::ssize(result));
  StringAttr error =
      site.chance(15) ? site.builder.getStringAttr("mismatch") : StringAttr();
  offerShape(site, site.create<shape::BroadcastOp>(type, shapes, error),
             result);
}

static void buildAny(Site &site) {
  SmallVector<Value> shapes = relatedShapes(site, Relation::Equal, 1);
  Sizes extents = site.witness.extents(shapes.front());
  Type type = drawShapeType(site, shapes, std::ssize(extents));
  offerShape(site, site.create<shape::AnyOp>(type, shapes), extents);
}

static void buildConcat(Site &site) {
  Value lhs = someShape(site), rhs = someShape(site);
  Sizes extents = site.witness.extents(lhs);
  extents.append(site.witness.extents(rhs));
  Type type = drawShapeType(site, {lhs, rhs}, std::ssize(extents));
  offerShape(site, site.create<shape::ConcatOp>(type, lhs, rhs), extents);
}

static void buildSplit(Site &site) {
  Value whole = someShape(site);
  Sizes extents = site.witness.extents(whole);
  int64_t rank = std::ssize(extents), point = site.random.between(0, rank);
  // A negative index counts from the end.
  Value index = point < rank && site.chance(35)
                    ? indexOperand(site, point - rank)
                    : sizeWith(site, point);
  Type head = drawShapeType(site, {whole, index}, point);
  Type tail = drawShapeType(site, {whole, index}, rank - point);
  auto op = site.create<shape::SplitAtOp>(head, tail, whole, index);
  offerShape(site, op.getHead(), ArrayRef(extents).take_front(point));
  offerShape(site, op.getTail(), ArrayRef(extents).drop_front(point));
}

/// Converts a shape to another of its forms.
static Value convertShape(Site &site, Value shape) {
  Sizes extents = site.witness.extents(shape);
  Type tensor = shape::getExtentTensorType(
      site.context(),
      site.chance(20) ? ShapedType::kDynamic : std::ssize(extents));
  Value result;
  if (!isa<TensorType>(shape.getType()) || site.chance(15))
    result = site.create<shape::ToExtentTensorOp>(tensor, shape);
  else if (site.chance(30))
    result = site.create<shape::FromExtentTensorOp>(shape);
  else if (site.chance(site.policy.encoded))
    result = site.create<tensor::CastOp>(
        drawTensorType(site, site.witness.sizes(shape),
                       site.builder.getIndexType()),
        shape);
  else
    result =
        site.create<tensor::CastOp>(drawCastType(site, shape, 80, 60), shape);
  return offerShape(site, result, extents);
}

static void buildConversion(Site &site) { convertShape(site, someShape(site)); }

/// Asks a shape for its rank, its number of elements or an extent.
static void query(Site &site, Value shape) {
  int64_t rank = std::ssize(site.witness.extents(shape));
  if (site.chance(30)) {
    site.emit<shape::RankOp>(drawSizeType(site, shape), shape);
  } else if (rank == 0 || site.chance(25)) {
    site.emit<shape::NumElementsOp>(drawSizeType(site, shape), shape);
  } else if (isa<TensorType>(shape.getType()) && site.chance(45)) {
    site.emit<tensor::ExtractOp>(shape, indexBelow(site, rank));
  } else {
    Value dimension = sizeWith(site, site.random.between(0, rank - 1));
    site.emit<shape::GetExtentOp>(drawSizeType(site, {shape, dimension}), shape,
                                  dimension);
  }
}

static void buildQuery(Site &site) { query(site, someShape(site)); }

static void buildShapeOf(Site &site) {
  if (site.chance(30))
    growOneOf(site, {"tensor.reshape"});
  Value shaped = site.chance(85) ? someTensor(site, {.unranked = true})
                                 : someMemRef(site, {.unranked = true});
  Sizes extents = site.witness.sizes(shaped);
  if (!extents.empty() && site.chance(20)) {
    Value dimension = sizeWith(site, site.random.below(extents.size()));
    site.emit<shape::DimOp>(drawSizeType(site, dimension), shaped, dimension);
    return;
  }
  Type type = drawShapeType(site, {}, std::ssize(extents));
  Value shape = offerShape(site, measure(site, shaped, type), extents);
  if (site.chance(35))
    convertShape(site, shape);
  else if (site.chance(50))
    query(site, shape);
}

static Value someSize(Site &site) {
  Value old = reuse(site, [](Value value) {
    return isa<IndexType, shape::SizeType>(value.getType());
  });
  return old && site.chance(60) ? old
                                : sizeWith(site, site.random.between(0, 9));
}

static void buildArithmetic(Site &site) {
  Value lhs = someSize(site);
  bool divides = site.chance(35);
  Value rhs = site.chance(25) ? someSize(site)
                              : sizeWith(site, site.random.between(divides, 4));
  if (divides && site.chance(30))
    lhs = indexOperand(site, site.random.between(-9, -1));
  Type type = drawSizeType(site, {lhs, rhs});
  if (divides)
    site.emit<shape::DivOp>(type, lhs, rhs);
  else if (site.chance(55))
    site.emit<shape::AddOp>(type, lhs, rhs);
  else
    site.emit<shape::MulOp>(type, lhs, rhs);
}

static Value convertSize(Site &site, Value size) {
  if (size.getType().isIndex() && site.chance(90))
    return site.emit<shape::IndexToSizeOp>(size);
  return site.emit<shape::SizeToIndexOp>(size);
}

static void buildSizeConversion(Site &site) {
  Value size = site.chance(30)
                   ? valueOfType(site, shape::SizeType::get(site.context()))
                   : someSize(site);
  do
    size = convertSize(site, size);
  while (site.chance(50));
}

/// These ops take only the types that can hold an error.
static void buildMinMax(Site &site) {
  Type type = site.chance(50) ? Type(shape::ShapeType::get(site.context()))
                              : shape::SizeType::get(site.context());
  Value lhs = valueOfType(site, type);
  Value rhs = site.chance(50) ? lhs : newValue(site, type);
  Value result;
  if (site.chance(20))
    result = site.emit<shape::MeetOp>(type, lhs, rhs, StringAttr());
  else if (site.chance(50))
    result = site.emit<shape::MinOp>(type, lhs, rhs);
  else
    result = site.emit<shape::MaxOp>(type, lhs, rhs);
  site.witness.copy(lhs, result);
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
