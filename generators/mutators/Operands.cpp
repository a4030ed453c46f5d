// Rewires, repeats and swaps operands.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldfuzz {

static OpOperand &pickOperand(MutationContext &ctx, Operation *op) {
  return op->getOpOperand(ctx.random.below(op->getNumOperands()));
}

bool RewireOperand::appliesTo(Operation *op) { return op->getNumOperands(); }

LogicalResult RewireOperand::apply(MutationContext &ctx, Operation *op) {
  OpOperand &operand = pickOperand(ctx, op);
  Value old = operand.get();
  return rewire(operand, pickEarlier(ctx, op, old.getType(), old));
}

bool ConstantOperand::appliesTo(Operation *op) { return op->getNumOperands(); }

LogicalResult ConstantOperand::apply(MutationContext &ctx, Operation *op) {
  OpOperand &operand = pickOperand(ctx, op);
  Type type = operand.get().getType();
  // These could only be poison, which should not crowd out the rest.
  if (!hasConstants(type) && !ctx.random.chance(15))
    return failure();
  Value constant = makeConstant(ctx, type, op);
  if (succeeded(rewire(operand, constant)))
    return success();
  release(constant);
  return failure();
}

/// The ordered pairs of operands that have one type and different values.
static SmallVector<std::pair<OpOperand *, OpOperand *>> pairsOf(Operation *op) {
  constexpr size_t maxOperands = 12;
  auto operands = op->getOpOperands().take_front(maxOperands);
  SmallVector<std::pair<OpOperand *, OpOperand *>> pairs;
  for (OpOperand &a : operands)
    for (OpOperand &b : operands)
      if (a.get() != b.get() && a.get().getType() == b.get().getType())
        pairs.emplace_back(&a, &b);
  return pairs;
}

bool RepeatOperand::appliesTo(Operation *op) {
  // No rule looks at the order of a function's results.
  return !isa<func::ReturnOp>(op) && !pairsOf(op).empty();
}

LogicalResult RepeatOperand::apply(MutationContext &ctx, Operation *op) {
  auto [a, b] = ctx.random.pick(pairsOf(op));
  return rewire(*a, b->get());
}

bool SwapOperands::appliesTo(Operation *op) {
  return RepeatOperand::appliesTo(op);
}

LogicalResult SwapOperands::apply(MutationContext &ctx, Operation *op) {
  auto [a, b] = ctx.random.pick(pairsOf(op));
  auto exchange = [&] {
    Value first = a->get();
    a->set(b->get());
    b->set(first);
  };
  exchange();
  if (isStillValid(op))
    return success();
  exchange();
  return failure();
}

} // namespace foldfuzz
