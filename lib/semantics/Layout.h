// What a memref's type says about its offset and strides.
#pragma once

#include "lib/semantics/Val.h"

#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz::semantics {

/// A view of no block yet, laid out as `type` says. `dynamic` gives each stride
/// that the type leaves open, and for the dimension -1, the offset.
View layOut(State &state, BaseMemRefType type, ArrayRef<Term> sizes,
            function_ref<Term(int dimension)> dynamic);

/// `view` with the offset and strides that `type` claims for it. A false claim
/// is undefined. One about a stride or an offset that no element's address
/// depends on is left unjudged.
View claimLayout(State &state, View view, MemRefType type);

/// `view`, computed by an op, with each stride or offset that no element's
/// address depends on taken from `type`.
View settleLayout(State &state, View view, MemRefType type);

/// Whether `memref.view` can read bytes as elements of this type.
bool fillsBytes(Type element);
/// The room that an element takes in memory.
int64_t bytesOf(const View &view);
/// Where in its block the element at `address` starts.
Term locate(const View &view, const Term &address);

/// The lowest and the highest address of a view that has elements.
std::pair<Term, Term> addressRange(const View &view);
/// The size of a block that ends with the last element of the view.
Term extentOf(const View &view);
/// Whether the elements lie side by side in row-major order.
Term isContiguous(State &state, const View &view);
/// For views of equal sizes: whether each element has one address in both.
Term isSameView(const View &a, const View &b);
/// Whether the ranges of addresses meet.
Term mayOverlap(const View &a, const View &b);
/// Whether they are sure to share an element.
Term overlap(State &state, const View &a, const View &b);
/// For operands that may not overlap, except where `isAllowed`. It is left open
/// if they do, and unjudged if they only might.
void requireApart(State &state, const View &a, const View &b,
                  const Term &isAllowed, const char *reason);

} // namespace foldfuzz::semantics
