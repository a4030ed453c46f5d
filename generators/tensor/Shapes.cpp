// Recipes that ask about a tensor's shape, or change it.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Reshapes.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/tensor/Tensor.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

static void buildDim(BuildContext &ctx) {
  emitShapeQuery(
      ctx, someTensor(ctx, {.minRank = ctx.chance(60), .unranked = true}));
}

static void buildCast(BuildContext &ctx) {
  emitAnyCast(ctx, someTensor(ctx, {.unranked = true}));
}

static RankedTensorType resultType(BuildContext &ctx, Value source,
                                   ArrayRef<int64_t> shape) {
  return reshapedType(ctx, cast<TensorType>(source.getType()), shape);
}

static void buildExpand(BuildContext &ctx) {
  Value source;
  if (ctx.chance(20)) {
    Sizes sizes = drawCompositeSizes(ctx);
    source = tensorOfSizes(ctx, drawElementType(ctx), sizes);
  } else {
    source = someTensor(ctx);
  }
  auto [groups, shape, sizes] = drawExpansion(ctx, source);
  RankedTensorType type = resultType(ctx, source, shape);
  ctx.emitSized<tensor::ExpandShapeOp>(sizes, type, source, groups,
                                       mixedSizes(ctx, shape, sizes));
}

static void buildCollapse(BuildContext &ctx) {
  Value source = someTensor(ctx, {.minRank = ctx.chance(90) ? 2u : 0u});
  auto [groups, shape, sizes] = drawCollapse(ctx, source);
  ctx.emitSized<tensor::CollapseShapeOp>(sizes, resultType(ctx, source, shape),
                                         source, groups);
}

static void buildRegroup(BuildContext &ctx) {
  regroup(ctx, buildExpand, buildCollapse);
}

/// A tensor that holds `sizes`, the new sizes of `source`.
static Value shapeOperand(BuildContext &ctx, Value source,
                          ArrayRef<int64_t> sizes) {
  Type element = ctx.chance(80) ? ctx.builder.getIndexType()
                                : Type(ctx.builder.getI64Type());
  auto type = RankedTensorType::get({std::ssize(sizes)}, element);
  if (ctx.chance(25))
    return newArgument(ctx, type);
  if (ctx.chance(30))
    return constant(ctx, cast<TypedAttr>(DenseElementsAttr::get(type, sizes)));
  Sizes before = ctx.concrete.sizes(source);
  SmallVector<Value> elements;
  for (auto [i, size] : llvm::enumerate(sizes))
    elements.push_back(element.isIndex() && i < before.size() &&
                               before[i] == size && ctx.chance(60)
                           ? sizeOf(ctx, source, i)
                           : numberOperand(ctx, element, size));
  return ctx.create<tensor::FromElementsOp>(type, elements);
}

static void buildReshape(BuildContext &ctx) {
  Value source = someTensor(ctx, {.unranked = true});
  Sizes before = ctx.concrete.sizes(source);
  Sizes sizes = drawRearrangement(ctx, before);
  Value shape = shapeOperand(ctx, source, sizes);
  ShapedType type = resultType(ctx, source, drawShape(ctx, sizes));
  if (sizes == before && ctx.chance(70))
    type = cast<ShapedType>(source.getType());
  if (ctx.chance(ctx.policy.unranked)) {
    type = withoutRank(type);
    if (ctx.chance(50))
      shape =
          castTo(ctx, shape,
                 cast<ShapedType>(shape.getType()).clone(ShapedType::kDynamic));
  }
  ctx.emitSized<tensor::ReshapeOp>(sizes, Type(type), source, shape);
}

/// An op that can tell the sizes of its result, and a question about one.
static void buildResultDim(BuildContext &ctx) {
  growOneOf(ctx, {"tensor.pad", "tensor.concat", "tensor.expand_shape",
                  "tensor.collapse_shape", "tensor.extract_slice",
                  "tensor.insert_slice", "tensor.generate", "tensor.splat",
                  "linalg.generic", "linalg.contraction", "linalg.pack",
                  "linalg.unpack", "bufferization.alloc_tensor"});
  Value tensor = someTensor(ctx, {.minRank = 1});
  ArrayRef<int64_t> shape = cast<ShapedType>(tensor.getType()).getShape();
  for (auto [dimension, size] : llvm::enumerate(shape))
    if (ctx.chance(ShapedType::isDynamic(size) ? 80 : 10))
      ctx.offer(sizeOf(ctx, tensor, dimension));
}

void registerTensorShapeRecipes(RecipeTable &table) {
  table.add({
      {"tensor.dim", 14, buildDim, Recipe::Consumer},
      {"tensor.cast", 16, buildCast, Recipe::Consumer},
      {"tensor.expand_shape", 9, buildExpand},
      {"tensor.collapse_shape", 8, buildCollapse},
      {"tensor.regroup", 9, buildRegroup},
      {"tensor.reshape", 6, buildReshape},
      {"tensor.result-dim", 0, buildResultDim},
  });
}

} // namespace foldfuzz
