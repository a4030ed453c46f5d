// The place where a recipe builds, and what it may draw on there.
#pragma once

#include "generators/core/ConcreteRun.h"
#include "generators/core/Policy.h"
#include "generators/core/Pool.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// Holds state only. What builds operands, types and regions is in free
/// functions beside it.
///
/// C++ leaves the order of a call's arguments open, so at most one of them may
/// draw a choice or build an op; name the others first.
class BuildContext {
public:
  /// `entry` is the block that takes new arguments, or null if none may be
  /// added. The caller sets the insertion point.
  BuildContext(ModuleOp module, Block *entry, Random &random,
               const Policy &policy, SmallVectorImpl<StringRef> &contributors)
      : builder(module.getContext()), loc(builder.getUnknownLoc()),
        module(module), entry(entry), random(random), policy(policy),
        contributors(contributors) {}

  /// Builds an op that only serves another, such as a constant or a terminator.
  template <typename Op, typename... Arguments>
  Op create(Arguments &&...arguments) {
    ++opCount;
    return Op::create(builder, loc, std::forward<Arguments>(arguments)...);
  }

  /// Builds an op and offers its results to the recipes that follow. An op with
  /// regions is created, filled, and only then offered.
  template <typename Op, typename... Arguments>
  Op emit(Arguments &&...arguments) {
    Op op = create<Op>(std::forward<Arguments>(arguments)...);
    offer(op->getResults());
    return op;
  }

  /// The same for an op with one result, whose run-time sizes are `sizes`.
  template <typename Op, typename... Arguments>
  Op emitSized(ArrayRef<int64_t> sizes, Arguments &&...arguments) {
    Op op = emit<Op>(std::forward<Arguments>(arguments)...);
    concrete.setSizes(op->getResult(0), sizes);
    return op;
  }

  void offer(ValueRange values) {
    for (Value value : values)
      pool.add(value);
  }

  bool chance(unsigned percent) { return random.chance(percent); }
  MLIRContext *context() const { return builder.getContext(); }

  OpBuilder builder;
  Location loc;
  ModuleOp module;
  Block *entry;
  Random &random;
  const Policy &policy;
  SmallVectorImpl<StringRef> &contributors;
  Pool pool;
  ConcreteRun concrete;

  unsigned opCount = 0;
  /// How many regions that recipes built are around the insertion point.
  unsigned depth = 0;
  /// Whether only scalar recipes may be drawn here.
  bool scalarOnly = false;
  const Recipe *lastRecipe = nullptr;
};

} // namespace foldfuzz
