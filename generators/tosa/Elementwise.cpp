// Recipes for the elementwise ops of `tosa`, which broadcast their operands.
#include "generators/tosa/Tosa.h"

#include "llvm/ADT/APSInt.h"

namespace foldfuzz::tosarecipes {
namespace {

using llvm::APSInt;

struct Row {
  StringRef name;
  Elements elements;
};

/// Sizes that can be broadcast together with `sizes`.
Sizes drawPartnerSizes(BuildContext &ctx, Sizes sizes) {
  if (ctx.chance(55))
    return sizes;
  for (int64_t &size : sizes)
    if (ctx.chance(50))
      size = size == 1 ? ctx.random.between(2, 3) : 1;
  return sizes;
}

Sizes broadcastSizes(BuildContext &ctx, ValueRange operands) {
  Sizes sizes = ctx.concrete.sizes(operands.front());
  for (Value operand : operands)
    for (auto [size, own] : llvm::zip(sizes, ctx.concrete.sizes(operand)))
      size = std::max(size, own);
  return sizes;
}

/// An operand to go with `others`: one of them, a splat, or any other.
Value partner(BuildContext &ctx, ValueRange others, Type element) {
  if (elementOf(others.back()) == element && ctx.chance(10))
    return others.back();
  Sizes sizes = drawPartnerSizes(ctx, broadcastSizes(ctx, others));
  if (ctx.chance(55))
    return operandOf(ctx, element, sizes);
  return constantOf(ctx, element, sizes, drawNumber(ctx, element));
}

/// Two operands that can be broadcast together, of which `first` is either.
SmallVector<Value> pairWith(BuildContext &ctx, Value first) {
  SmallVector<Value> operands{first, partner(ctx, first, elementOf(first))};
  if (ctx.chance(35))
    std::swap(operands[0], operands[1]);
  return operands;
}

/// Many folds wait for nothing but constants.
Value firstOperand(BuildContext &ctx, Elements elements) {
  if (ctx.chance(75))
    return someOperand(ctx, elements);
  Type element = drawElement(ctx, elements);
  Sizes sizes = drawFilledSizes(ctx);
  return constantOf(ctx, element, sizes, drawNumber(ctx, element));
}

void emitBinary(BuildContext &ctx, StringRef name, Value first, Type result,
                ArrayRef<NamedAttribute> attributes = {}) {
  SmallVector<Value> operands = pairWith(ctx, first);
  emit(ctx, name, operands, result ? result : elementOf(first),
       broadcastSizes(ctx, operands), attributes);
}

Value emitUnary(BuildContext &ctx, StringRef name, ValueRange operands,
                ArrayRef<NamedAttribute> attributes = {}) {
  return emit(ctx, name, operands, elementOf(operands[0]),
              ctx.concrete.sizes(operands[0]), attributes);
}

void buildAddOrSubtract(BuildContext &ctx) {
  Value first = firstOperand(ctx, Numbers);
  emitBinary(ctx, ctx.random.pick({"add", "sub"}), first, {});
}

void buildMultiply(BuildContext &ctx) {
  Value first = firstOperand(ctx, Numbers);
  Type element = elementOf(first);
  SmallVector<Value> operands = pairWith(ctx, first);
  int64_t shift = 0;
  if (element.isInteger(32) && ctx.chance(50)) {
    shift = ctx.random.pick({1, 1, 2, 3, 8, 15, 30, 31, 32, 63});
    // The number that is one after the shift.
    if (ctx.chance(35))
      operands[1] = constantOf(ctx, element, ctx.concrete.sizes(operands[1]),
                               numberOf(element, int64_t(1) << shift));
  }
  Sizes sizes = broadcastSizes(ctx, operands);
  if (auto integer = dyn_cast<IntegerType>(element);
      integer && integer.getWidth() < 32 && ctx.chance(65))
    element = ctx.builder.getI32Type();
  operands.push_back(parameter(ctx, ctx.builder.getI8IntegerAttr(shift)));
  emit(ctx, "mul", operands, element, sizes);
}

void buildDivide(BuildContext &ctx) {
  Value first = someOperand(ctx, Ints);
  if (Type type = elementOf(first); !type.isInteger(32) && !type.isInteger(64))
    first = operandOf(ctx, ctx.builder.getI32Type(), ctx.concrete.sizes(first));
  emitBinary(ctx, "intdiv", first, {});
}

void buildCompare(BuildContext &ctx) {
  Value first = firstOperand(ctx, Numbers);
  emitBinary(ctx, ctx.random.pick({"equal", "greater", "greater_equal"}), first,
             ctx.builder.getI1Type());
}

void buildOtherBinary(BuildContext &ctx) {
  constexpr Row rows[] = {{"maximum", Numbers},
                          {"minimum", Numbers},
                          {"bitwise_and", Ints},
                          {"bitwise_or", Ints},
                          {"bitwise_xor", Ints},
                          {"logical_and", Bools},
                          {"logical_or", Bools},
                          {"logical_xor", Bools},
                          {"logical_left_shift", Ints},
                          {"logical_right_shift", Ints},
                          {"arithmetic_right_shift", Ints},
                          {"pow", Reals}};
  Row row = ctx.random.pick(rows);
  SmallVector<NamedAttribute, 1> attributes;
  if (row.name.ends_with("imum"))
    attributes.push_back(drawNanMode(ctx));
  if (row.name == "arithmetic_right_shift")
    attributes.emplace_back("round", ctx.builder.getBoolAttr(ctx.chance(50)));
  emitBinary(ctx, row.name, firstOperand(ctx, row.elements), {}, attributes);
}

/// Applies one of `rows`, and often another to its result.
void applySome(BuildContext &ctx, std::initializer_list<Row> rows) {
  Row row = ctx.random.pick(rows);
  Value result = emitUnary(ctx, row.name, firstOperand(ctx, row.elements));
  if (Row next = ctx.random.pick(rows);
      next.elements == row.elements && ctx.chance(60))
    emitUnary(ctx, next.name, result);
}

void buildUnary(BuildContext &ctx) {
  applySome(ctx, {{"abs", Numbers}, {"reciprocal", Reals}});
}

void buildOtherUnary(BuildContext &ctx) {
  applySome(ctx, {{"bitwise_not", Ints},
                  {"clz", Ints},
                  {"logical_not", Bools},
                  {"identity", AnyElements},
                  {"ceil", Reals},
                  {"floor", Reals},
                  {"exp", Reals},
                  {"log", Reals},
                  {"sin", Reals},
                  {"cos", Reals},
                  {"tanh", Reals},
                  {"erf", Reals},
                  {"sigmoid", Reals},
                  {"rsqrt", Reals}});
}

void buildNegate(BuildContext &ctx) {
  Value value = someOperand(ctx, Numbers);
  for (int count = ctx.random.pick({1, 2, 2}); count; --count) {
    Value before = parameter(ctx, drawZeroPoint(ctx, elementOf(value)));
    Value after = parameter(ctx, drawZeroPoint(ctx, elementOf(value)));
    value = emitUnary(ctx, "negate", {value, before, after});
  }
}

/// Two bounds in order. Each is often the end of the range.
std::pair<Attribute, Attribute> drawBounds(BuildContext &ctx, Type element) {
  Type type = storageOf(element);
  unsigned ends = ctx.random.pick({0, 25, 90});
  if (auto real = dyn_cast<FloatType>(type)) {
    const llvm::fltSemantics &format = real.getFloatSemantics();
    auto draw = [&](bool isLow) {
      APFloat number = cast<FloatAttr>(drawNumber(ctx, type)).getValue();
      if (!number.isNaN() && !ctx.chance(ends))
        return number;
      return APFloat::semanticsHasInf(format) && ctx.chance(80)
                 ? APFloat::getInf(format, isLow)
                 : APFloat::getLargest(format, isLow);
    };
    APFloat low = draw(true), high = draw(false);
    if (high < low)
      std::swap(low, high);
    return {FloatAttr::get(type, low), FloatAttr::get(type, high)};
  }
  bool isUnsigned = type.isUnsignedInteger() || type.isInteger(1);
  unsigned width = type.getIntOrFloatBitWidth();
  auto draw = [&](const APSInt &end) {
    auto number = cast<IntegerAttr>(drawNumber(ctx, type));
    return ctx.chance(ends) ? end : APSInt(number.getValue(), isUnsigned);
  };
  APSInt low = draw(APSInt::getMinValue(width, isUnsigned));
  APSInt high = draw(APSInt::getMaxValue(width, isUnsigned));
  if (high < low)
    std::swap(low, high);
  return {IntegerAttr::get(type, low), IntegerAttr::get(type, high)};
}

void buildClamp(BuildContext &ctx) {
  Value value = someOperand(ctx, AnyElements);
  for (int count = ctx.random.pick({1, 2, 2}); count; --count) {
    auto [low, high] = drawBounds(ctx, elementOf(value));
    value = emitUnary(ctx, "clamp", value,
                      {{"min_val", low}, {"max_val", high}, drawNanMode(ctx)});
  }
}

void buildSelect(BuildContext &ctx) {
  SmallVector<Value> operands = pairWith(ctx, someOperand(ctx, AnyElements));
  Value condition = partner(ctx, operands, ctx.builder.getI1Type());
  if (ctx.chance(25))
    condition = emitUnary(ctx, "logical_not", condition);
  operands.insert(operands.begin(), condition);
  emit(ctx, "select", operands, elementOf(operands[1]),
       broadcastSizes(ctx, operands));
}

void buildCast(BuildContext &ctx) {
  Value input = firstOperand(ctx, AnyElements);
  emit(ctx, "cast", input, drawElement(ctx, AnyElements),
       ctx.concrete.sizes(input));
}

void buildTable(BuildContext &ctx) {
  bool isShort = ctx.chance(50);
  Type element = ctx.builder.getIntegerType(isShort ? 8 : 16);
  Sizes sizes = drawFilledSizes(ctx);
  Value input = staticOperandOf(ctx, element, sizes);
  SmallVector<Attribute> entries(isShort ? 256 : 513);
  for (Attribute &entry : entries)
    entry = numberOf(element, ctx.random.between(-100, 100));
  Value table = constantOf(ctx, element, std::ssize(entries), entries);
  emit(ctx, "table", {input, table},
       isShort ? element : ctx.builder.getI32Type(), sizes);
}

void buildRescale(BuildContext &ctx) {
  Builder &builder = ctx.builder;
  Type from = builder.getIntegerType(ctx.random.pick({8, 16, 32}));
  Type to = builder.getIntegerType(ctx.random.pick({8, 16, 32}));
  Sizes sizes = drawFilledSizes(ctx, 1);
  Value input = staticOperandOf(ctx, from, sizes);
  bool is32 = ctx.chance(70), roundsTwice = is32 && ctx.chance(50);
  bool byChannel = ctx.chance(40);
  Type factor = builder.getIntegerType(is32 ? 32 : 16);
  SmallVector<Attribute> multipliers, shifts;
  for (int64_t count = byChannel ? sizes.back() : 1; count; --count) {
    multipliers.push_back(
        numberOf(factor, ctx.random.below(is32 ? 1U << 31 : 1U << 15)));
    shifts.push_back(
        builder.getI8IntegerAttr(ctx.random.between(-2, 4) + (is32 ? 31 : 15)));
  }
  Value operands[] = {
      input, constantOf(ctx, factor, std::ssize(shifts), multipliers),
      constantOf(ctx, builder.getI8Type(), std::ssize(shifts), shifts),
      parameter(ctx, drawZeroPoint(ctx, from)),
      parameter(ctx, drawZeroPoint(ctx, to))};
  // At most one side is unsigned, and only where neither has 32 bits.
  int unsignedSide = from.isInteger(32) || to.isInteger(32)
                         ? 0
                         : ctx.random.pick({0, 0, 1, 2});
  emit(ctx, "rescale", operands, to, sizes,
       {{"scale32", builder.getBoolAttr(is32)},
        roundingMode(ctx, roundsTwice),
        {"per_channel", builder.getBoolAttr(byChannel)},
        {"input_unsigned", builder.getBoolAttr(unsignedSide == 1)},
        {"output_unsigned", builder.getBoolAttr(unsignedSide == 2)}});
}

} // namespace

void addElementwise(RecipeTable &table) {
  table.add({
      {"tosa.add-sub", 14, buildAddOrSubtract},
      {"tosa.mul", 14, buildMultiply},
      {"tosa.intdiv", 7, buildDivide},
      {"tosa.compare", 9, buildCompare},
      {"tosa.other-binary", 4, buildOtherBinary},
      {"tosa.unary", 6, buildUnary},
      {"tosa.other-unary", 3, buildOtherUnary},
      {"tosa.negate", 6, buildNegate},
      {"tosa.clamp", 12, buildClamp},
      {"tosa.select", 9, buildSelect},
      {"tosa.cast", 14, buildCast},
      {"tosa.table", 1, buildTable},
      {"tosa.rescale", 1, buildRescale},
  });
}

} // namespace foldfuzz::tosarecipes
