// bufferization: the lifetimes of buffers.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

namespace foldfuzz::semantics {
namespace {

using namespace bufferization;

/// A clone may be its input, so it has the layout of its input.
Val cloneBuffer(State &state, CloneOp op) {
  View input = state.view(op.getInput());
  View output = state.memory().duplicate(input);
  state.memory().share(input, /*mayFree=*/true);
  state.memory().share(output, /*mayFree=*/true);
  return output;
}

Term aliases(State &state, const View &a, const View &b) {
  Memory &memory = state.memory();
  state.releaseAll(state.reached() & (a.block != b.block) &
                       memory.isShared(a.block) & memory.isShared(b.block),
                   "whether a buffer is a copy");
  return a.block == b.block;
}

void deallocate(State &state, DeallocOp op) {
  Vals buffers = state.get(op.getMemrefs());
  Vals retained = state.get(op.getRetained());
  Terms conditions = state.defined(op.getConditions());
  Terms owned(retained.size());
  for (auto [i, buffer] : llvm::enumerate(buffers)) {
    const View &view = buffer.view();
    Term spared;
    for (auto [kept, isOwned] : llvm::zip(retained, owned)) {
      Term same = aliases(state, view, kept.view());
      spared |= same;
      isOwned |= same & conditions[i];
    }
    for (size_t earlier = 0; earlier < i; ++earlier)
      spared |=
          conditions[earlier] & aliases(state, view, buffers[earlier].view());
    state.when(conditions[i] & !spared, [&] { state.memory().free(view); });
  }
  state.bind(op.getResults(), Vals(owned.begin(), owned.end()));
}

} // namespace

void addBufferizationBuffers(Registry &r) {
  r.add<CloneOp>(cloneBuffer);
  r.add<DeallocOp>(deallocate);
}

} // namespace foldfuzz::semantics
