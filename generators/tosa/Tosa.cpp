// The types, constants and operands of `tosa`.
#include "generators/tosa/Tosa.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "lib/compat/Ops.h"
#include "lib/compat/Tosa.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::tosarecipes {

/// Whether `type` is among `elements`, and one that every recipe can handle.
static bool isAmong(Type type, Elements elements) {
  if (auto quantized = dyn_cast<quant::UniformQuantizedType>(type))
    return (elements & OtherInts) &&
           llvm::is_contained({8U, 16U, 32U},
                              quantized.getStorageTypeIntegralWidth());
  if (auto real = dyn_cast<FloatType>(type))
    return (elements & Reals) &&
           APFloat::semanticsHasSignedRepr(real.getFloatSemantics());
  auto integer = dyn_cast<IntegerType>(type);
  if (!integer || integer.isSigned() || integer.getWidth() == 0)
    return false;
  if (integer.isUnsigned())
    return (elements & OtherInts) && integer.getWidth() > 1;
  return elements & (integer.getWidth() == 1 ? Bools : Ints);
}

static Type drawOtherInteger(BuildContext &ctx) {
  unsigned width = ctx.random.pick({8, 8, 8, 16, 32});
  if (ctx.chance(55))
    return ctx.builder.getIntegerType(width, /*isSigned=*/false);
  bool isSigned = width > 8 || ctx.chance(70);
  using quant::QuantizedType;
  return quant::UniformQuantizedType::get(
      isSigned ? quant::QuantizationFlags::Signed : 0,
      ctx.builder.getIntegerType(width), ctx.builder.getF32Type(), 0.5,
      ctx.random.pick({0, 3}),
      QuantizedType::getDefaultMinimumForInteger(isSigned, width),
      QuantizedType::getDefaultMaximumForInteger(isSigned, width));
}

Type drawElement(BuildContext &ctx, Elements elements) {
  if ((elements & OtherInts) && ctx.chance(14))
    return drawOtherInteger(ctx);
  if (Type own = drawElementType(ctx); isAmong(own, elements) && ctx.chance(50))
    return own;
  Builder &builder = ctx.builder;
  Type usual[] = {builder.getI1Type(),  builder.getI8Type(),
                  builder.getI8Type(),  builder.getI16Type(),
                  builder.getI32Type(), builder.getI32Type(),
                  builder.getF16Type(), builder.getF32Type(),
                  builder.getF32Type(), builder.getF32Type()};
  return ctx.random.pick(llvm::filter_to_vector(
      usual, [&](Type type) { return isAmong(type, elements); }));
}

Type elementOf(Value tensor) { return getElementTypeOrSelf(tensor); }

Type storageOf(Type element) {
  auto quantized = dyn_cast<quant::QuantizedType>(element);
  if (!quantized)
    return element;
  return IntegerType::get(
      element.getContext(), quantized.getStorageTypeIntegralWidth(),
      quantized.isSigned() ? IntegerType::Signless : IntegerType::Unsigned);
}

Sizes drawFilledSizes(BuildContext &ctx, unsigned minRank) {
  Sizes sizes = drawSizes(ctx, minRank);
  for (int64_t &size : sizes)
    size = std::clamp<int64_t>(size, 1, sizes.size() > 2 ? 3 : 6);
  return sizes;
}

TypedAttr numberOf(Type element, int64_t number) {
  Type type = storageOf(element);
  if (isa<FloatType>(type))
    return FloatAttr::get(type, double(number));
  return IntegerAttr::get(type, APInt(type.getIntOrFloatBitWidth(), number,
                                      /*isSigned=*/true,
                                      /*implicitTrunc=*/true));
}

TypedAttr drawNumber(BuildContext &ctx, Type element) {
  if (ctx.chance(25))
    return numberOf(element, ctx.random.pick({0, 1}));
  Type type = storageOf(element);
  if (auto real = dyn_cast<FloatType>(type))
    return FloatAttr::get(type,
                          edgeFloat(ctx.random, real.getFloatSemantics()));
  return IntegerAttr::get(
      type, edgeInteger(ctx.random, type.getIntOrFloatBitWidth()));
}

static Value materialize(BuildContext &ctx, RankedTensorType type,
                         Attribute values) {
  if (hasConstants(type) && ctx.chance(25))
    return constant(ctx, cast<TypedAttr>(values));
  return ctx.create<tosa::ConstOp>(type, cast<ElementsAttr>(values));
}

Value constantOf(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes,
                 ArrayRef<Attribute> numbers) {
  auto type = RankedTensorType::get(sizes, element);
  return materialize(
      ctx, type,
      DenseElementsAttr::get(type.clone(storageOf(element)), numbers));
}

static Value newConstantOf(BuildContext &ctx, Type element,
                           ArrayRef<int64_t> sizes) {
  auto type = RankedTensorType::get(sizes, element);
  if (ctx.chance(ctx.policy.resource))
    if (TypedAttr odd = (ctx.chance(60) ? resourceConstant
                                        : sparseConstant)(ctx.random, type))
      return materialize(ctx, type, odd);
  constexpr int64_t maxListed = 48;
  int64_t count = elementCount(sizes);
  SmallVector<Attribute> numbers(count > maxListed || ctx.chance(75) ? 1
                                                                     : count);
  // Small numbers that all differ show an element in the wrong place.
  bool counting = numbers.size() > 1 && ctx.chance(60);
  for (auto [i, number] : llvm::enumerate(numbers))
    number = counting ? numberOf(element, i % 6 + 1) : drawNumber(ctx, element);
  return constantOf(ctx, element, sizes, numbers);
}

/// A type for a value of these run-time sizes.
static TensorType drawType(BuildContext &ctx, Type element,
                           ArrayRef<int64_t> sizes) {
  if (ctx.chance(ctx.policy.unranked))
    return UnrankedTensorType::get(element);
  return drawTensorType(ctx, sizes, element);
}

static Value newOperand(BuildContext &ctx, Type element,
                        ArrayRef<int64_t> sizes) {
  if (ctx.chance(ctx.policy.poison)) {
    Value value = poison(ctx, drawType(ctx, element, sizes));
    ctx.concrete.setSizes(value, sizes);
    return value;
  }
  Value value = ctx.chance(ctx.policy.constant + 20)
                    ? newConstantOf(ctx, element, sizes)
                    : newArgument(ctx, drawType(ctx, element, sizes), sizes);
  if (!ctx.chance(ctx.policy.cast / 4))
    return value;
  return castTo(ctx, value, drawCastType(ctx, value, 0, 65));
}

Value someOperand(BuildContext &ctx, Elements elements, unsigned minRank,
                  unsigned maxRank) {
  constexpr int64_t maxElements = 400;
  Value old = reuse(ctx, [&](Value value) {
    if (!isa<TensorType>(value.getType()) ||
        !isAmong(elementOf(value), elements))
      return false;
    Sizes sizes = ctx.concrete.sizes(value);
    int64_t count = elementCount(sizes);
    return sizes.size() >= minRank && sizes.size() <= maxRank && count > 0 &&
           count <= maxElements;
  });
  if (old)
    return old;
  Sizes sizes = drawFilledSizes(ctx, minRank);
  sizes.truncate(std::min<size_t>(sizes.size(), maxRank));
  return newOperand(ctx, drawElement(ctx, elements), sizes);
}

Value operandOf(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes) {
  Value old = reuse(ctx, [&](Value value) {
    return isa<TensorType>(value.getType()) && elementOf(value) == element &&
           ArrayRef<int64_t>(ctx.concrete.sizes(value)) == sizes;
  });
  return old && ctx.chance(55) ? old : newOperand(ctx, element, sizes);
}

Value staticOperandOf(BuildContext &ctx, Type element,
                      ArrayRef<int64_t> sizes) {
  return valueOfType(ctx, RankedTensorType::get(sizes, element));
}

Value parameter(BuildContext &ctx, TypedAttr number) {
  // Without an entry block, `newArgument` would make any constant.
  if (ctx.entry && ctx.chance(ctx.policy.argumentIndex / 5))
    return newArgument(ctx, RankedTensorType::get({1}, number.getType()));
  return constantOf(ctx, number.getType(), {1}, number);
}

TypedAttr drawZeroPoint(BuildContext &ctx, Type element) {
  return storageOf(element).isInteger(8) && ctx.chance(40)
             ? drawNumber(ctx, element)
             : numberOf(element, 0);
}

Value constantShape(BuildContext &ctx, ArrayRef<int64_t> extents) {
  return ctx.create<tosa::ConstShapeOp>(
      tosa::shapeType::get(ctx.context(), extents.size()),
      ctx.builder.getIndexTensorAttr(extents));
}

Value shapeOf(BuildContext &ctx, ArrayRef<int64_t> extents) {
  Value shape = constantShape(ctx, extents);
  if (extents.empty() || !ctx.chance(ctx.policy.foldedIndex / 4))
    return shape;
  bool adds = ctx.chance(50);
  Value identity = constantShape(ctx, Sizes(extents.size(), !adds));
  if (!compat::has<tosa::AddShapeOp> || !compat::has<tosa::MulShapeOp>)
    return shape;
  ++ctx.opCount;
  return ctx.builder
      .create(OperationState(ctx.loc,
                             adds ? "tosa.add_shape" : "tosa.mul_shape",
                             {shape, identity}, shape.getType()))
      ->getResult(0);
}

NamedAttribute drawNanMode(BuildContext &ctx) {
  return {"nan_mode",
          compat::tosaMode<compat::NanModeAttr>(
              ctx.context(), ctx.random.pick({"PROPAGATE", "IGNORE"}))};
}

NamedAttribute resizeMode(BuildContext &ctx, bool interpolates) {
  return {"mode",
          compat::tosaMode<compat::ResizeModeAttr>(
              ctx.context(), interpolates ? "BILINEAR" : "NEAREST_NEIGHBOR")};
}

NamedAttribute roundingMode(BuildContext &ctx, bool roundsTwice) {
  return {"rounding_mode",
          compat::tosaMode<compat::RoundingModeAttr>(
              ctx.context(), roundsTwice ? "DOUBLE_ROUND" : "SINGLE_ROUND")};
}

/// Most rules wait for a result whose type is that of an operand.
static Type drawResultType(BuildContext &ctx, ValueRange operands, Type element,
                           ArrayRef<int64_t> sizes) {
  // Before shapes are inferred, a result often says less than its operands.
  if (ctx.chance(ctx.policy.unranked / 2 + 1))
    return UnrankedTensorType::get(element);
  auto models = llvm::filter_to_vector(operands, [&](Value operand) {
    return isa<TensorType>(operand.getType()) &&
           ctx.concrete.sizes(operand).size() == sizes.size();
  });
  // The verifier broadcasts only the operands that have a rank.
  auto hasRank = [](Value model) {
    return isa<RankedTensorType>(model.getType());
  };
  if (llvm::any_of(models, hasRank) && !llvm::all_of(models, hasRank))
    return drawType(ctx, element, Sizes(sizes.size(), ShapedType::kDynamic));
  if (models.empty() || ctx.chance(20))
    return drawType(ctx, element, sizes);
  Value model = ctx.chance(50) ? models.front() : ctx.random.pick(models);
  auto type = dyn_cast<RankedTensorType>(model.getType());
  if (!type)
    return UnrankedTensorType::get(element);
  Sizes shape(sizes);
  for (auto [size, declared] : llvm::zip(shape, type.getShape()))
    if (ShapedType::isDynamic(declared))
      size = declared;
  return tensorType(shape, element, type.getEncoding());
}

Value emit(BuildContext &ctx, StringRef name, ValueRange operands, Type element,
           ArrayRef<int64_t> sizes, ArrayRef<NamedAttribute> attributes) {
  ++ctx.opCount;
  Type type = drawResultType(ctx, operands, element, sizes);
  Value result = compat::create(ctx.builder,
                                OperationState(ctx.loc, ("tosa." + name).str(),
                                               operands, type, attributes))
                     ->getResult(0);
  ctx.concrete.setSizes(result, sizes);
  ctx.offer(result);
  return result;
}

} // namespace foldfuzz::tosarecipes

namespace foldfuzz {

void registerTosaRecipes(RecipeTable &table) {
  tosarecipes::addElementwise(table);
  tosarecipes::addLayout(table);
  tosarecipes::addReductions(table);
}

} // namespace foldfuzz
