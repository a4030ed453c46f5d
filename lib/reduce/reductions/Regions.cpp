// Takes regions apart: hoists them, empties them, and drops what they carry.
#include "lib/compat/Regions.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"
#include "lib/reduce/Reduction.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

static bool ownsPlainRegions(Operation *op) {
  return op->getNumRegions() && !op->hasTrait<OpTrait::IsIsolatedFromAbove>();
}

/// Puts the ops of `body` in the place of the op that holds it.
static void hoist(Block &body) {
  Operation *parent = body.getParentOp();
  for (BlockArgument argument : body.getArguments())
    replaceByUnknown(argument, parent);
  Operation *yield = endsBlock(&body.back()) ? &body.back() : nullptr;
  if (yield && yield->getNumOperands() >= parent->getNumResults())
    for (auto [result, value] :
         llvm::zip(parent->getResults(),
                   yield->getOperands().take_back(parent->getNumResults())))
      if (result.getType() == value.getType())
        result.replaceAllUsesWith(value);
  parent->getBlock()->getOperations().splice(
      parent->getIterator(), body.getOperations(), body.begin(),
      yield ? yield->getIterator() : body.end());
  cutOut(parent);
}

void hoistRegions(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module))
    if (ownsPlainRegions(op) && !endsBlock(op))
      for (Region &region : op->getRegions())
        if (region.hasOneBlock() && !region.front().empty() && chooser.take())
          return hoist(region.front());
}

/// The first region is seldom optional, and verifiers rely on it.
void emptyRegions(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module))
    if (ownsPlainRegions(op))
      for (Region &region : op->getRegions().drop_front())
        if (!region.empty() && chooser.take()) {
          region.dropAllReferences();
          return region.getBlocks().clear();
        }
}

namespace {
/// One value that a loop or a conditional carries: every operand that sends it,
/// and every block argument and result that receives it.
struct CarriedValue {
  llvm::SmallSetVector<OpOperand *, 4> senders;
  llvm::SmallSetVector<Value, 4> receivers;
};
} // namespace

static CarriedValue carriedValueOf(Value receiver,
                                   const compat::RegionFlow &flow) {
  CarriedValue carried;
  carried.receivers.insert(receiver);
  for (size_t next = 0; next < carried.receivers.size(); ++next)
    for (auto &[sender, receivers] : flow)
      if (llvm::is_contained(receivers, carried.receivers[next])) {
        carried.senders.insert(sender);
        carried.receivers.insert_range(receivers);
      }
  return carried;
}

static void dropCarriedValue(Operation *op, const CarriedValue &carried) {
  Value initial;
  SmallVector<std::pair<unsigned, Operation *>> senders;
  for (OpOperand *sender : carried.senders) {
    senders.emplace_back(sender->getOperandNumber(), sender->getOwner());
    if (sender->getOwner() == op)
      initial = sender->get();
  }
  llvm::sort(senders, llvm::less_first());
  for (auto [index, owner] : llvm::reverse(senders))
    eraseOperand(owner, index);
  SmallVector<unsigned> results;
  for (Value receiver : carried.receivers) {
    if (!receiver.use_empty()) {
      if (!initial)
        initial = unknownValue(receiver.getType(), op);
      receiver.replaceAllUsesWith(initial);
    }
    if (auto argument = dyn_cast<BlockArgument>(receiver))
      argument.getOwner()->eraseArgument(argument.getArgNumber());
    else
      results.push_back(cast<OpResult>(receiver).getResultNumber());
  }
  llvm::sort(results);
  for (unsigned index : llvm::reverse(results))
    op = withoutResult(op, index);
}

void dropCarriedValues(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module)) {
    auto branch = dyn_cast<RegionBranchOpInterface>(op);
    if (!branch)
      continue;
    compat::RegionFlow flow = compat::flowOf(branch);
    SmallVector<Value> receivers(op->getResults());
    for (Region &region : op->getRegions())
      llvm::append_range(receivers, region.getArguments());
    DenseSet<Value> seen;
    for (Value receiver : receivers) {
      if (seen.contains(receiver))
        continue;
      CarriedValue carried = carriedValueOf(receiver, flow);
      seen.insert_range(carried.receivers);
      if (!carried.senders.empty() && chooser.take())
        return dropCarriedValue(op, carried);
    }
  }
}

} // namespace foldfuzz
