// Moving the lanes of a vector from and to a tensor or a memref.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// The element that one lane goes with.
struct Place {
  Terms indices;
  /// Whether the lane is moved at all.
  Term isActive;
};

/// The op has already judged the active places that are out of bounds.
struct Access {
  /// A tensor or a memref.
  Val base;
  Terms laneSizes;
  /// As lazy as an Array::Function.
  std::function<Place(Indices lane)> placeOf;
};

/// The sizes of a tensor or a memref.
ArrayRef<Term> sizesOfBase(const Val &base);

/// `inactive` gives the lanes that are not read.
Array readLanes(State &state, const Access &access, Array::Function inactive);
/// For a memref.
void storeLanes(State &state, const Access &access, const Array &lanes);

} // namespace foldfuzz::semantics
