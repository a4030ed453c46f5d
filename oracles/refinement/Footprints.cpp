#include "oracles/refinement/Footprints.h"

#include "lib/compat/Attributes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::refinement {
namespace {

using llvm::divideCeilSigned;
using llvm::divideFloorSigned;

Interval between(int64_t low, int64_t high) {
  Interval interval{low, high};
  return interval.isAny() ? Interval() : interval;
}

Interval point(int64_t value) { return between(value, value); }

/// For a function that is monotonic in each operand.
template <typename Function>
Interval combine(Interval a, Interval b, Function f) {
  if (a.isAny() || b.isAny())
    return {};
  auto [low, high] = std::minmax<int64_t>(
      {f(a.low, b.low), f(a.low, b.high), f(a.high, b.low), f(a.high, b.high)});
  return between(low, high);
}

Interval operator+(Interval a, Interval b) {
  return combine(a, b, std::plus());
}
Interval operator*(Interval a, Interval b) {
  return combine(a, b, std::multiplies());
}
Interval pick(Interval a, Interval b, bool isMax) {
  return combine(a, b, [&](int64_t x, int64_t y) {
    return isMax ? std::max(x, y) : std::min(x, y);
  });
}

Interval evaluate(AffineExpr expression, ArrayRef<Interval> operands,
                  unsigned numDims) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return point(constant.getValue());
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return operands[dimension.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return operands[numDims + symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expression);
  Interval a = evaluate(binary.getLHS(), operands, numDims);
  Interval b = evaluate(binary.getRHS(), operands, numDims);
  AffineExprKind kind = expression.getKind();
  if (kind == AffineExprKind::Add || kind == AffineExprKind::Mul)
    return kind == AffineExprKind::Add ? a + b : a * b;
  if (b.low <= 0)
    return {};
  if (kind == AffineExprKind::CeilDiv)
    return combine(a, b, divideCeilSigned<int64_t, int64_t>);
  Interval quotient = combine(a, b, divideFloorSigned<int64_t, int64_t>);
  if (kind == AffineExprKind::FloorDiv)
    return quotient;
  return quotient.isPoint() ? a + quotient * b * point(-1)
                            : between(0, b.high - 1);
}

/// The dimensions of the whole that the slice's type keeps.
SmallVector<unsigned> keptDimensions(OffsetSizeAndStrideOpInterface op,
                                     Value part) {
  ArrayRef<int64_t> shape = cast<ShapedType>(part.getType()).getShape();
  ArrayRef<int64_t> sizes = op.getStaticSizes();
  SmallVector<unsigned> kept;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    size_t wanted = shape.size() - kept.size();
    if (wanted > 0 &&
        (size != 1 || shape[kept.size()] == 1 || wanted == sizes.size() - i))
      kept.push_back(i);
  }
  return kept;
}

} // namespace

Box everything(Value value) {
  auto type = cast<ShapedType>(value.getType());
  return SmallVector<Interval, 4>(type.hasRank() ? type.getRank() : 0);
}

Box hull(const Box &a, const Box &b) {
  Box both = a ? a : b;
  if (a && b)
    for (auto [x, y] : llvm::zip(*both, *b))
      x = {std::min(x.low, y.low), std::max(x.high, y.high)};
  return both;
}

bool meet(const Box &a, const Box &b) {
  return a && b && llvm::equal(*a, *b, [](Interval x, Interval y) {
           return x.isAny() || y.isAny() ||
                  (x.low <= y.high && y.low <= x.high);
         });
}

Interval Footprints::rangeOf(OpFoldResult number) const {
  auto value = dyn_cast<Value>(number);
  Type type = value ? value.getType() : Type();
  if (value && !type.isIndex() && !type.isInteger(32) && !type.isInteger(64))
    return {};
  if (std::optional<int64_t> constant = getConstantIntValue(number))
    return point(*constant);
  if (auto found = narrowed.find(value); found != narrowed.end())
    return found->second;
  constexpr unsigned deepest = 16;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (!value || depth > deepest)
    return {};
  if (Operation *op = value.getDefiningOp())
    return compute(op);
  std::optional<Bounds> bounds = boundsOf(value);
  if (!bounds || bounds->low.isAny() || bounds->high.isAny())
    return {};
  auto [low, high, step] = *bounds;
  int64_t span = std::max<int64_t>(high.high - 1 - low.low, 0);
  if (low.isPoint() && step.isPoint() && step.low > 0)
    span -= span % step.low;
  return {low.low, low.low + span};
}

SmallVector<Interval, 4> Footprints::rangesOf(ValueRange values) const {
  return llvm::map_to_vector<4>(values, [&](Value v) { return rangeOf(v); });
}

Interval Footprints::extreme(AffineMap map, ValueRange operands,
                             bool isMax) const {
  Box results = image(map, rangesOf(operands));
  if (results->empty())
    return {};
  return llvm::accumulate(*results, results->front(),
                          [&](auto a, auto b) { return pick(a, b, isMax); });
}

Interval Footprints::compute(Operation *op) const {
  auto operand = [&](unsigned i) { return rangeOf(op->getOperand(i)); };
  return TypeSwitch<Operation *, Interval>(op)
      .Case([&](arith::AddIOp) { return operand(0) + operand(1); })
      .Case([&](arith::SubIOp) { return operand(0) + operand(1) * point(-1); })
      .Case([&](arith::MulIOp) { return operand(0) * operand(1); })
      .Case([&](arith::IndexCastOp) { return operand(0); })
      .Case<arith::MinSIOp, arith::MaxSIOp>([&](auto) {
        return pick(operand(0), operand(1), isa<arith::MaxSIOp>(op));
      })
      .Case<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(
          [&](auto mapped) {
            return extreme(mapped.getMap(), op->getOperands(),
                           isa<affine::AffineMaxOp>(op));
          })
      .Case<memref::DimOp, tensor::DimOp>([&](auto dim) {
        auto type = cast<ShapedType>(dim.getSource().getType());
        std::optional<int64_t> i = dim.getConstantIndex();
        return i && type.hasRank() && *i >= 0 && *i < type.getRank()
                   ? point(type.getDimSize(*i))
                   : Interval();
      })
      .Default([](Operation *) { return Interval(); });
}

std::optional<Bounds> Footprints::boundsOf(Value counter) const {
  Operation *op = counter.getParentBlock()->getParentOp();
  unsigned i = cast<BlockArgument>(counter).getArgNumber();
  if (auto loop = dyn_cast<affine::AffineForOp>(op); loop && i == 0)
    return Bounds{
        extreme(loop.getLowerBoundMap(), loop.getLowerBoundOperands(), true),
        extreme(loop.getUpperBoundMap(), loop.getUpperBoundOperands(), false),
        point(loop.getStepAsInt())};
  if (!isa<scf::ForOp, scf::ParallelOp, scf::ForallOp>(op))
    return std::nullopt;
  auto loop = cast<LoopLikeOpInterface>(op);
  if (i >= loop.getLoopInductionVars()->size())
    return std::nullopt;
  Bounds bounds{rangeOf((*loop.getLoopLowerBounds())[i]),
                rangeOf((*loop.getLoopUpperBounds())[i]),
                rangeOf((*loop.getLoopSteps())[i])};
  if (auto counted = dyn_cast<scf::ForOp>(op);
      counted && compat::getIfDeclared(counted, "unsignedCmp") &&
      std::min({bounds.low.low, bounds.high.low, bounds.step.low}) < 0)
    return std::nullopt;
  return bounds;
}

Box Footprints::image(AffineMap map, const Box &box) const {
  if (!box)
    return std::nullopt;
  return llvm::map_to_vector<4>(map.getResults(), [&](AffineExpr result) {
    return evaluate(result, *box, map.getNumDims());
  });
}

Box Footprints::touched(OpOperand &operand) const {
  Value value = operand.get();
  return TypeSwitch<Operation *, Box>(operand.getOwner())
      .Case<memref::LoadOp, memref::StoreOp, tensor::ExtractOp,
            tensor::InsertOp>(
          [&](auto op) { return rangesOf(op.getIndices()); })
      .Case<affine::AffineLoadOp, affine::AffineStoreOp>([&](auto op) {
        return image(op.getAffineMap(), rangesOf(op.getMapOperands()));
      })
      .Case<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>([&](auto op) {
        return toWhole(op, op.getSource(), everything(op.getSource()));
      })
      .Case([&](VectorTransferOpInterface op) {
        Box box = rangesOf(op.getIndices());
        VectorType type = op.getVectorType();
        if (type.isScalable())
          return everything(value);
        for (auto [along, size] :
             llvm::zip(op.getPermutationMap().getResults(), type.getShape()))
          if (auto dimension = dyn_cast<AffineDimExpr>(along)) {
            Interval &range = (*box)[dimension.getPosition()];
            range = range + between(0, size - 1);
          }
        return box;
      })
      .Default([&](Operation *) { return everything(value); });
}

Box Footprints::toWhole(OffsetSizeAndStrideOpInterface op, Value part,
                        const Box &box) const {
  if (!box)
    return std::nullopt;
  Box whole(std::in_place);
  for (OpFoldResult offset : op.getMixedOffsets())
    whole->push_back(rangeOf(offset));
  for (auto [i, range] : llvm::zip(keptDimensions(op, part), *box)) {
    Interval size = rangeOf(op.getMixedSizes()[i]);
    Interval inside = range.isAny() && !size.isAny()
                          ? between(0, std::max<int64_t>(size.high - 1, 0))
                          : range;
    (*whole)[i] = (*whole)[i] + inside * rangeOf(op.getMixedStrides()[i]);
  }
  return whole;
}

Box Footprints::toPart(OffsetSizeAndStrideOpInterface op, Value part,
                       const Box &box) const {
  if (!meet(toWhole(op, part, everything(part)), box))
    return std::nullopt;
  Box result(std::in_place);
  for (unsigned i : keptDimensions(op, part)) {
    Interval stride = rangeOf(op.getMixedStrides()[i]);
    Interval range = (*box)[i] + rangeOf(op.getMixedOffsets()[i]) * point(-1);
    range = stride.low > 0
                ? combine(range, stride, divideFloorSigned<int64_t, int64_t>)
                : Interval();
    if (Interval size = rangeOf(op.getMixedSizes()[i]); !size.isAny())
      range = {std::max<int64_t>(range.low, 0),
               std::min(range.high, size.high - 1)};
    if (range.low > range.high)
      return std::nullopt;
    result->push_back(range.isAny() ? Interval() : range);
  }
  return result;
}

} // namespace foldfuzz::refinement
