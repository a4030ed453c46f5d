#include "lib/semantics/Races.h"

#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::semantics {

void Races::atomically(function_ref<void()> body) {
  llvm::SaveAndRestore restore(isAtomic, true);
  body();
}

void Races::access(const View &view, Indices indices, const Term &happens,
                   bool writes) {
  if (loops.empty() || happens.isFalse())
    return;
  Term address = view.addressOf(indices);
  Access now{state.reached() & happens, view.block,
             locate(view, address),     locate(view, address + 1),
             !view.ofBytes.isFalse(),   isAtomic};
  // Comparing indices spares the solver products of sizes.
  if (state.isSymbolic() && view.ofBytes.isFalse() &&
      identical(view.strides, rowMajorStrides(state, view.sizes))) {
    now.dense = {view.block, view.start(), view.offset};
    now.dense.append(view.sizes);
    now.indices.assign(indices.begin(), indices.end());
  }
  auto isSamePlace = [&](const Access &then) {
    if (!now.dense.empty() && identical(now.dense, then.dense))
      return allEqual(now.indices, then.indices);
    return then.isWide || now.isWide
               ? slt(then.begin, now.end) & slt(now.begin, then.end)
               : then.begin == now.begin;
  };
  uint64_t key =
      state.isSymbolic() ? 0 : hashOf({now.block, ashr(now.begin, 4)});
  Term races;
  auto meet = [&](ArrayRef<Access> earlier) {
    state.spend(earlier.size() / (state.isSymbolic() ? 16 : 64));
    for (const Access &then : earlier) {
      if (then.iteration == now.iteration || (then.isAtomic && isAtomic))
        continue;
      Term meets = then.block == now.block;
      if (!meets.isFalse())
        meets &= isSamePlace(then);
      if (!meets.isFalse())
        races |= meets & then.happens;
    }
  };
  for (Loop &loop : loops) {
    now.iteration = loop.iteration;
    Bucket &bucket = loop.buckets[key];
    meet(bucket.writes);
    if (writes)
      meet(bucket.reads);
    (writes ? bucket.writes : bucket.reads).push_back(now);
  }
  state.undefinedIf(races & happens, "iterations of a parallel loop race");
}

void Races::accessAll(const View &view, bool writes,
                      const std::function<Term(Indices)> &mask) {
  if (loops.empty())
    return;
  auto visit = [&](Indices indices) {
    Term happens = inBounds(indices, view.sizes);
    access(view, indices, mask ? happens & mask(indices) : happens, writes);
  };
  if (!state.isSymbolic() || knownCount(view.sizes, 4)) {
    forSomeIndices(state, view.sizes, 1024, visit);
    return;
  }
  // Each access has a witness of its own, since two that race need not do so at
  // equal indices.
  Terms indices;
  uint64_t owner = 2000 + witnesses++;
  for (unsigned i = 0; i < view.rank(); ++i)
    indices.push_back(state.inputs().get(
        {Unknown::Role::Witness, owner, i, view.offset.width()}));
  visit(indices);
}

} // namespace foldfuzz::semantics
