// Hashes of IR that key the cache of verdicts.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// The data layout of the innermost module around `op` that has one, or null.
Attribute layoutAround(Operation *op);

/// Hashes of types and attributes that are the same in every process.
class StableHashes {
public:
  uint64_t of(Type type);
  uint64_t of(Attribute attribute);
  /// Everything about `op` but its operands and regions.
  uint64_t of(Operation *op);

private:
  DenseMap<const void *, uint64_t> known;
};

/// The shape of some ops: equal for ops that differ only in their names.
class ShapeHasher {
public:
  explicit ShapeHasher(StableHashes &hashes) : hashes(hashes) {}

  /// Adds `op`, its regions, and the symbols that it refers to.
  void add(Operation *op);
  void add(Value value);
  void add(uint64_t word);
  /// Makes `value` count as `same`.
  void alias(Value value, Value same);
  uint64_t result() const { return hash; }

private:
  unsigned numberOf(const void *entity);

  StableHashes &hashes;
  llvm::SmallDenseMap<const void *, unsigned, 32> numbers;
  uint64_t hash = 0;
};

} // namespace foldfuzz
