// Everything that a run does not compute for itself.
#pragma once

#include "lib/semantics/Float.h"
#include "lib/semantics/Val.h"

#include "mlir/IR/TypeRange.h"

#include <string>

namespace foldfuzz::semantics {

/// One free quantity, or one free function of some indices.
struct Unknown {
  enum class Role : uint8_t {
    Integer,
    Index,
    Real,
    Poison,
    /// Of a tensor or a memref. Never negative.
    Size,
    /// Of a memref. Never negative.
    Offset,
    Stride,
    /// Whether a memref argument is a view of the block of an earlier one.
    Alias,
    /// An index at which arrays are compared.
    Witness,
    /// Which way a free choice goes.
    Choice,
    /// These two are known even in a symbolic run, which is repeated for each.
    Rank,
    Vscale,
  };
  Role role;
  /// The number of an argument, or a hash of whatever else this belongs to.
  uint64_t owner;
  /// Which dimension, or which part of a tuple.
  unsigned part;
  unsigned width;
  /// For Role::Real.
  const Format *format = nullptr;

  uint64_t hash() const;
  /// Such as "arg0.size1".
  std::string name() const;
};

/// Gives the same answer whenever it is asked the same question, so that two
/// runs that share it have the same input.
class Inputs {
public:
  virtual ~Inputs() = default;
  virtual Term get(const Unknown &unknown, Indices at = {}) = 0;
  /// Null if every answer is known.
  virtual Solver *solver() { return nullptr; }
};

/// Any value of `type`, as a function of `at`. A memref is a view of a block
/// that the caller can see, which is named after `owner`.
Val makeInput(State &state, Type type, uint64_t owner, Indices at = {});
/// Any arguments of these types. Memrefs may overlap.
Vals makeArguments(State &state, TypeRange types);

} // namespace foldfuzz::semantics
