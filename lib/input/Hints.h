// What the text of an input tells about where it came from.
#pragma once

#include "lib/support/LLVM.h"

#include <optional>
#include <string>

namespace foldfuzz {

/// One line of advice, if the parser's `message` about `text` looks like the
/// result of an older MLIR's syntax. `text` starts on line `firstLine`, as for
/// parseModule.
std::optional<std::string> olderSyntaxHint(StringRef message, StringRef text,
                                           unsigned firstLine = 1);

/// `message`, and then that advice as a line of its own, if there is any.
std::string withSyntaxHint(std::string message, StringRef text,
                           unsigned firstLine);

/// The pass pipeline that one of MLIR's crash reproducers records in its
/// `mlir_reproducer` resource, such as "builtin.module(canonicalize{...})".
std::optional<std::string> reproducerPipeline(StringRef text);

} // namespace foldfuzz
