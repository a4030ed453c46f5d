#include "oracles/refinement/Slice.h"

#include "lib/edit/Symbols.h"

#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz {

constexpr unsigned deepest = 3;

/// Whether `value` is made by one of `units`, or inside one.
static bool isDefinedIn(Value value, ArrayRef<Operation *> units) {
  if (units.empty())
    return false;
  Operation *owner = value.getDefiningOp();
  if (!owner)
    owner = value.getParentBlock()->getParentOp();
  return llvm::is_contained(
      units, units.front()->getBlock()->findAncestorOpInBlock(*owner));
}

static void forEachOuterValue(ArrayRef<Operation *> units,
                              function_ref<void(Value)> visit) {
  for (Operation *unit : units) {
    unit->walk<WalkOrder::PreOrder>([&](Operation *op) {
      for (Value operand : op->getOperands())
        if (!isDefinedIn(operand, units))
          visit(operand);
    });
  }
}

/// The last op with effects before `unit` that is no part of the change.
static Operation *previousEffect(Operation *unit, ArrayRef<Operation *> units) {
  Operation *op = unit->getPrevNode();
  while (op && (llvm::is_contained(units, op) || isMemoryEffectFree(op)))
    op = op->getPrevNode();
  return op;
}

/// Whether `producer` makes a memref out of a tensor, and other effects may
/// have changed its contents by the time that `units` run.
static bool isOutOfDate(Operation *producer, ArrayRef<Operation *> units) {
  if (llvm::none_of(producer->getResultTypes(),
                    llvm::IsaPred<BaseMemRefType>) ||
      llvm::none_of(producer->getOperandTypes(), llvm::IsaPred<TensorType>))
    return false;
  if (producer->getBlock() != units.back()->getBlock())
    return true;
  Operation *effect = previousEffect(units.back(), units);
  return effect && producer->isBeforeInBlock(effect);
}

std::optional<Slice> Slice::cut(const Step &step, SliceReach reach) {
  Slice slice(step);
  llvm::SmallPtrSet<Operation *, 2> epochs;
  for (Operation *unit : step.change.before)
    if (!isMemoryEffectFree(unit))
      epochs.insert(previousEffect(unit, step.change.before));
  for (Operation *unit : step.change.after)
    if (!isMemoryEffectFree(unit))
      epochs.insert(step.shadow.twin(previousEffect(unit, step.change.after)));
  if (epochs.size() > 1)
    return std::nullopt;
  slice.hasEffects = !epochs.empty();

  slice.findOuterValues();
  if (slice.usedAfter.contains(Value()))
    return std::nullopt;
  for (Value value : llvm::concat<const Value>(slice.usedBefore.getArrayRef(),
                                               slice.usedAfter.getArrayRef()))
    slice.take(value, reach, 0);
  if (slice.hasEffects && llvm::any_of(slice.context, [&](Operation *op) {
        return isOutOfDate(op, step.change.before);
      }))
    return std::nullopt;
  slice.orderContext();
  return slice;
}

bool Slice::hasCounterInput() const {
  return llvm::any_of(inputs, [](Value input) {
    auto loop = dyn_cast_if_present<LoopLikeOpInterface>(
        input.getParentBlock()->getParentOp());
    auto counters = loop ? loop.getLoopInductionVars() : std::nullopt;
    return counters && llvm::is_contained(*counters, input);
  });
}

void Slice::findOuterValues() {
  forEachOuterValue(step.change.before,
                    [&](Value value) { usedBefore.insert(value); });
  auto useAfter = [&](Value live) {
    liveUsedAfter.insert(live);
    usedAfter.insert(step.shadow.twin(live));
  };
  forEachOuterValue(step.change.after, useAfter);
  for (auto [was, now] : step.change.uses) {
    outputs.insert({was->get(), now->get()});
    if (!isDefinedIn(now->get(), step.change.after))
      useAfter(now->get());
  }
}

bool Slice::mayTake(Operation *producer) const {
  if (!producer)
    return false;
  // An allocation stands for its sizes, but its contents are long out of date.
  if (!isMemoryEffectFree(producer) &&
      (hasEffects || !hasSingleEffect<MemoryEffects::Allocate>(producer)))
    return false;
  bool feedsOnTheStep = false;
  forEachOuterValue(producer, [&](Value value) {
    feedsOnTheStep |= isDefinedIn(value, step.change.before);
  });
  return !feedsOnTheStep;
}

/// Whether the new side uses something that `value` was computed from.
bool Slice::leadsToKeptValue(Value value, unsigned depth) const {
  Operation *producer = value.getDefiningOp();
  if (!producer || depth == deepest)
    return false;
  bool leads = false;
  forEachOuterValue(producer, [&](Value operand) {
    leads = leads ||
            (usedAfter.contains(operand) && !usedBefore.contains(operand)) ||
            leadsToKeptValue(operand, depth + 1);
  });
  return leads;
}

void Slice::take(Value value, SliceReach reach, unsigned depth) {
  Operation *producer = value.getDefiningOp();
  if (context.contains(producer))
    return;
  bool wanted = producer && (producer->hasTrait<OpTrait::ConstantLike>() ||
                             (reach == SliceReach::Near && depth < deepest) ||
                             (reach == SliceReach::Dropped && depth == 0 &&
                              !usedAfter.contains(value)) ||
                             leadsToKeptValue(value, std::min(depth, deepest)));
  if (!wanted || !mayTake(producer)) {
    inputs.insert(value);
    return;
  }
  forEachOuterValue(producer,
                    [&](Value operand) { take(operand, reach, depth + 1); });
  context.insert(producer);
}

/// An op that was left out far from the step may be taken on a shorter path,
/// after an op that uses it.
void Slice::orderContext() {
  size_t numInputs = inputs.size();
  inputs.remove_if(
      [&](Value input) { return context.contains(input.getDefiningOp()); });
  if (inputs.size() == numInputs)
    return;
  auto taken = std::exchange(context, {});
  auto place = [&](auto &self, Operation *op) -> void {
    if (!taken.remove(op))
      return;
    forEachOuterValue(op,
                      [&](Value value) { self(self, value.getDefiningOp()); });
    context.insert(op);
  };
  while (!taken.empty())
    place(place, taken.front());
}

uint64_t Slice::shape(StableHashes &hashes) const {
  ShapeHasher hasher(hashes);
  hasher.add(hashes.of(layoutAround(step.change.before.front())));
  for (Value input : inputs)
    hasher.add(input);
  for (ArrayRef<Operation *> ops :
       {context.getArrayRef(), ArrayRef<Operation *>(step.change.before)}) {
    for (Operation *op : ops)
      hasher.add(op);
    hasher.add(ops.size());
  }
  for (Value live : liveUsedAfter)
    hasher.alias(live, step.shadow.twin(live));
  for (Operation *op : step.change.after)
    hasher.add(op);
  for (auto [was, now] : outputs) {
    hasher.add(was);
    hasher.add(now);
  }
  return hasher.result();
}

OwningOpRef<ModuleOp> Slice::build(bool after) const {
  OpBuilder builder(step.before->getContext());
  Location location = builder.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(location);
  if (Attribute layout = layoutAround(step.change.before.front()))
    (*module)->setAttr(DLTIDialect::kDataLayoutAttrName, layout);
  ArrayRef<Operation *> units = after ? step.change.after : step.change.before;
  for (Operation *symbol : symbolsReachedBy(llvm::to_vector_of<Operation *>(
           llvm::concat<Operation *const>(context, units))))
    module->push_back(symbol->clone());

  auto results = llvm::map_to_vector(outputs, [&](auto output) {
    return after ? output.second : output.first;
  });
  std::string name = "step";
  while (module->lookupSymbol(name))
    name += '_';
  auto function = func::FuncOp::create(
      location, name,
      builder.getFunctionType(TypeRange(inputs.getArrayRef()),
                              TypeRange(results)));
  module->push_back(function);
  builder.setInsertionPointToStart(function.addEntryBlock());

  IRMapping mapping;
  mapping.map(inputs, function.getArguments());
  for (Operation *op : context)
    builder.clone(*op, mapping);
  if (after)
    for (Value live : liveUsedAfter)
      mapping.map(live, mapping.lookup(step.shadow.twin(live)));
  for (Operation *op : units)
    builder.clone(*op, mapping);
  for (Value &result : results)
    result = mapping.lookup(result);
  func::ReturnOp::create(builder, location, results);
  return module;
}

OwningOpRef<ModuleOp> Slice::buildBefore() const { return build(false); }

OwningOpRef<ModuleOp> Slice::buildAfter() const { return build(true); }

} // namespace foldfuzz
