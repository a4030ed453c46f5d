// Patches to vector.

#include "lib/compat/Create.h"
#include "test/patches/Patches.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace {

/// The scalar that `vector` is a broadcast of, or null.
Value getBroadcastScalar(Value vector) {
  auto broadcast = vector.getDefiningOp<vector::BroadcastOp>();
  if (!broadcast || isa<VectorType>(broadcast.getSourceType()))
    return {};
  return broadcast.getSource();
}

/// Zeroing the lanes that a masked load left out changes nothing.
struct FoldSelectOfMaskedLoad : OpRewritePattern<arith::SelectOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(arith::SelectOp op,
                                PatternRewriter &rewriter) const override {
    auto load = op.getTrueValue().getDefiningOp<vector::MaskedLoadOp>();
    if (!load || load.getMask() != op.getCondition() ||
        !matchPattern(op.getFalseValue(), m_Zero()))
      return failure();
    rewriter.replaceOp(op, load);
    return success();
  }
};

/// One lane of a read from a tensor is one element of the tensor.
struct ScalarizeTransferRead : OpRewritePattern<vector::ExtractOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(vector::ExtractOp op,
                                PatternRewriter &rewriter) const override {
    auto read = op->getOperand(0).getDefiningOp<vector::TransferReadOp>();
    if (!read || !read.hasPureTensorSemantics() ||
        read.getShapedType().getElementType() != op.getType() ||
        isa<VectorType>(op.getType()))
      return failure();
    ArrayRef<int64_t> position = op.getStaticPosition();
    if (position.empty() || *llvm::min_element(position) < 0)
      return rewriter.notifyMatchFailure(op, "lane is not known");
    if (read.getMask() || !read.getPermutationMap().isIdentity() ||
        !read.isDimInBounds(position.size() - 1))
      return rewriter.notifyMatchFailure(op, "not a plain read");
    Location loc = op.getLoc();
    SmallVector<Value> indices;
    for (auto [start, lane] : llvm::zip(read.getIndices(), position)) {
      Value offset =
          compat::create<arith::ConstantIndexOp>(rewriter, loc, lane);
      indices.push_back(arith::AddIOp::create(rewriter, loc, start, offset));
    }
    rewriter.replaceOpWithNewOp<tensor::ExtractOp>(op, read.getBase(), indices);
    return success();
  }
};

/// Writing one scalar all over a tensor gives a splat.
struct WriteOfBroadcastToSplat : OpRewritePattern<vector::TransferWriteOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(vector::TransferWriteOp op,
                                PatternRewriter &rewriter) const override {
    auto type = dyn_cast<RankedTensorType>(op.getShapedType());
    Value scalar = getBroadcastScalar(op.getVector());
    if (!type || !scalar || scalar.getType() != type.getElementType())
      return failure();
    if (op.isMasked() || !op.getPermutationMap().isIdentity() ||
        op.getVectorType().getShape() != type.getShape() ||
        !llvm::all_of(op.getIndices(),
                      [](Value index) { return isZeroInteger(index); }))
      return rewriter.notifyMatchFailure(op, "may leave some elements");
    rewriter.replaceOpWithNewOp<tensor::SplatOp>(op, type, scalar,
                                                 ValueRange());
    return success();
  }
};

/// The sum of equal integers is a product.
struct SumOfBroadcastToProduct : OpRewritePattern<vector::ReductionOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(vector::ReductionOp op,
                                PatternRewriter &rewriter) const override {
    Value scalar = getBroadcastScalar(op.getVector());
    if (!scalar || !scalar.getType().isSignlessInteger() ||
        op.getKind() != vector::CombiningKind::ADD || op.isMasked())
      return failure();
    Location loc = op.getLoc();
    APInt lanes(64, op.getSourceVectorType().getNumElements());
    Value count = compat::create<arith::ConstantIntOp>(
        rewriter, loc, scalar.getType(),
        lanes.zextOrTrunc(scalar.getType().getIntOrFloatBitWidth()));
    Value sum = arith::MulIOp::create(rewriter, loc, scalar, count);
    if (op.getAcc())
      sum = arith::AddIOp::create(rewriter, loc, sum, op.getAcc());
    rewriter.replaceOp(op, sum);
    return success();
  }
};

/// The maximum over the dimensions that a broadcast added is its source.
struct FoldMaximumOfBroadcast : OpRewritePattern<vector::MultiDimReductionOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(vector::MultiDimReductionOp op,
                                PatternRewriter &rewriter) const override {
    auto broadcast = op.getSource().getDefiningOp<vector::BroadcastOp>();
    if (!broadcast || op.getKind() != vector::CombiningKind::MAXSI ||
        op.isMasked())
      return failure();
    auto source = dyn_cast<VectorType>(broadcast.getSourceType());
    if (!source || source.getRank() == 0 ||
        !source.getElementType().isSignlessInteger())
      return failure();
    int64_t added = op.getSourceVectorType().getRank() - source.getRank();
    if (added == 0 || !llvm::equal(op.getReductionDims(), llvm::seq(added)))
      return rewriter.notifyMatchFailure(op, "reduces other dimensions");
    rewriter.replaceOpWithNewOp<arith::MaxSIOp>(op, op.getAcc(),
                                                broadcast.getSource());
    return success();
  }
};

/// A lane of an interleaving is a lane of one operand, for any vscale.
struct FoldExtractOfInterleave : OpRewritePattern<vector::ExtractOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(vector::ExtractOp op,
                                PatternRewriter &rewriter) const override {
    auto interleave = op->getOperand(0).getDefiningOp<vector::InterleaveOp>();
    if (!interleave || isa<VectorType>(op.getType()))
      return failure();
    SmallVector<int64_t> position(op.getStaticPosition());
    if (*llvm::min_element(position) < 0)
      return rewriter.notifyMatchFailure(op, "lane is not known");
    Value half = interleave->getOperand(position.back() % 2);
    position.back() /= 2;
    // Two vectors of rank 0 interleave to one of rank 1.
    position.truncate(interleave.getSourceVectorType().getRank());
    rewriter.replaceOpWithNewOp<vector::ExtractOp>(op, half, position);
    return success();
  }
};

} // namespace

void patches::addVectorPatches(RewritePatternSet &patterns) {
  addChosen<FoldSelectOfMaskedLoad, ScalarizeTransferRead,
            WriteOfBroadcastToSplat, SumOfBroadcastToProduct,
            FoldMaximumOfBroadcast, FoldExtractOfInterleave>(patterns);
}
