// Changes the value of a constant, or when it becomes known.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"

namespace foldfuzz {

static APInt nearby(Random &random, APInt number) {
  unsigned width = number.getBitWidth();
  switch (random.below(6)) {
  case 0:
    return -number;
  case 1:
    return number.shl(1);
  case 2:
    return number.ashr(1);
  case 3:
    number.flipBit(random.below(width));
    return number;
  default:
    return number + APInt(width, random.pick({-2, -1, -1, 1, 1, 2}),
                          /*isSigned=*/true, /*implicitTrunc=*/true);
  }
}

static APFloat nearby(Random &random, APFloat number) {
  // The formats without a sign, a zero or a NaN support little arithmetic.
  if (!APFloat::isIEEELikeFP(number.getSemantics()) || random.chance(30))
    return edgeFloat(random, number.getSemantics());
  if (random.chance(50))
    return -number;
  number.next(/*nextDown=*/random.chance(50));
  return number;
}

/// Null for what is not made of numbers.
static TypedAttr nearby(Random &random, Attribute constant) {
  constexpr int64_t maxElements = 64;
  if (auto integer = dyn_cast<IntegerAttr>(constant);
      integer && integer.getValue().getBitWidth())
    return IntegerAttr::get(integer.getType(),
                            nearby(random, integer.getValue()));
  if (auto real = dyn_cast<FloatAttr>(constant))
    return FloatAttr::get(real.getType(), nearby(random, real.getValue()));
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(constant);
  if (!dense || dense.empty() || dense.size() > maxElements)
    return nullptr;
  auto elements = llvm::to_vector(dense.getValues<Attribute>());
  auto vector = dyn_cast<VectorType>(dense.getType());
  if ((vector && vector.isScalable()) || (dense.isSplat() && random.chance(60)))
    elements.truncate(1);
  Attribute &element = elements[random.below(elements.size())];
  element = nearby(random, element);
  return element ? DenseElementsAttr::get(dense.getType(), elements) : nullptr;
}

/// The value of another constant of the program, so that the two may cancel.
static TypedAttr borrow(MutationContext &ctx, Type type) {
  SmallVector<TypedAttr> others;
  ctx.module.walk(
      [&](arith::ConstantOp other) { others.push_back(other.getValue()); });
  return others.empty() ? nullptr
                        : convertConstant(ctx.random.pick(others), type);
}

/// The attribute that holds the numbers of a constant, whatever its name.
static std::optional<NamedAttribute> numbersOf(Operation *op) {
  for (StringRef name : {"value", "values"})
    if (Attribute value = op->getAttr(name))
      return NamedAttribute(name, value);
  return std::nullopt;
}

/// A copy of a constant of `tosa`, with other numbers. No other op can make its
/// shapes, or its unsigned and quantized tensors.
static Value copyNearby(Random &random, Operation *op) {
  auto old = op->getAttrOfType<DenseIntOrFPElementsAttr>("values");
  TypedAttr value = old && random.chance(70) ? nearby(random, old) : nullptr;
  if (!value)
    return nullptr;
  Operation *copy = OpBuilder(op).clone(*op);
  copy->setAttr("values", value);
  return copy->getResult(0);
}

static Value makeOther(MutationContext &ctx, Operation *op) {
  Type type = op->getResult(0).getType();
  OpBuilder builder(op);
  if (Value copy = copyNearby(ctx.random, op))
    return copy;
  if (auto pair = dyn_cast<complex::ConstantOp>(op);
      pair && ctx.random.chance(85)) {
    SmallVector<Attribute> parts(pair.getValue().getValue());
    Attribute &part = parts[ctx.random.below(parts.size())];
    part = edgeConstant(ctx.random, scalarOf(type));
    if (part)
      return complex::ConstantOp::create(builder, op->getLoc(), type,
                                         builder.getArrayAttr(parts));
  }
  TypedAttr value = nullptr;
  auto old = op->getAttrOfType<TypedAttr>("value");
  if (old && old.getType() == type && hasConstants(type)) {
    if (ctx.random.chance(45))
      value = nearby(ctx.random, old);
    else if (ctx.random.chance(20))
      value = borrow(ctx, type);
    else if (type.isIndex() && ctx.random.chance(70))
      value = builder.getIndexAttr(ctx.random.chance(35)
                                       ? illegalIndex(ctx.random)
                                       : ctx.random.between(0, 8));
  }
  if (value && value != old)
    return arith::ConstantOp::create(builder, op->getLoc(), value);
  return makeConstant(ctx, type, op);
}

/// Gives `value` all the uses of the constant `op`, or now and then only one.
static LogicalResult replaceConstant(MutationContext &ctx, Operation *op,
                                     Value value) {
  auto uses = llvm::to_vector(llvm::make_pointer_range(op->getUses()));
  if (ctx.random.chance(40))
    uses = {ctx.random.pick(uses)};
  // The last use to go takes `op` with it.
  for (OpOperand *use : uses)
    (void)rewire(*use, value);
  return success(!value.use_empty());
}

bool ChangeConstant::appliesTo(Operation *op) {
  return op->hasTrait<OpTrait::ConstantLike>() && !op->use_empty() &&
         hasRoomBefore(op);
}

LogicalResult ChangeConstant::apply(MutationContext &ctx, Operation *op) {
  Value other = makeOther(ctx, op);
  if (succeeded(replaceConstant(ctx, op, other)))
    return success();
  release(other);
  return failure();
}

bool TieConstant::appliesTo(Operation *op) {
  std::optional<NamedAttribute> numbers = numbersOf(op);
  auto value = numbers ? dyn_cast<TypedAttr>(numbers->getValue()) : nullptr;
  return op->hasTrait<OpTrait::ConstantLike>() && value &&
         isa<IntegerAttr, FloatAttr, DenseIntOrFPElementsAttr>(value) &&
         !scalarOf(value.getType()).isInteger(0);
}

/// The op stays, since a rule may match the constants of one dialect only.
LogicalResult TieConstant::apply(MutationContext &ctx, Operation *op) {
  NamedAttribute old = *numbersOf(op);
  Type type = cast<TypedAttr>(old.getValue()).getType();
  SmallVector<int64_t> numbers = numbersUnder(ctx.module);
  if (Type scalar = scalarOf(type); scalar.isIntOrIndexOrFloat())
    numbers.push_back(storedWidth(scalar));
  TypedAttr value = cast<TypedAttr>(old.getValue());
  if (ctx.random.chance(60) && !numbers.empty()) {
    uint64_t number = ctx.random.pick(numbers);
    number += ctx.random.between(-1, 1);
    value = convertConstant(Builder(op).getI64IntegerAttr(number), type);
  } else if (ctx.random.chance(40)) {
    value = edgeConstant(ctx.random, type);
  }
  if (value && (value == old.getValue() || ctx.random.chance(15)))
    value = nearby(ctx.random, value);
  if (!value || value == old.getValue())
    return failure();
  op->setAttr(old.getName(), value);
  if (isStillValid(op) && llvm::all_of(op->getUsers(), isStillValid))
    return success();
  op->setAttr(old.getName(), old.getValue());
  return failure();
}

bool ExtremeOperands::appliesTo(Operation *op) {
  return isMovable(op) && llvm::any_of(op->getOperandTypes(), hasConstants);
}

static TypedAttr drawExtreme(Random &random, Type type) {
  Type scalar = scalarOf(type);
  TypedAttr number;
  if (auto real = dyn_cast<FloatType>(scalar)) {
    // All bits set is a NaN wherever there is one.
    const llvm::fltSemantics &format = real.getFloatSemantics();
    unsigned width = APFloat::getSizeInBits(format);
    number = FloatAttr::get(
        real, random.chance(50)
                  ? edgeFloat(random, format)
                  : APFloat(format, random.pick({APInt::getAllOnes(width),
                                                 APInt::getZero(width),
                                                 APInt::getSignMask(width)})));
  } else if (unsigned width = scalar.isIntOrIndex() ? storedWidth(scalar) : 0) {
    number = IntegerAttr::get(
        scalar, random.pick({APInt::getSignedMinValue(width),
                             APInt::getSignedMinValue(width),
                             APInt::getSignedMaxValue(width),
                             APInt::getAllOnes(width), APInt::getAllOnes(width),
                             APInt::getZero(width), APInt(width, 1)}));
  }
  if (!number || getElementTypeOrSelf(type) != scalar)
    return nullptr;
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? DenseElementsAttr::get(shaped, Attribute(number)) : number;
}

/// Few values, on several operands at once, so that their pairs come up.
LogicalResult ExtremeOperands::apply(MutationContext &ctx, Operation *op) {
  unsigned share = ctx.random.pick({100, 100, 50});
  bool changed = false;
  for (OpOperand &operand : op->getOpOperands()) {
    Value old = operand.get();
    if (!hasConstants(old.getType()) || !ctx.random.chance(share))
      continue;
    if (TypedAttr value = drawExtreme(ctx.random, old.getType())) {
      OpBuilder builder = builderAbove(op);
      operand.set(arith::ConstantOp::create(builder, op->getLoc(), value));
      release(old);
      changed = true;
    }
  }
  return success(changed);
}

bool DeferConstant::appliesTo(Operation *op) {
  auto constant = dyn_cast<arith::ConstantOp>(op);
  return constant && isa<IntegerAttr>(constant.getValue()) &&
         hasConstants(constant.getType()) && ChangeConstant::appliesTo(op);
}

LogicalResult DeferConstant::apply(MutationContext &ctx, Operation *op) {
  auto value = cast<IntegerAttr>(cast<arith::ConstantOp>(op).getValue());
  return replaceConstant(ctx, op, makeDeferred(ctx, value, op));
}

} // namespace foldfuzz
