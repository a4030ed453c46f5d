#include "generators/core/Indices.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

static Value createDim(Site &site, Value shaped, Value dimension) {
  if (isa<TensorType>(shaped.getType()))
    return site.create<tensor::DimOp>(shaped, dimension);
  return site.create<memref::DimOp>(shaped, dimension);
}

/// The `dim` of a value in scope that has a dimension of this size, or null.
static Value dimensionOfSize(Site &site, int64_t size) {
  Value shaped = site.pool.pick(site.random, [&](Value value) {
    bool measurable = isa<TensorType>(value.getType())
                          ? site.policy.allows("tensor")
                          : isa<BaseMemRefType>(value.getType()) &&
                                site.policy.allows("memref");
    return measurable && llvm::is_contained(site.witness.sizes(value), size);
  });
  if (!shaped)
    return {};
  Sizes sizes = site.witness.sizes(shaped);
  return createDim(site, shaped,
                   constantInt(site, site.builder.getIndexType(),
                               llvm::find(sizes, size) - sizes.begin()));
}

Value sizeOf(Site &site, Value shaped, int64_t dimension) {
  Value size = createDim(site, shaped, indexOperand(site, dimension));
  if (Sizes sizes = site.witness.sizes(shaped); dimension < std::ssize(sizes))
    site.witness.setNumber(size, sizes[dimension]);
  return size;
}

static Value foldsTo(Site &site, Type type, int64_t number) {
  if (type.isIndex() && site.chance(50))
    if (Value dimension = dimensionOfSize(site, number))
      return dimension;
  if (type.isIndex() && site.chance(40))
    return site.create<arith::IndexCastOp>(
        type, constantInt(site, site.builder.getI64Type(), number));
  uint64_t part = site.random.between(1, 4);
  bool adds = site.chance(50);
  Value lhs = constantInt(site, type, adds ? number - part : number + part);
  Value rhs = constantInt(site, type, part);
  if (adds)
    return site.create<arith::AddIOp>(lhs, rhs);
  return site.create<arith::SubIOp>(lhs, rhs);
}

/// A constant, now or after folding.
static Value knownNumber(Site &site, Type type, int64_t number) {
  Value value = site.chance(site.policy.foldedIndex)
                    ? foldsTo(site, type, number)
                    : constantInt(site, type, number);
  site.witness.setNumber(value, number);
  return value;
}

Value exactNumber(Site &site, Type type, int64_t number) {
  if (site.chance(60))
    if (Value old = site.pool.pick(site.random, [&](Value value) {
          return value.getType() == type &&
                 site.witness.number(value) == number;
        }))
      return old;
  if (!site.entry || !site.chance(site.policy.argumentIndex))
    return knownNumber(site, type, number);
  Value argument = newArgument(site, type);
  site.witness.setNumber(argument, number);
  return argument;
}

Value numberOperand(Site &site, Type type, int64_t number) {
  if (!site.chance(site.policy.hostile))
    return exactNumber(site, type, number);
  if (site.chance(22))
    return poison(site, type);
  uint64_t nearMiss = number + site.random.pick<uint64_t>({1, 2, 5, -1ULL});
  return knownNumber(site, type,
                     site.chance(25) ? nearMiss : hostileIndex(site.random));
}

Value indexOperand(Site &site, int64_t number) {
  return numberOperand(site, site.builder.getIndexType(), number);
}

SmallVector<Value> indexOperands(Site &site, ArrayRef<int64_t> numbers) {
  SmallVector<Value> values;
  for (int64_t number : numbers)
    values.push_back(indexOperand(site, number));
  return values;
}

OpFoldResult mixedIndex(Site &site, int64_t number) {
  if (site.chance(site.policy.staticIndex))
    return site.builder.getIndexAttr(number);
  return indexOperand(site, number);
}

SmallVector<OpFoldResult> mixedIndices(Site &site, ArrayRef<int64_t> numbers) {
  SmallVector<OpFoldResult> mixed;
  for (int64_t number : numbers)
    mixed.push_back(mixedIndex(site, number));
  return mixed;
}

SmallVector<Value> dynamicSizes(Site &site, ArrayRef<int64_t> shape,
                                ArrayRef<int64_t> sizes) {
  return decomposeMixedValues(mixedSizes(site, shape, sizes)).second;
}

SmallVector<OpFoldResult> mixedSizes(Site &site, ArrayRef<int64_t> shape,
                                     ArrayRef<int64_t> sizes) {
  SmallVector<OpFoldResult> mixed;
  for (auto [declared, size] : llvm::zip(shape, sizes)) {
    if (ShapedType::isDynamic(declared))
      mixed.push_back(indexOperand(site, size));
    else
      mixed.push_back(site.builder.getIndexAttr(declared));
  }
  return mixed;
}

Sizes shapeOf(ArrayRef<OpFoldResult> sizes) {
  return llvm::map_to_vector<4>(sizes, [](OpFoldResult size) {
    return isa<Value>(size) ? ShapedType::kDynamic : *getConstantIntValue(size);
  });
}

Value indexBelow(Site &site, int64_t bound) {
  if (site.chance(45))
    if (Value old = site.pool.pick(site.random, [&](Value value) {
          if (!value.getType().isIndex())
            return false;
          std::optional<int64_t> number = site.witness.number(value);
          return number && *number >= 0 && *number < bound;
        }))
      return old;
  return indexOperand(site, bound > 0 ? site.random.below(bound) : 0);
}

SmallVector<Value> indicesInto(Site &site, Value shaped) {
  SmallVector<Value> indices;
  for (int64_t size : site.witness.sizes(shaped))
    indices.push_back(indexBelow(site, size));
  return indices;
}

} // namespace foldfuzz
