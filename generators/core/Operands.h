// Finding or making an operand of a given type.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

Value constant(BuildContext &ctx, TypedAttr value);
/// An integer or index constant, or a splat of one. A type that has no
/// constants gets some other value, with the run-time sizes `sizes`.
Value constantInt(BuildContext &ctx, Type type, int64_t number,
                  ArrayRef<int64_t> sizes = {});
Value poison(BuildContext &ctx, Type type);

/// A value that folding cannot see into: a new argument of the function. Where
/// none may be added it is a constant, or else poison.
Value newArgument(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes = {});
/// An edge constant, or an argument if the type has no constants.
Value newConstant(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes = {});
/// An argument, a constant or poison, as the policy has it.
Value newValue(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes = {});

/// A value of the pool that fits. Null if there is none, and now and then
/// anyway, so that the caller makes a new one.
Value reuse(BuildContext &ctx, ValueFilter fits);

/// A value of this type, from the pool or new.
Value valueOfType(BuildContext &ctx, Type type);
/// The same, with these run-time sizes.
Value valueOfType(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes);
/// A value with the type and the run-time sizes of `model`; it may be `model`.
Value valueLike(BuildContext &ctx, Value model);
/// A value of any type.
Value anyValue(BuildContext &ctx);

/// Offers an integer or index as a value of `type`, if that is a scalar one, so
/// that a body's result can depend on its indices.
void offerAs(BuildContext &ctx, Value number, Type type);

/// An `i1`: an earlier one, a comparison, a negation, or a new one.
Value condition(BuildContext &ctx);

/// Whether `value` is printed as "%name#number", which some parsers reject.
bool isOneOfSeveralResults(Value value);

/// A value that fits among the operands of the last few ops that led to
/// `value`, or null. Using one again makes ops cancel.
Value ancestor(BuildContext &ctx, Value value, ValueFilter fits);

} // namespace foldfuzz
