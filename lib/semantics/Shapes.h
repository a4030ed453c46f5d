// Arithmetic on sizes and indices.
#pragma once

#include "lib/semantics/Val.h"

#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz::semantics {

/// The sizes of a ranked type; `dynamic` gives those that it leaves open. A
/// scalable size is multiplied by vscale.
Terms sizesOf(State &state, ShapedType type,
              function_ref<Term(unsigned dimension)> dynamic);
/// The sizes of a vector type, or of another type with a static shape.
Terms sizesOf(State &state, ShapedType type);
/// The sizes of an op's result, with one operand for each dynamic size. A
/// poison or negative size is undefined.
Terms sizesOf(State &state, ShapedType type, ValueRange dynamicSizes);
/// The array of a type with a static shape that has these elements, in
/// row-major order.
Array arrayOf(State &state, ShapedType type, ValueRange elements);
/// Makes a negative size undefined.
void requireSizes(State &state, ArrayRef<Term> sizes);

/// The number of elements. It wraps.
Term product(State &state, ArrayRef<Term> sizes);
/// The same, leaving unjudged the inputs on which it overflows.
Term countElements(State &state, ArrayRef<Term> sizes);
/// The number of elements, if the sizes are known and it is at most `limit`.
std::optional<uint64_t> knownCount(ArrayRef<Term> sizes, uint64_t limit);
Term isEmpty(ArrayRef<Term> sizes);
Term inBounds(Indices indices, ArrayRef<Term> sizes);
Terms rowMajorStrides(State &state, ArrayRef<Term> sizes);

/// The position in row-major order, and back.
Term linearize(State &state, Indices indices, ArrayRef<Term> sizes);
Terms delinearize(const Term &position, ArrayRef<Term> sizes);
/// The indices under the sizes `to` of the element at `indices` under `from`.
Terms reshapeIndices(State &state, Indices indices, ArrayRef<Term> from,
                     ArrayRef<Term> to);

/// Visits known sizes in row-major order, until `visit` returns false.
void forEachIndex(ArrayRef<Term> sizes, function_ref<bool(Indices)> visit);
/// Indices in bounds that stand for all. Under known sizes they are every
/// index if there are at most `limit`, and otherwise the corners and a few
/// more. In a symbolic run they are else the one witness, which the caller must
/// test to be in bounds. Returns whether every index is covered.
bool forSomeIndices(State &state, ArrayRef<Term> sizes, uint64_t limit,
                    function_ref<void(Indices)> visit);

/// `element(position)`, for a position below `count`, which is not zero.
Val lookUp(State &state, const Term &position, uint64_t count,
           function_ref<Val(uint64_t)> element);
/// The size at an index that must be below the rank.
Term sizeAt(State &state, ArrayRef<Term> sizes, const Term &dimension);

} // namespace foldfuzz::semantics
