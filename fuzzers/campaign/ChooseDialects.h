// From the names of dialects to what the generator needs to build them.
#pragma once

#include "fuzzers/campaign/Shipped.h"
#include "generators/Generator.h"

namespace foldfuzz {

/// Takes `options.dialects` as a user gave them: spells out `all`, loads the
/// dialects, and reads the examples that are shipped for them. An error names
/// one that has neither recipes nor examples, or a recipe that is broken.
Error chooseDialects(MLIRContext &context, const Shipped &shipped,
                     GeneratorOptions &options);

/// After that, has `wanted` built too, where they can be. Returns the files of
/// examples that this has read.
std::vector<std::string> addDialects(MLIRContext &context,
                                     const Shipped &shipped,
                                     ArrayRef<std::string> wanted,
                                     GeneratorOptions &options);

} // namespace foldfuzz
