// Offsets and strides, from types and against types.
#include "lib/semantics/Layout.h"

#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// Addresses that wrap round make far elements share one, which no real buffer
/// does. As in countElements, only a replay has to ask.
static void ignoreIfAddressesWrap(State &state, const View &view) {
  if (solverOf(view.sizes) || solverOf(view.strides) ||
      !view.offset.isKnown() || knownCount(view.sizes, 0))
    return;
  APInt farthest = view.offset.value().abs();
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides))
    farthest =
        farthest.uadd_sat(stride.value().abs().umul_sat(size.value() - 1));
  state.ignoreIf(Term::boolean(farthest.isNegative()), "an address overflows");
}

View layOut(State &state, BaseMemRefType type, ArrayRef<Term> sizes,
            function_ref<Term(int)> dynamic) {
  View view{type.getElementType(), Memory::noBlock(), state.index(0),
            Terms(sizes), rowMajorStrides(state, sizes)};
  auto ranked = dyn_cast<MemRefType>(type);
  if (ranked && ranked.getLayout().isIdentity())
    return view;
  SmallVector<int64_t> strides(sizes.size(), ShapedType::kDynamic);
  int64_t offset = ShapedType::kDynamic;
  if (ranked) {
    strides.clear();
    if (failed(ranked.getStridesAndOffset(strides, offset))) {
      state.abandon("a layout that is not strided");
      return view;
    }
  }
  auto fill = [&](int64_t value, int dimension) {
    return ShapedType::isDynamic(value) ? dynamic(dimension)
                                        : state.index(value);
  };
  view.offset = fill(offset, -1);
  for (auto [i, stride] : llvm::enumerate(strides))
    view.strides[i] = fill(stride, i);
  ignoreIfAddressesWrap(state, view);
  return view;
}

/// `view`, with whatever `type` states in place of its own layout.
static View statedLayout(State &state, const View &view, MemRefType type) {
  return layOut(state, type, view.sizes, [&](int dimension) {
    return dimension < 0 ? view.offset : view.strides[dimension];
  });
}

View settleLayout(State &state, View view, MemRefType type) {
  if (int64_t(view.rank()) != type.getRank())
    return view;
  View stated = statedLayout(state, view, type);
  Term empty = isEmpty(view.sizes);
  view.offset = ite(empty, stated.offset, view.offset);
  for (auto [stride, size, statedStride] :
       llvm::zip(view.strides, view.sizes, stated.strides))
    stride = ite(empty | (size == 1), statedStride, stride);
  return view;
}

bool fillsBytes(Type element) {
  constexpr int64_t mostLanes = 16;
  if (auto pair = dyn_cast<ComplexType>(element))
    return fillsBytes(pair.getElementType());
  if (auto vector = dyn_cast<VectorType>(element))
    return vector.getRank() == 1 && !vector.isScalable() &&
           vector.getNumElements() <= mostLanes &&
           llvm::isPowerOf2_64(vector.getNumElements()) &&
           fillsBytes(vector.getElementType());
  if (!element.isIntOrFloat())
    return element.isIndex();
  unsigned width = element.getIntOrFloatBitWidth();
  return width >= 8 && llvm::isPowerOf2_32(width);
}

int64_t bytesOf(const View &view) {
  Type type = view.elementType;
  uint64_t count = 1;
  if (auto vector = dyn_cast<VectorType>(type)) {
    count = vector.getNumElements();
    type = vector.getElementType();
  } else if (auto pair = dyn_cast<ComplexType>(type)) {
    count = 2;
    type = pair.getElementType();
  }
  unsigned bits =
      type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : view.offset.width();
  return int64_t(llvm::PowerOf2Ceil(
      std::max<uint64_t>(llvm::divideCeil(count * bits, 8), 1)));
}

Term locate(const View &view, const Term &address) {
  if (view.ofBytes.isFalse())
    return view.origin ? *view.origin + address : address;
  return view.start() + ite(view.ofBytes, address * bytesOf(view), address);
}

std::pair<Term, Term> addressRange(const View &view) {
  Term lowest = view.offset, highest = view.offset;
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides)) {
    lowest = lowest + (size - 1) * smin(stride, 0);
    highest = highest + (size - 1) * smax(stride, 0);
  }
  return {lowest, highest};
}

Term extentOf(const View &view) {
  return ite(isEmpty(view.sizes), view.offset.like(0),
             addressRange(view).second + 1);
}

Term isSameView(const View &a, const View &b) {
  Term same = (a.block == b.block) &
              (locate(a, a.offset) == locate(b, b.offset)) &
              Term::boolean(a.elementType == b.elementType);
  for (auto [size, x, y] : llvm::zip(a.sizes, a.strides, b.strides))
    same &= (size == 1) | (x == y);
  return same;
}

Term isContiguous(State &state, const View &view) {
  View dense = view;
  dense.strides = rowMajorStrides(state, view.sizes);
  return isEmpty(view.sizes) | isSameView(view, dense);
}

Term mayOverlap(const View &a, const View &b) {
  Term shared = (a.block == b.block) & !(isEmpty(a.sizes) | isEmpty(b.sizes));
  if (shared.isFalse())
    return shared;
  auto [aLow, aHigh] = addressRange(a);
  auto [bLow, bHigh] = addressRange(b);
  return shared & slt(locate(a, aLow), locate(b, bHigh + 1)) &
         slt(locate(b, bLow), locate(a, aHigh + 1));
}

Term overlap(State &state, const View &a, const View &b) {
  Term meet = mayOverlap(a, b);
  if (meet.isFalse())
    return meet;
  return meet & ((isContiguous(state, a) & isContiguous(state, b)) |
                 (locate(a, a.offset) == locate(b, b.offset)));
}

void requireApart(State &state, const View &a, const View &b,
                  const Term &isAllowed, const char *reason) {
  Term sure = overlap(state, a, b);
  state.unspecifiedIf(sure & !isAllowed, reason);
  state.ignoreIf(mayOverlap(a, b) & !(sure | isAllowed), reason);
}

View claimLayout(State &state, View view, MemRefType type) {
  View claimed = statedLayout(state, view, type);
  Term sound = !view.poison;
  Term hasElements = !isEmpty(view.sizes);
  auto claim = [&](const Term &actual, const Term &stated, const Term &matters,
                   const char *reason) {
    Term isFalse = sound & (actual != stated);
    state.undefinedIf(isFalse & matters, reason);
    state.ignoreIf(isFalse & !matters, reason);
  };
  claim(view.offset, claimed.offset, hasElements,
        "the offset is not the one that the type claims");
  for (unsigned i = 0; i < view.rank(); ++i)
    claim(view.strides[i], claimed.strides[i],
          hasElements & (view.sizes[i] != 1),
          "a stride is not the one that the type claims");
  view.offset = claimed.offset;
  view.strides = claimed.strides;
  return view;
}

} // namespace foldfuzz::semantics
