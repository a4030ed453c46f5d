// Straightens control flow: fewer branches, blocks and block arguments.
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"
#include "lib/reduce/Reduction.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldfuzz {

/// Every block but the entry blocks.
static SmallVector<Block *> laterBlocks(ModuleOp module) {
  SmallVector<Block *> blocks;
  module.walk<WalkOrder::PreOrder>([&](Block *block) {
    if (!block->isEntryBlock())
      blocks.push_back(block);
  });
  return blocks;
}

/// The operands that `branch` sends along one edge, if it makes up none.
static std::optional<OperandRange> sentAlong(Operation *branch, unsigned edge) {
  auto interface = dyn_cast<BranchOpInterface>(branch);
  if (!interface)
    return std::nullopt;
  SuccessorOperands sent = interface.getSuccessorOperands(edge);
  if (sent.getProducedOperandCount())
    return std::nullopt;
  return sent.getForwardedOperands();
}

/// An op before which a value is seen by all of the region that holds `block`.
static Operation *regionStart(Block &block) {
  return &block.getParent()->front().front();
}

/// Cuts every reference from `block`, and every use of its values.
static void isolate(Block &block) {
  block.dropAllReferences();
  for (Value argument : block.getArguments())
    replaceByUnknown(argument, regionStart(block));
  for (Operation &op : block)
    for (Value result : op.getResults())
      replaceByUnknown(result, regionStart(block));
}

static void returnInstead(Operation *terminator, func::FuncOp function) {
  SmallVector<Value> results;
  for (Type type : function.getResultTypes())
    results.push_back(unknownValue(type, terminator));
  OpBuilder builder(terminator);
  func::ReturnOp::create(builder, terminator->getLoc(), results);
  cutOut(terminator);
}

/// Leaves a function with only its entry block, which takes over the ops of one
/// other.
void keepOneBlock(ModuleOp module, Chooser &chooser) {
  for (Block *block : laterBlocks(module)) {
    auto function = dyn_cast<func::FuncOp>(block->getParentOp());
    if (!function || !chooser.take())
      continue;
    Operation *exit = &function.front().back();
    auto kept =
        llvm::to_vector(llvm::make_pointer_range(block->without_terminator()));
    for (Operation *op : kept)
      op->moveBefore(exit);
    for (Block &other : llvm::drop_begin(function))
      other.dropAllReferences();
    for (Block &other : llvm::drop_begin(function))
      isolate(other);
    for (BlockOperand &edge : exit->getBlockOperands())
      edge.drop();
    while (!function.getBody().hasOneBlock())
      function.back().erase();
    returnInstead(exit, function);
    for (Operation *op : kept)
      for (Value result : op->getResults())
        if (result.use_empty())
          (void)returnValue(result);
    return;
  }
}

/// Offers a branch along one edge of `op`, or along two of many. Returns
/// whether one was built.
static bool branchAlongFewerEdges(Operation *op, Chooser &chooser) {
  unsigned edges = op->getNumSuccessors();
  if (edges < 2 || op->getNumResults())
    return false;
  op->getContext()->getOrLoadDialect<cf::ControlFlowDialect>();
  OpBuilder builder(op);
  for (unsigned first : llvm::seq(edges))
    if (auto sent = sentAlong(op, first); sent && chooser.take()) {
      cf::BranchOp::create(builder, op->getLoc(), op->getSuccessor(first),
                           *sent);
      return true;
    }
  for (unsigned first = 0; edges > 2 && first < edges; ++first) {
    unsigned second = (first + 1) % edges;
    auto ifTrue = sentAlong(op, first), ifFalse = sentAlong(op, second);
    if (ifTrue && ifFalse && chooser.take()) {
      cf::CondBranchOp::create(
          builder, op->getLoc(), unknownValue(builder.getI1Type(), op),
          op->getSuccessor(first), *ifTrue, op->getSuccessor(second), *ifFalse);
      return true;
    }
  }
  return false;
}

void simplifyBranches(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module)) {
    if (branchAlongFewerEdges(op, chooser))
      return cutOut(op);
    auto function = dyn_cast<func::FuncOp>(op->getParentOp());
    if (function && op->getNumSuccessors() && chooser.take())
      return returnInstead(op, function);
  }
}

void dropDeadBlocks(ModuleOp module, Chooser &chooser) {
  for (Block *block : laterBlocks(module)) {
    if (llvm::any_of(block->getPredecessors(),
                     [&](Block *other) { return other != block; }) ||
        !chooser.take())
      continue;
    isolate(*block);
    return block->erase();
  }
}

/// Joins a block to its only predecessor.
void mergeBlocks(ModuleOp module, Chooser &chooser) {
  for (Block *block : laterBlocks(module)) {
    Block *before = block->getSinglePredecessor();
    if (!before || before == block || before->getNumSuccessors() != 1)
      continue;
    Operation *branch = &before->back();
    std::optional<OperandRange> sent = sentAlong(branch, 0);
    if (!sent || !branch->use_empty() || !chooser.take())
      continue;
    for (BlockArgument argument : block->getArguments()) {
      Value value = (*sent)[argument.getArgNumber()];
      // A dead loop may send a block its own argument.
      if (value == argument)
        replaceByUnknown(argument, regionStart(*block));
      else
        argument.replaceAllUsesWith(value);
    }
    branch->erase();
    before->getOperations().splice(before->end(), block->getOperations());
    return block->erase();
  }
}

/// Sends the predecessors of a block to another that takes the same types.
void bypassBlocks(ModuleOp module, Chooser &chooser) {
  for (Block *block : laterBlocks(module))
    for (Block &other : llvm::drop_begin(*block->getParent()))
      if (&other != block &&
          other.getArgumentTypes() == block->getArgumentTypes() &&
          chooser.take()) {
        isolate(*block);
        block->replaceAllUsesWith(&other);
        return block->erase();
      }
}

void dropBlockArguments(ModuleOp module, Chooser &chooser) {
  for (Block *block : laterBlocks(module)) {
    if (!llvm::all_of(block->getUses(), [](BlockOperand &edge) {
          return sentAlong(edge.getOwner(), edge.getOperandNumber());
        }))
      continue;
    for (unsigned i = block->getNumArguments(); i--;) {
      if (!chooser.take())
        continue;
      for (BlockOperand &edge : block->getUses())
        cast<BranchOpInterface>(edge.getOwner())
            .getSuccessorOperands(edge.getOperandNumber())
            .erase(i);
      replaceByUnknown(block->getArgument(i), regionStart(*block));
      block->eraseArgument(i);
    }
  }
}

} // namespace foldfuzz
