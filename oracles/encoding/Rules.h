// Which changes to the encoding of a tensor, or to the memory space of a
// memref, are faults. Here "encoding" stands for both.
#pragma once

#include "lib/edit/Retype.h"
#include "oracles/Oracle.h"

#include "llvm/ADT/EquivalenceClasses.h"

namespace foldfuzz {

/// Whether `op`, which may be null or invalid, casts a tensor or a memref.
bool isCast(Operation *op);

/// Ops that merge or drop dimensions, or merge operands, drop encodings on
/// purpose.
bool dropsEncodings(Operation *op);
/// An extent tensor is only a list of numbers to `shape`, whose ops infer their
/// types without an encoding.
bool ignoresEncodings(Operation *op);
/// The type of the operand whose encoding the result of `op` may well take, or
/// null. `op` may be null.
Type sourceTypeOf(Operation *op);

/// For bufferization under `use-encoding-for-memory-space`: a buffer whose
/// memory space is not its tensor's encoding. The note lists those that are.
OracleResult checkEncodingsBecomeSpaces(ModuleOp before, ModuleOp after);

/// One value, with the type that it had and the type that a rewrite gave it.
struct Retyping {
  Type was;
  Type now;

  /// Whether both are ranked tensors or both memrefs, with different encodings.
  bool changesEncoding() const;
  /// Whether the old encoding could not have stayed on the new shape.
  bool isForced() const;
  Candidate candidate(Certainty certainty) const;
};

/// Changes of encoding that the input had already made.
class EncodingLinks {
public:
  void add(Type from, Type to) { classes.unionSets(keyOf(from), keyOf(to)); }
  /// Whether they lead from one encoding of `retyping` to the other.
  bool explain(Retyping retyping) const {
    return classes.isEquivalent(keyOf(retyping.was), keyOf(retyping.now));
  }

private:
  static const void *keyOf(Type type) {
    return encodingOrSpaceOf(type).getAsOpaquePointer();
  }

  llvm::EquivalenceClasses<const void *> classes;
};

} // namespace foldfuzz
