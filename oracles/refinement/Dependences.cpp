// Follows values through regions, and memory by buffer.
#include "oracles/refinement/Dependences.h"

#include "lib/edit/Symbols.h"
#include "lib/semantics/Registry.h"
#include "oracles/refinement/Excerpts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/BuiltinDialect.h"

namespace foldfuzz::refinement {
namespace {

using semantics::hasSemantics;

bool isMemRef(Value value) { return isa<BaseMemRefType>(value.getType()); }

/// Whether each result of `op` is the operand of a terminator at its position.
bool forwards(Operation *op) {
  return isa<scf::ForOp, scf::IfOp, scf::IndexSwitchOp, scf::ExecuteRegionOp,
             affine::AffineForOp, affine::AffineIfOp>(op);
}

/// The values that a forwarding loop starts with. They are its last operands.
ValueRange initsOf(Operation *op) {
  return op->getOperands().take_back(
      isa<LoopLikeOpInterface>(op) ? op->getNumResults() : 0);
}

bool hasForeignEffects(Operation *op) {
  auto effectful = dyn_cast<MemoryEffectOpInterface>(op);
  if (!effectful)
    return !op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
  SmallVector<MemoryEffects::EffectInstance> effects;
  effectful.getEffects(effects);
  // Some ops with semantics do not say which of their memrefs they mean.
  bool isAccess =
      hasSemantics(op->getName()) && llvm::any_of(op->getOperands(), isMemRef);
  return llvm::any_of(effects, [&](const auto &effect) {
    Value value = effect.getValue();
    return value ? !isa<BaseMemRefType, TensorType>(value.getType())
                 : !isAccess;
  });
}

/// An op without results is there for an effect, whatever it declares.
bool mayWrite(Operation *op) {
  if (forwards(op) || op->hasTrait<OpTrait::IsTerminator>())
    return false;
  return op->getNumResults() == 0 ||
         !(isMemoryEffectFree(op) || hasSingleEffect<MemoryEffects::Read>(op));
}

} // namespace

bool actsOnWorld(Operation *op) {
  if (op->hasTrait<OpTrait::IsTerminator>() && hasSemantics(op->getName()))
    return false;
  if (!isa<CallOpInterface>(op))
    return hasForeignEffects(op);
  SetVector<Operation *> symbols = symbolsReachedBy(op);
  return symbols.empty() || llvm::any_of(symbols, [](Operation *symbol) {
           auto callee = dyn_cast<FunctionOpInterface>(symbol);
           auto visit = [](Operation *inner) {
             bool isDirectCall =
                 isa<CallOpInterface>(inner) && inner->hasAttr("callee");
             return !isDirectCall && actsOnWorld(inner)
                        ? WalkResult::interrupt()
                        : WalkResult::advance();
           };
           return !callee || callee.isExternal() ||
                  callee.getFunctionBody().walk(visit).wasInterrupted();
         });
}

Dependences::Dependences(ArrayRef<FunctionOpInterface> functions,
                         bool unregisteredHaveMeaning)
    : functions(functions), unregisteredHaveMeaning(unregisteredHaveMeaning) {
  outside.insert(world);
  SmallVector<Operation *> all;
  for (FunctionOpInterface function : functions) {
    FunctionOpInterface first = functions.front();
    for (auto [a, b] : llvm::zip(first.getArguments(), function.getArguments()))
      if (isMemRef(a)) {
        classes.unionSets(a.getAsOpaquePointer(), b.getAsOpaquePointer());
        outside.insert(a.getAsOpaquePointer());
      }
    function.getFunctionBody().walk([&](Operation *op) { all.push_back(op); });
  }
  for (Operation *op : all)
    joinAliases(op);
  for (Buffer buffer : outside.takeVector())
    outside.insert(find(buffer));
  for (Operation *op : all) {
    if (actsOnWorld(op)) {
      writers[find(reachOf(op))].push_back(op);
      worldWrites |= reachOf(op) == world &&
                     (isa<CallOpInterface>(op) || !hasSemantics(op->getName()));
    } else if (mayWrite(op)) {
      // What a structured op only reads does not depend on it.
      auto passing = dyn_cast<DestinationStyleOpInterface>(op);
      for (OpOperand &operand : op->getOpOperands())
        if (isMemRef(operand.get()) &&
            (!passing || passing.isDpsInit(&operand) ||
             hasEffect<MemoryEffects::Write>(op, operand.get())))
          writers[find(operand.get().getAsOpaquePointer())].push_back(op);
    }
  }
}

void Dependences::joinAliases(Operation *op) {
  SmallVector<Buffer> joined;
  auto join = [&](ValueRange values) {
    for (Value value : llvm::make_filter_range(values, isMemRef))
      joined.push_back(value.getAsOpaquePointer());
  };
  join(op->getResults());
  for (Block *successor : op->getSuccessors())
    join(successor->getArguments());
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      join(block.getArguments());
      if (block.mightHaveTerminator())
        join(block.back().getOperands());
    }
  if (actsOnWorld(op))
    joined.push_back(reachOf(op));
  // A pointer, in any guise, opens memory to every op.
  bool givesPointer = (!hasSemantics(op->getName()) && op->getNumResults() &&
                       llvm::any_of(op->getOperands(), isMemRef)) ||
                      isa<memref::ExtractAlignedPointerAsIndexOp>(op);
  bool takesPointer = llvm::is_contained(joined, world) &&
                      llvm::any_of(op->getOperandTypes(), [](Type type) {
                        return !isa<BuiltinDialect>(type.getDialect());
                      });
  if (givesPointer || takesPointer)
    joined.append({world, elsewhere});
  if (!joined.empty() || llvm::any_of(op->getOperandTypes(), [](Type type) {
        auto memref = dyn_cast<BaseMemRefType>(type);
        return memref && isa<BaseMemRefType>(memref.getElementType());
      }))
    join(op->getOperands());
  if (!joined.empty() && op->getNumRegions() == 0)
    for (Operation *symbol : symbolsReachedBy(op))
      if (!isa<FunctionOpInterface>(symbol)) {
        joined.push_back(
            SymbolTable::getSymbolName(symbol).getAsOpaquePointer());
        outside.insert(joined.back());
      }
  for (Buffer buffer : joined)
    classes.unionSets(joined.front(), buffer);
}

Buffer Dependences::reachOf(Operation *op) const {
  bool isApart =
      (op->isRegistered() || unregisteredHaveMeaning) &&
      !hasSemantics(op->getName()) && !isa<CallOpInterface>(op) &&
      op->getNumRegions() == 0 && llvm::none_of(op->getOperands(), isMemRef) &&
      llvm::none_of(op->getResults(), isMemRef) && symbolsReachedBy(op).empty();
  return isApart ? elsewhere : world;
}

Buffer Dependences::find(Buffer buffer) const {
  return classes.contains(buffer) ? classes.getLeaderValue(buffer) : buffer;
}

Cone::Cone(const Dependences &graph) : graph(&graph) {
  for (FunctionOpInterface function : graph.functions) {
    SmallVector<Operation *> returns = returnOps(function);
    for (Block &block : function.getFunctionBody())
      if (!block.empty() && !llvm::is_contained(returns, &block.back()))
        add(&block.back());
  }
}

void Cone::add(Operation *op) {
  if (ops.insert(op).second)
    work.push_back(op);
  close();
}

void Cone::add(Value value) {
  if (values.insert(value).second)
    work.push_back(value);
  close();
}

void Cone::addResult(unsigned position) {
  for (FunctionOpInterface function : graph->functions)
    for (Operation *op : returnOps(function))
      add(op->getOperand(position));
}

void Cone::addBuffer(Buffer buffer) {
  buffer = graph->find(buffer);
  if (!buffers.insert(buffer).second)
    return;
  for (Operation *op : graph->writers.lookup(buffer))
    add(op);
  if (graph->worldWrites && graph->outside.contains(buffer))
    addBuffer(graph->world);
}

bool Cone::hasVisibleMemory() const {
  return llvm::any_of(graph->outside,
                      [&](Buffer buffer) { return buffers.contains(buffer); });
}

void Cone::close() {
  if (std::exchange(isClosing, true))
    return;
  while (!work.empty()) {
    auto next = work.pop_back_val();
    if (auto *op = dyn_cast<Operation *>(next))
      expand(op);
    else
      expand(cast<Value>(next));
  }
  isClosing = false;
}

void Cone::expand(Operation *op) {
  if (!isa<FunctionOpInterface>(op->getParentOp()))
    add(op->getParentOp());
  if (actsOnWorld(op))
    addBuffer(graph->reachOf(op));
  bool isWhole = !forwards(op);
  for (Value operand :
       op->getOperands().drop_back(isWhole ? 0 : initsOf(op).size()))
    add(operand);
  for (Region &region : op->getRegions())
    for (Operation &inner : region.getOps())
      if (isWhole || inner.hasSuccessors())
        add(&inner);
}

void Cone::expand(Value value) {
  if (isMemRef(value))
    addBuffer(value.getAsOpaquePointer());
  Operation *op = value.getDefiningOp();
  unsigned position = op ? cast<OpResult>(value).getResultNumber() : 0;
  if (!op) {
    op = value.getParentBlock()->getParentOp();
    position = cast<BlockArgument>(value).getArgNumber();
    // The first argument of a loop is its counter.
    if (!forwards(op) || !isa<LoopLikeOpInterface>(op) || position-- == 0)
      return;
  }
  add(op);
  if (!forwards(op))
    return;
  if (ValueRange inits = initsOf(op); !inits.empty())
    add(inits[position]);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (position < block.back().getNumOperands())
        add(block.back().getOperand(position));
}

} // namespace foldfuzz::refinement
