// The one order in which a program is simpler than another.
#include "lib/reduce/Complexity.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/ADT/TypeSwitch.h"

#include <bit>

namespace foldfuzz {

/// 0, 1, -1, 2, -2 and so on; beyond 8, only the number of bits counts.
static uint64_t weightOf(const APInt &number) {
  APInt magnitude = number.abs();
  uint64_t size = magnitude.ule(8) ? magnitude.getZExtValue()
                                   : 5 + magnitude.getActiveBits();
  return 2 * size + number.isNegative();
}

static uint64_t weightOf(int64_t number) {
  return weightOf(APInt(64, number, /*isSigned=*/true));
}

static uint64_t weightOf(const APFloat &number) {
  uint64_t sign = number.isNegative();
  if (number.isZero())
    return sign;
  if (llvm::abs(number).isExactlyValue(1))
    return 2 + sign;
  return (llvm::abs(number).isExactlyValue(2) ? 4 : 6) + sign;
}

static uint64_t weightOf(AffineExpr root) {
  uint64_t weight = 0;
  root.walk([&](AffineExpr expr) {
    auto constant = dyn_cast<AffineConstantExpr>(expr);
    weight += 200 + (constant ? weightOf(constant.getValue()) : 0);
  });
  return weight;
}

/// Each item counts, even one that weighs nothing.
template <typename Range>
static uint64_t weightOfAll(const Range &items) {
  uint64_t weight = 0;
  for (const auto &item : items)
    weight += 1 + weightOf(item);
  return weight;
}

static uint64_t weightOf(DenseElementsAttr elements) {
  auto weigh = [&](auto values) {
    return elements.isSplat() ? weightOf(*values.begin()) : weightOfAll(values);
  };
  if (elements.getElementType().isIntOrIndex())
    return weigh(elements.getValues<APInt>());
  if (isa<FloatType>(elements.getElementType()))
    return weigh(elements.getValues<APFloat>());
  return elements.getRawData().size();
}

uint64_t weightOf(Attribute attribute) {
  if (!attribute)
    return 0;
  return llvm::TypeSwitch<Attribute, uint64_t>(attribute)
      .Case<IntegerAttr, FloatAttr, TypeAttr>(
          [](auto holder) { return weightOf(holder.getValue()); })
      .Case([](DenseElementsAttr elements) { return weightOf(elements); })
      .Case([](ElementsAttr) { return uint64_t(1) << 32; })
      .Case([](DenseI64ArrayAttr a) { return weightOfAll(a.asArrayRef()); })
      .Case([](ArrayAttr array) { return weightOfAll(array); })
      .Case([](AffineMapAttr map) {
        return weightOfAll(map.getValue().getResults());
      })
      .Case([](IntegerSetAttr set) {
        return weightOfAll(set.getValue().getConstraints());
      })
      .Case([](StridedLayoutAttr layout) {
        return weightOf(layout.getOffset()) + weightOfAll(layout.getStrides());
      })
      .Case<arith::FastMathFlagsAttr, arith::IntegerOverflowFlagsAttr>(
          [](auto flags) { return std::popcount(unsigned(flags.getValue())); })
      .Case([](StringAttr text) { return text.size(); })
      .Default([](Attribute other) { return textOf(other).size(); });
}

static uint64_t weightOf(ShapedType type) {
  constexpr uint64_t perPart = 200;
  uint64_t weight = perPart + weightOf(type.getElementType());
  if (!type.hasRank())
    return weight + perPart;
  for (int64_t size : type.getShape())
    weight += perPart + (ShapedType::isDynamic(size) ? 0 : weightOf(size));
  weight += encodingOrSpaceOf(type) ? perPart : 0;
  if (auto memref = dyn_cast<MemRefType>(type);
      memref && !memref.getLayout().isIdentity())
    weight += perPart + weightOf(Attribute(memref.getLayout()));
  if (auto vector = dyn_cast<VectorType>(type))
    weight += vector.getNumScalableDims();
  return weight;
}

uint64_t weightOf(Type type) {
  return llvm::TypeSwitch<Type, uint64_t>(type)
      .Case([](IndexType) { return 1; })
      .Case([](IntegerType integer) -> uint64_t {
        unsigned width = integer.getWidth();
        if (width == 1 && integer.isSignless())
          return 1;
        bool isOrdinary = integer.isSignless() && width >= 8 && width <= 64 &&
                          std::has_single_bit(width);
        return isOrdinary ? width / 8 : 9;
      })
      .Case([](FloatType real) { return real.isF32() ? 10 : 11; })
      .Case(
          [](ComplexType pair) { return 9 + weightOf(pair.getElementType()); })
      .Case([](ShapedType shaped) { return weightOf(shaped); })
      .Default([](Type other) { return 30 + textOf(other).size(); });
}

Complexity complexityOf(Operation *root) {
  Complexity total;
  root->walk([&](Operation *op) {
    total.ops += op != root;
    total.edges += op->getNumSuccessors();
    total.operands += op->getNumOperands();
    for (Region &region : op->getRegions())
      total.blocks += region.getBlocks().size();
    for (NamedAttribute attribute : attributesOf(op))
      total.attributes += 1 + weightOf(attribute.getValue());
  });
  for (Value value : valuesUnder(root)) {
    ++total.values;
    total.types += weightOf(value.getType());
  }
  return total;
}

} // namespace foldfuzz
