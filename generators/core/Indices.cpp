#include "generators/core/Indices.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

static Value createDim(BuildContext &ctx, Value shaped, Value dimension) {
  if (isa<TensorType>(shaped.getType()))
    return ctx.create<tensor::DimOp>(shaped, dimension);
  return ctx.create<memref::DimOp>(shaped, dimension);
}

/// The `dim` of a value in scope that has a dimension of this size, or null.
static Value dimensionOfSize(BuildContext &ctx, int64_t size) {
  Value shaped = ctx.pool.pick(ctx.random, [&](Value value) {
    bool measurable = isa<TensorType>(value.getType())
                          ? ctx.policy.allows("tensor")
                          : isa<BaseMemRefType>(value.getType()) &&
                                ctx.policy.allows("memref");
    return measurable && llvm::is_contained(ctx.concrete.sizes(value), size);
  });
  if (!shaped)
    return {};
  Sizes sizes = ctx.concrete.sizes(shaped);
  return createDim(ctx, shaped,
                   constantInt(ctx, ctx.builder.getIndexType(),
                               llvm::find(sizes, size) - sizes.begin()));
}

Value sizeOf(BuildContext &ctx, Value shaped, int64_t dimension) {
  Value size = createDim(ctx, shaped, indexOperand(ctx, dimension));
  if (Sizes sizes = ctx.concrete.sizes(shaped); dimension < std::ssize(sizes))
    ctx.concrete.setNumber(size, sizes[dimension]);
  return size;
}

static Value foldsTo(BuildContext &ctx, Type type, int64_t number) {
  if (type.isIndex() && ctx.chance(50))
    if (Value dimension = dimensionOfSize(ctx, number))
      return dimension;
  if (type.isIndex() && ctx.chance(40))
    return ctx.create<arith::IndexCastOp>(
        type, constantInt(ctx, ctx.builder.getI64Type(), number));
  uint64_t part = ctx.random.between(1, 4);
  bool adds = ctx.chance(50);
  Value lhs = constantInt(ctx, type, adds ? number - part : number + part);
  Value rhs = constantInt(ctx, type, part);
  if (adds)
    return ctx.create<arith::AddIOp>(lhs, rhs);
  return ctx.create<arith::SubIOp>(lhs, rhs);
}

/// A constant, now or after folding.
static Value knownNumber(BuildContext &ctx, Type type, int64_t number) {
  Value value = ctx.chance(ctx.policy.foldedIndex)
                    ? foldsTo(ctx, type, number)
                    : constantInt(ctx, type, number);
  ctx.concrete.setNumber(value, number);
  return value;
}

Value exactNumber(BuildContext &ctx, Type type, int64_t number) {
  if (ctx.chance(60))
    if (Value old = ctx.pool.pick(ctx.random, [&](Value value) {
          return value.getType() == type &&
                 ctx.concrete.number(value) == number;
        }))
      return old;
  if (!ctx.entry || !ctx.chance(ctx.policy.argumentIndex))
    return knownNumber(ctx, type, number);
  Value argument = newArgument(ctx, type);
  ctx.concrete.setNumber(argument, number);
  return argument;
}

Value numberOperand(BuildContext &ctx, Type type, int64_t number) {
  if (!ctx.chance(ctx.policy.illegal))
    return exactNumber(ctx, type, number);
  if (ctx.chance(22))
    return poison(ctx, type);
  uint64_t nearMiss = number + ctx.random.pick<uint64_t>({1, 2, 5, -1ULL});
  return knownNumber(ctx, type,
                     ctx.chance(25) ? nearMiss : illegalIndex(ctx.random));
}

Value indexOperand(BuildContext &ctx, int64_t number) {
  return numberOperand(ctx, ctx.builder.getIndexType(), number);
}

SmallVector<Value> indexOperands(BuildContext &ctx, ArrayRef<int64_t> numbers) {
  SmallVector<Value> values;
  for (int64_t number : numbers)
    values.push_back(indexOperand(ctx, number));
  return values;
}

OpFoldResult mixedIndex(BuildContext &ctx, int64_t number) {
  if (ctx.chance(ctx.policy.staticIndex))
    return ctx.builder.getIndexAttr(number);
  return indexOperand(ctx, number);
}

SmallVector<OpFoldResult> mixedIndices(BuildContext &ctx,
                                       ArrayRef<int64_t> numbers) {
  SmallVector<OpFoldResult> mixed;
  for (int64_t number : numbers)
    mixed.push_back(mixedIndex(ctx, number));
  return mixed;
}

SmallVector<Value> dynamicSizes(BuildContext &ctx, ArrayRef<int64_t> shape,
                                ArrayRef<int64_t> sizes) {
  return decomposeMixedValues(mixedSizes(ctx, shape, sizes)).second;
}

SmallVector<OpFoldResult> mixedSizes(BuildContext &ctx, ArrayRef<int64_t> shape,
                                     ArrayRef<int64_t> sizes) {
  SmallVector<OpFoldResult> mixed;
  for (auto [declared, size] : llvm::zip(shape, sizes)) {
    if (ShapedType::isDynamic(declared))
      mixed.push_back(indexOperand(ctx, size));
    else
      mixed.push_back(ctx.builder.getIndexAttr(declared));
  }
  return mixed;
}

Sizes shapeOf(ArrayRef<OpFoldResult> sizes) {
  return llvm::map_to_vector<4>(sizes, [](OpFoldResult size) {
    return isa<Value>(size) ? ShapedType::kDynamic : *getConstantIntValue(size);
  });
}

Value indexBelow(BuildContext &ctx, int64_t bound) {
  if (ctx.chance(45))
    if (Value old = ctx.pool.pick(ctx.random, [&](Value value) {
          if (!value.getType().isIndex())
            return false;
          std::optional<int64_t> number = ctx.concrete.number(value);
          return number && *number >= 0 && *number < bound;
        }))
      return old;
  return indexOperand(ctx, bound > 0 ? ctx.random.below(bound) : 0);
}

SmallVector<Value> indicesInto(BuildContext &ctx, Value shaped) {
  SmallVector<Value> indices;
  for (int64_t size : ctx.concrete.sizes(shaped))
    indices.push_back(indexBelow(ctx, size));
  return indices;
}

} // namespace foldfuzz
