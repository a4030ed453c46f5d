// Verdicts by the shape of a step, kept across executors.
#pragma once

#include "lib/findings/Verdict.h"
#include "oracles/refinement/Refinement.h"

#include <array>
#include <atomic>

namespace foldfuzz {

/// A table of fixed size that lives in shared memory, so that a crash loses
/// nothing. A new entry takes the place of an old one.
class VerdictCache {
public:
  struct Entry {
    Verdict verdict;
    Mismatch mismatch;
    Certainty certainty;
    /// Asking the solver would add nothing.
    bool final;
  };

  std::optional<Entry> find(uint64_t shape) const {
    uint64_t word = slots[shape % size].load(std::memory_order_relaxed);
    if (word >> bits != shape >> bits)
      return std::nullopt;
    return Entry{Verdict(word & 7), Mismatch(word >> 3 & 7),
                 Certainty(word >> 6 & 1), bool(word >> 7 & 1)};
  }

  void store(uint64_t shape, Entry entry) {
    slots[shape % size].store(shape >> bits << bits | unsigned(entry.verdict) |
                                  unsigned(entry.mismatch) << 3 |
                                  unsigned(entry.certainty) << 6 |
                                  unsigned(entry.final) << 7,
                              std::memory_order_relaxed);
  }

private:
  static constexpr unsigned bits = 8;
  static constexpr size_t size = 1 << 19;
  std::array<std::atomic<uint64_t>, size> slots;
};

} // namespace foldfuzz
