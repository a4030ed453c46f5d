// Folders and canonicalization patterns, with one planted fault of each kind.
// Each is marked FAULT, and is a slip of a sort that real dialects have had.
#include "Toy.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace toy;

constexpr bool mended = TOY_MENDED;

OpFoldResult ConstantOp::fold(FoldAdaptor) { return getValue(); }

OpFoldResult AddOp::fold(FoldAdaptor adaptor) {
  if (matchPattern(adaptor.getRhs(), m_Zero()))
    return getLhs();
  auto lhs = dyn_cast_if_present<IntegerAttr>(adaptor.getLhs());
  auto rhs = dyn_cast_if_present<IntegerAttr>(adaptor.getRhs());
  if (!lhs)
    return {};
  // FAULT (crash): a constant need not be a number. It may be poison.
  if (mended ? !rhs : !adaptor.getRhs())
    return {};
  return IntegerAttr::get(getType(), lhs.getValue() + rhs.getValue());
}

OpFoldResult MaxOp::fold(FoldAdaptor adaptor) {
  if (getLhs() == getRhs())
    return getLhs();
  auto lhs = dyn_cast_if_present<IntegerAttr>(adaptor.getLhs());
  auto rhs = dyn_cast_if_present<IntegerAttr>(adaptor.getRhs());
  if (!lhs || !rhs)
    return {};
  return lhs.getValue().sgt(rhs.getValue()) ? lhs : rhs;
}

static unsigned widthOf(Type type) {
  return getElementTypeOrSelf(type).getIntOrFloatBitWidth();
}

OpFoldResult RotateOp::fold(FoldAdaptor) {
  // FAULT (miscompile): not every element has 32 bits.
  unsigned fullTurn = mended ? widthOf(getType()) : 32;
  return getBits() % fullTurn == 0 ? getInput() : Value();
}

OpFoldResult TransposeOp::fold(FoldAdaptor) {
  auto inner = getInput().getDefiningOp<TransposeOp>();
  // FAULT (invalid): the type may have become more or less static on the way.
  if (!inner || (mended && inner.getInput().getType() != getType()))
    return {};
  return inner.getInput();
}

OpFoldResult RepeatOp::fold(FoldAdaptor) {
  return getTimes() == 0 ? getInput() : Value();
}

namespace {

struct MoveConstantRight : OpRewritePattern<MaxOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(MaxOp op,
                                PatternRewriter &rewriter) const override {
    // FAULT (hang): two constants that do not fold are swapped for ever.
    if (!matchPattern(op.getLhs(), m_Constant()) ||
        (mended && matchPattern(op.getRhs(), m_Constant())))
      return failure();
    rewriter.replaceOpWithNewOp<MaxOp>(op, op.getRhs(), op.getLhs());
    return success();
  }
};

struct JoinRotations : OpRewritePattern<RotateOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(RotateOp op,
                                PatternRewriter &rewriter) const override {
    auto inner = op.getInput().getDefiningOp<RotateOp>();
    if (!inner || inner == op)
      return failure();
    // FAULT (property): the value is right, but the oracle in fuzz/ wants less
    // than a full turn.
    unsigned fullTurn = mended ? widthOf(op.getType()) : 64;
    uint32_t bits = (inner.getBits() + op.getBits()) % fullTurn;
    rewriter.replaceOpWithNewOp<RotateOp>(op, inner.getInput(), bits);
    return success();
  }
};

/// Transposes the source of a cast that only hides sizes.
struct TransposeBeforeCast : OpRewritePattern<TransposeOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(TransposeOp op,
                                PatternRewriter &rewriter) const override {
    auto hiding = op.getInput().getDefiningOp<tensor::CastOp>();
    if (!tensor::canFoldIntoConsumerOp(hiding))
      return failure();
    auto source = cast<RankedTensorType>(hiding.getSource().getType());
    SmallVector<int64_t, 2> shape{source.getDimSize(1), source.getDimSize(0)};
    // FAULT (encoding): the new type is built without the old one's encoding.
    Attribute encoding = mended ? op.getType().getEncoding() : Attribute();
    ScopedDiagnosticHandler quiet(getContext(), [](Diagnostic &) {});
    auto type = RankedTensorType::getChecked([&] { return op.emitError(); },
                                             ArrayRef(shape),
                                             source.getElementType(), encoding);
    if (!type || failed(verifyCompatibleShape(type, op.getType())))
      return failure();
    Value transposed =
        TransposeOp::create(rewriter, op.getLoc(), type, hiding.getSource());
    rewriter.replaceOpWithNewOp<tensor::CastOp>(op, op.getType(), transposed);
    return success();
  }
};

} // namespace

void MaxOp::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                        MLIRContext *context) {
  patterns.add<MoveConstantRight>(context);
}

void RotateOp::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                           MLIRContext *context) {
  patterns.add<JoinRotations>(context);
}

void TransposeOp::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                              MLIRContext *context) {
  patterns.add<TransposeBeforeCast>(context);
}
