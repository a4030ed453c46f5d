#include "generators/kernels/Style.h"

namespace foldfuzz {

KernelStyle KernelStyle::draw(Random &random, bool isAffine) {
  KernelStyle style{.affine = isAffine ? 100U : 0U,
                    .shifted = random.pick({0U, 0U, 40U, 100U})};
  std::pair<unsigned *, unsigned> features[] = {
      {&style.affine, isAffine ? 70 : 30},
      {&style.affine, isAffine ? 70 : 0},
      {&style.vectors, 50},
      {&style.irregular, 20},
      {&style.irregular, 50},
      {&style.symbolic, 70},
      {&style.aliased, 80},
      {&style.aliased, 80},
      {&style.unknownBounds, 60},
      {&style.oddBounds, 30},
      {&style.oddBounds, 70},
      {&style.carries, 80},
      {&style.branches, 35},
      {&style.calls, 35},
      {&style.copies, 50},
      {&style.others, 30}};
  for (unsigned count = random.pick({1, 1, 2, 2, 3}); count; --count) {
    auto [feature, chance] = random.pick(features);
    *feature = chance;
  }
  if (style.symbolic)
    style.shifted = 100;
  return style;
}

} // namespace foldfuzz
