#include "lib/tracing/Shadow.h"

#include "lib/support/Erase.h"

#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace foldfuzz {

using OpSet = llvm::SmallPtrSet<Operation *, 16>;

/// The ops, at any depth, that a change must cover.
struct Shadow::Seeds {
  SmallVector<Operation *, 8> before;
  SmallVector<Operation *, 8> after;
};

void Shadow::adopt(const IRMapping &mapping) {
  for (auto [live, shadow] : mapping.getOperationMap()) {
    twins[live] = shadow;
    originals[shadow] = live;
  }
  for (auto [live, shadow] : mapping.getBlockMap()) {
    blockTwins[live] = shadow;
    blockOriginals[shadow] = live;
  }
}

void Shadow::forgetNotes() {
  noted.clear();
  erased.clear();
}

/// Erases ops of the shadow. Their addresses may come back as anything, so
/// nothing may map to them afterwards.
void Shadow::discard(ArrayRef<Operation *> ops) {
  for (Operation *op : ops) {
    op->dropAllReferences();
    op->walk([&](Block *block) {
      auto entry = blockTwins.find(blockOriginals.lookup(block));
      if (entry != blockTwins.end() && entry->second == block)
        blockTwins.erase(entry);
    });
  }
  for (Operation *op : ops) {
    eraseNested(op);
    op->erase();
  }
  forgetNotes();
}

void Shadow::reset(ModuleOp live) {
  liveModule = live;
  twins.clear();
  originals.clear();
  blockTwins.clear();
  blockOriginals.clear();
  forgetNotes();
  if (copy)
    eraseNested(*copy);
  IRMapping mapping;
  copy = cast<ModuleOp>(live->clone(mapping));
  adopt(mapping);
}

Value Shadow::twin(Value live) const {
  if (!live)
    return {};
  if (auto result = dyn_cast<OpResult>(live)) {
    Operation *op = twin(result.getOwner());
    unsigned number = result.getResultNumber();
    return op && number < op->getNumResults() ? op->getResult(number) : Value();
  }
  auto argument = cast<BlockArgument>(live);
  Block *block = blockTwins.lookup(argument.getOwner());
  unsigned number = argument.getArgNumber();
  return block && number < block->getNumArguments() ? block->getArgument(number)
                                                    : Value();
}

void Shadow::noteChanged(Operation *live) {
  if (live)
    noted[live] = true;
}

void Shadow::noteModified(Operation *live) { noted.try_emplace(live, false); }

void Shadow::noteErased(Operation *live) {
  noted.erase(live);
  if (Operation *shadow = twin(live)) {
    erased.push_back(shadow);
    twins.erase(live);
    originals.erase(shadow);
  }
}

void Shadow::noteErased(Block *live) {
  noteChanged(live->getParentOp());
  blockTwins.erase(live);
}

bool Shadow::sameApartFromOperands(Operation *live, Operation *shadow) const {
  auto sameBlock = [&](Block &a, Block &b) {
    return blockTwins.lookup(&a) == &b &&
           llvm::equal(a.getArgumentTypes(), b.getArgumentTypes());
  };
  return live->getName() == shadow->getName() &&
         live->getNumOperands() == shadow->getNumOperands() &&
         live->getRawDictionaryAttrs() == shadow->getRawDictionaryAttrs() &&
         llvm::equal(live->getResultTypes(), shadow->getResultTypes()) &&
         (!live->getPropertiesStorage() ||
          live->getName().compareOpProperties(
              live->getPropertiesStorage(), shadow->getPropertiesStorage())) &&
         llvm::equal(
             live->getSuccessors(), shadow->getSuccessors(),
             [&](Block *a, Block *b) { return blockTwins.lookup(a) == b; }) &&
         llvm::equal(live->getRegions(), shadow->getRegions(),
                     [&](Region &a, Region &b) {
                       return llvm::equal(a, b, sameBlock);
                     });
}

bool Shadow::isUnchanged(Operation *live) const {
  Operation *shadow = twin(live);
  return shadow && sameApartFromOperands(live, shadow) &&
         llvm::equal(live->getOperands(), shadow->getOperands(),
                     [&](Value a, Value b) { return twin(a) == b; });
}

void Shadow::dropDeadOps(function_ref<void(Operation *)> onDead) {
  if (!noted.empty())
    return;
  OpSet dead(erased.begin(), erased.end());
  SmallVector<Operation *> outermost;
  for (Operation *op : erased) {
    if (!llvm::all_of(op->getUsers(),
                      [&](Operation *user) { return dead.contains(user); }))
      return;
    if (!dead.contains(op->getParentOp()))
      outermost.push_back(op);
  }
  for (Operation *op : outermost)
    if (Operation *parent = originals.lookup(op->getParentOp()))
      onDead(parent);
  discard(outermost);
}

static bool isConstant(Operation *op) {
  return op && op->hasTrait<OpTrait::ConstantLike>();
}

bool Shadow::isSame(Operation *live, bool ignoresConstants) const {
  auto isSameValue = [&](Value now, Value was) {
    return twin(now) == was ||
           (ignoresConstants && now && isConstant(now.getDefiningOp()) &&
            isConstant(was.getDefiningOp()) &&
            OperationEquivalence::isEquivalentTo(
                now.getDefiningOp(), was.getDefiningOp(),
                OperationEquivalence::IgnoreLocations));
  };
  auto opsOf = [&](Block &block) {
    return llvm::make_filter_range(block, [=](Operation &op) {
      return !ignoresConstants || !isConstant(&op);
    });
  };
  Operation *shadow = twin(live);
  if (!sameApartFromOperands(live, shadow) ||
      !llvm::equal(live->getOperands(), shadow->getOperands(), isSameValue))
    return false;
  for (auto [now, was] : llvm::zip(live->getRegions(), shadow->getRegions()))
    for (auto [a, b] : llvm::zip(now, was))
      if (!llvm::equal(opsOf(a), opsOf(b), [&](Operation &x, Operation &y) {
            return twin(&x) == &y && isSame(&x, ignoresConstants);
          }))
        return false;
  return true;
}

bool Shadow::findErasedOps(Operation *root) {
  OpSet kept;
  liveModule->walk([&](Operation *live) {
    // A new op may have the address of an erased one.
    if (Operation *shadow = twin(live);
        shadow && shadow->getName() == live->getName())
      kept.insert(shadow);
  });
  SmallVector<Operation *> gone;
  copy->walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *shadow) {
    if (kept.contains(shadow))
      return;
    gone.push_back(shadow);
    if (Operation *live = originals.lookup(shadow); twin(live) == shadow)
      twins.erase(live);
    originals.erase(shadow);
  });

  auto isNeeded = [&](Operation *op) {
    return op == root || kept.contains(op) ? WalkResult::interrupt()
                                           : WalkResult::advance();
  };
  bool wasDead = false;
  for (Operation *op : gone) {
    if (kept.contains(op->getParentOp()) && isOpTriviallyDead(op) &&
        !op->walk(isNeeded).wasInterrupted()) {
      discard(op);
      wasDead = true;
    }
  }
  forgetNotes();
  copy->walk([&](Operation *shadow) {
    if (!kept.contains(shadow))
      erased.push_back(shadow);
  });
  return wasDead;
}

Operation *Shadow::firstChanged(const Change &change) const {
  Operation *first = nullptr, *firstUser = nullptr;
  for (Operation *unit : change.before) {
    unit->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (first || isConstant(op) || isa<SymbolOpInterface>(op) ||
          op->hasTrait<OpTrait::IsTerminator>())
        return;
      Operation *live = originals.lookup(op);
      if (!live || !sameApartFromOperands(live, op) ||
          twin(live->getParentOp()) != op->getParentOp())
        first = op;
      else if (!firstUser && !isUnchanged(live))
        firstUser = op;
    });
  }
  return first ? first : firstUser;
}

/// Rules may change the IR without telling the rewriter, and folds always do.
void Shadow::noteEveryDifference() {
  llvm::SmallPtrSet<Operation *, 32> alive{liveModule};
  DenseMap<Operation *, bool> differing;
  liveModule->walk([&](Block *block) {
    Operation *previous = nullptr;
    Block *shadowBlock = blockTwins.lookup(block);
    for (Operation &op : *block) {
      alive.insert(&op);
      Operation *shadow = twin(&op);
      if (!shadow || shadow->getBlock() != shadowBlock || noted.lookup(&op)) {
        differing[&op] = true;
        continue;
      }
      if (previous && !previous->isBeforeInBlock(shadow)) {
        differing[&op] = true;
        differing[originals.lookup(previous)] = true;
      } else if (!isUnchanged(&op)) {
        differing[&op] = false;
      }
      previous = shadow;
    }
  });
  noted = std::move(differing);
  copy->walk([&](Operation *shadow) {
    Operation *live = originals.lookup(shadow);
    if (live && !alive.contains(live))
      noteErased(live);
  });
}

Shadow::Seeds Shadow::collectSeeds(Operation *root) const {
  Seeds seeds;
  seeds.before.append(erased);
  auto addChanged = [&](Operation *live) {
    if (Operation *shadow = twin(live))
      seeds.before.push_back(shadow);
    if (liveModule->isAncestor(live))
      seeds.after.push_back(live);
  };
  if (Operation *live = root ? originals.lookup(root) : nullptr)
    addChanged(live);

  // An op that merely follows a replaced value is no part of the change.
  auto followsReplacement = [&](Value now, Value was) {
    if (twin(now) == was)
      return true;
    Operation *producer = was.getDefiningOp();
    return now && now.getType() == was.getType() && producer &&
           (producer == root || !originals.contains(producer));
  };
  for (auto [live, surelyChanged] : noted) {
    Operation *shadow = twin(live);
    if (surelyChanged || !shadow || !sameApartFromOperands(live, shadow) ||
        !llvm::equal(live->getOperands(), shadow->getOperands(),
                     followsReplacement))
      addChanged(live);
  }
  return seeds;
}

static bool endsItsBlock(Operation *op) {
  return op == &op->getBlock()->back() &&
         op->mightHaveTrait<OpTrait::IsTerminator>() &&
         !isa<ModuleOp>(op->getParentOp());
}

/// Whether `op` would mean something else outside the op that holds it.
static bool needsItsParent(Operation *op) {
  return endsItsBlock(op) || isa<vector::MaskingOpInterface>(op->getParentOp());
}

std::optional<Change> Shadow::changeWithin(Block *block,
                                           const Seeds &seeds) const {
  Change change;
  OpSet units;
  auto cover = [&](Block *within, Operation *seed,
                   SmallVectorImpl<Operation *> &side) {
    Operation *unit = within->findAncestorOpInBlock(*seed);
    if (!unit || needsItsParent(unit))
      return false;
    if (units.insert(unit).second)
      side.push_back(unit);
    return true;
  };
  for (Operation *seed : seeds.before)
    if (!cover(block, seed, change.before))
      return std::nullopt;
  // The block's parent is no seed, so the block is still there.
  Block *liveBlock = blockOriginals.lookup(block);
  for (Operation *seed : seeds.after)
    if (!cover(liveBlock, seed, change.after))
      return std::nullopt;
  for (size_t known = 0; known != units.size();) {
    known = units.size();
    for (Operation *unit : change.before)
      if (Operation *live = originals.lookup(unit))
        if (!cover(liveBlock, live, change.after))
          return std::nullopt;
    for (Operation *unit : change.after)
      if (Operation *shadow = twin(unit))
        if (!cover(block, shadow, change.before))
          return std::nullopt;
  }
  for (auto *side : {&change.before, &change.after})
    llvm::sort(*side, [](Operation *a, Operation *b) {
      return a->isBeforeInBlock(b);
    });

  for (Operation *unit : change.before) {
    for (OpOperand &use : unit->getUses()) {
      if (units.contains(block->findAncestorOpInBlock(*use.getOwner())))
        continue;
      Operation *user = originals.lookup(use.getOwner());
      if (!user || use.getOperandNumber() >= user->getNumOperands())
        return std::nullopt;
      change.uses.emplace_back(&use,
                               &user->getOpOperand(use.getOperandNumber()));
    }
  }
  return change;
}

/// Whether every op and value that the change involves is accounted for.
bool Shadow::addsUp(const Change &change) const {
  OpSet inside;
  for (Operation *unit : change.after)
    unit->walk([&](Operation *op) { inside.insert(op); });
  auto isKnown = [&](Value value) {
    if (!value)
      return false;
    Operation *owner = value.getDefiningOp();
    if (!owner)
      owner = value.getParentBlock()->getParentOp();
    return inside.contains(owner) || twin(value);
  };
  for (Operation *op : inside)
    if (!llvm::all_of(op->getOperands(), isKnown))
      return false;
  for (auto [was, now] : change.uses)
    if (!isKnown(now->get()))
      return false;
  auto escaped = [&](Operation *op) {
    Operation *live = originals.lookup(op);
    return live && !inside.contains(live) ? WalkResult::interrupt()
                                          : WalkResult::advance();
  };
  return llvm::none_of(change.before, [&](Operation *unit) {
    return unit->walk(escaped).wasInterrupted();
  });
}

std::optional<Change> Shadow::diffFromNotes(Operation *root) const {
  Seeds seeds = collectSeeds(root);
  if (seeds.before.empty() && seeds.after.empty())
    return Change();
  Block *block =
      seeds.before.empty() ? module().getBody() : seeds.before[0]->getBlock();
  for (; block; block = block->getParentOp()->getBlock())
    if (std::optional<Change> change = changeWithin(block, seeds))
      return addsUp(*change) ? std::move(change) : std::nullopt;
  return std::nullopt;
}

Change Shadow::diff(Operation *root, bool exhaustive) {
  if (!exhaustive)
    if (std::optional<Change> change = diffFromNotes(root))
      return std::move(*change);
  noteEveryDifference();
  if (std::optional<Change> change = diffFromNotes(root))
    return std::move(*change);
  Change everything;
  llvm::append_range(everything.before,
                     llvm::make_pointer_range(*module().getBody()));
  llvm::append_range(
      everything.after,
      llvm::make_pointer_range(*cast<ModuleOp>(liveModule).getBody()));
  return everything;
}

void Shadow::commit(const Change &change) {
  SmallVector<Operation *, 4> clones;
  for (Operation *unit : change.after) {
    IRMapping mapping;
    Operation *clone = clones.emplace_back(unit->clone(mapping));
    adopt(mapping);
    Block *block = blockTwins.lookup(unit->getBlock());
    Operation *previous = twin(unit->getPrevNode());
    if (unit->getPrevNode() && (!previous || previous->getBlock() != block)) {
      // A rule put an op here in silence, and nothing that it announced uses
      // it.
      for (Operation *made : clones)
        made->dropAllReferences();
      clone->erase();
      return reset(cast<ModuleOp>(liveModule));
    }
    block->getOperations().insert(
        previous ? std::next(previous->getIterator()) : block->begin(), clone);
  }
  // The clones still use live values wherever they reach outside themselves.
  for (Operation *clone : clones) {
    clone->walk([&](Operation *op) {
      for (auto [operand, live] :
           llvm::zip(op->getOpOperands(), originals[op]->getOperands()))
        if (operand.get() == live)
          operand.set(twin(live));
    });
  }
  for (auto [was, now] : change.uses)
    was->set(twin(now->get()));
  discard(change.before);
}

} // namespace foldfuzz
