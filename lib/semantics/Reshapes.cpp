// What collapsing, expanding and reshaping ask of sizes.
#include "lib/semantics/Reshapes.h"

#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

Terms collapsedSizes(State &state, ArrayRef<Term> sizes, const Groups &groups) {
  if (groups.empty())
    for (const Term &size : sizes)
      state.undefinedIf(size != 1, "the number of elements changes");
  return llvm::map_to_vector<4>(groups, [&](const ReassociationIndices &group) {
    return countElements(state, groupOf(sizes, group));
  });
}

Terms expandedSizes(State &state, ArrayRef<OpFoldResult> outputShape,
                    ArrayRef<Term> sourceSizes, const Groups &groups) {
  Terms sizes = state.defined(outputShape);
  requireSizes(state, sizes);
  state.undefinedIf(
      !allEqual(collapsedSizes(state, sizes, groups), sourceSizes),
      "the sizes of a group do not multiply to the source's");
  return sizes;
}

Terms reshapedSizes(State &state, const Array &shape,
                    ArrayRef<Term> sourceSizes) {
  Term rank = shape.size(0);
  if (!rank.isKnown()) {
    Term guess = state.inputs().get({Unknown::Role::Rank, ~uint64_t(0), 0, 8});
    rank = resize(guess, rank.width(), Sign::Unsigned);
    state.cutIf(shape.size(0) != rank, "a computed rank is small");
  }
  constexpr int64_t maxRank = 64;
  state.cutIf(ugt(rank, maxRank), "a computed rank is small");
  Terms sizes;
  for (int64_t i = 0; i < *rank.asInt() && state.isLive(); ++i)
    sizes.push_back(resize(state.defined(shape.at(state.index(i)).scalar()),
                           rank.width(), Sign::Signed));
  requireSizes(state, sizes);
  state.undefinedIf(countElements(state, sizes) != product(state, sourceSizes),
                    "the number of elements changes");
  return sizes;
}

} // namespace foldfuzz::semantics
