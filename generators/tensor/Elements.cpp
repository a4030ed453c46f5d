// Recipes that make a tensor, or read or write its elements.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/GuardsAndEffects.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/tensor/Tensor.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

static void buildEmpty(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx);
  RankedTensorType type = drawTensorType(ctx, sizes);
  ctx.emitSized<tensor::EmptyOp>(sizes, type,
                                 dynamicSizes(ctx, type.getShape(), sizes));
}

static void buildConstant(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx);
  Type element = drawElementType(ctx);
  if (!isAmong(element, anyScalar))
    element = drawScalarType(ctx);
  ctx.offer(newConstant(ctx, drawTensorType(ctx, sizes, element).clone(sizes)));
}

static void buildSplat(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx);
  RankedTensorType type = drawTensorType(ctx, sizes);
  Value element = valueOfType(ctx, type.getElementType());
  ctx.emitSized<tensor::SplatOp>(sizes, element, type,
                                 dynamicSizes(ctx, type.getShape(), sizes));
}

static void buildFromElements(BuildContext &ctx) {
  constexpr int64_t maxElements = 6;
  Sizes sizes = drawSizes(ctx);
  while (elementCount(sizes) > maxElements)
    --*llvm::max_element(sizes);
  RankedTensorType type = drawTensorType(ctx, sizes).clone(sizes);
  bool constants = ctx.chance(35);
  SmallVector<Value> elements;
  while (std::ssize(elements) < type.getNumElements()) {
    if (!elements.empty() && ctx.chance(25))
      elements.push_back(ctx.random.pick(elements));
    else if (constants)
      elements.push_back(newConstant(ctx, type.getElementType()));
    else
      elements.push_back(ctx.chance(50)
                             ? valueOfType(ctx, type.getElementType())
                             : newValue(ctx, type.getElementType()));
  }
  ctx.emit<tensor::FromElementsOp>(type, elements);
}

void fillElementBody(BuildContext &ctx, Region &body, RankedTensorType type,
                     Value element) {
  SmallVector<Type> indices(type.getRank(), ctx.builder.getIndexType());
  Block *block = addBlock(ctx, body, indices);
  BlockScope scope(ctx, block, BlockScope::Scalar);
  if (!element) {
    for (Value index : block->getArguments())
      ctx.concrete.setNumber(index, 0);
    if (!indices.empty() && ctx.chance(70))
      offerAs(ctx, ctx.random.pick(block->getArguments()),
              type.getElementType());
    if (ctx.chance(ctx.policy.effects))
      offerLoad(ctx, type.getElementType());
    growBody(ctx);
    element = valueOfType(ctx, type.getElementType());
  }
  ctx.create<tensor::YieldOp>(element);
}

static void buildGenerate(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx);
  RankedTensorType type = drawTensorType(ctx, sizes);
  auto generate = ctx.create<tensor::GenerateOp>(
      type, dynamicSizes(ctx, type.getShape(), sizes));
  fillElementBody(ctx, generate.getBody(), type);
  ctx.concrete.setSizes(generate, sizes);
  ctx.offer(generate.getResult());
}

/// The indices of an element: often the one that was last written.
static SmallVector<Value> position(BuildContext &ctx, Value tensor) {
  auto insert = tensor.getDefiningOp<tensor::InsertOp>();
  if (insert && ctx.chance(50))
    return insert.getIndices();
  return indicesInto(ctx, tensor);
}

static void buildExtract(BuildContext &ctx) {
  Value source = someTensor(ctx, {.nonEmpty = true});
  ctx.emit<tensor::ExtractOp>(source, position(ctx, source));
}

static void buildInsert(BuildContext &ctx) {
  Value destination = someTensor(ctx, {.nonEmpty = true});
  SplatElementsAttr splat;
  Value element = matchPattern(destination, m_Constant(&splat)) &&
                          hasConstants(splat.getType()) && ctx.chance(50)
                      ? constant(ctx, splat.getSplatValue<TypedAttr>())
                      : valueOfType(ctx, getElementTypeOrSelf(destination));
  ctx.emitSized<tensor::InsertOp>(ctx.concrete.sizes(destination), element,
                                  destination, position(ctx, destination));
}

/// Turns a tensor into indices or back, or lets a scalar recipe work on it.
static void buildElementwise(BuildContext &ctx) {
  Value source = someTensor(ctx, {.unranked = true});
  Type element = getElementTypeOrSelf(source);
  if (isa<RankedTensorType>(source.getType()) &&
      isAmong(element, Integers | Indices) && ctx.chance(35)) {
    Type other = element.isIndex() ? drawScalarType(ctx, Integers)
                                   : ctx.builder.getIndexType();
    emitElementwise(ctx,
                    ctx.random.pick({"arith.index_cast", "arith.index_castui"}),
                    source, withElement(source.getType(), other));
    return;
  }
  ctx.offer(source);
  llvm::SaveAndRestore scalarOnly(ctx.scalarOnly, true);
  growOnce(ctx);
}

static void buildGatherOrScatter(BuildContext &ctx) {
  Value whole = someTensor(ctx, {.minRank = 1, .nonEmpty = true});
  auto type = cast<RankedTensorType>(whole.getType());
  Sizes dimensions;
  for (int64_t i = 0; i < type.getRank(); ++i)
    if (ctx.chance(50) || (dimensions.empty() && i + 1 == type.getRank()))
      dimensions.push_back(i);
  bool gathers = ctx.chance(70);
  auto indexType = RankedTensorType::get(
      {gathers ? ctx.random.between(1, 3) : 1, std::ssize(dimensions)},
      ctx.builder.getIndexType());
  Value indices = ctx.chance(50) ? newArgument(ctx, indexType)
                                 : constantInt(ctx, indexType, 0);
  RankedTensorType part = tensor::GatherOp::inferResultType(
      type, indexType, dimensions, /*rankReduced=*/ctx.chance(50));
  if (gathers) {
    ctx.emit<tensor::GatherOp>(part, whole, indices, dimensions);
    return;
  }
  ctx.emitSized<tensor::ScatterOp>(ctx.concrete.sizes(whole), type,
                                   valueOfType(ctx, part), whole, indices,
                                   dimensions, /*unique=*/true);
}

static void buildBitcast(BuildContext &ctx) {
  auto reinterpretable = [](Value value) {
    return isa<TensorType>(value.getType()) &&
           isAmong(getElementTypeOrSelf(value), Integers | Floats);
  };
  Value source = reuse(ctx, reinterpretable);
  if (!source) {
    Sizes sizes = drawSizes(ctx);
    Type element = drawScalarType(ctx, Integers | Floats);
    source = tensorOfSizes(ctx, element, sizes);
  }
  unsigned width = getElementTypeOrSelf(source).getIntOrFloatBitWidth();
  SmallVector<Type> elements{ctx.builder.getIntegerType(width)};
  for (Type real : {ctx.builder.getF16Type(), ctx.builder.getBF16Type(),
                    ctx.builder.getF32Type(), ctx.builder.getF64Type()})
    if (real.getIntOrFloatBitWidth() == width)
      elements.push_back(real);
  Type shape =
      ctx.chance(25) ? drawCastType(ctx, source, 50, 50) : source.getType();
  ctx.emitSized<tensor::BitcastOp>(
      ctx.concrete.sizes(source), withElement(shape, ctx.random.pick(elements)),
      source);
}

void registerTensorElementRecipes(RecipeTable &table) {
  table.add({
      {"tensor.empty", 6, buildEmpty, Recipe::Producer},
      {"tensor.constant", 3, buildConstant, Recipe::Producer},
      {"tensor.splat", 4, buildSplat, Recipe::Producer},
      {"tensor.from_elements", 5, buildFromElements, Recipe::Producer},
      {"tensor.generate", 4, buildGenerate, Recipe::Producer},
      {"tensor.extract", 8, buildExtract, Recipe::Consumer},
      {"tensor.insert", 7, buildInsert},
      {"tensor.elementwise", 6, buildElementwise},
      {"tensor.gather", 2, buildGatherOrScatter},
      {"tensor.bitcast", 3, buildBitcast},
  });
}

} // namespace foldfuzz
