// One concrete run of the program that is being built.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"

#include <optional>

namespace foldfuzz {

/// A shape, or other numbers with one per dimension.
using Sizes = SmallVector<int64_t, 4>;

/// Recipes choose operands that are legal in this run, so that most programs
/// are defined on some input. It only guides choices: where it is wrong, as
/// after a branch, a program may be undefined but is still valid.
class ConcreteRun {
public:
  /// The value of a scalar integer or index, sign-extended, if it is known.
  std::optional<int64_t> number(Value value) const;
  void setNumber(Value value, std::optional<int64_t> number);

  /// The run-time sizes of a tensor, memref or vector, ranked or not; empty for
  /// any other value. They agree with its type and are not negative. Sizes that
  /// nobody set are a guess.
  Sizes sizes(Value value) const;
  void setSizes(Value value, ArrayRef<int64_t> sizes);

  /// What a `!shape.shape` or a tensor of extents holds; a guess unless set.
  Sizes extents(Value shape) const;
  void setExtents(Value shape, ArrayRef<int64_t> extents);

  /// Records that `to` holds what `from` does.
  void copy(Value from, Value to);
  /// For a value that is about to be erased: another may get its address.
  void forget(Value value);

private:
  llvm::SmallDenseMap<Value, int64_t, 32> numbers;
  llvm::SmallDenseMap<Value, Sizes, 16> shapes;
  llvm::SmallDenseMap<Value, Sizes> heldExtents;
};

} // namespace foldfuzz
