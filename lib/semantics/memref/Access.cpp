// memref: loads, stores, copies and atomic updates.
#include "lib/semantics/Alignment.h"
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
  requireApart(state, source, target, isSameView(source, target),
               "the source and the target overlap");
  state.memory().storeAll(target, state.memory().loadAll(source));
}

/// Stores what `update` makes of the element, and returns what it was. Unless
/// updates `commute`, both depend on the order of a parallel loop.
template <typename Op>
Val atomically(State &state, Op op, bool commute,
               function_ref<Yield(const Val &)> update) {
  View view = state.view(op.getMemref());
  Terms indices = state.defined(op.getIndices());
  Memory &memory = state.memory();
  Term isFree = state.release(Term::boolean(memory.races().inLoop()),
                              "the order of atomic updates");
  Val old;
  memory.races().atomically([&] {
    old = memory.load(view, indices);
    if (Yield updated = update(old))
      memory.store(
          view, indices,
          poisonIf(state, commute ? Term() : isFree, updated->front()));
  });
  return poisonIf(state, isFree, old);
}

Val update(State &state, AtomicRMWOp op) {
  return atomically(state, op, commutes(op.getKind()), [&](const Val &old) {
    return Vals{combine(state, op.getKind(), op.getType(), old.scalar(),
                        state.scalar(op.getValue()))};
  });
}

Val updateByRegion(State &state, GenericAtomicRMWOp op) {
  return atomically(state, op, /*commute=*/false, [&](const Val &old) {
    return state.run(op.getRegion(), old);
  });
}

template <typename Op>
Terms alignedIndices(State &state, Op op) {
  Terms indices = state.defined(op.getIndices());
  requireAligned(state, op, state.get(op.getMemref()), indices);
  return indices;
}

} // namespace

void addMemRefAccess(Registry &r) {
  r.add<LoadOp>([](State &state, LoadOp op) {
    return state.memory().load(state.view(op.getMemref()),
                               alignedIndices(state, op));
  });
  r.add<StoreOp>([](State &state, StoreOp op) {
    state.memory().store(state.view(op.getMemref()), alignedIndices(state, op),
                         state.get(op.getValue()));
  });
  r.add<CopyOp>(copy);
  r.add<AtomicRMWOp>(update);
  r.add<GenericAtomicRMWOp>(updateByRegion);
  r.addPart<AtomicYieldOp>();
  r.addMover<PrefetchOp>([](State &, PrefetchOp) {});
}

} // namespace foldfuzz::semantics
