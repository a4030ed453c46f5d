// Patches to scf, cf and affine.

#include "test/patches/Patches.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace {

/// If every trip yields the same value, that is the result of the loop.
struct FoldInvariantYield : OpRewritePattern<scf::ForOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(scf::ForOp op,
                                PatternRewriter &rewriter) const override {
    std::optional<int64_t> lower = getConstantIntValue(op.getLowerBound()),
                           upper = getConstantIntValue(op.getUpperBound());
    if (op.getLowerBound() == op.getUpperBound() ||
        (lower && upper && *lower >= *upper))
      return rewriter.notifyMatchFailure(op, "loop does not run");
    for (auto [result, yielded] :
         llvm::zip(op.getResults(), op.getYieldedValues())) {
      if (result.use_empty() || !op.isDefinedOutsideOfLoop(yielded))
        continue;
      rewriter.replaceAllUsesWith(result, yielded);
      return success();
    }
    return failure();
  }
};

/// A loop that yields its induction variable gives the last value of that.
struct FoldLastInductionValue : OpRewritePattern<scf::ForOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(scf::ForOp op,
                                PatternRewriter &rewriter) const override {
    std::optional<int64_t> lower = getConstantIntValue(op.getLowerBound());
    std::optional<int64_t> upper = getConstantIntValue(op.getUpperBound());
    if (!lower || !upper || *lower < 0 || *lower >= *upper)
      return rewriter.notifyMatchFailure(op, "loop may not run");
    for (auto [result, yielded] :
         llvm::zip(op.getResults(), op.getYieldedValues())) {
      if (result.use_empty() || yielded != op.getInductionVar())
        continue;
      Value last = arith::ConstantOp::create(
          rewriter, op.getLoc(),
          rewriter.getIntegerAttr(result.getType(), *upper - 1));
      rewriter.replaceAllUsesWith(result, last);
      return success();
    }
    return failure();
  }
};

/// Two branches that only store to one element are a store of a selection.
struct MergeBranchStores : OpRewritePattern<scf::IfOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(scf::IfOp op,
                                PatternRewriter &rewriter) const override {
    if (op.getNumResults() != 0 || !op.elseBlock())
      return failure();
    auto getOnlyStore = [](Block *block) {
      return llvm::hasSingleElement(block->without_terminator())
                 ? dyn_cast<memref::StoreOp>(block->front())
                 : nullptr;
    };
    memref::StoreOp first = getOnlyStore(op.thenBlock());
    memref::StoreOp second = getOnlyStore(op.elseBlock());
    if (!first || !second || first.getMemRef() != second.getMemRef() ||
        !llvm::equal(first.getIndices(), second.getIndices()))
      return failure();
    Value value =
        arith::SelectOp::create(rewriter, op.getLoc(), op.getCondition(),
                                first.getValue(), second.getValue());
    // An alignment is promised only for its own branch, so none is kept.
    rewriter.replaceOpWithNewOp<memref::StoreOp>(op, value, first.getMemRef(),
                                                 first.getIndices());
    return success();
  }
};

/// A condition that was asserted before need not be asserted again.
struct EraseRepeatedAssert : OpRewritePattern<cf::AssertOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(cf::AssertOp op,
                                PatternRewriter &rewriter) const override {
    for (Operation *user : op.getArg().getUsers()) {
      if (!isa<cf::AssertOp>(user))
        continue;
      Operation *earlier = op->getBlock()->findAncestorOpInBlock(*user);
      if (earlier && earlier->isBeforeInBlock(op)) {
        rewriter.eraseOp(op);
        return success();
      }
    }
    return failure();
  }
};

/// A switch on `x + c` is a switch on `x`, with `c` taken from each case.
struct FoldSwitchOfAdd : OpRewritePattern<cf::SwitchOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(cf::SwitchOp op,
                                PatternRewriter &rewriter) const override {
    auto add = op.getFlag().getDefiningOp<arith::AddIOp>();
    if (!add || !op.getCaseValues())
      return failure();
    auto constant = dyn_cast<arith::ConstantOp>(add.getRhs().getDefiningOp());
    if (!constant)
      return failure();
    APInt addend = cast<IntegerAttr>(constant.getValue()).getValue();
    DenseElementsAttr cases = op.getCaseValues()->mapValues(
        add.getType(), [&](const APInt &value) { return value - addend; });
    rewriter.modifyOpInPlace(op, [&] {
      op.getFlagMutable().assign(add.getLhs());
      op.setCaseValuesAttr(cast<DenseIntElementsAttr>(cases));
    });
    return success();
  }
};

/// A load right after a store to the same element gives the stored value.
struct ForwardAffineStore : OpRewritePattern<affine::AffineLoadOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(affine::AffineLoadOp op,
                                PatternRewriter &rewriter) const override {
    auto store = dyn_cast_if_present<affine::AffineStoreOp>(op->getPrevNode());
    if (!store || store.getMemRef() != op.getMemRef() ||
        op.getMapOperands().empty() ||
        !llvm::equal(store.getMapOperands(), op.getMapOperands()))
      return failure();
    rewriter.replaceOp(op, store.getValue());
    return success();
  }
};

/// A counter that gains a constant on each trip has a closed form. That wraps
/// as the counter does, so it has no overflow flags.
struct FoldAffineCounter : OpRewritePattern<affine::AffineForOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(affine::AffineForOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.hasConstantBounds())
      return failure();
    int64_t lower = op.getConstantLowerBound();
    int64_t upper = op.getConstantUpperBound();
    int64_t step = op.getStepAsInt();
    if (!llvm::isInt<31>(lower) || !llvm::isInt<31>(upper) || step <= 0)
      return failure();
    APInt trips(64, lower < upper ? llvm::divideCeilSigned(upper - lower, step)
                                  : 0);
    for (auto [result, init, counter, yielded] :
         llvm::zip(op.getResults(), op.getInits(), op.getRegionIterArgs(),
                   op.getYieldedValues())) {
      auto add = yielded.getDefiningOp<arith::AddIOp>();
      APInt gain;
      if (result.use_empty() || !result.getType().isIntOrIndex() || !add ||
          add.getLhs() != counter ||
          !matchPattern(add.getRhs(), m_ConstantInt(&gain)))
        continue;
      gain *= trips.zextOrTrunc(gain.getBitWidth());
      Value total = arith::ConstantOp::create(
          rewriter, op.getLoc(), IntegerAttr::get(result.getType(), gain));
      rewriter.replaceAllUsesWith(
          result, arith::AddIOp::create(rewriter, op.getLoc(), init, total));
      return success();
    }
    return failure();
  }
};

} // namespace

void patches::addControlFlowPatches(RewritePatternSet &patterns) {
  addChosen<FoldInvariantYield, FoldLastInductionValue, MergeBranchStores,
            EraseRepeatedAssert, FoldSwitchOfAdd, ForwardAffineStore,
            FoldAffineCounter>(patterns);
}
