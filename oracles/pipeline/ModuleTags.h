// Encodings and memory spaces across a whole pass, where no value can be
// followed from one side to the other.
#pragma once

#include "oracles/Oracle.h"

namespace foldfuzz {

/// A cast in `after` that changes a tag in a way that `before` did not.
std::optional<Alarm> checkTagsAreKept(ModuleOp before, ModuleOp after,
                                      bool strict);

/// For bufferization under `use-encoding-for-memory-space`: a buffer whose
/// memory space is not its tensor's encoding. The note lists those that are.
Answer checkEncodingsBecomeSpaces(ModuleOp before, ModuleOp after);

} // namespace foldfuzz
