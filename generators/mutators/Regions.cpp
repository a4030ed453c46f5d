// Wraps a run of ops in a conditional, a loop or a plain region.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz {
namespace {

class Wrapper {
public:
  Wrapper(MutationContext &ctx, Operation *first)
      : ctx(ctx), first(first), loc(first->getLoc()), builder(first) {
    for (Operation *op = first;
         op && isMovable(op) && (op == first || ctx.random.chance(65));
         op = op->getNextNode())
      ops.push_back(op);
    auto isOutside = [&](Operation *user) {
      return !llvm::is_contained(
          ops, first->getBlock()->findAncestorOpInBlock(*user));
    };
    for (Operation *op : ops)
      for (Value result : op->getResults())
        if (llvm::any_of(result.getUsers(), isOutside))
          escaping.push_back(result);
  }

  void inExecuteRegion() {
    auto region = scf::ExecuteRegionOp::create(builder, loc, types());
    fill(region, region.getRegion().emplaceBlock());
  }

  void inConditional() {
    Value condition = ctx.random.chance(35)
                          ? number(builder.getI1Type(), ctx.random.below(2))
                          : anyValue(builder.getI1Type());
    SmallVector<Value> others = alternatives();
    auto conditional = scf::IfOp::create(builder, loc, types(), condition,
                                         /*addThenBlock=*/true,
                                         /*addElseBlock=*/true);
    Block *taken = conditional.thenBlock(), *other = conditional.elseBlock();
    if (ctx.random.chance(30))
      std::swap(taken, other);
    fill(conditional, *taken);
    yield(*other, others);
  }

  void inLoop() {
    Random &random = ctx.random;
    Type index = builder.getIndexType();
    Value lower = number(index, random.between(0, 2));
    Value upper = random.chance(25) ? anyValue(index)
                                    : number(index, random.between(0, 4));
    Value step = number(index, random.between(1, 3));
    SmallVector<Value> initial = alternatives();
    // An empty callback keeps the builder from adding a terminator.
    auto loop =
        scf::ForOp::create(builder, loc, lower, upper, step, initial,
                           [](OpBuilder &, Location, Value, ValueRange) {});
    fill(loop, *loop.getBody());
    for (auto [start, carried] : llvm::zip(initial, loop.getRegionIterArgs()))
      start.replaceUsesWithIf(carried, [&](OpOperand &use) {
        return loop->isProperAncestor(use.getOwner());
      });
  }

private:
  TypeRange types() { return ValueRange(escaping).getTypes(); }

  Value number(Type type, int64_t value) {
    return arith::ConstantOp::create(builder, loc,
                                     integerConstant(type, value));
  }

  Value anyValue(Type type) {
    Value earlier = pickEarlier(ctx, first, type);
    return earlier ? earlier : unknownValue(type, first);
  }

  /// For each escaping value, one of its type from before the ops.
  SmallVector<Value> alternatives() {
    return llvm::map_to_vector(
        escaping, [&](Value value) { return anyValue(value.getType()); });
  }

  void yield(Block &block, ValueRange values) {
    OpBuilder end = OpBuilder::atBlockEnd(&block);
    scf::YieldOp::create(end, loc, values);
  }

  void fill(Operation *wrapper, Block &body) {
    for (Operation *op : ops)
      op->moveBefore(&body, body.end());
    for (auto [inner, outer] : llvm::zip(escaping, wrapper->getResults()))
      inner.replaceUsesWithIf(outer, [&](OpOperand &use) {
        return !wrapper->isAncestor(use.getOwner());
      });
    yield(body, escaping);
  }

  MutationContext &ctx;
  Operation *first;
  Location loc;
  OpBuilder builder;
  SmallVector<Operation *> ops;
  /// The results of `ops` that later ops use.
  SmallVector<Value> escaping;
};

} // namespace

bool WrapInRegion::appliesTo(Operation *op) {
  return isMovable(op) && !op->hasTrait<OpTrait::ConstantLike>();
}

LogicalResult WrapInRegion::apply(MutationContext &ctx, Operation *op) {
  if (!ctx.allows("scf"))
    return failure();
  Wrapper wrapper(ctx, op);
  (wrapper.*ctx.random.pick({&Wrapper::inConditional, &Wrapper::inConditional,
                             &Wrapper::inLoop, &Wrapper::inLoop,
                             &Wrapper::inExecuteRegion}))();
  return success();
}

} // namespace foldfuzz
