#include "generators/arith/Ranges.h"

#include "generators/arith/Conversions.h"
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "lib/edit/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static Value apply(BuildContext &ctx, StringRef name, Value lhs, Value rhs) {
  Operation *op = emitElementwise(ctx, name, {lhs, rhs}, lhs.getType());
  if (ctx.chance(35))
    drawFlags(ctx.random, op);
  return op->getResult(0);
}

/// The width of a narrower type, or of one without its sign.
static unsigned drawFewerBits(BuildContext &ctx, unsigned width) {
  unsigned bits = ctx.random.pick({1, 3, 4, 7, 7, 7, 8, 8, 8, 15, 16, 31, 32});
  return bits < width ? bits : width - 1;
}

static Value bounded(BuildContext &ctx, Type type) {
  unsigned width = storedWidth(getElementTypeOrSelf(type));
  unsigned bits = drawFewerBits(ctx, width);
  unsigned kind = ctx.random.below(100);
  if (kind < 22 && bits)
    return convert(
        ctx,
        newArgument(ctx, withElement(type, ctx.builder.getIntegerType(bits))),
        getElementTypeOrSelf(type));
  if (kind < 32) {
    Value chooser = newArgument(ctx, ctx.builder.getI1Type());
    Value one = newConstant(ctx, type);
    return ctx.emit<arith::SelectOp>(chooser, one, newConstant(ctx, type));
  }
  Value value = newArgument(ctx, type);
  if (kind < 55)
    return apply(ctx, ctx.random.pick({"arith.andi", "arith.minui"}), value,
                 constantInt(ctx, type, llvm::maxUIntN(bits)));
  do {
    StringRef name = ctx.random.pick(
        {"arith.minsi", "arith.minui", "arith.maxsi", "arith.maxui"});
    value = apply(ctx, name, value, newConstant(ctx, type));
  } while (ctx.chance(35));
  return value;
}

static Value boundedBeside(BuildContext &ctx, Value value) {
  Type type = value.getType();
  if (ctx.chance(45))
    return ctx.chance(50) ? newConstant(ctx, type)
                          : constantInt(ctx, type, ctx.random.between(-3, 5));
  // Often in the same way, so that both fit the same narrower type.
  Operation *op = value.getDefiningOp();
  if (!op || op->getNumOperands() == 0 || op->getNumResults() != 1 ||
      op->getNumRegions() || ctx.chance(30))
    return bounded(ctx, type);
  SmallVector<Value> operands(op->getOperands());
  operands[0] = newArgument(ctx, operands[0].getType());
  return emitElementwise(ctx, op->getName().getStringRef(), operands, type,
                         op->getAttrs())
      ->getResult(0);
}

static Value compareToBound(BuildContext &ctx, Value value) {
  auto predicate = static_cast<arith::CmpIPredicate>(
      ctx.random.below(arith::getMaxEnumValForCmpIPredicate() + 1));
  return ctx.emit<arith::CmpIOp>(predicate, value, boundedBeside(ctx, value));
}

static Value computeOnce(BuildContext &ctx, Value value) {
  if (ctx.chance(12))
    return convert(ctx, value, drawTarget(ctx, value, Integers | Indices));
  if (ctx.chance(5)) {
    StringRef name =
        ctx.random.pick({"math.absi", "math.ctlz", "math.cttz", "math.ctpop"});
    return emitElementwise(ctx, name, value, value.getType())->getResult(0);
  }
  Value other = boundedBeside(ctx, value);
  if (ctx.chance(20))
    std::swap(value, other);
  StringRef name = ctx.random.pick(
      {"arith.addi",       "arith.addi",  "arith.subi",      "arith.muli",
       "arith.divsi",      "arith.divui", "arith.ceildivsi", "arith.ceildivui",
       "arith.floordivsi", "arith.remsi", "arith.remui",     "arith.andi",
       "arith.ori",        "arith.xori",  "arith.shli",      "arith.shrsi",
       "arith.shrui",      "arith.minsi", "arith.minui",     "arith.maxsi",
       "arith.maxui"});
  return apply(ctx, name, value, other);
}

Value computeInRange(BuildContext &ctx, Value value) {
  int steps = ctx.random.pick({0, 1, 1, 1, 2});
  for (int done = 0; done < steps; ++done)
    value = computeOnce(ctx, value);
  // A range that is too narrow shows when it decides a comparison.
  return !steps || ctx.chance(50) ? compareToBound(ctx, value) : value;
}

void buildRanges(BuildContext &ctx) {
  Type type = drawScalarType(ctx, Integers | Indices);
  if (!ctx.scalarOnly && ctx.chance(ctx.policy.shaped / 4))
    type = VectorType::get(2, type);
  Value value = bounded(ctx, type);
  if (!type.isIndex() || ctx.chance(40)) {
    for (int count = ctx.random.between(1, 3); count; --count)
      computeInRange(ctx, value);
    return;
  }
  growOneOf(ctx, {"affine.apply", "affine.apply", "affine.min", "affine.digits",
                  "index.ring", "index.partial", "index.lattice"});
  if (Value result = ctx.pool.values().back();
      result.getType() == type && ctx.chance(60))
    compareToBound(ctx, result);
}

} // namespace foldfuzz
