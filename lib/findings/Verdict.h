// What is known about whether a rewrite keeps the meaning of a program.
#pragma once

#include "lib/support/Json.h"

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

template <>
inline constexpr StringLiteral namesOf<Verdict>[] = {
    "unchanged", "proved",      "bounded", "vacuous",
    "tested",    "unsupported", "refuted", "failed"};

} // namespace foldfuzz
