// Runs a function on value numbers: indices are computed, so loops and
// addresses are exact, and any other value is a hash of how it was made.
#pragma once

#include "oracles/refinement/numbering/Code.h"

#include "llvm/ADT/DenseSet.h"

namespace foldfuzz::refinement::numbering {

/// What a run is told of one argument.
struct Argument {
  /// For an index.
  std::optional<int64_t> value;
  /// For a memref of the identity layout.
  std::optional<SmallVector<int64_t, 4>> sizes;
  /// As Buffer::overlap.
  uint64_t overlap = 0;
};

struct Trace {
  enum class End : uint8_t { Returns, Undefined, Unknown };
  End end = End::Returns;
  /// A hash of the results, of the effects, and of the memory that they see.
  uint64_t behaviour = 0;
  /// A hash of each computation that may be undefined, and is no effect.
  DenseSet<uint64_t> risks;
};

/// Takes a unit of `fuel` for each op. A loop whose bounds are not known, or
/// with `summarizes` any loop, is numbered by one arbitrary trip.
Trace run(const Code &code, ArrayRef<Argument> arguments, bool summarizes,
          int64_t &fuel);

/// Whether a memref of this type is a Buffer once its sizes are known.
bool isDense(Type type);

} // namespace foldfuzz::refinement::numbering
