// What the text of an input tells about where it came from.
#pragma once

#include "lib/support/IR.h"

namespace foldfuzz {

/// One line of advice, if the parser's `error` about `text` looks like the
/// result of an older MLIR's syntax. `text` starts on line `firstLine`, as for
/// parseModule.
std::optional<std::string> olderSyntaxHint(const ParseError &error,
                                           StringRef text,
                                           unsigned firstLine = 1);

/// Advice for a `text` that does not parse, if it has `// -----` between parts.
std::optional<std::string> splitHint(StringRef text);

/// Why the parser's `error` is no mistake, if `text` is one part of a test of
/// diagnostics.
std::optional<std::string> expectedError(StringRef text, StringRef error);

/// The pass pipeline that one of MLIR's crash reproducers records in its
/// `mlir_reproducer` resource, such as "builtin.module(canonicalize{...})".
std::optional<std::string> reproducerPipeline(StringRef text);

} // namespace foldfuzz
