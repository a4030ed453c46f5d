// What is known about the meaning of a rewrite.
#pragma once

#include "lib/support/LLVM.h"

#include <algorithm>
#include <cstdint>

namespace foldfuzz {

/// From strongest to weakest. docs/semantics.md says what each promises.
enum class Verdict : uint8_t {
  Unchanged,
  Proved,
  Bounded,
  Vacuous,
  Tested,
  Unsupported,
  Refuted,
  Failed,
};
constexpr unsigned numVerdicts = static_cast<unsigned>(Verdict::Failed) + 1;

/// The verdict of two steps in a row.
inline Verdict weakest(Verdict a, Verdict b) { return std::max(a, b); }

inline StringRef nameOf(Verdict verdict) {
  constexpr StringLiteral names[] = {"unchanged", "proved", "bounded",
                                     "vacuous",   "tested", "unsupported",
                                     "refuted",   "failed"};
  return names[static_cast<unsigned>(verdict)];
}

} // namespace foldfuzz
