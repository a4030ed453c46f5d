// The values that an op may use at the place where it is being built.
#pragma once

#include "lib/support/LLVM.h"
#include "lib/support/Random.h"

#include "mlir/IR/Value.h"

namespace foldfuzz {

using ValueFilter = function_ref<bool(Value)>;

class Pool {
public:
  /// Offers a result or a block argument, until its scope ends.
  void add(Value value) { scoped.push_back(value); }
  /// Offers an argument of the function, which every scope sees.
  void addArgument(Value value) { arguments.push_back(value); }
  /// Withdraws values, such as the views of a buffer that was freed.
  void withdraw(ValueFilter gone);

  /// A value that fits, or null if none does. Most rules match a chain of two
  /// or three ops, so the latest values and unused ones are the likeliest.
  Value pick(Random &random, ValueFilter fits) const;

  /// The values in scope, oldest first, without the function's arguments.
  /// Withdrawn ones are null.
  ArrayRef<Value> values() const { return scoped; }
  /// Ends the scope of all but the first `count` of `values()`.
  void truncate(size_t count) { scoped.truncate(count); }

private:
  SmallVector<Value, 32> scoped;
  SmallVector<Value, 16> arguments;
};

} // namespace foldfuzz
