// The functions of a program, and their counterparts in another.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// The functions with bodies, in the order that gives each its index.
SmallVector<FunctionOpInterface> functionsOf(ModuleOp module);

/// Whether code outside its module may call `function`.
bool isExported(FunctionOpInterface function);

/// Who calls the functions of a module.
class Callers {
public:
  explicit Callers(ModuleOp module);
  /// The public functions through which alone `function` can run. There are
  /// none if it is public itself, or is used other than by calls.
  SmallVector<Operation *> entriesOf(FunctionOpInterface function) const;

private:
  DenseMap<Operation *, SmallVector<Operation *, 1>> users;
};

struct FunctionPair {
  /// Unique in its module: "inner::f", or "f#2" for the second of one name.
  std::string name;
  FunctionOpInterface before;
  /// Null if there is none, or no telling which.
  FunctionOpInterface after;

  /// Whether the two are the same, and so is every symbol that they reach.
  bool isUnchanged() const;
};

/// One pair for each of `functionsOf(before)`. Functions of one name pair in
/// order, unless their number differs and any of them `mayBeRemoved`.
std::vector<FunctionPair> pairFunctions(ModuleOp before, ModuleOp after,
                                        bool mayBeRemoved = true);

} // namespace foldfuzz
