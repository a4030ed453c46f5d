// Two ops are twins if they are alike, take the same values, and follow the
// same effects. Then each is defined where the other is, and gives what it
// gives.
#include "oracles/refinement/Common.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "oracles/refinement/Dependences.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz::refinement {
namespace {

using Equivalence = OperationEquivalence;

/// Whether the place of `root` among effects may matter.
bool isEffectful(Operation *root) {
  return !isMemoryEffectFree(root) || holds(root, [](Operation *op) {
    return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) ||
           llvm::any_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>);
  });
}

/// Whether the run may end in `root` without being undefined.
bool mayHalt(Operation *root) { return holds(root, actsOnWorld); }

bool haveSameSymbols(Operation *a, Operation *b) {
  return llvm::equal(
      symbolsReachedBy(a), symbolsReachedBy(b), [](Operation *x, Operation *y) {
        return Equivalence::isEquivalentTo(x, y, Equivalence::IgnoreLocations);
      });
}

/// Whether an argument can take every value of the type.
bool isPlain(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return !shaped || (!isa<BaseMemRefType>(type) && shaped.hasStaticShape() &&
                     !llvm::is_contained(shaped.getShape(), 0));
}

bool isStraight(FunctionOpInterface function) {
  return function.getFunctionBody().hasOneBlock() &&
         !returnOps(function).empty();
}

} // namespace

bool holds(Operation *root, function_ref<bool(Operation *)> test) {
  auto visit = [&](Operation *op) {
    return test(op) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return root->walk(visit).wasInterrupted();
}

bool areEquivalent(Operation *a, Operation *b) {
  return Equivalence::isEquivalentTo(a, b, Equivalence::IgnoreLocations) &&
         haveSameSymbols(a, b);
}

Common::Common(const RefinementQuery &query) : query(query) {
  FunctionOpInterface before = query.before, after = query.after;
  if (!isStraight(before) || !isStraight(after))
    return;
  for (auto [was, is] : llvm::zip(before.getArguments(), after.getArguments()))
    originals[is] = was;

  // An op is filed under what it is, and the last effect that bears on it.
  DenseMap<std::pair<Operation *, size_t>, SmallVector<Operation *, 1>>
      unpaired;
  SmallVector<Operation *, 2> lastEffects;
  for (FunctionOpInterface function : {before, after}) {
    bool isSource = lastEffects.empty();
    Operation *lastEffect = nullptr, *lastHalt = nullptr;
    for (Operation &op : function.front().without_terminator()) {
      bool hasEffects = isEffectful(&op);
      size_t hash = Equivalence::computeHash(
          &op,
          [&](Value value) {
            return hash_value(originals.lookup_or(value, value));
          },
          Equivalence::ignoreHashValue, Equivalence::IgnoreLocations);
      auto &alike = unpaired[{hasEffects ? lastEffect : lastHalt, hash}];
      Operation *original = &op;
      if (isSource) {
        alike.push_back(&op);
      } else if (auto *twin = llvm::find_if(
                     alike, [&](Operation *was) { return isSame(was, &op); });
                 twin != alike.end()) {
        original = twins[&op] = *twin;
        twins[original] = &op;
        alike.erase(twin);
        for (auto [was, is] :
             llvm::zip(original->getResults(), op.getResults()))
          originals[is] = was;
      }
      if (hasEffects)
        lastEffect = original;
      if (mayHalt(&op))
        lastHalt = original;
    }
    lastEffects.push_back(lastEffect);
  }
  sameEffects = lastEffects[0] == lastEffects[1];
}

bool Common::isSame(Operation *was, Operation *is) const {
  DenseMap<Value, Value> inner;
  return Equivalence::isEquivalentTo(
             was, is,
             [&](Value a, Value b) {
               return success(a == originals.lookup(b) || a == inner.lookup(b));
             },
             [&](Value a, Value b) { inner[b] = a; },
             Equivalence::IgnoreLocations) &&
         haveSameSymbols(was, is);
}

bool Common::contains(Operation *op) const {
  while (!isa<FunctionOpInterface>(op->getParentOp()))
    op = op->getParentOp();
  return twins.contains(op);
}

bool Common::containsResult(unsigned position) const {
  FunctionOpInterface before = query.before, after = query.after;
  if (originals.empty())
    return false;
  Value was = before.front().back().getOperand(position);
  return was == originals.lookup(after.front().back().getOperand(position)) &&
         (sameEffects || !isa<BaseMemRefType>(was.getType()));
}

std::unique_ptr<ExcerptPair> Common::remainder() const {
  FunctionOpInterface before = query.before, after = query.after;
  if (twins.empty() || before.getAllArgAttrs() != after.getAllArgAttrs() ||
      before.getAllResultAttrs() != after.getAllResultAttrs())
    return nullptr;
  llvm::SetVector<Operation *> kept, cuts;
  auto need = [&](Value value) {
    Operation *op = value.getDefiningOp();
    if (!op)
      return;
    // A region is where the cost is, and its results may as well be anything.
    if (op->getNumRegions() && twins.contains(op) && !isEffectful(op) &&
        llvm::all_of(op->getResultTypes(), isPlain))
      cuts.insert(before->isAncestor(op) ? op : twins.at(op));
    else
      kept.insert(op);
  };
  auto needResult = [&](unsigned position) {
    need(before.front().back().getOperand(position));
    need(after.front().back().getOperand(position));
  };
  SmallVector<Operation *> effects;
  for (FunctionOpInterface function : {before, after})
    for (Operation &op : function.front().without_terminator()) {
      if (!twins.contains(&op) || mayHalt(&op))
        kept.insert(&op);
      if (isEffectful(&op))
        effects.push_back(&op);
    }
  llvm::BitVector compared(before.getNumResults());
  for (unsigned i = 0; i < compared.size(); ++i) {
    compared[i] = !containsResult(i);
    if (compared[i])
      needResult(i);
  }

  // Memory is kept whole or not at all, since any two buffers may overlap.
  for (size_t i = 0; i < kept.size(); ++i) {
    llvm::for_each(inputsOf(kept[i]), need);
    if (Operation *twin = twins.lookup(kept[i]))
      kept.insert(twin);
    if (effects.empty() || !isEffectful(kept[i]))
      continue;
    kept.insert_range(std::exchange(effects, {}));
    for (auto [position, type] : llvm::enumerate(before.getResultTypes()))
      if (isa<BaseMemRefType>(type)) {
        compared.set(position);
        needResult(position);
      }
  }
  if (llvm::all_of(twins, [&](const auto &pair) {
        return kept.contains(pair.first) ||
               pair.first->template hasTrait<OpTrait::ConstantLike>();
      }))
    return nullptr;

  auto pair = std::make_unique<ExcerptPair>(query);
  for (Excerpt *side : {&pair->before, &pair->after}) {
    for (Operation *cut : cuts)
      for (Value value :
           (side == &pair->before ? cut : twins.at(cut))->getResults())
        side->cutAt(value);
    for (unsigned i = 0; i < compared.size(); ++i)
      if (!compared[i])
        side->hideResult(i);
    side->keepOnly([&](Operation *op) {
      return kept.contains(op) || !isa<FunctionOpInterface>(op->getParentOp());
    });
  }
  return pair;
}

} // namespace foldfuzz::refinement
