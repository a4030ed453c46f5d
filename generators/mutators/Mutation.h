// What a mutation is, and what it has to work with.
#pragma once

#include "generators/Generator.h"

#include "mlir/IR/Builders.h"

namespace foldfuzz {

/// A program of more ops than this is trimmed rather than made to grow.
constexpr unsigned maxMutatedOps = 16;

/// The ops that may stand in for each op, kept from one mutation to the next.
using SiblingCache = DenseMap<OperationName, SmallVector<OperationName, 0>>;

/// The same for the values that an enumeration has.
using EnumCache = DenseMap<TypeID, SmallVector<Attribute, 0>>;

struct MutationContext {
  ModuleOp module;
  Random &random;
  Generator &generator;
  const GeneratorOptions &options;
  Contributors &contributors;
  SiblingCache &siblings;
  EnumCache &enums;
  /// The other parent of a crossover.
  ModuleOp donor;

  MLIRContext *context() { return module.getContext(); }
  /// Whether ops of this dialect may be added. Constants, poison and casts
  /// always may.
  bool allows(StringRef dialect) const;
  /// The same for `op` and all that it holds.
  bool allows(Operation *op) const;
};

/// A mutation says where it applies, and what it changes there. If `apply`
/// fails it has changed nothing, unless it is Verified or Joint. It never
/// folds, and makes no type or attribute that would not parse again.
#define MUTATION(NAME, CLASS, WEIGHT, FOCUSED, SIZE, CHECK)                    \
  struct CLASS {                                                               \
    static bool appliesTo(Operation *op);                                      \
    static LogicalResult apply(MutationContext &ctx, Operation *op);           \
  };
MUTATION("splice", Splice, 0, 0, Grows, Verified)
MUTATION("trim", Trim, 0, 0, Stays, Verified)
#include "generators/mutators/Mutations.def"

/// The operands and results of `op` whose types `matches`.
SmallVector<Value> valuesOf(Operation *op, bool (*matches)(Type));

/// The static sizes and the integers of attributes under `root`, with repeats.
SmallVector<int64_t> numbersUnder(Operation *root);

/// Whether `op` is well formed, and holds no mistyped op, on which any finding
/// would only be disputed.
bool isWorthRunning(Operation *op);

/// Whether `op` is still valid in its place, after a change to it alone.
bool isStillValid(Operation *op);

/// Whether `op` is in a function, and other ops may be put before it.
bool hasRoomBefore(Operation *op);
/// Whether `op` has room before it, and is neither a terminator nor a symbol.
bool isMovable(Operation *op);
/// A builder for ops without operands, whose results `user` can see.
OpBuilder builderAbove(Operation *user);

/// One of the values of this type that `point` may use, more often a near one.
/// Null if there is none but `except`.
Value pickEarlier(MutationContext &ctx, Operation *point, Type type,
                  Value except = {});

/// Sets the operand, unless that makes its op invalid. The old value is kept
/// alive if it is worth it, and erased if it is an unused constant.
LogicalResult rewire(OpOperand &operand, Value value);
/// Gives an attribute another value, unless that makes its op invalid.
LogicalResult changeAttribute(Operation *op, NamedAttribute old,
                              Attribute value);
/// Erases `value` if it is an unused constant or argument, and returns it from
/// its function if it is otherwise unused.
void release(Value value);
/// Gives a new `value` a use at or after `point`, or else returns it.
void putToUse(MutationContext &ctx, Value value, Operation *point);

/// An edge constant or poison of any type, for `user`.
Value makeConstant(MutationContext &ctx, Type type, Operation *user);
/// A value that becomes `constant`, an integer or index, only by folding.
Value makeDeferred(MutationContext &ctx, IntegerAttr constant, Operation *user);
/// `value` cast to `type`, just after its definition. Null if no cast of
/// tensors or memrefs does that.
Value makeCast(Value value, Type type);

} // namespace foldfuzz
