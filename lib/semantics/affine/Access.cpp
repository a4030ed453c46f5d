// affine: loads and stores.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/affine/Expressions.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace foldfuzz::semantics {
namespace {

using namespace affine;

template <typename Op>
Terms indicesOf(State &state, Op op) {
  return evaluate(state, op.getAffineMap(), state.defined(op.getMapOperands()));
}

/// The part of the memref that a vector covers, in its last dimensions.
template <typename Op>
View windowOf(State &state, Op op) {
  View view = state.view(op.getMemRef());
  Terms indices = indicesOf(state, op);
  Terms sizes = sizesOf(state, op.getVectorType());
  if (sizes.size() > view.rank()) {
    state.abandon("a vector of higher rank than its memref");
    return view;
  }
  size_t leading = view.rank() - sizes.size();
  Term inside = inBounds(indices, view.sizes);
  for (auto [i, size] : llvm::enumerate(sizes))
    inside &= sle(size, view.sizes[leading + i] - indices[leading + i]);
  state.unspecifiedIf(!inside, "the vector is out of bounds");
  view.offset = view.addressOf(indices);
  view.sizes = sizes;
  // Erasing nothing moves each term onto itself, which an APInt does not
  // survive.
  if (leading)
    view.strides.erase(view.strides.begin(), view.strides.begin() + leading);
  return view;
}

} // namespace

void addAffineAccess(Registry &r) {
  r.add<AffineLoadOp>([](State &state, AffineLoadOp op) {
    return state.memory().load(state.view(op.getMemRef()),
                               indicesOf(state, op));
  });
  r.add<AffineStoreOp>([](State &state, AffineStoreOp op) {
    state.memory().store(state.view(op.getMemRef()), indicesOf(state, op),
                         state.get(op.getValueToStore()));
  });
  r.add<AffineVectorLoadOp>([](State &state, AffineVectorLoadOp op) {
    return state.memory().loadAll(windowOf(state, op));
  });
  r.add<AffineVectorStoreOp>([](State &state, AffineVectorStoreOp op) {
    state.memory().storeAll(windowOf(state, op),
                            state.array(op.getValueToStore()));
  });
  r.addMover<AffinePrefetchOp>([](State &, AffinePrefetchOp) {});
}

} // namespace foldfuzz::semantics
