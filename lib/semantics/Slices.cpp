// Bounds and rank reduction of slices.
#include "lib/semantics/Slices.h"

#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

Terms Slice::reduce(ArrayRef<Term> all) const {
  return llvm::map_to_vector<4>(kept, [&](unsigned i) { return all[i]; });
}

/// For a size above zero: whether the first or the last element is outside.
static Term overruns(const Term &offset, const Term &size, const Term &stride,
                     const Term &whole) {
  Term span = (size - 1) * stride;
  // With the offset in bounds, a sum that wraps is negative.
  return uge(offset, whole) | mulOverflows(size - 1, stride, Sign::Signed) |
         uge(offset + span, whole);
}

Slice sliceOf(State &state, OffsetSizeAndStrideOpInterface op,
              ArrayRef<Term> wholeSizes, ShapedType part) {
  Slice slice{state.defined(op.getMixedOffsets()),
              state.defined(op.getMixedSizes()),
              state.defined(op.getMixedStrides())};
  requireSizes(state, slice.sizes);
  Term outside;
  for (auto [offset, size, stride, whole] :
       llvm::zip(slice.offsets, slice.sizes, slice.strides, wholeSizes))
    outside |= ite(size == 0, ugt(offset, whole),
                   overruns(offset, size, stride, whole));
  Term empty = isEmpty(slice.sizes);
  state.undefinedIf(outside & !empty, "the slice is out of bounds");
  state.ignoreIf(outside & empty, "an empty slice is out of bounds");

  // Only unit dimensions are dropped, so any choice gives the same elements.
  ArrayRef<int64_t> shape = part.getShape();
  ArrayRef<int64_t> sizes = op.getStaticSizes();
  for (auto [i, size] : llvm::enumerate(sizes)) {
    size_t wanted = shape.size() - slice.kept.size();
    if (wanted > 0 && (size != 1 || shape[slice.kept.size()] == 1 ||
                       wanted == sizes.size() - i))
      slice.kept.push_back(i);
    else if (size != 1)
      state.abandon("a slice that drops a dimension of more than one element");
  }
  return slice;
}

Array extractSlice(const Array &whole, const Slice &slice) {
  return whole.remap(slice.reduce(slice.sizes), [slice](Indices indices) {
    Terms at = slice.offsets;
    for (auto [i, index] : llvm::zip(slice.kept, indices))
      at[i] = at[i] + index * slice.strides[i];
    return at;
  });
}

Array insertSlice(State &state, const Array &part, const Array &whole,
                  const Slice &slice) {
  state.undefinedIf(!allEqual(part.sizes(), slice.reduce(slice.sizes)),
                    "the source does not have the sizes of the slice");
  for (auto [size, stride] : llvm::zip(slice.sizes, slice.strides))
    state.unspecifiedIf((stride == 0) & sgt(size, 1) & !isEmpty(slice.sizes),
                        "the slice overlaps itself");
  return Array(
      state, whole.elementType(), whole.sizes(), [=, &state](Indices indices) {
        Term inside = Term::boolean(true);
        Terms at;
        for (auto [index, offset, size, stride] :
             llvm::zip(indices, slice.offsets, slice.sizes, slice.strides)) {
          Term distance = index - offset;
          if ((size == 1).isTrue()) {
            at.push_back(index.like(0));
            inside &= index == offset;
            continue;
          }
          Term step = ite(stride == 0, stride.like(1), stride);
          at.push_back(floorDiv(distance, step));
          inside &= (floorMod(distance, step) == 0) & ult(at.back(), size);
        }
        return mergeLazily(
            state, inside, [&] { return part.at(slice.reduce(at)); },
            [&] { return whole.at(indices); });
      });
}

} // namespace foldfuzz::semantics
