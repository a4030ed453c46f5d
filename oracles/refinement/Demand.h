// Leaves out the trips of loops that some elements do not depend on.
#pragma once

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "oracles/refinement/Footprints.h"

namespace foldfuzz::refinement {

/// Narrows the bounds of the loops of `function`. Every scalar that it still
/// computes keeps its value, and so do the elements of `array` in `box`, the
/// results, and all memory that it does not allocate itself.
void skipNeedlessTrips(FunctionOpInterface function, Value array,
                       const Box &box);

} // namespace foldfuzz::refinement
