// What users' own programs show of the dialects that have no recipes.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

#include <vector>

namespace foldfuzz {

struct DialectExamples {
  /// For each op, examples that differ in their types or attributes.
  llvm::MapVector<OperationName, SmallVector<Operation *>> byOp;
  /// The values that each attribute had, on any of the ops.
  DenseMap<StringAttr, SetVector<Attribute>> attributes;
  /// The types of their operands and results.
  SetVector<Type> types;
  /// The ops that could be built, but that no example has.
  SmallVector<OperationName> unseen;
};

/// It holds IR, so it must not outlive the context.
class Examples {
public:
  /// Whether `module` has an op that can serve as an example.
  static bool hasExample(ModuleOp module);

  /// Takes the examples of one valid program of the corpus.
  void add(OwningOpRef<ModuleOp> module);
  /// The same for a program that comes with foldfuzz, and so says nothing of
  /// what the user is after.
  void addShipped(OwningOpRef<ModuleOp> module);
  /// Counts a valid program that has no example.
  void addOther() { ++numOthers; }

  const llvm::MapVector<StringRef, DialectExamples> &dialects() const {
    return byDialect;
  }
  ArrayRef<Attribute> encodings() const { return seenEncodings.getArrayRef(); }
  bool areAllShipped() const { return numWithExamples == 0; }
  /// Whether the corpus is about these dialects, and does not just touch them.
  bool areTheSubject() const {
    return numWithExamples > 0 && 2 * numWithExamples >= numOthers;
  }

private:
  bool addExample(Operation *op);

  std::vector<OwningOpRef<ModuleOp>> modules;
  llvm::MapVector<StringRef, DialectExamples> byDialect;
  SetVector<Attribute> seenEncodings;
  unsigned numWithExamples = 0;
  unsigned numOthers = 0;
};

} // namespace foldfuzz
