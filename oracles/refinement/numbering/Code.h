// A function, decoded once so that a run of millions of ops is quick.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz::refinement::numbering {

/// Where a run keeps an SSA value.
using Slot = unsigned;

struct Body;

struct Instruction {
  /// What a run can do with the op if it knows enough of its operands.
  enum class Kind : uint8_t {
    Other,
    Constant,
    Arithmetic,
    Compare,
    Select,
    /// affine.apply and affine.min.
    Least,
    Greatest,
    Delinearize,
    Linearize,
    Dim,
    Allocate,
    Free,
    Load,
    Store,
    /// A DMA, with the wait for it that follows at once.
    Transfer,
    AffineFor,
    For,
    AffineIf,
    If,
  };
  /// How the op is numbered otherwise.
  enum class Nature : uint8_t {
    /// A function of its operands.
    Total,
    /// The same, but it may be undefined.
    Partial,
    /// It may read and write all shared memory.
    Effect,
    /// The same, and the run may end in it.
    Halting,
  };

  Operation *op;
  Kind kind = Kind::Other;
  Nature nature = Nature::Halting;
  bool mayFree = false;
  /// Equal for ops that do the same, given equal operands and regions.
  uint64_t identity = 0;
  SmallVector<Slot, 4> operands;
  Slot firstResult = 0;
  unsigned numResults = 0;

  int64_t constant = 0;
  /// For Arithmetic; nothing where the op is not plainly defined.
  std::optional<int64_t> (*compute)(int64_t, int64_t) = nullptr;
  /// It is unsigned or has flags, so it is computed only without negatives.
  bool needsNaturals = false;
  /// Of an affine op; null for the subscripts of another access.
  AffineMap map;

  std::vector<Body> regions;
  /// The memrefs from outside that the regions use.
  SmallVector<Slot, 0> captured;
};

struct Body {
  Slot firstArgument = 0;
  unsigned numArguments = 0;
  std::vector<Instruction> instructions;
  SmallVector<Slot, 2> yielded;
};

struct Code {
  /// Fails on branches between blocks, and on regions other than those of
  /// sequential loops, conditions and structured ops.
  static std::optional<Code> decode(FunctionOpInterface function,
                                    bool unregisteredHaveMeaning);

  FunctionOpInterface function;
  Body body;
  unsigned numSlots = 0;
};

/// For what the context uniques: a type, an attribute, a map or a name.
uint64_t addressOf(auto uniqued) {
  return reinterpret_cast<uintptr_t>(uniqued.getAsOpaquePointer());
}

} // namespace foldfuzz::refinement::numbering
