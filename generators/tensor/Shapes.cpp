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

static void buildDim(Site &site) {
  emitShapeQuery(
      site, someTensor(site, {.minRank = site.chance(60), .unranked = true}));
}

static void buildCast(Site &site) {
  emitAnyCast(site, someTensor(site, {.unranked = true}));
}

static RankedTensorType resultType(Site &site, Value source,
                                   ArrayRef<int64_t> shape) {
  return reshapedType(site, cast<TensorType>(source.getType()), shape);
}

static void buildExpand(Site &site) {
  Value source;
  if (site.chance(20)) {
    Sizes sizes = drawCompositeSizes(site);
    source = tensorOfSizes(site, drawElementType(site), sizes);
  } else {
    source = someTensor(site);
  }
  auto [groups, shape, sizes] = drawExpansion(site, source);
  RankedTensorType type = resultType(site, source, shape);
  site.emitSized<tensor::ExpandShapeOp>(sizes, type, source, groups,
                                        mixedSizes(site, shape, sizes));
}

static void buildCollapse(Site &site) {
  Value source = someTensor(site, {.minRank = site.chance(90) ? 2u : 0u});
  auto [groups, shape, sizes] = drawCollapse(site, source);
  site.emitSized<tensor::CollapseShapeOp>(
      sizes, resultType(site, source, shape), source, groups);
}

static void buildRegroup(Site &site) {
  regroup(site, buildExpand, buildCollapse);
}

/// A tensor that holds `sizes`, the new sizes of `source`.
static Value shapeOperand(Site &site, Value source, ArrayRef<int64_t> sizes) {
  Type element = site.chance(80) ? site.builder.getIndexType()
                                 : Type(site.builder.getI64Type());
  auto type = RankedTensorType::get({std::ssize(sizes)}, element);
  if (site.chance(25))
    return newArgument(site, type);
  if (site.chance(30))
    return constant(site, cast<TypedAttr>(DenseElementsAttr::get(type, sizes)));
  Sizes before = site.witness.sizes(source);
  SmallVector<Value> elements;
  for (auto [i, size] : llvm::enumerate(sizes))
    elements.push_back(element.isIndex() && i < before.size() &&
                               before[i] == size && site.chance(60)
                           ? sizeOf(site, source, i)
                           : numberOperand(site, element, size));
  return site.create<tensor::FromElementsOp>(type, elements);
}

static void buildReshape(Site &site) {
  Value source = someTensor(site, {.unranked = true});
  Sizes before = site.witness.sizes(source);
  Sizes sizes = drawRearrangement(site, before);
  Value shape = shapeOperand(site, source, sizes);
  ShapedType type = resultType(site, source, drawShape(site, sizes));
  if (sizes == before && site.chance(70))
    type = cast<ShapedType>(source.getType());
  if (site.chance(site.policy.unranked)) {
    type = withoutRank(type);
    if (site.chance(50))
      shape =
          castTo(site, shape,
                 cast<ShapedType>(shape.getType()).clone(ShapedType::kDynamic));
  }
  site.emitSized<tensor::ReshapeOp>(sizes, Type(type), source, shape);
}

void registerTensorShapeRecipes(RecipeTable &table) {
  table.add({
      {"tensor.dim", 14, buildDim, Recipe::Probe},
      {"tensor.cast", 16, buildCast, Recipe::Probe},
      {"tensor.expand_shape", 9, buildExpand},
      {"tensor.collapse_shape", 8, buildCollapse},
      {"tensor.regroup", 9, buildRegroup},
      {"tensor.reshape", 6, buildReshape},
  });
}

} // namespace foldfuzz
