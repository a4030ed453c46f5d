// Adapts the attributes and the results of a copy of an example.
#pragma once

#include "generators/examples/TypeSubstitution.h"

namespace foldfuzz {

/// Makes the attributes of `op` follow `substitution`, and varies each with a
/// chance of `percent`. An attribute that `op` lacks may be taken from another
/// example.
void adaptAttributes(BuildContext &ctx, Operation *op,
                     const TypeSubstitution &substitution,
                     const DialectExamples &dialect, unsigned percent);

/// Gives `op` the result types that it infers for itself, if it can, or else
/// dynamic ones if those that it has are rejected.
void inferResults(Operation *op);

} // namespace foldfuzz
