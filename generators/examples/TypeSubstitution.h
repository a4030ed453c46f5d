// Carries a change of one of an op's types over to its others.
#pragma once

#include "generators/core/BuildContext.h"
#include "generators/examples/Examples.h"

namespace foldfuzz {

/// Puts `to` in the place of `from`. What a type shares with `from` is taken to
/// be tied to it: the element, the shape, single sizes, the encoding. That is a
/// guess, for the verifier to judge. Null types change nothing.
struct TypeSubstitution {
  Type from, to;

  Type operator()(Type type) const;
  /// What becomes of a number that may be one of the sizes of `from`. `dim` is
  /// the dimension to think of first.
  int64_t size(int64_t number, size_t dim) const;
};

/// Whether each size is dynamic, or small and not negative.
bool areSensible(ArrayRef<int64_t> shape);

/// `type` with another shape, and without an encoding that rejects it. Only
/// tensors and plain memrefs can be dynamic or change their rank; any other
/// type that cannot have the shape stays as it is.
Type withShape(Type type, ArrayRef<int64_t> shape);

/// `type`, often with another element, size, rank, container or encoding.
Type drawSimilarType(BuildContext &ctx, Type type,
                     const DialectExamples &dialect);

/// `type` with some sizes made dynamic, as the policy has it.
Type drawDynamicType(BuildContext &ctx, Type type);

/// `type` with one thing changed that an op may leave free: a size is hidden or
/// broadcast, or the rank, the element or the encoding differs.
Type drawMismatchedType(BuildContext &ctx, Type type,
                        const DialectExamples &dialect);

} // namespace foldfuzz
