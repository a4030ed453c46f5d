// Telling the code of MLIR text from its strings and comments.
#pragma once

#include "lib/support/LLVM.h"

#include <cstdint>

namespace foldfuzz {

enum class Piece : uint8_t { Code, String, Comment };

/// Visits all of `text`, in order. A string comes with its quotes, and a
/// comment without its line end. A string that is not closed ends with its
/// line.
void scan(StringRef text, function_ref<void(Piece, StringRef)> visit);

/// Whether `comment` is the `// -----` between the parts of a test.
bool isSplitMarker(StringRef comment);

} // namespace foldfuzz
