// The command with which foldfuzz itself shows a finding.
#pragma once

#include "lib/report/Quoting.h"

namespace foldfuzz {

/// `PROGRAM check FILE FLAGS...` for a shell. `file` is put in as it is.
inline std::string checkCommandLine(const std::string &program, StringRef file,
                                    ArrayRef<std::string> flags) {
  return shellWords(program) + " check " + file.str() +
         (flags.empty() ? "" : " ") + shellWords(flags);
}

} // namespace foldfuzz
