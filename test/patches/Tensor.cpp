// Patches to tensor, linalg and tosa.

#include "lib/compat/Create.h"
#include "test/patches/Patches.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace {

/// An element of a concatenation is an element of one of its inputs.
struct FoldExtractOfConcat : OpRewritePattern<tensor::ExtractOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::ExtractOp op,
                                PatternRewriter &rewriter) const override {
    auto concat = op.getTensor().getDefiningOp<tensor::ConcatOp>();
    if (!concat)
      return failure();
    SmallVector<Value> indices = op.getIndices();
    Value &index = indices[concat.getDim()];
    std::optional<int64_t> position = getConstantIntValue(index);
    if (!position || *position < 0)
      return rewriter.notifyMatchFailure(op, "position is not known");
    APInt rest(64, *position);
    for (Value input : concat.getInputs()) {
      int64_t size =
          cast<ShapedType>(input.getType()).getDimSize(concat.getDim());
      if (rest.ult(size)) {
        index = compat::create<arith::ConstantIndexOp>(rewriter, op.getLoc(),
                                                       rest.getSExtValue());
        rewriter.replaceOpWithNewOp<tensor::ExtractOp>(op, input, indices);
        return success();
      }
      rest -= size;
    }
    return failure();
  }
};

/// An element of a slice is an element of its source.
struct FoldExtractOfSlice : OpRewritePattern<tensor::ExtractOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::ExtractOp op,
                                PatternRewriter &rewriter) const override {
    auto slice = op.getTensor().getDefiningOp<tensor::ExtractSliceOp>();
    if (!slice || !slice.hasUnitStride())
      return failure();
    Location loc = op.getLoc();
    SmallVector<Value> indices =
        getValueOrCreateConstantIndexOp(rewriter, loc, slice.getMixedOffsets());
    // A dimension that the slice drops is read at its offset.
    size_t dropped = indices.size() - op.getIndices().size();
    for (auto [sum, index] :
         llvm::zip(llvm::drop_begin(indices, dropped), op.getIndices()))
      sum = arith::AddIOp::create(rewriter, loc, sum, index);
    rewriter.replaceOpWithNewOp<tensor::ExtractOp>(op, slice.getSource(),
                                                   indices);
    return success();
  }
};

/// An insertion is not needed if the next one overwrites it.
struct EraseOverwrittenInsert : OpRewritePattern<tensor::InsertOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::InsertOp op,
                                PatternRewriter &rewriter) const override {
    auto first = op.getDest().getDefiningOp<tensor::InsertOp>();
    if (!first || first == op ||
        !llvm::equal(first.getIndices(), op.getIndices()))
      return failure();
    rewriter.replaceOp(first, first.getDest());
    return success();
  }
};

/// An element before the low padding ends is the padding value, whatever the
/// other indices and the sizes are.
struct FoldExtractOfPadding : OpRewritePattern<tensor::ExtractOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::ExtractOp op,
                                PatternRewriter &rewriter) const override {
    auto pad = op.getTensor().getDefiningOp<tensor::PadOp>();
    if (!pad || pad.getNofold())
      return failure();
    Value padding = pad.getBody()->getTerminator()->getOperand(0);
    if (padding.getParentBlock() == pad.getBody())
      return rewriter.notifyMatchFailure(op, "padding is computed");
    for (auto [index, low] : llvm::zip(op.getIndices(), pad.getStaticLow())) {
      std::optional<int64_t> position = getConstantIntValue(index);
      if (position && ShapedType::isStatic(low) && *position < low) {
        rewriter.replaceOp(op, padding);
        return success();
      }
    }
    return rewriter.notifyMatchFailure(op, "may read the source");
  }
};

/// A slice that cuts the padding off again is the source of the pad.
struct FoldUnpaddingSlice : OpRewritePattern<tensor::ExtractSliceOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::ExtractSliceOp op,
                                PatternRewriter &rewriter) const override {
    auto pad = op.getSource().getDefiningOp<tensor::PadOp>();
    if (!pad || pad.getNofold())
      return failure();
    if (!op.getType().hasStaticShape() || op.getType() != pad.getSourceType())
      return failure();
    if (!pad.getLow().empty() || op.getStaticOffsets() != pad.getStaticLow())
      return failure();
    rewriter.replaceOp(op, pad.getSource());
    return success();
  }
};

/// A slice of a splat is a smaller splat.
struct ShrinkSlicedSplat : OpRewritePattern<tensor::ExtractSliceOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tensor::ExtractSliceOp op,
                                PatternRewriter &rewriter) const override {
    auto splat = op.getSource().getDefiningOp<tensor::SplatOp>();
    if (!splat || op.getType().getRank() != op.getSourceType().getRank())
      return failure();
    Value small = tensor::SplatOp::create(rewriter, op.getLoc(),
                                          splat.getInput(), op.getMixedSizes());
    if (small.getType() != op.getType())
      small =
          tensor::CastOp::create(rewriter, op.getLoc(), op.getType(), small);
    rewriter.replaceOp(op, small);
    return success();
  }
};

/// Copying integers to another type and back gives the first tensor.
struct FoldCopyRoundTrip : OpRewritePattern<linalg::CopyOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(linalg::CopyOp op,
                                PatternRewriter &rewriter) const override {
    auto first = op.getInputs()[0].getDefiningOp<linalg::CopyOp>();
    if (!first || !op.hasPureTensorSemantics())
      return failure();
    Value source = first.getInputs()[0];
    if (source.getType() != op->getResult(0).getType())
      return failure();
    if (!getElementTypeOrSelf(source).isSignlessInteger() ||
        !getElementTypeOrSelf(first->getResult(0)).isSignlessInteger())
      return failure();
    rewriter.replaceOp(op, source);
    return success();
  }
};

/// A matrix that is added to a product of integers can be its accumulator.
struct FuseAddIntoMatmul : OpRewritePattern<arith::AddIOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::AddIOp op,
                                PatternRewriter &rewriter) const override {
    auto matmul = op.getLhs().getDefiningOp<linalg::MatmulOp>();
    if (!matmul || !matmul->hasOneUse() || matmul->getBlock() != op->getBlock())
      return failure();
    OpOperand *init = matmul.getDpsInitOperand(0);
    auto fill = init->get().getDefiningOp<linalg::FillOp>();
    if (!fill || !matchPattern(fill.value(), m_Zero()))
      return rewriter.notifyMatchFailure(op, "accumulator is not zero");
    // Booleans are summed with `or`.
    if (init->get().getType() != op.getRhs().getType() ||
        init->get().getType() != op.getType() ||
        getElementTypeOrSelf(op.getType()).isInteger(1))
      return failure();
    rewriter.modifyOpInPlace(matmul, [&] { init->set(op.getRhs()); });
    rewriter.replaceOp(op, matmul);
    return success();
  }
};

/// A generic op that only subtracts its inputs is a subtraction of tensors.
struct GenericToSubtraction : OpRewritePattern<linalg::GenericOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(linalg::GenericOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.hasPureTensorSemantics() || op.getNumDpsInputs() != 2 ||
        op.getNumResults() != 1)
      return failure();
    if (!llvm::all_equal(op.getOperandTypes()) ||
        op.getNumReductionLoops() != 0 ||
        !llvm::all_of(op.getIndexingMapsArray(),
                      [](AffineMap map) { return map.isPermutation(); }))
      return rewriter.notifyMatchFailure(op, "not elementwise");
    Block *body = op.getBody();
    auto sub =
        body->getTerminator()->getOperand(0).getDefiningOp<arith::SubIOp>();
    if (!sub || body->getOperations().size() != 2 ||
        sub.getLhs() != body->getArgument(0) ||
        sub.getRhs() != body->getArgument(1))
      return rewriter.notifyMatchFailure(op, "body is not a subtraction");
    rewriter.replaceOpWithNewOp<arith::SubIOp>(op, op.getInputs()[0],
                                               op.getInputs()[1]);
    return success();
  }
};

/// Reversing twice along one axis changes nothing.
struct FoldDoubleReverse : OpRewritePattern<tosa::ReverseOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(tosa::ReverseOp op,
                                PatternRewriter &rewriter) const override {
    auto first = op.getInput1().getDefiningOp<tosa::ReverseOp>();
    if (!first || first.getAxis() != op.getAxis())
      return failure();
    rewriter.replaceOp(op, first.getInput1());
    return success();
  }
};

} // namespace

void patches::addTensorPatches(RewritePatternSet &patterns) {
  addChosen<FoldExtractOfConcat, FoldExtractOfSlice, EraseOverwrittenInsert,
            FoldExtractOfPadding, FoldUnpaddingSlice, ShrinkSlicedSplat,
            FoldCopyRoundTrip, FuseAddIntoMatmul, GenericToSubtraction,
            FoldDoubleReverse>(patterns);
}
