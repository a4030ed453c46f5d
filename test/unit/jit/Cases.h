// Single ops taken from generated programs, and arguments to run them on.
#pragma once

#include "lib/support/LLVM.h"
#include "lib/support/Random.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace foldfuzz::jit {

/// A module whose function `@f` is under test.
struct Case {
  OwningOpRef<ModuleOp> module;
  /// For each argument, the constant that the generator gave the op, or null.
  SmallVector<Attribute> hints;
  /// No result depends on its free choices, such as where the stack is.
  bool hidesChoices = false;

  func::FuncOp function() const {
    return module.get().lookupSymbol<func::FuncOp>("f");
  }
  /// The first op of the function.
  Operation &op() const { return function().front().front(); }
};

struct Search {
  StringRef dialect;
  uint64_t firstSeed = 0;
  unsigned programs = 300;
  /// How many to take of each variant: an op with its predicate or its kind.
  unsigned quota = 1;
  /// In any one value.
  uint64_t maxElements = 24;
  /// If set, the ops to look for.
  function_ref<bool(OperationName)> isWanted;
};

/// Offers the ops of seeded programs, each alone in a function whose arguments
/// are the values that it uses. `take` returns whether it accepts the case.
void forEachCase(MLIRContext &context, const Search &search,
                 function_ref<bool(Case)> take);

/// Constants as `semantics::execute` takes them.
SmallVector<Attribute> drawArguments(const Case &subject, Random &random);

} // namespace foldfuzz::jit
