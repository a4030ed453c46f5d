// Patches to memref and bufferization.

#include "test/patches/Patches.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace {

template <typename Access>
bool isSameElement(memref::StoreOp store, Access access) {
  return store.getMemRef() == access.getMemRef() &&
         llvm::equal(store.getIndices(), access.getIndices());
}

/// A load from a local buffer gives what was last stored there. Stores to other
/// memrefs cannot touch that buffer.
struct ForwardLocalStore : OpRewritePattern<memref::LoadOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(memref::LoadOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.getMemRef().getDefiningOp<memref::AllocaOp>())
      return rewriter.notifyMatchFailure(op, "buffer is not local");
    for (Operation *earlier = op->getPrevNode(); earlier;
         earlier = earlier->getPrevNode()) {
      auto store = dyn_cast<memref::StoreOp>(earlier);
      if (store && isSameElement(store, op)) {
        rewriter.replaceOp(op, store.getValue());
        return success();
      }
      if (store ? store.getMemRef() == op.getMemRef()
                : !isMemoryEffectFree(earlier))
        return rewriter.notifyMatchFailure(op, "element may be overwritten");
    }
    return failure();
  }
};

/// A store is dead if the element is stored again before anything is read.
struct EraseOverwrittenStore : OpRewritePattern<memref::StoreOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(memref::StoreOp op,
                                PatternRewriter &rewriter) const override {
    for (Operation *later = op->getNextNode(); later;
         later = later->getNextNode()) {
      auto store = dyn_cast<memref::StoreOp>(later);
      if (store && isSameElement(store, op)) {
        rewriter.eraseOp(op);
        return success();
      }
      if (later->getNumRegions() != 0 || hasEffect<MemoryEffects::Read>(later))
        return rewriter.notifyMatchFailure(op, "element may be read");
    }
    return failure();
  }
};

/// A load from a prefix of a buffer can read the buffer itself.
struct FoldLoadOfPrefix : OpRewritePattern<memref::LoadOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(memref::LoadOp op,
                                PatternRewriter &rewriter) const override {
    auto view = op.getMemRef().getDefiningOp<memref::ReinterpretCastOp>();
    if (!view)
      return failure();
    auto source = dyn_cast<MemRefType>(view.getSource().getType());
    MemRefType prefix = view.getType();
    if (!source || source.getRank() != 1 || prefix.getRank() != 1 ||
        !source.hasStaticShape() || !prefix.hasStaticShape())
      return failure();
    if (!prefix.getLayout().isIdentity() ||
        prefix.getDimSize(0) > source.getDimSize(0))
      return rewriter.notifyMatchFailure(op, "view is not a prefix");
    rewriter.modifyOpInPlace(
        op, [&] { op.getMemrefMutable().assign(view.getSource()); });
    return success();
  }
};

/// A load from a transposed view reads the source at permuted indices.
struct FoldLoadOfTranspose : OpRewritePattern<memref::LoadOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(memref::LoadOp op,
                                PatternRewriter &rewriter) const override {
    auto view = op.getMemRef().getDefiningOp<memref::TransposeOp>();
    if (!view)
      return failure();
    SmallVector<Value> indices(op.getIndices().size());
    for (auto [dim, index] : llvm::enumerate(op.getIndices()))
      indices[view.getPermutation().getDimPosition(dim)] = index;
    rewriter.modifyOpInPlace(op, [&] {
      op.getMemrefMutable().assign(view.getIn());
      op.getIndicesMutable().assign(indices);
    });
    return success();
  }
};

/// A load from a buffer that only one copy writes reads that copy's source.
struct ForwardCopiedLoad : OpRewritePattern<memref::LoadOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(memref::LoadOp op,
                                PatternRewriter &rewriter) const override {
    Value buffer = op.getMemRef();
    if (!isa_and_nonnull<memref::AllocOp, memref::AllocaOp>(
            buffer.getDefiningOp()))
      return failure();
    memref::CopyOp copy;
    for (Operation *user : buffer.getUsers()) {
      if (isa<memref::LoadOp, memref::DeallocOp>(user))
        continue;
      if (copy || !isa<memref::CopyOp>(user))
        return failure();
      copy = cast<memref::CopyOp>(user);
    }
    if (!copy || copy.getTarget() != buffer ||
        copy.getSource().getType() != buffer.getType())
      return failure();
    if (copy->getBlock() != op->getBlock() || !copy->isBeforeInBlock(op))
      return failure();
    rewriter.replaceOpWithNewOp<memref::LoadOp>(op, copy.getSource(),
                                                op.getIndices());
    return success();
  }
};

/// There is nothing to copy from an empty tensor.
struct DropCopyOfEmpty : OpRewritePattern<bufferization::AllocTensorOp> {
  using OpRewritePattern::OpRewritePattern;
  LogicalResult matchAndRewrite(bufferization::AllocTensorOp op,
                                PatternRewriter &rewriter) const override {
    if (!op.getCopy() || op.getSizeHint())
      return failure();
    auto empty = op.getCopy().getDefiningOp<tensor::EmptyOp>();
    if (!empty)
      return failure();
    rewriter.replaceOpWithNewOp<bufferization::AllocTensorOp>(
        op, op.getType(), empty.getDynamicSizes());
    return success();
  }
};

} // namespace

void patches::addMemRefPatches(RewritePatternSet &patterns) {
  addChosen<ForwardLocalStore, EraseOverwrittenStore, FoldLoadOfPrefix,
            FoldLoadOfTranspose, ForwardCopiedLoad, DropCopyOfEmpty>(patterns);
}
