// Keeps text from users' files from acting on a terminal.
#pragma once

#include "lib/support/LLVM.h"

#include <string>

namespace foldfuzz {

/// `text` on one line. Each byte of a control character, or of what is not
/// UTF-8, is escaped as MLIR does it in a string, such as `\0A`.
std::string printable(const Twine &text);
/// The same, but it keeps line feeds and tabs.
std::string printableLines(const Twine &text);

} // namespace foldfuzz
