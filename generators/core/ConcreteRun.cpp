#include "generators/core/ConcreteRun.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"

namespace foldfuzz {

std::optional<int64_t> ConcreteRun::number(Value value) const {
  if (auto known = numbers.find(value); known != numbers.end())
    return known->second;
  APInt constant;
  if (value.getType().isIntOrIndex() &&
      matchPattern(value, m_ConstantInt(&constant)))
    return constant.trySExtValue();
  return std::nullopt;
}

void ConcreteRun::setNumber(Value value, std::optional<int64_t> number) {
  if (number && value.getType().isIntOrIndex())
    numbers[value] = *number;
}

Sizes ConcreteRun::sizes(Value value) const {
  constexpr int64_t guess = 3;
  auto type = dyn_cast<ShapedType>(value.getType());
  if (!type)
    return {};
  auto known = shapes.find(value);
  Sizes sizes = known == shapes.end() ? Sizes{guess} : known->second;
  if (!type.hasRank())
    return sizes;
  sizes.resize(type.getRank(), guess);
  for (auto [size, declared] : llvm::zip(sizes, type.getShape()))
    if (ShapedType::isStatic(declared))
      size = declared;
  return sizes;
}

void ConcreteRun::setSizes(Value value, ArrayRef<int64_t> sizes) {
  auto type = dyn_cast<ShapedType>(value.getType());
  if (type && !type.hasStaticShape())
    shapes[value] = llvm::map_to_vector<4>(
        sizes, [](int64_t size) { return std::max<int64_t>(size, 0); });
}

Sizes ConcreteRun::extents(Value shape) const {
  if (auto known = heldExtents.find(shape); known != heldExtents.end())
    return known->second;
  Sizes length = sizes(shape);
  return Sizes(length.empty() ? 2 : length.front(), 1);
}

void ConcreteRun::setExtents(Value shape, ArrayRef<int64_t> extents) {
  heldExtents[shape] = Sizes(extents);
  setSizes(shape, std::ssize(extents));
}

void ConcreteRun::copy(Value from, Value to) {
  if (heldExtents.contains(from))
    setExtents(to, extents(from));
  setNumber(to, number(from));
  if (isa<ShapedType>(from.getType()))
    setSizes(to, sizes(from));
}

void ConcreteRun::forget(Value value) {
  numbers.erase(value);
  shapes.erase(value);
  heldExtents.erase(value);
}

} // namespace foldfuzz
