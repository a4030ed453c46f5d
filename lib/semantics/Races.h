// Finds the data races of parallel loops.
#pragma once

#include "lib/semantics/Val.h"

#include <unordered_map>

namespace foldfuzz::semantics {

/// Two iterations race if they access one place, one of them writes, and not
/// both are atomic. A race is undefined.
class Races {
public:
  explicit Races(State &state) : state(state) {}

  bool inLoop() const { return !loops.empty(); }
  void enterLoop() { loops.emplace_back(); }
  void nextIteration() { ++loops.back().iteration; }
  void leaveLoop() { loops.pop_back(); }
  /// Runs `body`, whose accesses are atomic.
  void atomically(function_ref<void()> body);

  void access(const View &view, Indices indices, const Term &happens,
              bool writes);
  /// Of a large view, only some elements are tried.
  void accessAll(const View &view, bool writes,
                 const std::function<Term(Indices)> &mask = nullptr);

private:
  struct Access {
    Term happens, block;
    /// The first place in the block, and the one after the last.
    Term begin, end;
    bool isWide, isAtomic;
    unsigned iteration;
    /// For a symbolic run: if the view is dense, what fixes it, and the
    /// indices.
    Terms dense, indices;
  };
  /// The accesses that may meet.
  struct Bucket {
    std::vector<Access> reads, writes;
  };
  struct Loop {
    unsigned iteration = 0;
    std::unordered_map<uint64_t, Bucket> buckets;
  };

  State &state;
  std::vector<Loop> loops;
  bool isAtomic = false;
  unsigned witnesses = 0;
};

} // namespace foldfuzz::semantics
