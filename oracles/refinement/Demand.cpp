// Each tensor and allocation has a box of elements that must be right. A trip
// is kept if it may write into a box, and what it reads is added to the boxes,
// until none grows. Then no trip that is skipped writes what a kept one needs.
#include "oracles/refinement/Demand.h"

#include "oracles/refinement/Dependences.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz::refinement {
namespace {

bool isArray(Value value) {
  return isa<TensorType, BaseMemRefType>(value.getType());
}

bool isCounted(Operation *op) {
  return isa_and_present<scf::ForOp, affine::AffineForOp, scf::ParallelOp,
                         scf::ForallOp>(op);
}

/// The tensor that `op` gives back with some elements replaced, or null.
OpOperand *updatedBy(Operation *op) {
  if (!isa_and_present<tensor::InsertOp, tensor::InsertSliceOp,
                       vector::TransferWriteOp>(op) ||
      op->getNumResults() == 0)
    return nullptr;
  return &op->getOpOperand(1);
}

Value rootOf(Value memref) {
  while (auto view = memref.getDefiningOp<memref::SubViewOp>())
    memref = view.getSource();
  return memref;
}

bool isAllocation(Value memref) {
  return isa_and_present<memref::AllocOp, memref::AllocaOp>(
      memref.getDefiningOp());
}

class Demand {
public:
  bool settle(FunctionOpInterface function, Value array, const Box &box) {
    constexpr unsigned rounds = 32;
    add(array, box);
    for (unsigned round = 0; round < rounds; ++round) {
      grew = false;
      footprints.narrowed.clear();
      narrowings.clear();
      visit(function.getFunctionBody());
      if (!grew)
        return true;
    }
    return false;
  }

  /// Counters, with their first value and the bound above their last.
  SmallVector<std::tuple<BlockArgument, int64_t, int64_t>> narrowings;

private:
  Box of(Value array) const {
    if (auto view = array.getDefiningOp<memref::SubViewOp>())
      return footprints.toPart(view, array, of(view.getSource()));
    return isa<TensorType>(array.getType()) || isAllocation(array)
               ? boxes.lookup(array)
               : everything(array);
  }

  void add(Value array, const Box &box) {
    if (auto view = array.getDefiningOp<memref::SubViewOp>())
      return add(view.getSource(), footprints.toWhole(view, array, box));
    Box &known = boxes[array];
    Box both = hull(known, box);
    grew |= std::exchange(known, both) != both;
  }

  /// Whether a trip of `loop` may change `box` in the tensor that it carries at
  /// `position`. Any other value that changes matters.
  bool mayChange(LoopLikeOpInterface loop, unsigned position,
                 const Box &box) const {
    Value start = loop.getRegionIterArgs()[position];
    if (auto forall = dyn_cast<scf::ForallOp>(*loop))
      return llvm::any_of(
          forall.getTerminator().getYieldingOps(), [&](Operation &op) {
            auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(op);
            return !insert ||
                   (insert.getDest() == start &&
                    meet(footprints.touched(insert.getDestMutable()), box));
          });
    for (Value value = loop.getYieldedValues()[position]; value != start;) {
      Operation *op = value.getDefiningOp();
      if (OpOperand *old = updatedBy(op)) {
        if (meet(footprints.touched(*old), box))
          return true;
        value = old->get();
        continue;
      }
      if (!isCounted(op) || isa<scf::ParallelOp>(op) ||
          !loop->isProperAncestor(op))
        return true;
      auto inner = cast<LoopLikeOpInterface>(op);
      unsigned number = cast<OpResult>(value).getResultNumber();
      if (mayChange(inner, number, box))
        return true;
      value = inner.getInits()[number];
    }
    return false;
  }

  bool mayWrite(Operation *loop, Operation *op) const {
    if (op->hasTrait<OpTrait::IsTerminator>() || isCounted(op) ||
        isa<scf::IfOp, affine::AffineIfOp, memref::AllocOp, memref::AllocaOp,
            tensor::ParallelInsertSliceOp>(op))
      return false;
    if (actsOnWorld(op))
      return true;
    if (op->getNumResults() &&
        (isMemoryEffectFree(op) || hasSingleEffect<MemoryEffects::Read>(op)))
      return false;
    auto structured = dyn_cast<linalg::LinalgOp>(op);
    return llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
      Value memref = operand.get();
      if (!isa<BaseMemRefType>(memref.getType()) ||
          (structured && structured.isDpsInput(&operand)) ||
          (isa<memref::CopyOp>(op) && operand.getOperandNumber() == 0))
        return false;
      Value root = rootOf(memref);
      if (isAllocation(root) && loop->isAncestor(root.getDefiningOp()))
        return false;
      return isa<memref::DeallocOp, memref::ReallocOp>(op) ||
             meet(footprints.touched(operand), of(memref));
    });
  }

  Box carriedAt(LoopLikeOpInterface loop, unsigned position) const {
    Value result = loop->getResult(position);
    return isArray(result)
               ? hull(of(result), of(loop.getRegionIterArgs()[position]))
               : std::nullopt;
  }

  /// Whether a trip may matter, with the counters as they are narrowed now.
  bool matters(LoopLikeOpInterface loop) const {
    for (unsigned i = 0; i < loop->getNumResults(); ++i)
      if (isa<scf::ParallelOp>(*loop) || mayChange(loop, i, carriedAt(loop, i)))
        return true;
    auto visit = [&](Operation *op) {
      return mayWrite(loop, op) ? WalkResult::interrupt()
                                : WalkResult::advance();
    };
    return loop->walk(visit).wasInterrupted();
  }

  /// Returns whether any trip is left.
  bool narrow(LoopLikeOpInterface loop, Value counter) {
    std::optional<Bounds> bounds = footprints.boundsOf(counter);
    if (!bounds || !bounds->low.isPoint() || !bounds->high.isPoint() ||
        !bounds->step.isPoint() || bounds->step.low <= 0)
      return true;
    int64_t low = bounds->low.low, step = bounds->step.low;
    int64_t trips = llvm::divideCeilSigned(bounds->high.low - low, step);
    auto anyMatters = [&](int64_t first, int64_t last) {
      footprints.narrowed[counter] = {low + first * step, low + last * step};
      return matters(loop);
    };
    auto all = llvm::seq<int64_t>(0, std::max<int64_t>(trips, 0));
    auto first = llvm::partition_point(
                     all, [&](int64_t trip) { return !anyMatters(0, trip); }) -
                 all.begin();
    auto end =
        llvm::partition_point(
            all, [&](int64_t trip) { return anyMatters(trip, trips - 1); }) -
        all.begin();
    end = std::max(first, end);
    footprints.narrowed[counter] = {low + first * step, low + (end - 1) * step};
    narrowings.emplace_back(cast<BlockArgument>(counter), low + first * step,
                            low + end * step);
    return first < end;
  }

  void visitLoop(LoopLikeOpInterface loop) {
    bool runs = llvm::all_of(*loop.getLoopInductionVars(), [&](Value counter) {
      return narrow(loop, counter);
    });
    // Memrefs that are carried are needed whole, as their yields are.
    for (auto [i, init] : llvm::enumerate(loop.getInits())) {
      if (!isArray(init))
        continue;
      Box box =
          isa<scf::ParallelOp>(*loop) ? everything(init) : carriedAt(loop, i);
      add(init, box);
      if (isa<scf::ForOp, affine::AffineForOp>(*loop))
        add(loop.getYieldedValues()[i], box);
      else if (isa<scf::ForallOp>(*loop))
        add(loop.getRegionIterArgs()[i], box);
    }
    if (runs)
      visit(loop->getRegion(0));
  }

  /// Each element of the outputs needs the iterations that write it.
  bool visitStructured(linalg::LinalgOp op) {
    if (!llvm::all_of(llvm::make_pointer_range(*op.getBlock()),
                      isMemoryEffectFree))
      return false;
    Box points;
    for (auto [i, output] : llvm::enumerate(op.getDpsInitsMutable())) {
      AffineMap map = op.getMatchingIndexingMap(&output);
      // Otherwise the op runs every iteration, on elements that may be wrong.
      if (!map.isProjectedPermutation() || op.getNumDpsInits() > 1)
        return false;
      Box box = of(op->getNumResults() ? op->getResult(i) : output.get());
      add(output.get(), box);
      if (!box)
        continue;
      points.emplace();
      for (int64_t size : op.getStaticLoopRanges())
        points->push_back(size > 0 && size < Interval::far
                              ? Interval{0, size - 1}
                              : Interval());
      for (auto [dimension, range] : llvm::enumerate(*box))
        if (!range.isAny())
          (*points)[map.getDimPosition(dimension)] = range;
    }
    for (OpOperand *input : op.getDpsInputOperands())
      if (isArray(input->get()))
        add(input->get(),
            footprints.image(op.getMatchingIndexingMap(input), points));
    return true;
  }

  /// Returns whether it has seen to every operand.
  bool visitOperands(Operation *op) {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      return visitStructured(structured);
    if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op)) {
      add(slice.getSource(), footprints.toWhole(slice, slice, of(slice)));
    } else if (isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(op)) {
      Value part = op->getOperand(0), whole = op->getOperand(1);
      Box box = of(op->getNumResults() ? op->getResult(0) : whole);
      add(whole, box);
      add(part, footprints.toPart(cast<OffsetSizeAndStrideOpInterface>(op),
                                  part, box));
    } else if (OpOperand *old = updatedBy(op)) {
      add(old->get(), of(op->getResult(0)));
    } else if (auto copy = dyn_cast<memref::CopyOp>(op);
               copy && copy.getSource().getType().hasRank() &&
               copy.getTarget().getType().hasRank()) {
      add(copy.getSource(), of(copy.getTarget()));
    } else {
      return isa<memref::SubViewOp, memref::DimOp, tensor::DimOp,
                 memref::DeallocOp, memref::StoreOp, affine::AffineStoreOp,
                 vector::TransferWriteOp>(op) ||
             (isa<scf::YieldOp, affine::AffineYieldOp>(op) &&
              isCounted(op->getParentOp()));
    }
    return true;
  }

  void visit(Region &region) {
    for (Block &block : region) {
      for (Operation &op : llvm::reverse(block)) {
        if (isCounted(&op)) {
          visitLoop(cast<LoopLikeOpInterface>(op));
          continue;
        }
        if (!visitOperands(&op))
          for (OpOperand &operand : op.getOpOperands())
            if (isArray(operand.get()))
              add(operand.get(), footprints.touched(operand));
        for (Region &inner : op.getRegions())
          visit(inner);
      }
    }
  }

  Footprints footprints;
  DenseMap<Value, Box> boxes;
  bool grew = false;
};

void setBounds(BlockArgument counter, int64_t low, int64_t high) {
  Operation *op = counter.getOwner()->getParentOp();
  unsigned i = counter.getArgNumber();
  OpBuilder builder(op);
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantOp::create(
        builder, op->getLoc(),
        builder.getIntegerAttr(counter.getType(), value));
  };
  auto set = [&](ArrayRef<OpFoldResult> old, int64_t value,
                 MutableOperandRange operands) {
    SmallVector<OpFoldResult> mixed(old);
    mixed[i] = builder.getIndexAttr(value);
    auto [statics, dynamics] = decomposeMixedValues(mixed);
    operands.assign(dynamics);
    return statics;
  };
  if (auto loop = dyn_cast<affine::AffineForOp>(op)) {
    loop.setConstantLowerBound(low);
    loop.setConstantUpperBound(high);
  } else if (auto forall = dyn_cast<scf::ForallOp>(op)) {
    forall.setStaticLowerBound(set(forall.getMixedLowerBound(), low,
                                   forall.getDynamicLowerBoundMutable()));
    forall.setStaticUpperBound(set(forall.getMixedUpperBound(), high,
                                   forall.getDynamicUpperBoundMutable()));
  } else {
    size_t rank = cast<LoopLikeOpInterface>(op).getLoopInductionVars()->size();
    op->setOperand(i, constant(low));
    op->setOperand(rank + i, constant(high));
  }
}

} // namespace

void skipNeedlessTrips(FunctionOpInterface function, Value array,
                       const Box &box) {
  Demand demand;
  if (demand.settle(function, array, box))
    for (auto [counter, low, high] : demand.narrowings)
      setBounds(counter, low, high);
}

} // namespace foldfuzz::refinement
