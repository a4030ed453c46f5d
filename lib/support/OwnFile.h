// Where the program of this process lies.
#pragma once

#include <bit>
#include <sys/auxv.h>

namespace foldfuzz {

/// If a loader was told to run the program, the kernel knows only the loader.
inline const char *ownFile() {
  return getauxval(AT_BASE) ? "/proc/self/exe"
                            : std::bit_cast<const char *>(getauxval(AT_EXECFN));
}

} // namespace foldfuzz
