// Patches to arith and index.

#include "test/patches/Patches.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace {

/// A constant of the type of `like`, which is a scalar or has a static shape.
template <typename Attr, typename Number>
Value constantLike(OpBuilder &builder, Value like, const Number &number) {
  TypedAttr attr = Attr::get(getElementTypeOrSelf(like), number);
  if (auto shaped = dyn_cast<ShapedType>(like.getType()))
    attr = DenseElementsAttr::get(shaped, attr);
  return arith::ConstantOp::create(builder, like.getLoc(), attr);
}

/// `x + x` is `x << 1`.
struct DoubleToShift : OpRewritePattern<arith::AddIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::AddIOp op,
                                PatternRewriter &rewriter) const override {
    if (op.getLhs() != op.getRhs() || isa<TensorType>(op.getType()))
      return failure();
    Value one = constantLike<IntegerAttr>(rewriter, op, 1);
    rewriter.replaceOpWithNewOp<arith::ShLIOp>(op, op.getLhs(), one,
                                               op.getOverflowFlags());
    return success();
  }
};

/// `x - c` is `x + -c`. The sum wraps as an unsigned number, so `nuw` is lost.
struct SubtractConstantToAdd : OpRewritePattern<arith::SubIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SubIOp op,
                                PatternRewriter &rewriter) const override {
    APInt value;
    if (!matchPattern(op.getRhs(), m_ConstantInt(&value)))
      return rewriter.notifyMatchFailure(op, "subtrahend is not a constant");
    Value negated = constantLike<IntegerAttr>(rewriter, op.getRhs(), -value);
    rewriter.replaceOpWithNewOp<arith::AddIOp>(
        op, op.getLhs(), negated,
        op.getOverflowFlags() & arith::IntegerOverflowFlags::nsw);
    return success();
  }
};

/// `x < c ? x : c` is a minimum, if the comparison lets a NaN through.
struct SelectToMinimum : OpRewritePattern<arith::SelectOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SelectOp op,
                                PatternRewriter &rewriter) const override {
    auto compare = op.getCondition().getDefiningOp<arith::CmpFOp>();
    if (!compare || compare.getLhs() != op.getTrueValue() ||
        compare.getRhs() != op.getFalseValue())
      return failure();
    if (compare.getPredicate() != arith::CmpFPredicate::ULT)
      return rewriter.notifyMatchFailure(op, "predicate is not ult");
    APFloat bound(0.0);
    if (!matchPattern(compare.getRhs(), m_ConstantFloat(&bound)) ||
        bound.isNaN())
      return rewriter.notifyMatchFailure(op, "bound may be a NaN");
    rewriter.replaceOpWithNewOp<arith::MinimumFOp>(op, compare.getLhs(),
                                                   compare.getRhs());
    return success();
  }
};

/// `a > b` is `b < a`. With one spelling, CSE finds more.
struct PreferLessThan : OpRewritePattern<arith::CmpIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::CmpIOp op,
                                PatternRewriter &rewriter) const override {
    using enum arith::CmpIPredicate;
    if (op.getPredicate() != sgt && op.getPredicate() != ugt)
      return failure();
    rewriter.replaceOpWithNewOp<arith::CmpIOp>(
        op, op.getPredicate() == sgt ? slt : ult, op.getRhs(), op.getLhs());
    return success();
  }
};

/// A number is negative if shifting out all but its top bit leaves something.
struct FoldSignBitTest : OpRewritePattern<arith::CmpIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::CmpIOp op,
                                PatternRewriter &rewriter) const override {
    using enum arith::CmpIPredicate;
    if (op.getPredicate() != eq && op.getPredicate() != ne)
      return failure();
    Operation *shift = op.getLhs().getDefiningOp();
    if (!isa_and_nonnull<arith::ShRUIOp, arith::ShRSIOp>(shift) ||
        !matchPattern(op.getRhs(), m_Zero()))
      return failure();
    Value number = shift->getOperand(0);
    auto type = dyn_cast<IntegerType>(getElementTypeOrSelf(number));
    APInt amount;
    if (!type || number.getType() != op.getLhs().getType() ||
        !matchPattern(shift->getOperand(1), m_ConstantInt(&amount)) ||
        amount != type.getWidth() - 1)
      return rewriter.notifyMatchFailure(op, "not a shift of the sign bit");
    rewriter.modifyOpInPlace(op, [&] {
      op.setPredicate(op.getPredicate() == ne ? slt : sge);
      op.getLhsMutable().assign(number);
    });
    return success();
  }
};

/// Dividing by a power of two is multiplying by its exact inverse. The flags
/// are dropped, since they would allow a product other things than a quotient.
struct DivideToMultiply : OpRewritePattern<arith::DivFOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::DivFOp op,
                                PatternRewriter &rewriter) const override {
    if (!isa<BFloat16Type, Float16Type, Float32Type, Float64Type>(
            getElementTypeOrSelf(op.getType())))
      return failure();
    APFloat divisor(0.0);
    if (!matchPattern(op.getRhs(), m_ConstantFloat(&divisor)))
      return failure();
    APFloat inverse(divisor.getSemantics());
    if (!divisor.getExactInverse(&inverse))
      return rewriter.notifyMatchFailure(op, "inverse is not exact");
    Value factor = constantLike<FloatAttr>(rewriter, op.getRhs(), inverse);
    rewriter.replaceOpWithNewOp<arith::MulFOp>(op, op.getType(), op.getLhs(),
                                               factor);
    return success();
  }
};

/// `x + a` compares with `x + b` as `a` does with `b`, if neither sum wraps.
struct CancelCommonAddend : OpRewritePattern<arith::CmpIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::CmpIOp op,
                                PatternRewriter &rewriter) const override {
    auto lhs = op.getLhs().getDefiningOp<arith::AddIOp>();
    auto rhs = op.getRhs().getDefiningOp<arith::AddIOp>();
    if (!lhs || !rhs || lhs.getLhs() != rhs.getLhs())
      return failure();
    switch (op.getPredicate()) {
    case arith::CmpIPredicate::eq:
    case arith::CmpIPredicate::ne:
      break;
    case arith::CmpIPredicate::slt:
    case arith::CmpIPredicate::sle:
    case arith::CmpIPredicate::sgt:
    case arith::CmpIPredicate::sge:
      if (!lhs.hasNoSignedWrap() || !rhs.hasNoSignedWrap())
        return failure();
      break;
    default:
      if (!lhs.hasNoUnsignedWrap() || !rhs.hasNoUnsignedWrap())
        return failure();
    }
    rewriter.replaceOpWithNewOp<arith::CmpIOp>(op, op.getPredicate(),
                                               lhs.getRhs(), rhs.getRhs());
    return success();
  }
};

/// `max(min(x, high), low)` is `low` if the bounds leave no room.
struct FoldEmptyClamp : OpRewritePattern<index::MaxSOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(index::MaxSOp op,
                                PatternRewriter &rewriter) const override {
    auto min = op.getLhs().getDefiningOp<index::MinSOp>();
    APInt low, high;
    if (!min || !matchPattern(op.getRhs(), m_ConstantInt(&low)) ||
        !matchPattern(min.getRhs(), m_ConstantInt(&high)))
      return failure();
    // Both must mean the same with an index of 32 bits.
    if (!low.isSignedIntN(32) || !high.isSignedIntN(32) || high.ugt(low))
      return failure();
    rewriter.replaceOp(op, op.getRhs());
    return success();
  }
};

/// Decides a comparison of `x remu c` with a constant from the range of the
/// remainder.
struct FoldCompareOfRemainder : OpRewritePattern<index::CmpOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(index::CmpOp op,
                                PatternRewriter &rewriter) const override {
    auto rem = op.getLhs().getDefiningOp<index::RemUOp>();
    if (!rem)
      return failure();
    std::optional<int64_t> divisor = getConstantIntValue(rem.getRhs());
    std::optional<int64_t> bound = getConstantIntValue(op.getRhs());
    // Both must mean the same with an index of 32 bits.
    if (!divisor || !bound || *divisor == 0 || !llvm::isUInt<31>(*divisor) ||
        !llvm::isUInt<31>(*bound))
      return failure();
    int64_t largest = *divisor - 1;
    std::optional<bool> result;
    switch (op.getPred()) {
    case index::IndexCmpPredicate::ULT:
      if (largest < *bound)
        result = true;
      break;
    case index::IndexCmpPredicate::ULE:
      if (largest <= *bound)
        result = true;
      break;
    case index::IndexCmpPredicate::UGT:
    case index::IndexCmpPredicate::UGE:
      if (largest <= *bound)
        result = false;
      break;
    default:
      break;
    }
    if (!result)
      return failure();
    rewriter.replaceOpWithNewOp<index::BoolConstantOp>(op, *result);
    return success();
  }
};

} // namespace

void patches::addArithPatches(RewritePatternSet &patterns) {
  addChosen<DoubleToShift, SubtractConstantToAdd, SelectToMinimum,
            PreferLessThan, FoldSignBitTest, DivideToMultiply,
            CancelCommonAddend, FoldEmptyClamp, FoldCompareOfRemainder>(
      patterns);
}
