// A pair of functions, one result or effect at a time.
#pragma once

#include "oracles/refinement/Common.h"
#include "oracles/refinement/Definedness.h"
#include "oracles/refinement/Dependences.h"

namespace foldfuzz::refinement {

/// What a part takes along of the rest. That may be undefined on just the
/// inputs that refute the part, or write to memory that overlaps.
enum class Context : uint8_t {
  None,
  /// The ops that need no long loop, call or unknown op.
  Cheap,
  /// The ops that need no unknown op.
  Known,
};

/// Both functions, with only what one result or effect depends on. Proving
/// every part does not prove the whole.
struct Part : ExcerptPair {
  using ExcerptPair::ExcerptPair;

  llvm::BitVector usedArguments;
  bool hasVisibleMemory = false;
  /// It has every op that may end the run.
  bool hasWorld = false;
  /// Nothing that matters was left out.
  bool isWhole = false;
};

class Parts {
public:
  Parts(const RefinementQuery &query, const Common &common);

  size_t size() const { return subjects.size(); }
  /// Null if the two sides of the part are the same.
  std::unique_ptr<Part> cut(size_t number, Context context) const;

  /// Whether `refuted`, which is of `part`, holds of the whole pair. If so, its
  /// counterexample gets the arguments that the part does not use.
  bool confirm(const Part &part, RefinementResult &refuted,
               const RunOptions &options, Definedness &definedness) const;

private:
  struct Subject {
    std::optional<unsigned> result;
    Buffer buffer = nullptr;
    /// Ops that matter only in that they may be undefined, or end the run.
    SmallVector<Operation *, 0> ops;
  };

  void addContext(Cone &cone, Context context) const;
  bool mayBeGuarded(const Part &part) const;

  const RefinementQuery &query;
  Dependences graph;
  SmallVector<Subject> subjects;
};

} // namespace foldfuzz::refinement
