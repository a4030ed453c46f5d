// MLIR's own inference trusts its input, so each rule here checks ranks first.
#include "lib/edit/Infer.h"

#include "lib/edit/Dimensions.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

/// The dimensions of a slice that stay, where unit ones are dropped to come as
/// near to `reduced` as can be.
static SmallVector<unsigned> keptDims(ArrayRef<int64_t> sizes,
                                      ArrayRef<int64_t> reduced) {
  SmallVector<unsigned> kept;
  int64_t toDrop = std::ssize(sizes) - std::ssize(reduced);
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    bool isWanted = kept.size() < reduced.size() && reduced[kept.size()] == 1 &&
                    llvm::count(sizes.drop_front(dim), 1) > toDrop;
    if (size == 1 && toDrop > 0 && !isWanted)
      --toDrop;
    else
      kept.push_back(dim);
  }
  return kept;
}

static SmallVector<int64_t> select(ArrayRef<int64_t> numbers,
                                   ArrayRef<unsigned> dims) {
  return llvm::map_to_vector(dims, [&](unsigned dim) { return numbers[dim]; });
}

static bool areSizes(ArrayRef<int64_t> sizes) {
  return llvm::all_of(sizes, [](int64_t size) {
    return size >= 0 || ShapedType::isDynamic(size);
  });
}

static Type withShape(RankedTensorType type, ArrayRef<int64_t> shape) {
  return areSizes(shape) ? type.clone(shape) : Type();
}

static Type sliceType(RankedTensorType now, ArrayRef<int64_t> sizes) {
  return withShape(now, select(sizes, keptDims(sizes, now.getShape())));
}

static Type viewType(MemRefType now, ArrayRef<int64_t> sizes, int64_t offset,
                     ArrayRef<int64_t> strides) {
  if (!areSizes(sizes) || sizes.size() != strides.size())
    return nullptr;
  return MemRefType::get(
      sizes, now.getElementType(),
      StridedLayoutAttr::get(now.getContext(), offset, strides),
      now.getMemorySpace());
}

static Type infer(memref::SubViewOp op) {
  MemRefType source = op.getSourceType();
  ArrayRef<int64_t> sizes = op.getStaticSizes();
  if (!source.isStrided() || !areSizes(sizes) ||
      !llvm::all_equal({size_t(source.getRank()), op.getStaticOffsets().size(),
                        sizes.size(), op.getStaticStrides().size()}))
    return nullptr;
  auto [strides, offset] =
      memref::SubViewOp::inferResultType(source, op.getStaticOffsets(), sizes,
                                         op.getStaticStrides())
          .getStridesAndOffset();
  SmallVector<unsigned> kept = keptDims(sizes, op.getType().getShape());
  return viewType(source, select(sizes, kept), offset, select(strides, kept));
}

static Type infer(tensor::PadOp op) {
  ArrayRef<int64_t> now = op.getResultType().getShape();
  SmallVector<int64_t> shape(op.getSourceType().getShape());
  if (!llvm::all_equal({shape.size(), now.size(), op.getStaticLow().size(),
                        op.getStaticHigh().size()}))
    return nullptr;
  for (auto [size, low, high, old] :
       llvm::zip(shape, op.getStaticLow(), op.getStaticHigh(), now)) {
    SaturatedInteger sum = SaturatedInteger::wrap(size) +
                           SaturatedInteger::wrap(low) +
                           SaturatedInteger::wrap(high);
    size = sum.saturated ? old : sum.asInteger();
  }
  return withShape(op.getResultType(), shape);
}

static Type infer(tensor::ConcatOp op) {
  for (Type input : op.getInputs().getTypes())
    if (cast<ShapedType>(input).getRank() != op.getRank())
      return nullptr;
  if (op.getInputs().empty() || op.getDim() >= uint64_t(op.getRank()))
    return nullptr;
  SmallVector<int64_t> shape(
      cast<ShapedType>(op.getInputs().front().getType()).getShape());
  SaturatedInteger sum = SaturatedInteger::wrap(0);
  for (Type input : op.getInputs().getTypes())
    sum = sum + SaturatedInteger::wrap(
                    cast<ShapedType>(input).getDimSize(op.getDim()));
  shape[op.getDim()] = sum.asInteger();
  return withShape(op.getResultType(), shape);
}

/// Nothing if the groups do not cover `shape`, in order.
static std::optional<SmallVector<int64_t>>
collapse(ArrayRef<int64_t> shape, ArrayRef<ReassociationIndices> groups) {
  SmallVector<int64_t> collapsed;
  int64_t next = 0;
  for (const ReassociationIndices &group : groups) {
    if (group.empty() || group.size() > shape.size() ||
        llvm::any_of(group, [&](int64_t dim) { return dim != next++; }))
      return std::nullopt;
    SaturatedInteger product = SaturatedInteger::wrap(1);
    for (int64_t size : shape.take_front(group.size())) {
      // A dynamic size makes its group dynamic, even beside a zero.
      bool isDynamic = product.saturated || ShapedType::isDynamic(size);
      product = isDynamic ? SaturatedInteger::wrap(ShapedType::kDynamic)
                          : product * SaturatedInteger::wrap(size);
    }
    collapsed.push_back(product.asInteger());
    shape = shape.drop_front(group.size());
  }
  if ((!shape.empty() && !groups.empty()) || !areSizes(collapsed))
    return std::nullopt;
  return collapsed;
}

static Type infer(memref::CollapseShapeOp op) {
  MemRefType source = op.getSrcType();
  SmallVector<ReassociationIndices, 4> groups = op.getReassociationIndices();
  if (!collapse(source.getShape(), groups) || !source.isStrided() ||
      !memref::CollapseShapeOp::isGuaranteedCollapsible(source, groups))
    return nullptr;
  return memref::CollapseShapeOp::computeCollapsedType(source, groups);
}

static Type infer(memref::ExpandShapeOp op) {
  SmallVector<ReassociationIndices, 4> groups = op.getReassociationIndices();
  if (!areSizes(op.getStaticOutputShape()) ||
      !collapse(op.getStaticOutputShape(), groups) ||
      std::ssize(groups) != op.getSrcType().getRank())
    return nullptr;
  return memref::ExpandShapeOp::computeExpandedType(
             op.getSrcType(), op.getStaticOutputShape(), groups)
      .value_or(nullptr);
}

Type inferResultType(Operation *op) {
  return llvm::TypeSwitch<Operation *, Type>(op)
      .Case<memref::SubViewOp, memref::CollapseShapeOp, memref::ExpandShapeOp,
            tensor::PadOp, tensor::ConcatOp>(
          [](auto known) { return infer(known); })
      .Case([](tensor::ExtractSliceOp slice) {
        return sliceType(slice.getType(), slice.getStaticSizes());
      })
      .Case([](memref::ReinterpretCastOp view) -> Type {
        if (view.getStaticOffsets().size() != 1)
          return nullptr;
        return viewType(view.getType(), view.getStaticSizes(),
                        view.getStaticOffsets()[0], view.getStaticStrides());
      })
      .Case([](tensor::ExpandShapeOp expand) {
        return withShape(expand.getResultType(), expand.getStaticOutputShape());
      })
      .Case([](tensor::CollapseShapeOp reshape) {
        auto shape = collapse(reshape.getSrcType().getShape(),
                              reshape.getReassociationIndices());
        return shape ? withShape(reshape.getResultType(), *shape) : Type();
      })
      .Case<tensor::InsertSliceOp, tensor::InsertOp>(
          [](auto insert) { return insert.getDest().getType(); })
      .Default([](Operation *) { return nullptr; });
}

Type inferSourceType(Operation *op) {
  return llvm::TypeSwitch<Operation *, Type>(op)
      .Case<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(
          [](auto insert) {
            return sliceType(insert.getSourceType(), insert.getStaticSizes());
          })
      .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>([](auto expand) {
        auto shape = collapse(expand.getStaticOutputShape(),
                              expand.getReassociationIndices());
        ShapedType source = expand.getSrcType();
        return shape && std::ssize(*shape) == source.getRank()
                   ? Type(source.clone(*shape))
                   : Type();
      })
      .Default([](Operation *) { return nullptr; });
}

void propagateTypes(Operation *op) {
  SmallVector<Operation *> pending{op};
  // A graph region or a dead block may hold a cycle.
  llvm::SmallPtrSet<Operation *, 8> changed;
  while (!pending.empty()) {
    op = pending.pop_back_val();
    if (Type source = inferSourceType(op))
      if (isa<BlockArgument>(op->getOperand(0)))
        op->getOperand(0).setType(source);
    Type type = inferResultType(op);
    if (!type || type == op->getResult(0).getType() ||
        !changed.insert(op).second)
      continue;
    op->getResult(0).setType(type);
    llvm::append_range(pending, op->getUsers());
  }
}

/// The shape of `type` with its dimensions in the order of `permutation`.
static Type permuted(Type type, ArrayRef<int64_t> permutation, Type result) {
  ArrayRef<int64_t> shape = rankedShapeOf(type);
  if (shape.size() != permutation.size() || shape.size() != rankOf(result) ||
      !isPermutationVector(permutation))
    return nullptr;
  if (auto vector = dyn_cast<VectorType>(type))
    return VectorType::get(
        applyPermutation(shape, permutation), vector.getElementType(),
        applyPermutation(vector.getScalableDims(), permutation));
  return cast<ShapedType>(result).clone(applyPermutation(shape, permutation));
}

static Type infer(vector::ExtractStridedSliceOp op) {
  SmallVector<int64_t> shape(rankedShapeOf(op->getOperand(0).getType()));
  for (auto [size, taken] : llvm::zip(shape, op.getSizes()))
    if (auto number = dyn_cast<IntegerAttr>(taken);
        number && number.getValue().isStrictlyPositive())
      size = number.getValue().getLimitedValue(INT32_MAX);
  auto source = dyn_cast<VectorType>(op->getOperand(0).getType());
  return source ? source.cloneWith(shape, source.getElementType()) : Type();
}

/// Gives `value` the type that its user needs, if nothing else decides that.
static void require(Value value, Type type) {
  Operation *definer = value.getDefiningOp();
  if (type && value.getType() != type && value.hasOneUse() &&
      (!definer || definer->getNumOperands() == 0))
    retype(value, [&](Type) { return type; });
}

/// For an op that `inferResultType` does not know.
static void askForTypes(Operation *op) {
  SmallVector<Type> types;
  if (auto transpose = dyn_cast<linalg::TransposeOp>(op))
    require(op->getOperand(1),
            permuted(op->getOperand(0).getType(), transpose.getPermutation(),
                     op->getOperand(1).getType()));
  if (op->hasTrait<OpTrait::Elementwise>() && op->getNumOperands()) {
    Type model = op->getOperands().back().getType();
    for (Value operand : op->getOperands())
      if (isRankedShape(model) && isRankedShape(operand.getType()))
        require(operand, withScalar(model, scalarOf(operand.getType())));
    for (Type result : op->getResultTypes())
      types.push_back(withScalar(model, scalarOf(result)));
  } else if (auto transpose = dyn_cast<vector::TransposeOp>(op)) {
    types.push_back(permuted(op->getOperand(0).getType(),
                             transpose.getPermutation(),
                             op->getResult(0).getType()));
  } else if (auto slice = dyn_cast<vector::ExtractStridedSliceOp>(op)) {
    types.push_back(infer(slice));
  } else if (auto writer = dyn_cast<DestinationStyleOpInterface>(op)) {
    llvm::append_range(types, writer.getDpsInits().getTypes());
  } else if (auto typed = dyn_cast<InferTypeOpInterface>(op)) {
    if (failed(typed.inferReturnTypes(
            op->getContext(), op->getLoc(), op->getOperands(),
            op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
            op->getRegions(), types)))
      return;
  }
  for (auto [result, type] : llvm::zip(op->getResults(), types))
    if (type && type.getTypeID() == result.getType().getTypeID() &&
        areSizes(rankedShapeOf(type)))
      result.setType(type);
}

void inferAllTypes(Operation *root) {
  for (Operation *op : opsUnder(root)) {
    if (op->getNumResults() == 0 || op->getNumOperands() == 0 ||
        !op->isRegistered() || isWellFormed(op))
      continue;
    require(op->getOperand(0), inferSourceType(op));
    if (Type type = inferResultType(op))
      op->getResult(0).setType(type);
    else
      askForTypes(op);
  }
  updateSignatures(root);
}

} // namespace foldfuzz
