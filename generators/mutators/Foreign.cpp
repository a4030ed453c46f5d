// Gives an op constants and elements that the authors of its rules seldom think
// of.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Retype.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// Those of `names` whose ops may be added.
static SmallVector<Dialect *> usableDialects(MutationContext &ctx,
                                             ArrayRef<StringRef> names) {
  SmallVector<Dialect *> dialects;
  for (StringRef name : names)
    if (Dialect *dialect = ctx.context()->getLoadedDialect(name);
        dialect && ctx.allows(name))
      dialects.push_back(dialect);
  return dialects;
}

/// An edge constant of `type`, whose integers may have a sign.
static TypedAttr anyEdgeConstant(Random &random, Type type) {
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(type));
  if (!integer || integer.isSignless())
    return edgeConstant(random, type);
  TypedAttr signless = edgeConstant(
      random, withScalar(type, IntegerType::get(type.getContext(),
                                                integer.getWidth())));
  return signless ? convertConstant(signless, type) : nullptr;
}

/// A number from the constant op of another dialect than `arith`, or null.
static Value makeForeignNumber(MutationContext &ctx, Type type,
                               Operation *user) {
  SmallVector<Dialect *> dialects =
      usableDialects(ctx, {"emitc", "llvm", "spirv", "tosa"});
  TypedAttr value = anyEdgeConstant(ctx.random, type);
  if (!value)
    return nullptr;
  ctx.random.shuffle(dialects);
  OpBuilder builder = builderAbove(user);
  for (Dialect *dialect : dialects) {
    Operation *made =
        dialect->materializeConstant(builder, value, type, user->getLoc());
    if (made && isWorthRunning(made))
      return made->getResult(0);
    if (made)
      made->erase();
  }
  return nullptr;
}

/// A sparse constant or a resource, or null.
static Value makeUnlisted(MutationContext &ctx, Type type, Operation *user) {
  TypedAttr value = ctx.random.chance(50) ? sparseConstant(ctx.random, type)
                                          : resourceConstant(ctx.random, type);
  if (!value)
    return nullptr;
  OpBuilder builder = builderAbove(user);
  return arith::ConstantOp::create(builder, user->getLoc(), value);
}

/// A constant of `llvm` that holds no number, or null.
static Value makeNumberless(MutationContext &ctx, Type type, Operation *user) {
  if (usableDialects(ctx, {"llvm"}).empty())
    return nullptr;
  OperationState state(user->getLoc(),
                       ctx.random.pick({"llvm.mlir.undef", "llvm.mlir.poison",
                                        "llvm.mlir.zero"}));
  state.addTypes(type);
  return builderAbove(user).create(state)->getResult(0);
}

bool ForeignConstant::appliesTo(Operation *op) {
  return op->getNumOperands() && isMovable(op);
}

LogicalResult ForeignConstant::apply(MutationContext &ctx, Operation *op) {
  Value old = ctx.random.pick(op->getOperands());
  Type type = old.getType();
  Value constant =
      ctx.random.chance(25) ? makeForeignNumber(ctx, type, op) : nullptr;
  if (!constant)
    constant = isa<TensorType>(type) || ctx.random.chance(30)
                   ? makeUnlisted(ctx, type, op)
                   : makeNumberless(ctx, type, op);
  if (!constant)
    return failure();
  op->replaceUsesOfWith(old, constant);
  release(old);
  // Most folders look at a constant only if the other operands are such too.
  if (ctx.random.chance(60))
    for (OpOperand &operand : op->getOpOperands())
      if (Type other = operand.get().getType();
          hasConstants(other) && !matchPattern(operand.get(), m_Constant()))
        (void)rewire(operand, makeConstant(ctx, other, op));
  return success();
}

/// A number, or a tensor or vector of them.
static bool isMadeOfNumbers(Type type) {
  return !isa<BaseMemRefType>(type) &&
         getElementTypeOrSelf(type).isIntOrIndexOrFloat();
}

bool ForeignElement::appliesTo(Operation *op) {
  return op->getNumResults() && op->getNumOperands() && !op->getNumRegions() &&
         isMovable(op) && isMadeOfNumbers(op->getResultTypes()[0]);
}

/// An integer with a sign, or a pointer.
static Type drawForeignElement(MutationContext &ctx) {
  if (!usableDialects(ctx, {"llvm"}).empty() && ctx.random.chance(40))
    return parseType("!llvm.ptr", ctx.context());
  return IntegerType::get(
      ctx.context(), ctx.random.pick({1, 1, 8, 32, 64}),
      ctx.random.pick({IntegerType::Signed, IntegerType::Unsigned}));
}

/// Few ops take such an element, so this one leaves its chain.
LogicalResult ForeignElement::apply(MutationContext &ctx, Operation *op) {
  Type old = getElementTypeOrSelf(op->getResult(0));
  Type element = drawForeignElement(ctx);
  auto isAffected = [&](Value value) {
    return isMadeOfNumbers(value.getType()) &&
           getElementTypeOrSelf(value) == old;
  };
  unsigned constantShare = ctx.random.pick({0, 50, 100, 100});
  for (OpOperand &operand : op->getOpOperands()) {
    Value was = operand.get(), now;
    if (!isAffected(was))
      continue;
    Type type = withScalar(was.getType(), element);
    if (ctx.random.chance(constantShare))
      now = element.isInteger() ? makeForeignNumber(ctx, type, op)
                                : makeNumberless(ctx, type, op);
    operand.set(now ? now : unknownValue(type, op));
    release(was);
  }
  for (Value result : llvm::make_filter_range(op->getResults(), isAffected)) {
    replaceByUnknown(result, op);
    result.setType(withScalar(result.getType(), element));
    if (failed(returnValue(result)))
      return failure();
  }
  return success();
}

} // namespace foldfuzz
