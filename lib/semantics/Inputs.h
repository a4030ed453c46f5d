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
    /// Whether a rare case holds, such as that a memref argument is a view of
    /// the block of an earlier one.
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

  /// Whether memref arguments are all carved out of one buffer of bytes.
  static Unknown carving() { return {Role::Alias, caseOwner, 0, 1}; }
  /// Whether parallel loops run backwards.
  static Unknown reversal() { return {Role::Choice, caseOwner, 0, 1}; }
  /// These two are known in every run, as a rank is.
  static constexpr uint64_t caseOwner = ~uint64_t(1);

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
/// Whether values of these types may be views of one array of elements.
bool mayAlias(Type a, Type b);
/// Any arguments of these types. Memrefs may overlap, in whole or in part.
Vals makeArguments(State &state, TypeRange types);

} // namespace foldfuzz::semantics
