// Recipes for the arithmetic, bits, logic and conversions of `spirv`.
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/spirv/SPIRV.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::spv {

using enum Sort;
using Names = std::initializer_list<StringRef>;

static unsigned widthOf(Type type) {
  return getElementTypeOrSelf(type).getIntOrFloatBitWidth();
}

static Type booleansFor(BuildContext &ctx, Type type) {
  return withElement(type, ctx.builder.getI1Type());
}

/// The core's partners bring the constants of other dialects.
static Value second(BuildContext &ctx, Value first) {
  return ctx.chance(40) ? ownConstant(ctx, first.getType())
                        : partner(ctx, first);
}

static SmallVector<Value, 2> pairWith(BuildContext &ctx, Value first) {
  Value other = second(ctx, first);
  if (ctx.chance(25))
    std::swap(first, other);
  return {first, other};
}

/// Applies one op of the family, often twice, since rules merge such chains.
template <typename Operands>
static void chain(BuildContext &ctx, Sort sort, Names family,
                  Operands operandsFor) {
  StringRef name = ctx.random.pick(family);
  Value value = operandOf(ctx, sort);
  do
    value = emit(ctx, name, operandsFor(ctx, value), value.getType());
  while (ctx.chance(35));
}

static SmallVector<Value, 1> alone(BuildContext &, Value value) {
  return {value};
}

static void buildRing(BuildContext &ctx) {
  chain(ctx, Integer, {"IAdd", "ISub", "IMul"}, pairWith);
}

static void buildBitwise(BuildContext &ctx) {
  chain(ctx, Integer, {"BitwiseAnd", "BitwiseOr", "BitwiseXor"}, pairWith);
}

static void buildDivision(BuildContext &ctx) {
  chain(ctx, Integer, {"SDiv", "SMod", "SRem", "UDiv", "UMod", "UMod"},
        [](BuildContext &ctx, Value dividend) -> SmallVector<Value, 2> {
          if (ctx.chance(55))
            return pairWith(ctx, dividend);
          // Small divisors are often multiples of each other.
          int64_t divisor = ctx.random.pick({1, 2, 3, 4, 6, 8, 12, -1, -2, -4});
          return {dividend, ownConstant(ctx, dividend.getType(), divisor)};
        });
}

/// A number of bits up to about `width`.
static Value someBits(BuildContext &ctx, Type type, unsigned width) {
  if (ctx.chance(35))
    return operandOfType(ctx, type);
  unsigned any = ctx.random.below(width);
  return ownConstant(ctx, type,
                     ctx.chance(ctx.policy.illegal)
                         ? width
                         : ctx.random.pick({0U, 1U, width - 1, any, any / 2}));
}

static void buildShift(BuildContext &ctx) {
  chain(ctx, Integer,
        {"ShiftLeftLogical", "ShiftRightLogical", "ShiftRightArithmetic"},
        [](BuildContext &ctx, Value base) -> SmallVector<Value, 2> {
          Type type = base.getType();
          if (ctx.chance(25))
            type = withElement(type, drawScalar(ctx, Integer));
          return {base, ctx.chance(20)
                            ? ownConstant(ctx, type)
                            : someBits(ctx, type, widthOf(base.getType()))};
        });
}

static void buildUnary(BuildContext &ctx) {
  chain(ctx, Integer, {"SNegate", "Not"}, alone);
}

static void buildExtended(BuildContext &ctx) {
  StringRef name =
      ctx.random.pick({"IAddCarry", "IAddCarry", "ISubBorrow", "SMulExtended",
                       "UMulExtended", "UMulExtended"});
  Value first = operandOf(ctx, Integer);
  Type type = first.getType();
  emit(ctx, name, pairWith(ctx, first), spirv::StructType::get({type, type}));
}

static Value emitComparison(BuildContext &ctx, Sort sort, Names family) {
  StringRef name = ctx.random.pick(family);
  Value first = operandOf(ctx, sort);
  return emit(ctx, name, pairWith(ctx, first),
              booleansFor(ctx, first.getType()));
}

static void perhapsNegate(BuildContext &ctx, Value value) {
  while (ctx.chance(30))
    value = emit(ctx, "LogicalNot", value, value.getType());
}

static void buildCompare(BuildContext &ctx) {
  perhapsNegate(
      ctx,
      emitComparison(ctx, Integer,
                     {"IEqual", "INotEqual", "SLessThan", "SLessThanEqual",
                      "SGreaterThan", "SGreaterThanEqual", "ULessThan",
                      "ULessThanEqual", "UGreaterThan", "UGreaterThanEqual"}));
}

static void buildLogical(BuildContext &ctx) {
  if (ctx.chance(15))
    return chain(ctx, Boolean, {"LogicalNot"}, alone);
  perhapsNegate(ctx, emitComparison(ctx, Boolean,
                                    {"LogicalAnd", "LogicalOr", "LogicalEqual",
                                     "LogicalNotEqual"}));
}

static Sort drawSort(BuildContext &ctx) {
  return ctx.random.pick({Integer, Integer, Integer, Float, Float, Boolean});
}

static void buildSelect(BuildContext &ctx) {
  SmallVector<Value, 2> arms = pairWith(ctx, operandOf(ctx, drawSort(ctx)));
  Type type = arms[0].getType();
  Type flags =
      ctx.chance(75) ? booleansFor(ctx, type) : ctx.builder.getI1Type();
  Value flag =
      ctx.chance(40) ? ownConstant(ctx, flags) : operandOfType(ctx, flags);
  emit(ctx, "Select", {flag, arms[0], arms[1]}, type);
}

/// Minima and maxima as a comparison and a choice, which nest into clamps.
static void buildBounds(BuildContext &ctx) {
  Sort sort = ctx.chance(33) ? Float : Integer;
  std::string less = sort == Float ? "FOrd" : ctx.random.pick({"S", "U"});
  less += ctx.random.pick({"LessThan", "LessThanEqual"});
  Value input = operandOf(ctx, sort), value = input;
  Type type = input.getType();
  for (int count = ctx.random.pick({1, 2, 2, 2}); count; --count) {
    Value bound = ctx.chance(50) ? newOperand(ctx, type) : second(ctx, input);
    SmallVector<Value, 2> sides{ctx.chance(50) ? input : value, bound};
    SmallVector<Value, 2> arms{value, bound};
    for (SmallVector<Value, 2> *pair : {&sides, &arms})
      ctx.random.shuffle(*pair);
    Value flag = emit(ctx, less, sides, booleansFor(ctx, type));
    value = emit(ctx, "Select", {flag, arms[0], arms[1]}, type);
  }
}

static Value emitConversion(BuildContext &ctx, Sort from, Sort to,
                            Names family) {
  StringRef name = ctx.random.pick(family);
  Value source = operandOf(ctx, from);
  unsigned width = widthOf(drawScalar(ctx, to));
  if (from == to && width == widthOf(source.getType()))
    width = width == 64 ? 16 : 2 * width;
  Type scalar = to == Integer ? Type(ctx.builder.getIntegerType(width))
                : width == 16 ? ctx.builder.getF16Type()
                : width == 32 ? ctx.builder.getF32Type()
                              : ctx.builder.getF64Type();
  return emit(ctx, name, source, withElement(source.getType(), scalar));
}

static void buildResize(BuildContext &ctx) {
  Value value = emitConversion(ctx, Integer, Integer, {"SConvert", "UConvert"});
  if (ctx.chance(50))
    return;
  // Masks about as wide as the source meet the rules that look through it.
  unsigned kept = widthOf(value.getDefiningOp()->getOperand(0).getType()) +
                  ctx.random.pick({0, 0, 0, -1, 1});
  Value mask =
      ownConstant(ctx, value.getType(), llvm::maxUIntN(std::min(kept, 64U)));
  emit(ctx, ctx.random.pick({"BitwiseAnd", "BitwiseAnd", "BitwiseOr"}),
       {value, mask}, value.getType());
}

/// Another scalar or vector of as many bits.
static Type drawSameSize(BuildContext &ctx, Type type) {
  auto vector = dyn_cast<VectorType>(type);
  unsigned bits = widthOf(type) * (vector ? vector.getNumElements() : 1);
  Builder &b = ctx.builder;
  SmallVector<Type> others;
  for (Type scalar : std::initializer_list<Type>{
           b.getI8Type(), b.getI16Type(), b.getI32Type(), b.getI64Type(),
           b.getF16Type(), b.getF32Type(), b.getF64Type(),
           b.getIntegerType(widthOf(type), /*isSigned=*/false)}) {
    unsigned count = bits / widthOf(scalar);
    if (bits % widthOf(scalar) ||
        !llvm::is_contained({1U, 2U, 3U, 4U, 8U, 16U}, count))
      continue;
    Type other = count == 1 ? scalar : VectorType::get(count, scalar);
    if (other != type)
      others.push_back(other);
  }
  return ctx.random.pick(others);
}

static void buildBitcast(BuildContext &ctx) {
  Value value = operandOf(ctx, ctx.chance(35) ? Float : Integer);
  do
    value = emit(ctx, "Bitcast", value, drawSameSize(ctx, value.getType()));
  while (ctx.chance(50));
}

// No op from here on has a fold. They feed those that do, and passes.

static void buildBitField(BuildContext &ctx) {
  StringRef name = ctx.random.pick(
      {"BitFieldInsert", "BitFieldSExtract", "BitFieldUExtract"});
  SmallVector<Value> operands{operandOf(ctx, Integer)};
  Type type = operands[0].getType();
  if (name.ends_with("Insert"))
    operands.push_back(second(ctx, operands[0]));
  for (int i = 0; i < 2; ++i)
    operands.push_back(someBits(ctx, drawScalar(ctx, Integer), widthOf(type)));
  emit(ctx, name, operands, type);
}

static SmallVector<Value, 3> withBounds(BuildContext &ctx, Value value) {
  Value least = second(ctx, value);
  return {value, least, second(ctx, value)};
}

static void buildOtherInteger(BuildContext &ctx) {
  switch (ctx.random.below(4)) {
  case 0:
    return chain(ctx, Integer, {"BitCount", "BitReverse", "GL.SAbs"}, alone);
  case 1:
    return chain(ctx, Integer, {"GL.SMin", "GL.SMax", "GL.UMin", "GL.UMax"},
                 pairWith);
  case 2:
    return chain(ctx, Integer, {"GL.SClamp", "GL.UClamp"}, withBounds);
  default:
    return buildBitField(ctx);
  }
}

static void buildFloat(BuildContext &ctx) {
  if (ctx.chance(55))
    return chain(
        ctx, Float,
        {"FAdd", "FSub", "FMul", "FDiv", "FRem", "FMod", "GL.FMin", "GL.FMax"},
        pairWith);
  if (ctx.chance(35))
    return chain(ctx, Float, {"FNegate", "GL.FAbs"}, alone);
  if (ctx.chance(20))
    return chain(ctx, Float, {"GL.FClamp"}, withBounds);
  Value value = operandOf(ctx, Float);
  Type scalar = getElementTypeOrSelf(value);
  if (scalar == value.getType())
    emit(ctx, "GL.Length", value, scalar);
  else
    emit(ctx, "VectorTimesScalar", {value, operandOfType(ctx, scalar)},
         value.getType());
}

static void buildFloatTest(BuildContext &ctx) {
  if (ctx.chance(20)) {
    Value value = operandOf(ctx, Float);
    emit(ctx, ctx.random.pick({"IsNan", "IsInf", "IsFinite"}), value,
         booleansFor(ctx, value.getType()));
    return;
  }
  std::string name = ctx.random.pick({"FOrd", "FUnord"});
  name += ctx.random.pick({"Equal", "NotEqual", "LessThan", "LessThanEqual",
                           "GreaterThan", "GreaterThanEqual"});
  if (ctx.chance(15))
    name = ctx.random.pick({"Ordered", "Unordered"});
  perhapsNegate(ctx, emitComparison(ctx, Float, {name}));
}

static void buildConvert(BuildContext &ctx) {
  if (ctx.chance(20))
    emitConversion(ctx, Float, Float, {"FConvert"});
  else if (ctx.chance(50))
    emitConversion(ctx, Float, Integer, {"ConvertFToS", "ConvertFToU"});
  else
    emitConversion(ctx, Integer, Float, {"ConvertSToF", "ConvertUToF"});
}

void registerNumberRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"spirv.ring", 10, buildRing, scalar},
      {"spirv.bitwise", 10, buildBitwise, scalar},
      {"spirv.division", 16, buildDivision, scalar},
      {"spirv.shift", 10, buildShift, scalar},
      {"spirv.unary", 5, buildUnary, scalar},
      {"spirv.extended", 12, buildExtended},
      {"spirv.compare", 16, buildCompare, scalar},
      {"spirv.logical", 12, buildLogical, scalar},
      {"spirv.select", 8, buildSelect, scalar},
      {"spirv.bounds", 4, buildBounds, scalar},
      {"spirv.resize", 5, buildResize, scalar},
      {"spirv.bitcast", 6, buildBitcast},
      {"spirv.other-integer", 2, buildOtherInteger, scalar},
      {"spirv.float", 2, buildFloat, scalar},
      {"spirv.float-test", 2, buildFloatTest, scalar},
      {"spirv.convert", 1, buildConvert, scalar},
  });
}

} // namespace foldfuzz::spv
