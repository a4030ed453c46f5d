// Patches to math and complex.

#include "test/patches/Patches.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace {

/// `x * 0 + z` is `z`, if NaNs and the sign of a zero do not matter.
struct FoldFmaOfZero : OpRewritePattern<math::FmaOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(math::FmaOp op,
                                PatternRewriter &rewriter) const override {
    if (!matchPattern(op.getB(), m_AnyZeroFloat()))
      return failure();
    if (!bitEnumContainsAny(op.getFastmath(), arith::FastMathFlags::nnan |
                                                  arith::FastMathFlags::nsz))
      return rewriter.notifyMatchFailure(op, "needs nnan and nsz");
    rewriter.replaceOp(op, op.getC());
    return success();
  }
};

/// A number whose top bit was set has no leading zeros.
struct FoldLeadingZerosOfOr : OpRewritePattern<math::CountLeadingZerosOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(math::CountLeadingZerosOp op,
                                PatternRewriter &rewriter) const override {
    auto bitOr = op.getOperand().getDefiningOp<arith::OrIOp>();
    APInt bits;
    if (!bitOr || getElementTypeOrSelf(op.getType()).isIndex() ||
        !matchPattern(bitOr.getRhs(), m_ConstantInt(&bits)) || bits.isZero() ||
        !bits.isNegative())
      return failure();
    rewriter.replaceOpWithNewOp<arith::ConstantIntOp>(op, 0,
                                                      bits.getBitWidth());
    return success();
  }
};

/// `(re z, -im z)` is the conjugate of `z`.
LogicalResult createToConjugate(complex::CreateOp op,
                                PatternRewriter &rewriter) {
  auto real = op.getReal().getDefiningOp<complex::ReOp>();
  auto negation = op.getImaginary().getDefiningOp<arith::NegFOp>();
  if (!real || !negation ||
      !negation.getOperand().getDefiningOp<complex::ImOp>())
    return failure();
  rewriter.replaceOpWithNewOp<complex::ConjOp>(op, op.getType(),
                                               real.getComplex());
  return success();
}

/// The modulus does not depend on the signs of the parts.
LogicalResult foldAbsOfSignChange(complex::AbsOp op,
                                  PatternRewriter &rewriter) {
  Operation *change = op.getComplex().getDefiningOp();
  if (!isa_and_nonnull<complex::NegOp, complex::ConjOp>(change))
    return failure();
  rewriter.modifyOpInPlace(
      op, [&] { op.getComplexMutable().assign(change->getOperand(0)); });
  return success();
}

} // namespace

void patches::addMathPatches(RewritePatternSet &patterns) {
  addChosen<FoldFmaOfZero, FoldLeadingZerosOfOr>(patterns);
  if (isChosen("CreateToConjugate"))
    patterns.add(createToConjugate);
  if (isChosen("FoldAbsOfSignChange"))
    patterns.add(foldAbsOfSignChange);
}
