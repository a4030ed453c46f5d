// The sizes of a result are those that the op reifies or infers for it.
#include "lib/claims/Claim.h"
#include "lib/compat/Accessors.h"
#include "lib/compat/Create.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace foldfuzz {

/// Gives the sizes of each result, as far as they are known, and builds what
/// computes them.
using Sizes = function_ref<void(Operation *, ImplicitLocOpBuilder &,
                                ReifiedRankedShapedTypeDims &)>;

static bool isRanked(Type type) {
  return isa<RankedTensorType, MemRefType>(type);
}

/// Returns false if the claim is refuted.
static bool judgeSizes(const Standalone &alone, StringRef statement,
                       ClaimJudge &judge, Sizes sizesOf) {
  if (llvm::none_of(alone.op->getResultTypes(),
                    llvm::IsaPred<TensorType, BaseMemRefType>))
    return true;
  Standalone before = alone.clone(), after = alone.clone();
  ImplicitLocOpBuilder asking = before.atEnd(), trusting = after.atEnd();
  ReifiedRankedShapedTypeDims shapes;
  judge.ask([&] { sizesOf(after.op, trusting, shapes); });
  for (auto [result, sizes] : llvm::zip(before.op->getResults(), shapes)) {
    if (sizes.empty() || !isa<TensorType, BaseMemRefType>(result.getType()))
      continue;
    auto type = cast<ShapedType>(result.getType());
    if (!type.hasRank() || type.getRank() != int64_t(sizes.size())) {
      before.addResults(isa<TensorType>(type)
                            ? Value(tensor::RankOp::create(asking, result))
                            : memref::RankOp::create(asking, result));
      after.addResults({compat::create<arith::ConstantIndexOp>(
          trusting, trusting.getLoc(), sizes.size())});
      continue;
    }
    for (auto [dimension, size] : llvm::enumerate(sizes)) {
      if (!size)
        continue;
      before.addResults(createDim(asking, result, dimension));
      after.addResults(
          getValueOrCreateConstantIndexOp(trusting, trusting.getLoc(), size));
    }
  }
  return before.function.getNumResults() == 0 ||
         judge.judge({.statement = statement.str(),
                      .before = std::move(before),
                      .after = std::move(after),
                      .pass = "resolve-shaped-type-result-dims",
                      .isBuiltByOp = true});
}

static SmallVector<OpFoldResult> staticSizes(ArrayRef<int64_t> shape,
                                             Builder &builder) {
  return llvm::map_to_vector(shape, [&](int64_t size) -> OpFoldResult {
    return ShapedType::isDynamic(size) ? nullptr : builder.getIndexAttr(size);
  });
}

static void reifyAll(Operation *op, ImplicitLocOpBuilder &builder,
                     ReifiedRankedShapedTypeDims &shapes) {
  if (failed(cast<ReifyRankedShapedTypeOpInterface>(op).reifyResultShapes(
          builder, shapes)))
    shapes.clear();
}

static void reifyEach(Operation *op, ImplicitLocOpBuilder &builder,
                      ReifiedRankedShapedTypeDims &shapes) {
  for (auto [result, type] : llvm::enumerate(op->getResultTypes())) {
    SmallVector<OpFoldResult> &sizes = shapes.emplace_back();
    for (int64_t dimension = 0;
         isRanked(type) && dimension < cast<ShapedType>(type).getRank();
         ++dimension)
      sizes.push_back(cast<ShapedType>(type).isDynamicDim(dimension)
                          ? compat::reifySize(builder, op, result, dimension)
                          : OpFoldResult());
  }
}

void reifiedShapeClaims(Operation *, const Standalone &alone,
                        ClaimJudge &judge) {
  constexpr StringLiteral statement = "its results have the reified sizes";
  if (judgeSizes(alone, statement, judge, reifyAll))
    judgeSizes(alone, statement, judge, reifyEach);
}

static void inferComponents(Operation *op, ImplicitLocOpBuilder &builder,
                            ReifiedRankedShapedTypeDims &shapes) {
  SmallVector<ShapedTypeComponents> inferred;
  if (failed(cast<InferShapedTypeOpInterface>(op).inferReturnTypeComponents(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
          op->getRegions(), inferred)))
    return;
  for (const ShapedTypeComponents &shape : inferred)
    shapes.push_back(staticSizes(
        shape.hasRank() ? shape.getDims() : ArrayRef<int64_t>(), builder));
}

static void reifyExtents(Operation *op, ImplicitLocOpBuilder &builder,
                         ReifiedRankedShapedTypeDims &shapes) {
  SmallVector<Value> extents;
  if (failed(cast<InferShapedTypeOpInterface>(op).reifyReturnTypeShapes(
          builder, op->getOperands(), extents)))
    return;
  for (auto [type, shape] : llvm::zip(op->getResultTypes(), extents)) {
    SmallVector<OpFoldResult> &sizes = shapes.emplace_back();
    auto list = dyn_cast_if_present<RankedTensorType>(shape ? shape.getType()
                                                            : nullptr);
    if (!isRanked(type) || !list || !list.getElementType().isIndex())
      continue;
    for (int64_t dimension : llvm::seq(cast<ShapedType>(type).getRank())) {
      Value position = compat::create<arith::ConstantIndexOp>(
          builder, builder.getLoc(), dimension);
      sizes.push_back(
          tensor::ExtractOp::create(builder, shape, position).getResult());
    }
  }
}

void inferredShapeClaims(Operation *, const Standalone &alone,
                         ClaimJudge &judge) {
  if (judgeSizes(alone, "its results have the inferred sizes", judge,
                 inferComponents))
    judgeSizes(alone, "its results have the reified sizes", judge,
               reifyExtents);
}

static void inferTypes(Operation *op, ImplicitLocOpBuilder &builder,
                       ReifiedRankedShapedTypeDims &shapes) {
  SmallVector<Type> types;
  // A type that the op has is checked by the semantics, as a promise.
  if (failed(cast<InferTypeOpInterface>(op).inferReturnTypes(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), types)) ||
      llvm::equal(types, op->getResultTypes()))
    return;
  for (Type type : types)
    shapes.push_back(staticSizes(isRanked(type)
                                     ? cast<ShapedType>(type).getShape()
                                     : ArrayRef<int64_t>(),
                                 builder));
}

void inferredTypeClaims(Operation *, const Standalone &alone,
                        ClaimJudge &judge) {
  judgeSizes(alone, "its results have the inferred sizes", judge, inferTypes);
}

} // namespace foldfuzz
