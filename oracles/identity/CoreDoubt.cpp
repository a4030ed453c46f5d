#include "oracles/identity/CoreDoubt.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"
#include "lib/support/IR.h"
#include "oracles/refinement/Refutation.h"

#include "mlir/Dialect/Affine/Analysis/LoopAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Parser/Parser.h"

namespace foldfuzz {

/// More copies of a loop's body than these do not fit the usual limits.
constexpr uint64_t mostTripsUnrolled = 1 << 14;

static bool hasLongLoop(Operation *root) {
  return !allOps(root->getParentOfType<ModuleOp>(), [](Operation *op) {
    auto loop = dyn_cast<affine::AffineForOp>(op);
    return !loop ||
           affine::getConstantTripCount(loop).value_or(0) <= mostTripsUnrolled;
  });
}

static bool isEmptyShape(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && shaped.hasRank() && llvm::is_contained(shaped.getShape(), 0);
}

/// Whether `op` collapses a group whose last size, and so whose stride, MLIR
/// cannot tell.
static bool collapsesDynamicStride(Operation *op) {
  auto collapse = dyn_cast<memref::CollapseShapeOp>(op);
  if (!collapse || collapse.getSrcType().getLayout().isIdentity())
    return false;
  return llvm::any_of(collapse.getReassociationIndices(), [&](auto group) {
    while (group.size() > 1 &&
           collapse.getSrcType().getDimSize(group.back()) == 1)
      group.pop_back();
    return group.size() > 1 && collapse.getSrcType().isDynamicDim(group.back());
  });
}

static StringRef doubtAboutValue(const Finding &finding, Operation *root) {
  StringRef op = root->getName().stripDialect();
  if (finding.rule == "math-expand-ops" &&
      llvm::is_contained({"acosh", "asinh", "atanh", "cosh", "exp2", "powf",
                          "sinh", "tan", "tanh"},
                         op))
    return "the pass takes a textbook formula on purpose, which need not hold "
           "for every argument";
  if (op.ends_with("truncf") &&
      isa<Float8E8M0FNUType>(getElementTypeOrSelf(root->getResult(0))))
    return "MLIR has not settled how to round to f8E8M0FNU";
  const Counterexample &example =
      finding.counterexample.value_or(Counterexample());
  if (StringRef doubt = doubtAboutZero(root, example); !doubt.empty())
    return doubt;
  if (isa<linalg::LinalgOp>(root) && example.after == "poison" &&
      llvm::any_of(example.arguments,
                   std::mem_fn(&Counterexample::Argument::isEmpty)))
    return "by convention, an output that no iteration writes gives only a "
           "shape";
  if (finding.rule == "expand-strided-metadata" &&
      !allOps(root->getParentOfType<ModuleOp>(),
              std::not_fn(collapsesDynamicStride)))
    return "MLIR takes a group to be contiguous also where a dynamic size is 1";
  return "";
}

/// Whether `text` would verify if no op could tell the value of an integer
/// constant.
static bool verifiesBlind(StringRef text, MLIRContext *context) {
  auto module = parseSourceString<ModuleOp>(
      text, ParserConfig(context, /*verifyAfterParse=*/false));
  if (!module || !verifierError(*module))
    return false;
  for (Operation *op : opsUnder(*module)) {
    if (APInt value; !matchPattern(op, m_ConstantInt(&value)))
      continue;
    OpBuilder builder(op->getBlock(), std::next(op->getIterator()));
    Operation *veil = builder.create(
        op->getLoc(),
        builder.getStringAttr(UnrealizedConversionCastOp::getOperationName()),
        op->getResults(), op->getResultTypes());
    // Only a constant is an affine symbol everywhere.
    op->replaceUsesWithIf(veil->getResults(), [&](OpOperand &use) {
      return use.getOwner() != veil && !isa_and_present<affine::AffineDialect>(
                                           use.getOwner()->getDialect());
    });
  }
  return !verifierError(*module);
}

static StringRef doubtAboutValidity(const Finding &finding, Operation *root) {
  StringRef op = root->getName().getStringRef();
  StringRef complaint = finding.message;
  // These bring constants to ops, and build no others.
  if (llvm::is_contained({"inline", "sccp", "int-range-optimizations"},
                         finding.rule) &&
      verifiesBlind(finding.after, root->getContext()))
    return "a verifier only objects to a constant that it can now see";
  if (llvm::any_of(root->getOperandTypes(), isEmptyShape) &&
      (complaint.contains("out-of-bounds") ||
       complaint.contains("has shape's dimension")))
    return "the verifier checks the bounds of an empty shape, of which no "
           "element is touched";
  if ((op == "tensor.expand_shape" || op == "tensor.collapse_shape") &&
      encodingOrSpaceOf(root->getResultTypes()[0]) &&
      encodingOrSpaceOf(root->getResultTypes()[0]) !=
          encodingOrSpaceOf(root->getOperandTypes()[0]))
    return "the input has a reshape that adds an encoding, which the verifier "
           "should reject";
  if (op == "arith.scaling_extf" &&
      getElementTypeOrSelf(root->getResult(0)).getIntOrFloatBitWidth() <= 8)
    return "the scale cannot be extended to so narrow a result, which the "
           "verifier should reject";
  return "";
}

StringRef doubtAboutCore(const Finding &finding, Operation *root) {
  if (isa<ModuleOp>(root))
    return "";
  if (finding.kind == Kind::Miscompile)
    return doubtAboutValue(finding, root);
  if (finding.kind == Kind::Invalid)
    return doubtAboutValidity(finding, root);
  if (finding.kind <= Kind::Hang &&
      StringRef(finding.rule).contains("unroll") && hasLongLoop(root))
    return "so long a loop cannot be unrolled within the limits";
  return "";
}

} // namespace foldfuzz
