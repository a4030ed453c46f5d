// Recipes, semantics and an oracle for the toy dialect's integer ops.
#include "Extension.h"

#include "Toy.h"

#include "foldfuzz/Extension.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace toy;
using foldfuzz::RecipeBuilder;

//===--- Recipes ----------------------------------------------------------===//

static Value someOperand(RecipeBuilder &site) {
  Type type = site.builder().getIntegerType(site.pick({8, 16, 32, 64}));
  if (Value earlier = site.findValue([](Value value) {
        Operation *op = value.getDefiningOp();
        return op && isa<ToyDialect>(op->getDialect());
      }))
    return earlier;
  return site.valueOfType(site.chance(80) ? type : site.tensorType(type));
}

template <typename Op>
static void buildBinary(RecipeBuilder &site) {
  Value lhs = someOperand(site);
  site.create<Op>(lhs, site.valueLike(lhs));
}

static void buildRotate(RecipeBuilder &site) {
  Value input = someOperand(site);
  site.create<RotateOp>(input, site.pick({0U, 1U, 7U, 8U, 31U, 32U, 64U}));
}

//===--- Semantics --------------------------------------------------------===//

template <typename Same>
static LogicalResult sameAs(Operation *op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<Same>(op, op->getResultTypes(), op->getOperands(),
                                    op->getAttrs());
  return success();
}

/// The bits that a shift moves out of the width come back in below.
static LogicalResult expandRotate(RotateOp op, PatternRewriter &rewriter) {
  auto narrow = dyn_cast<IntegerType>(op.getType());
  if (!narrow)
    return failure();
  ImplicitLocOpBuilder at(op.getLoc(), rewriter);
  unsigned width = narrow.getWidth();
  Type wide = at.getIntegerType(2 * width);
  Value bits = arith::ConstantOp::create(
      at, at.getIntegerAttr(wide, op.getBits() % width));
  Value half = arith::ConstantOp::create(at, at.getIntegerAttr(wide, width));
  Value shifted = arith::ShLIOp::create(
      at, arith::ExtUIOp::create(at, wide, op.getInput()), bits);
  Value wrapped = arith::OrIOp::create(
      at, shifted, arith::ShRUIOp::create(at, shifted, half));
  rewriter.replaceOpWithNewOp<arith::TruncIOp>(op, narrow, wrapped);
  return success();
}

//===--- An oracle --------------------------------------------------------===//

/// A promise that only this dialect's authors know of: a rule that builds a
/// rotation makes it less than a full turn.
static void checkRotations(foldfuzz::RewriteStep &step) {
  if (!isa_and_present<RotateOp>(step.root()))
    return;
  for (Operation *op : step.newOps())
    if (auto rotate = dyn_cast<RotateOp>(op))
      if (rotate.getBits() >=
          getElementTypeOrSelf(rotate.getType()).getIntOrFloatBitWidth())
        step.report("the rule builds a rotation by " + Twine(rotate.getBits()) +
                    " bits, which is a full turn or more");
}

static void extend(foldfuzz::Registrar &registrar) {
  registrar.addRecipe("toy.add", 10, buildBinary<AddOp>);
  registrar.addRecipe("toy.max", 10, buildBinary<MaxOp>);
  registrar.addRecipe("toy.rotate", 20, buildRotate);

  registrar.addSemantics<ConstantOp>(sameAs<arith::ConstantOp>);
  registrar.addSemantics<AddOp>(sameAs<arith::AddIOp>);
  registrar.addSemantics<MaxOp>(sameAs<arith::MaxSIOp>);
  registrar.addSemantics<RotateOp>(expandRotate);

  registrar.addOracle("short-rotations", checkRotations);
}

void toy::registerForFuzzing(DialectRegistry &registry) {
  registry.insert<ToyDialect>();
  foldfuzz::addExtension(registry, extend);
}
