// Reads a corpus for its examples of dialects that have no recipes.
#pragma once

#include "generators/examples/Examples.h"

namespace foldfuzz {

/// Passes over whatever cannot be read, or is not valid. A child tries each
/// chunk first, so none that crashes MLIR is parsed in this process.
Expected<std::shared_ptr<Examples>> readExamples(MLIRContext &context,
                                                 ArrayRef<std::string> files);

/// Adds the examples that come with foldfuzz, which are trusted.
void readShippedExamples(MLIRContext &context, ArrayRef<std::string> files,
                         Examples &examples);

} // namespace foldfuzz
