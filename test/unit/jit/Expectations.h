// How much of each dialect is compared with the JIT.
#pragma once

#include "lib/support/LLVM.h"

#include <ostream>
#include <vector>

namespace foldfuzz::jit {

struct Expectation {
  StringRef dialect;
  unsigned programs, quota;
  /// A pattern for the ops with semantics that need not be compared.
  /// docs/semantics-checks.md says why.
  StringRef leftOut;
  /// Modules for ops that mean nothing alone, or that no recipe builds.
  std::vector<StringRef> written;
};

inline std::ostream &operator<<(std::ostream &os,
                                const Expectation &expectation) {
  return os << expectation.dialect.str();
}

std::vector<Expectation> expectations();

} // namespace foldfuzz::jit
