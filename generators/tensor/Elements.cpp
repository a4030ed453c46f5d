// Recipes that make a tensor, or read or write its elements.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Hazards.h"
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

static void buildEmpty(Site &site) {
  Sizes sizes = drawSizes(site);
  RankedTensorType type = drawTensorType(site, sizes);
  site.emitSized<tensor::EmptyOp>(sizes, type,
                                  dynamicSizes(site, type.getShape(), sizes));
}

static void buildConstant(Site &site) {
  Sizes sizes = drawSizes(site);
  Type element = drawElementType(site);
  if (!isAmong(element, anyScalar))
    element = drawScalarType(site);
  site.offer(
      newConstant(site, drawTensorType(site, sizes, element).clone(sizes)));
}

static void buildSplat(Site &site) {
  Sizes sizes = drawSizes(site);
  RankedTensorType type = drawTensorType(site, sizes);
  Value element = valueOfType(site, type.getElementType());
  site.emitSized<tensor::SplatOp>(sizes, element, type,
                                  dynamicSizes(site, type.getShape(), sizes));
}

static void buildFromElements(Site &site) {
  constexpr int64_t maxElements = 6;
  Sizes sizes = drawSizes(site);
  while (elementCount(sizes) > maxElements)
    --*llvm::max_element(sizes);
  RankedTensorType type = drawTensorType(site, sizes).clone(sizes);
  bool constants = site.chance(35);
  SmallVector<Value> elements;
  while (std::ssize(elements) < type.getNumElements()) {
    if (!elements.empty() && site.chance(25))
      elements.push_back(site.random.pick(elements));
    else if (constants)
      elements.push_back(newConstant(site, type.getElementType()));
    else
      elements.push_back(site.chance(50)
                             ? valueOfType(site, type.getElementType())
                             : newValue(site, type.getElementType()));
  }
  site.emit<tensor::FromElementsOp>(type, elements);
}

void fillElementBody(Site &site, Region &body, RankedTensorType type,
                     Value element) {
  SmallVector<Type> indices(type.getRank(), site.builder.getIndexType());
  Block *block = addBlock(site, body, indices);
  BlockScope scope(site, block, BlockScope::Scalar);
  if (!element) {
    for (Value index : block->getArguments())
      site.witness.setNumber(index, 0);
    if (!indices.empty() && site.chance(70))
      offerAs(site, site.random.pick(block->getArguments()),
              type.getElementType());
    if (site.chance(site.policy.effects))
      offerLoad(site, type.getElementType());
    growBody(site);
    element = valueOfType(site, type.getElementType());
  }
  site.create<tensor::YieldOp>(element);
}

static void buildGenerate(Site &site) {
  Sizes sizes = drawSizes(site);
  RankedTensorType type = drawTensorType(site, sizes);
  auto generate = site.create<tensor::GenerateOp>(
      type, dynamicSizes(site, type.getShape(), sizes));
  fillElementBody(site, generate.getBody(), type);
  site.witness.setSizes(generate, sizes);
  site.offer(generate.getResult());
}

/// The indices of an element: often the one that was last written.
static SmallVector<Value> position(Site &site, Value tensor) {
  auto insert = tensor.getDefiningOp<tensor::InsertOp>();
  if (insert && site.chance(50))
    return insert.getIndices();
  return indicesInto(site, tensor);
}

static void buildExtract(Site &site) {
  Value source = someTensor(site, {.nonEmpty = true});
  site.emit<tensor::ExtractOp>(source, position(site, source));
}

static void buildInsert(Site &site) {
  Value destination = someTensor(site, {.nonEmpty = true});
  SplatElementsAttr splat;
  Value element = matchPattern(destination, m_Constant(&splat)) &&
                          hasConstants(splat.getType()) && site.chance(50)
                      ? constant(site, splat.getSplatValue<TypedAttr>())
                      : valueOfType(site, getElementTypeOrSelf(destination));
  site.emitSized<tensor::InsertOp>(site.witness.sizes(destination), element,
                                   destination, position(site, destination));
}

/// Turns a tensor into indices or back, or lets a scalar recipe work on it.
static void buildElementwise(Site &site) {
  Value source = someTensor(site, {.unranked = true});
  Type element = getElementTypeOrSelf(source);
  if (isa<RankedTensorType>(source.getType()) &&
      isAmong(element, Integers | Indices) && site.chance(35)) {
    Type other = element.isIndex() ? drawScalarType(site, Integers)
                                   : site.builder.getIndexType();
    emitElementwise(
        site, site.random.pick({"arith.index_cast", "arith.index_castui"}),
        source, withElement(source.getType(), other));
    return;
  }
  site.offer(source);
  llvm::SaveAndRestore scalarOnly(site.scalarOnly, true);
  growOnce(site);
}

static void buildGatherOrScatter(Site &site) {
  Value whole = someTensor(site, {.minRank = 1, .nonEmpty = true});
  auto type = cast<RankedTensorType>(whole.getType());
  Sizes dimensions;
  for (int64_t i = 0; i < type.getRank(); ++i)
    if (site.chance(50) || (dimensions.empty() && i + 1 == type.getRank()))
      dimensions.push_back(i);
  bool gathers = site.chance(70);
  auto indexType = RankedTensorType::get(
      {gathers ? site.random.between(1, 3) : 1, std::ssize(dimensions)},
      site.builder.getIndexType());
  Value indices = site.chance(50) ? newArgument(site, indexType)
                                  : constantInt(site, indexType, 0);
  RankedTensorType part = tensor::GatherOp::inferResultType(
      type, indexType, dimensions, /*rankReduced=*/site.chance(50));
  if (gathers) {
    site.emit<tensor::GatherOp>(part, whole, indices, dimensions);
    return;
  }
  site.emitSized<tensor::ScatterOp>(site.witness.sizes(whole), type,
                                    valueOfType(site, part), whole, indices,
                                    dimensions, /*unique=*/true);
}

static void buildBitcast(Site &site) {
  auto reinterpretable = [](Value value) {
    return isa<TensorType>(value.getType()) &&
           isAmong(getElementTypeOrSelf(value), Integers | Floats);
  };
  Value source = reuse(site, reinterpretable);
  if (!source) {
    Sizes sizes = drawSizes(site);
    Type element = drawScalarType(site, Integers | Floats);
    source = tensorOfSizes(site, element, sizes);
  }
  unsigned width = getElementTypeOrSelf(source).getIntOrFloatBitWidth();
  SmallVector<Type> elements{site.builder.getIntegerType(width)};
  for (Type real : {site.builder.getF16Type(), site.builder.getBF16Type(),
                    site.builder.getF32Type(), site.builder.getF64Type()})
    if (real.getIntOrFloatBitWidth() == width)
      elements.push_back(real);
  Type shape =
      site.chance(25) ? drawCastType(site, source, 50, 50) : source.getType();
  site.emitSized<tensor::BitcastOp>(
      site.witness.sizes(source),
      withElement(shape, site.random.pick(elements)), source);
}

void registerTensorElementRecipes(RecipeTable &table) {
  table.add({
      {"tensor.empty", 6, buildEmpty, Recipe::Origin},
      {"tensor.constant", 3, buildConstant, Recipe::Origin},
      {"tensor.splat", 4, buildSplat, Recipe::Origin},
      {"tensor.from_elements", 5, buildFromElements, Recipe::Origin},
      {"tensor.generate", 4, buildGenerate, Recipe::Origin},
      {"tensor.extract", 8, buildExtract, Recipe::Probe},
      {"tensor.insert", 7, buildInsert},
      {"tensor.elementwise", 6, buildElementwise},
      {"tensor.gather", 2, buildGatherOrScatter},
      {"tensor.bitcast", 3, buildBitcast},
  });
}

} // namespace foldfuzz
