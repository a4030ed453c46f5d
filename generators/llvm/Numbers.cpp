// Recipes for the llvm dialect's ops on numbers, vectors and aggregates.
#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/llvm/LLVM.h"
#include "lib/compat/Ops.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::llvmir {

using namespace LLVM;

static void drawOwnFlags(BuildContext &ctx, Operation *op) {
  if (auto wraps = dyn_cast<IntegerOverflowFlagsInterface>(op))
    wraps.setOverflowFlags(IntegerOverflowFlags(ctx.random.between(1, 3)));
  if (auto exact = dyn_cast<ExactFlagInterface>(op))
    exact.setIsExact(true);
  if (auto disjoint = dyn_cast<DisjointFlagInterface>(op))
    disjoint.setIsDisjoint(true);
  if (auto nonNegative = dyn_cast<NonNegFlagInterface>(op))
    nonNegative.setNonNeg(true);
  if (auto fast = dyn_cast<FastmathFlagsInterface>(op))
    op->setAttr(fast.getFastmathAttrName(),
                FastmathFlagsAttr::get(ctx.context(),
                                       FastmathFlags(ctx.random.below(128))));
}

/// `name` is without the dialect.
static Value emit(BuildContext &ctx, StringRef name, ValueRange operands,
                  Type result, ArrayRef<NamedAttribute> attributes = {}) {
  ++ctx.opCount;
  Operation *op = compat::create(ctx.builder,
                                 OperationState(ctx.loc, ("llvm." + name).str(),
                                                operands, result, attributes));
  if (ctx.chance(ctx.policy.flags))
    drawOwnFlags(ctx, op);
  ctx.offer(op->getResults());
  return op->getResult(0);
}

static Value partnerOf(BuildContext &ctx, Value first) {
  if (ctx.chance(10))
    return first;
  return ctx.chance(50) ? drawConstant(ctx, first.getType())
                        : operandOf(ctx, first.getType());
}

static unsigned widthOf(Type type) {
  return getElementTypeOrSelf(type).getIntOrFloatBitWidth();
}

static Value emitBinary(BuildContext &ctx, StringRef name, Value lhs) {
  Type type = lhs.getType();
  Value rhs;
  if (name.contains("sh") && ctx.chance(75))
    rhs = number(ctx, type, int64_t(ctx.random.below(widthOf(type))));
  else if ((name.ends_with("div") || name.ends_with("rem")) && ctx.chance(60))
    rhs = number(ctx, type, ctx.random.pick({1, 3, -1, 7}));
  else
    rhs = partnerOf(ctx, lhs);
  return emit(ctx, name, {lhs, rhs}, type);
}

static constexpr StringRef integerOps[] = {
    "add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "and",
    "or",  "or",  "xor", "shl",  "shl",  "lshr", "ashr"};

static void buildInteger(BuildContext &ctx) {
  Value first = someOperand(ctx, Integers);
  emitBinary(ctx, ctx.random.pick(integerOps), first);
}

static void buildIntegerIntrinsic(BuildContext &ctx) {
  Value first = someOperand(ctx, Integers);
  Type type = first.getType();
  auto intrinsic = [&](std::initializer_list<StringRef> names) {
    return "intr." + ctx.random.pick(names).str();
  };
  auto flag = [&](StringRef name) {
    return ctx.builder.getNamedAttr(name,
                                    ctx.builder.getBoolAttr(ctx.chance(50)));
  };
  std::string name;
  SmallVector<Value> operands{first};
  SmallVector<NamedAttribute> attributes;
  unsigned count = 1;
  switch (ctx.random.below(8)) {
  case 0:
    name = widthOf(type) % 16 ? intrinsic({"ctpop", "bitreverse"})
                              : intrinsic({"ctpop", "bitreverse", "bswap"});
    break;
  case 1:
    name = intrinsic({"ctlz", "cttz", "abs"});
    attributes = {
        flag(name == "intr.abs" ? "is_int_min_poison" : "is_zero_poison")};
    break;
  case 2:
    name = intrinsic({"fshl", "fshr"});
    count = 3;
    break;
  case 3:
    name = intrinsic({"scmp", "ucmp"});
    type = withElement(type, ctx.builder.getI8Type());
    count = 2;
    break;
  case 4:
    name = intrinsic({"sadd", "uadd", "ssub", "usub", "smul", "umul"}) +
           ".with.overflow";
    type = LLVMStructType::getLiteral(
        ctx.context(), {type, withElement(type, ctx.builder.getI1Type())});
    count = 2;
    break;
  default:
    name = intrinsic({"smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat",
                      "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat"});
    count = 2;
  }
  while (operands.size() < count)
    operands.push_back(partnerOf(ctx, first));
  Value result = emit(ctx, name, operands, type, attributes);
  if (isa<LLVMStructType>(type))
    ctx.emit<ExtractValueOp>(result, ctx.random.between(0, 1));
}

static void buildFloat(BuildContext &ctx) {
  constexpr StringRef unary[] = {
      "fneg",       "intr.fabs",      "intr.ceil",  "intr.floor",
      "intr.trunc", "intr.round",     "intr.rint",  "intr.roundeven",
      "intr.sqrt",  "intr.nearbyint", "intr.exp",   "intr.exp2",
      "intr.log",   "intr.log2",      "intr.log10", "intr.sin",
      "intr.cos",   "intr.tan",       "intr.asin",  "intr.acos",
      "intr.atan",  "intr.sinh",      "intr.cosh",  "intr.tanh"};
  constexpr StringRef binary[] = {
      "fadd",         "fsub",        "fmul",          "fdiv",
      "frem",         "intr.minnum", "intr.maxnum",   "intr.minimum",
      "intr.maximum", "intr.pow",    "intr.copysign", "intr.atan2"};
  SmallVector<Value> operands{someOperand(ctx, Floats)};
  unsigned count = ctx.random.pick({1, 1, 2, 2, 2, 2, 3});
  while (operands.size() < count)
    operands.push_back(partnerOf(ctx, operands[0]));
  StringRef name = count == 1   ? ctx.random.pick(unary)
                   : count == 2 ? ctx.random.pick(binary)
                                : ctx.random.pick({"intr.fma", "intr.fmuladd"});
  emit(ctx, name, operands, operands[0].getType());
}

static void buildComparison(BuildContext &ctx) {
  Value lhs = someOperand(ctx, Integers | Floats);
  Value rhs = ctx.chance(20) ? lhs : partnerOf(ctx, lhs);
  Type result = withElement(lhs.getType(), ctx.builder.getI1Type());
  bool isFloat = isa<FloatType>(getElementTypeOrSelf(lhs));
  if (isFloat && ctx.chance(15)) {
    ctx.emit<IsFPClass>(result, lhs, uint32_t(ctx.random.below(1024)));
    return;
  }
  int64_t predicate =
      ctx.random.between(0, isFloat          ? getMaxEnumValForFCmpPredicate()
                            : ctx.chance(40) ? 1
                                             : getMaxEnumValForICmpPredicate());
  emit(ctx, isFloat ? "fcmp" : "icmp", {lhs, rhs}, result,
       ctx.builder.getNamedAttr("predicate",
                                ctx.builder.getI64IntegerAttr(predicate)));
}

static void buildSelect(BuildContext &ctx) {
  Value a = anyOperand(ctx);
  Type type = a.getType();
  if (ctx.chance(25)) {
    ctx.emit<FreezeOp>(a);
    return;
  }
  Value b = partnerOf(ctx, a);
  Value test = isa<VectorType>(type) && ctx.chance(60)
                   ? operandOf(ctx, withElement(type, ctx.builder.getI1Type()))
                   : someCondition(ctx);
  ctx.emit<SelectOp>(test, a, b);
}

static Value emitConversion(BuildContext &ctx, Value value) {
  Type from = getElementTypeOrSelf(value);
  Type to = ctx.chance(30) && from.isInteger()
                ? ctx.builder.getIntegerType(ctx.random.pick({8, 32, 64}))
                : drawNumberType(ctx);
  bool widens = widthOf(to) > widthOf(from);
  StringRef name;
  if (from.isInteger() != to.isInteger())
    name = from.isInteger() ? ctx.random.pick({"sitofp", "uitofp"})
                            : ctx.random.pick({"fptosi", "fptoui"});
  else if (widthOf(to) == widthOf(from))
    name = "bitcast";
  else if (from.isInteger())
    name = widens ? ctx.random.pick({"zext", "zext", "sext"}) : "trunc";
  else
    name = widens ? "fpext" : "fptrunc";
  return emit(ctx, name, value, withElement(value.getType(), to));
}

static void buildConversion(BuildContext &ctx) {
  Value value = someOperand(ctx, Integers | Floats);
  do
    value = emitConversion(ctx, value);
  while (ctx.chance(30));
}

/// Few ops of this dialect fold unless all their operands are constants.
static void buildConstantChain(BuildContext &ctx) {
  Value value = drawConstant(ctx, drawNumberType(ctx, Integers));
  do {
    if (!value.getType().isInteger() || ctx.chance(30)) {
      value = emitConversion(ctx, value);
      continue;
    }
    StringRef name = ctx.random.pick(integerOps);
    Type type = value.getType();
    Value other =
        name.contains("sh") && ctx.chance(80)
            ? number(ctx, type, int64_t(ctx.random.below(widthOf(type))))
            : drawConstant(ctx, type);
    value = emit(ctx, name, {value, other}, type);
  } while (ctx.chance(50));
}

static void buildBitcasts(BuildContext &ctx) {
  Value value = someOperand(ctx, Integers | Floats);
  auto vector = dyn_cast<VectorType>(value.getType());
  bool isScalable = vector && vector.isScalable();
  int64_t total =
      widthOf(value.getType()) * (vector ? vector.getNumElements() : 1);
  Builder &b = ctx.builder;
  SmallVector<Type> types{value.getType()};
  for (Type element : std::initializer_list<Type>{
           b.getIntegerType(total), b.getI1Type(), b.getI8Type(),
           b.getI16Type(), b.getF16Type(), b.getBF16Type(), b.getF32Type(),
           b.getF64Type()}) {
    int64_t width = widthOf(element);
    if (width == total && !isScalable)
      types.push_back(element);
    if (total % width == 0 && total / width <= 8 && !ctx.scalarOnly)
      types.push_back(VectorType::get({total / width}, element, {isScalable}));
  }
  do
    value = ctx.emit<BitcastOp>(ctx.random.pick(types), value);
  while (ctx.chance(55));
}

static Value someVector(BuildContext &ctx) {
  if (Value old = reuse(ctx, [](Value value) {
        return isCompatibleVectorType(value.getType()) &&
               getElementTypeOrSelf(value).isIntOrFloat();
      }))
    return old;
  int64_t size = ctx.random.pick({1, 1, 2, 3, 4});
  bool isScalable = ctx.chance(ctx.policy.scalable);
  return operandOf(ctx,
                   VectorType::get({size}, drawNumberType(ctx), {isScalable}));
}

static void buildLanes(BuildContext &ctx) {
  Value vector = someVector(ctx);
  auto type = cast<VectorType>(vector.getType());
  Type i32 = ctx.builder.getI32Type();
  Value lane =
      ctx.chance(75)
          ? number(ctx, i32, ctx.random.between(0, type.getNumElements() - 1))
          : operandOf(ctx, drawNumberType(ctx, Integers));
  if (ctx.chance(60))
    vector = ctx.emit<InsertElementOp>(
        vector, operandOf(ctx, type.getElementType()), lane);
  if (!vector.getDefiningOp<InsertElementOp>() || ctx.chance(50))
    ctx.emit<ExtractElementOp>(vector, lane);
}

static void buildShuffle(BuildContext &ctx) {
  Value a = someVector(ctx), b = partnerOf(ctx, a);
  auto type = cast<VectorType>(a.getType());
  int64_t size = type.getNumElements();
  SmallVector<int32_t> mask(ctx.chance(60) ? size : ctx.random.between(1, 4));
  if (!type.isScalable())
    for (int32_t &lane : mask)
      lane = ctx.chance(12) ? -1 : int32_t(ctx.random.below(2 * size));
  ctx.emit<ShuffleVectorOp>(a, b, mask);
}

static void buildReduction(BuildContext &ctx) {
  SmallVector<Value> operands{someVector(ctx)};
  Type element = getElementTypeOrSelf(operands[0]);
  StringRef kind = element.isInteger()
                       ? ctx.random.pick({"add", "mul", "and", "or", "xor",
                                          "smin", "smax", "umin", "umax"})
                       : ctx.random.pick({"fadd", "fmul", "fmin", "fmax",
                                          "fminimum", "fmaximum"});
  if (kind == "fadd" || kind == "fmul")
    operands.insert(operands.begin(), operandOf(ctx, element));
  emit(ctx, ("intr.vector.reduce." + kind).str(), operands, element);
}

/// A position in an aggregate, which often shares a start with `other`.
static Type drawPosition(BuildContext &ctx, Type type,
                         SmallVector<int64_t> &position) {
  SmallVector<int64_t> other = std::exchange(position, {});
  do {
    SmallVector<Type> parts = partsOf(type);
    size_t depth = position.size();
    bool shares = depth < other.size() && other[depth] < std::ssize(parts) &&
                  ctx.chance(65);
    position.push_back(shares ? other[depth]
                              : int64_t(ctx.random.below(parts.size())));
    type = parts[position.back()];
  } while (!partsOf(type).empty() && ctx.chance(60));
  return type;
}

/// Inserts and extracts, at positions that are equal, nested or apart.
static void buildAggregate(BuildContext &ctx) {
  auto hasParts = [](Value value) { return !partsOf(value.getType()).empty(); };
  Value whole = reuse(ctx, hasParts);
  if (!whole) {
    Type type = drawAggregateType(ctx);
    whole = ctx.chance(50)   ? drawConstant(ctx, type)
            : ctx.chance(40) ? ctx.create<UndefOp>(type)
                             : operandOf(ctx, type);
  }
  SmallVector<int64_t> position;
  int inserts = ctx.random.pick({0, 0, 1, 1, 2, 3});
  for (int i = 0; i < inserts; ++i) {
    Value part = operandOf(ctx, drawPosition(ctx, whole.getType(), position));
    whole = ctx.emit<InsertValueOp>(whole, part, position);
  }
  if (inserts && ctx.chance(25))
    return;
  do {
    drawPosition(ctx, whole.getType(), position);
    whole = ctx.emit<ExtractValueOp>(whole, position);
  } while (hasParts(whole) && ctx.chance(60));
}

/// The folders of other dialects see these constants too.
static void buildForeignUser(BuildContext &ctx) {
  Type type = drawNumberType(ctx);
  bool isInteger = type.isInteger();
  if (!ctx.scalarOnly && ctx.chance(ctx.policy.shaped))
    type = VectorType::get({ctx.random.between(1, 4)}, type);
  for (int count = ctx.random.pick({1, 2}); count; --count)
    ctx.offer(drawConstant(ctx, type));
  if (isInteger)
    growOneOf(ctx, {"arith.ring", "arith.division", "arith.bitwise",
                    "arith.shift", "arith.minmax", "arith.extended",
                    "arith.compare", "arith.select", "arith.resize",
                    "arith.index-cast", "arith.convert"});
  else
    growOneOf(ctx, {"arith.float", "arith.float-minmax", "arith.compare",
                    "arith.select", "arith.float-resize", "arith.convert"});
}

void addNumberRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"llvm.integer", 10, buildInteger, scalar},
      {"llvm.constant-chain", 14, buildConstantChain, scalar},
      {"llvm.integer-intrinsic", 4, buildIntegerIntrinsic},
      {"llvm.float", 5, buildFloat, scalar},
      {"llvm.compare", 7, buildComparison, scalar},
      {"llvm.select", 4, buildSelect},
      {"llvm.convert", 7, buildConversion, scalar},
      {"llvm.bitcast", 6, buildBitcasts, scalar},
      {"llvm.lanes", 3, buildLanes},
      {"llvm.shuffle", 6, buildShuffle},
      {"llvm.reduce", 2, buildReduction},
      {"llvm.aggregate", 14, buildAggregate},
      {"llvm.foreign-user", 7, buildForeignUser, scalar},
  });
}

} // namespace foldfuzz::llvmir
