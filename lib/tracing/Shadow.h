// A copy of the IR that lags one step behind it.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OwningOpRef.h"

namespace foldfuzz {

/// What one step did, as ops of one block that gave way to others. The block is
/// the innermost for which that is the whole story; for a step that changes
/// control flow it is the module's body, and the ops are functions.
struct Change {
  /// Ops of the shadow, in order. An op that changed in place is on both sides.
  SmallVector<Operation *, 4> before;
  /// Live ops, in order.
  SmallVector<Operation *, 4> after;
  /// Each use, by an op that is otherwise untouched, of a result of `before`:
  /// in the shadow, and live.
  SmallVector<std::pair<OpOperand *, OpOperand *>, 4> uses;

  bool empty() const { return before.empty() && after.empty(); }
};

/// Keeps the IR as it was before a step, at a cost that grows with the step and
/// not with the module. The "live" IR is the one that the driver rewrites.
class Shadow {
public:
  /// Copies all of `live`, and forgets what was noted.
  void reset(ModuleOp live);
  ModuleOp module() const { return *copy; }

  /// The shadow's counterpart of something live, or null if it is new.
  Operation *twin(Operation *live) const { return twins.lookup(live); }
  Value twin(Value live) const;

  /// `live` was inserted or moved, or its regions changed.
  void noteChanged(Operation *live);
  /// `live` may differ in its operands, types or attributes.
  void noteModified(Operation *live);
  /// `live` is about to be erased.
  void noteErased(Operation *live);
  void noteErased(Block *live);
  bool hasNotes() const { return !noted.empty() || !erased.empty(); }

  /// Whether `live` itself is as it was, whatever its regions hold.
  bool isUnchanged(Operation *live) const;

  /// If all that was noted is the removal of unused ops, catches up, calling
  /// `onDead` with the live parent of each.
  void dropDeadOps(function_ref<void(Operation *)> onDead);

  /// For IR whose changes nobody notes: whether all of it is as it was.
  bool isUpToDate() const { return isSame(liveModule, false); }
  /// The same, but for where its constants are, and how many copies each has.
  bool isUpToDateButForConstants() const { return isSame(liveModule, true); }
  /// Notes the ops that were erased in silence, and catches up with the removal
  /// of those that were unused, but for `root`. Returns whether there were any.
  bool findErasedOps(Operation *root);
  /// The first op of the shadow that `change` itself erases, moves or modifies,
  /// leaving out constants, functions and terminators. Null if there is none.
  Operation *firstChanged(const Change &change) const;

  /// What changed since the last commit. `root`, an op of the shadow, is always
  /// part of it if given. Unless `exhaustive`, the notes are trusted for as
  /// long as they add up; otherwise every op is compared.
  Change diff(Operation *root, bool exhaustive);
  /// Catches up with the live IR.
  void commit(const Change &change);
  /// Whether a live op and its twin differ at most in their operands, and in
  /// what their blocks hold.
  bool sameApartFromOperands(Operation *live, Operation *shadow) const;

private:
  struct Seeds;

  bool isSame(Operation *live, bool ignoresConstants) const;
  void noteEveryDifference();
  Seeds collectSeeds(Operation *root) const;
  std::optional<Change> changeWithin(Block *block, const Seeds &seeds) const;
  std::optional<Change> diffFromNotes(Operation *root) const;
  bool addsUp(const Change &change) const;
  void adopt(const IRMapping &mapping);
  void discard(ArrayRef<Operation *> ops);
  void forgetNotes();

  Operation *liveModule = nullptr;
  OwningOpRef<ModuleOp> copy;
  DenseMap<Operation *, Operation *> twins, originals;
  DenseMap<Block *, Block *> blockTwins, blockOriginals;

  /// Live ops, each with whether it surely changed.
  DenseMap<Operation *, bool> noted;
  /// Ops of the shadow.
  SmallVector<Operation *> erased;
};

} // namespace foldfuzz
