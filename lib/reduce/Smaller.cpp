// The numbers that are worth trying in place of another.
#include "lib/reduce/Smaller.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace foldfuzz {

SmallVector<APInt> smallerThan(const APInt &number) {
  SmallVector<APInt> smaller;
  unsigned width = number.getBitWidth();
  if (!width || number.isZero())
    return smaller;
  auto add = [&](const APInt &other) {
    bool isSmaller = other.abs().ult(number.abs()) ||
                     (other == -number && !other.isNegative());
    if (isSmaller && !llvm::is_contained(smaller, other))
      smaller.push_back(other);
  };
  auto small = [&](int64_t value) {
    return APInt(width, value, /*isSigned=*/true, /*implicitTrunc=*/true);
  };
  for (int64_t value : {0, 1, -1, 2, 3})
    add(small(value));
  unsigned bits = number.getSignificantBits();
  for (unsigned shift : {bits / 2, bits / 4, 1u})
    add(number.ashr(shift));
  // Counting down from a large number would take for ever.
  if (number.abs().ule(9))
    add(number + small(number.isNegative() ? 1 : -1));
  add(-number);
  return smaller;
}

SmallVector<int64_t> smallerThan(int64_t number) {
  return llvm::map_to_vector(
      smallerThan(APInt(64, number, /*isSigned=*/true)),
      [](const APInt &other) { return other.getSExtValue(); });
}

} // namespace foldfuzz
