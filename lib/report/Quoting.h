// Keeping text from users' IR plain text in a shell and in Markdown.
#pragma once

#include "lib/support/LLVM.h"

#include <string>

namespace foldfuzz {

/// A command line that a POSIX shell, and lit, split into exactly `words`.
std::string shellWords(ArrayRef<std::string> words);

/// Inline code, on one line.
std::string markdownCode(StringRef text);
/// The same for text of any origin, cut to a length that suits a list.
std::string shortCode(StringRef text);
/// A fenced block that nothing in `text` can close, and a blank line.
std::string markdownBlock(StringRef text, StringRef language);

} // namespace foldfuzz
