// What a variation is, and what it has to work with.
#pragma once

#include "lib/edit/Retype.h"
#include "lib/explain/Variant.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/StringSet.h"

namespace foldfuzz {

/// A copy of the case, for one edit.
struct Copy {
  ModuleOp module;
  IRMapping twins;
  /// If the edit sets this, no inference of types may change its type.
  Value pinned;

  Operation *operator[](Operation *op) const { return twins.lookup(op); }
  Value operator[](Value value) const { return twins.lookup(value); }
  SmallVector<Value> operator[](ArrayRef<Value> values) const;
};

class Varier {
public:
  Varier(ModuleOp module, StringRef rootOp);

  /// Adds the variant that `edit` makes, with its types inferred again if need
  /// be. Returns whether that is a valid program other than the case.
  bool offer(const Aspect &aspect, const Twine &value,
             function_ref<void(Copy &)> edit);

  ModuleOp module;
  StringRef rootOp;
  /// The ops that are worth varying, in the order to do that in.
  SmallVector<Operation *> ops;
  std::vector<Variant> variants;

private:
  bool settle(Copy &copy) const;

  std::string original;
  llvm::StringSet<> seen;
  /// Whether the case meets `isWellFormed`, which asks more than the verifier.
  bool isStrict;
};

/// What the text of the case calls them, such as "%r" or "memref.store".
std::string labelOf(Operation *op);
std::string labelOf(Value value);

/// A variation offers every variant of one kind. Each is defined in
/// `variations/`.
using Variation = void(Varier &varier);
Variation varyAttributes, varyMasks, varyScalars, varySizes, varyLists,
    varyConstants, varyContainers, varyOperands, varyStatements;

} // namespace foldfuzz
