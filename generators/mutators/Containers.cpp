// Changes the rank, the layout or the kind of container along a chain of ops.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Dimensions.h"
#include "lib/edit/Functions.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

bool ChangeRank::appliesTo(Operation *op) {
  return !valuesOf(op, isRankedShape).empty();
}

LogicalResult ChangeRank::apply(MutationContext &ctx, Operation *op) {
  constexpr size_t highestRank = 4;
  Random &random = ctx.random;
  Value seed = random.pick(valuesOf(op, isRankedShape));
  size_t rank = rankOf(seed.getType());
  Chain chain = chainOf(seed, [&](Type type) {
    return isRankedShape(type) && rankOf(type) == rank;
  });
  if (rank >= highestRank || (rank > 0 && random.chance(30))) {
    dropDimension(chain, random.below(rank));
    return success();
  }
  unsigned dim = random.between(0, rank);
  // Lists of dimensions have room for six before they go to the heap.
  for (unsigned more = random.chance(8) ? 6 : 0; more; --more)
    addDimension(chain, dim, 1);
  addDimension(chain, dim, random.pick({1, 1, 2, 2, 3}));
  return success();
}

bool ReduceRank::appliesTo(Operation *op) {
  return isa<tensor::ExtractSliceOp, tensor::InsertSliceOp, memref::SubViewOp>(
      op);
}

/// The part that `op` takes or inserts.
static Value smallSideOf(Operation *op) {
  return isa<tensor::InsertSliceOp>(op) ? op->getOperand(0) : op->getResult(0);
}

/// Makes a slice of one element's width in some dimension, which it drops.
LogicalResult ReduceRank::apply(MutationContext &ctx, Operation *op) {
  Value slice = smallSideOf(op);
  ArrayRef<int64_t> shape = rankedShapeOf(slice.getType());
  if (shape.empty())
    return failure();
  unsigned dim = ctx.random.below(shape.size());
  Chain chain =
      chainOf(slice, [&](Type type) { return rankedShapeOf(type) == shape; });
  Chain slices;
  for (Operation *other : opsTouching(chain.getArrayRef())) {
    if (!appliesTo(other) || !chain.contains(smallSideOf(other)))
      continue;
    slices.insert(smallSideOf(other));
    if (MixedList sizes = mixedListsOf(other)[1];
        sizes.get().size() == shape.size())
      sizes.set(dim, Builder(op).getIndexAttr(1));
  }
  // Other users want the rank that it had.
  for (Value small : slices)
    for (Operation *user : llvm::to_vector(small.getUsers()))
      if (!appliesTo(user) && !endsBlock(user) && succeeded(returnValue(small)))
        user->replaceUsesOfWith(small, unknownValue(small.getType(), user));
  retype(slices.getArrayRef(),
         [&](Type type) { return withoutDim(type, dim); });
  return success();
}

/// A number, or a value of many. Buffers have other ops.
static bool isData(Type type) {
  return !isa<BaseMemRefType>(type) &&
         getElementTypeOrSelf(type).isIntOrIndexOrFloat();
}

bool ChangeContainer::appliesTo(Operation *op) {
  return !valuesOf(op, isData).empty();
}

/// Another container than `old`, of any element.
static Type drawContainer(Random &random, Type old) {
  Type element = IntegerType::get(old.getContext(), 1);
  SmallVector<int64_t> shape(rankedShapeOf(old));
  if (!isRankedShape(old))
    shape.resize(random.pick({0, 1, 1, 1, 2}), random.between(1, 3));
  else if (random.chance(10))
    return element;
  bool isVector = isa<ShapedType>(old)
                      ? isa<VectorType>(old) == random.chance(85)
                      : random.chance(50);
  if (!isVector) {
    if (random.chance(isa<TensorType>(old) ? 50 : 10))
      return UnrankedTensorType::get(element);
    if (!shape.empty() && random.chance(50))
      shape[random.below(shape.size())] = ShapedType::kDynamic;
    return RankedTensorType::get(shape, element);
  }
  SmallVector<bool> scalable;
  for (int64_t &size : shape) {
    size = std::max<int64_t>(size, 1);
    scalable.push_back(random.chance(isa<VectorType>(old) ? 50 : 15));
  }
  return VectorType::get(shape, element, scalable);
}

LogicalResult ChangeContainer::apply(MutationContext &ctx, Operation *op) {
  Value seed = ctx.random.pick(valuesOf(op, isData));
  Type bit = IntegerType::get(ctx.context(), 1);
  Type old = withScalar(seed.getType(), bit);
  Type container = drawContainer(ctx.random, old);
  if (container == old)
    return failure();
  Chain chain = chainOf(seed, [&](Type type) {
    return isData(type) && withScalar(type, bit) == old;
  });
  // Verifiers that compare two types take them to be of the kind they expect.
  auto takesAnyKind = [&](Operation *other) {
    if (isa<UnrankedTensorType>(container))
      return !other->hasTrait<OpTrait::Elementwise>() ||
             other->hasTrait<OpTrait::SameOperandsAndResultType>();
    return other->getName().getDialectNamespace() != "vector" ||
           isa<VectorType>(container);
  };
  if (!llvm::all_of(opsTouching(chain.getArrayRef()), takesAnyKind))
    return failure();
  retype(chain.getArrayRef(),
         [&](Type type) { return withScalar(container, scalarOf(type)); });
  updateSignatures(ctx.module);
  return success();
}

static bool hasLanes(Type type) {
  return isa<VectorType>(type) && rankOf(type);
}

bool ToggleScalable::appliesTo(Operation *op) {
  return !valuesOf(op, hasLanes).empty();
}

/// Each type of the chain changes one dimension: that at the same place from
/// the end, or of the same size, or any.
LogicalResult ToggleScalable::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  Value seed = random.pick(valuesOf(op, hasLanes));
  auto model = cast<VectorType>(seed.getType());
  size_t chosen = random.below(model.getRank());
  // A size of [1] is not 1, which is easily forgotten.
  if (auto *unit = llvm::find(model.getShape(), 1);
      unit != model.getShape().end() && random.chance(50))
    chosen = unit - model.getShape().begin();
  bool wanted = !model.getScalableDims()[chosen];
  unsigned way = random.below(3);
  DenseMap<ArrayRef<int64_t>, size_t> dims;
  bool isAlone = random.chance(20);
  Chain chain = chainOf(seed, [&](Type type) {
    return isAlone ? type == model : hasLanes(type);
  });
  retype(chain.getArrayRef(), [&](Type type) {
    auto vector = cast<VectorType>(type);
    ArrayRef<int64_t> shape = vector.getShape();
    size_t dim =
        way == 0   ? chosen + shape.size() - model.getRank()
        : way == 1 ? llvm::find(shape, model.getDimSize(chosen)) - shape.begin()
                   : random.below(shape.size());
    dim = dims.try_emplace(shape, dim).first->second;
    SmallVector<bool> scalable(vector.getScalableDims());
    if (dim < scalable.size())
      scalable[dim] = wanted;
    return VectorType::get(shape, vector.getElementType(), scalable);
  });
  updateSignatures(ctx.module);
  return success();
}

static bool isMemRef(Type type) { return isa<MemRefType>(type); }

bool ChangeLayout::appliesTo(Operation *op) {
  return !valuesOf(op, isMemRef).empty();
}

LogicalResult ChangeLayout::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  Value seed = random.pick(valuesOf(op, isMemRef));
  auto old = cast<MemRefType>(seed.getType());
  auto blur = [&](int64_t number) {
    return random.chance(30) ? ShapedType::kDynamic : number;
  };
  // No two elements may share a place.
  SmallVector<int64_t> strides(old.getRank());
  auto order = llvm::to_vector(llvm::reverse(llvm::seq(old.getRank())));
  if (random.chance(20))
    random.shuffle(order);
  SaturatedInteger stride = SaturatedInteger::wrap(1);
  for (int64_t dim : order) {
    stride = stride * SaturatedInteger::wrap(random.pick({1, 1, 2}));
    strides[dim] = blur(stride.asInteger());
    int64_t size = old.getDimSize(dim);
    stride = stride * SaturatedInteger::wrap(size ? size : 1);
  }
  MemRefLayoutAttrInterface layout;
  if (old.getLayout().isIdentity() || random.chance(80))
    layout = StridedLayoutAttr::get(ctx.context(),
                                    blur(random.pick({0, 0, 1, 4})), strides);
  Type type = MemRefType::get(old.getShape(), old.getElementType(), layout,
                              old.getMemorySpace());
  bool isAlone = random.chance(50);
  Chain chain =
      chainOf(seed, [&](Type other) { return !isAlone && other == old; });
  retype(chain.getArrayRef(), [&](Type) { return type; });
  return success(type != old);
}

} // namespace foldfuzz
