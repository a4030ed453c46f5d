// One op, copied into a function of its own.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/IRMapping.h"

namespace foldfuzz {

/// The function has the name of the one that held the op, and at first returns
/// nothing. What the op uses, and what is not taken along, is an argument.
struct Standalone {
  /// What is taken along.
  enum class Context : uint8_t {
    /// Each operand is an argument of its own.
    None,
    Constants,
    /// Also the pure ops that make the operands.
    Producers,
  };

  /// Fails if `op` is not valid outside its parent. It is inside a function.
  static std::optional<Standalone> cut(Operation *op, Context context);

  Standalone clone(IRMapping &mapping) const;
  Standalone clone() const {
    IRMapping mapping;
    return clone(mapping);
  }

  /// A clone. If the op is a loop or a branch, what its regions compute has
  /// become arguments, so that only the op's own behaviour is left.
  Standalone hollowed() const;

  ImplicitLocOpBuilder beforeOp() const { return {op->getLoc(), op}; }
  /// At the end of the function for a result of the op, and at the start of its
  /// block for an argument of one of the op's regions.
  ImplicitLocOpBuilder whereKnown(Value value) const;
  ImplicitLocOpBuilder atEnd() const;

  Value addArgument(Type type);
  void addResults(ValueRange values);
  /// Makes it visible whether the integer `actual` is `claimed`. This returns
  /// one of the two, or asserts their equality where they are in a region.
  void observe(ImplicitLocOpBuilder &builder, Value actual, Value claimed,
               bool isTrusted);

  /// "%arg0", "result 1" or the like, for a message.
  std::string nameOf(Value value) const;

  OwningOpRef<ModuleOp> module;
  func::FuncOp function;
  Operation *op = nullptr;
  /// `observe` has added an assertion.
  bool asserts = false;
};

/// The size of a dimension of a tensor or a memref. It is not folded.
Value createDim(ImplicitLocOpBuilder &builder, Value shaped, int64_t dimension);

} // namespace foldfuzz
