// memref: loads, stores, copies and atomic updates.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"
#include "lib/semantics/arith/Combine.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz::semantics {
namespace {

using namespace memref;

void copy(State &state, CopyOp op) {
  View source = state.view(op.getSource()), target = state.view(op.getTarget());
  state.undefinedIf(!allEqual(source.sizes, target.sizes),
                    "the shapes of the operands differ");
  if (!state.isLive())
    return;
  state.ignoreIf(mayOverlap(source, target) & !isSameView(source, target),
                 "the source and the target overlap");
  state.memory().storeAll(target, state.memory().loadAll(source));
}

Val update(State &state, AtomicRMWOp op) {
  View view = state.view(op.getMemref());
  Terms indices = state.defined(op.getIndices());
  Val old = state.memory().load(view, indices);
  state.memory().store(view, indices,
                       combine(state, op.getKind(), op.getType(), old.scalar(),
                               state.scalar(op.getValue())));
  return old;
}

Val updateByRegion(State &state, GenericAtomicRMWOp op) {
  View view = state.view(op.getMemref());
  Terms indices = state.defined(op.getIndices());
  Val old = state.memory().load(view, indices);
  Yield updated = state.run(op.getRegion(), old);
  if (!updated)
    return old;
  state.memory().store(view, indices, updated->front());
  // The description returns the value stored, and the lowering the one read.
  state.noteChoice(Term::boolean(!op.use_empty()));
  return updated->front();
}

} // namespace

void addMemRefAccess(Registry &r) {
  r.add<LoadOp>([](State &state, LoadOp op) {
    return state.memory().load(state.view(op.getMemref()),
                               state.defined(op.getIndices()));
  });
  r.add<StoreOp>([](State &state, StoreOp op) {
    state.memory().store(state.view(op.getMemref()),
                         state.defined(op.getIndices()),
                         state.get(op.getValue()));
  });
  r.add<CopyOp>(copy);
  r.add<AtomicRMWOp>(update);
  r.add<GenericAtomicRMWOp>(updateByRegion);
  r.addPart<AtomicYieldOp>();
  r.addMover<PrefetchOp>([](State &, PrefetchOp) {});
}

} // namespace foldfuzz::semantics
