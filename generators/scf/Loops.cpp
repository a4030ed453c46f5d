// Recipes for `scf.for` and `scf.while`.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/scf/Scf.h"
#include "lib/compat/Attributes.h"
#include "lib/edit/Retype.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz {

static Type drawCounterType(BuildContext &ctx) {
  Type type = drawScalarType(ctx, Integers);
  unsigned width = type.getIntOrFloatBitWidth();
  return width < 4 || width > 64 || ctx.chance(40) ? ctx.builder.getIndexType()
                                                   : type;
}

static SmallVector<Value> pickCarried(BuildContext &ctx) {
  SmallVector<Value> carried = pickSeveral(ctx, ctx.chance(85), 3);
  if (ctx.policy.allows("tensor") && ctx.chance(ctx.policy.cast))
    carried.push_back(someTensor(ctx));
  return carried;
}

static void buildFor(BuildContext &ctx) {
  Type type = drawCounterType(ctx);
  bool isUnsigned =
      compat::declares<scf::ForOp>("unsignedCmp") && ctx.chance(25);
  LoopBounds bounds =
      ctx.chance(type.isIndex() ? 20 : 65)
          ? drawWideBounds(ctx.random, storedWidth(type), isUnsigned)
          : drawLoopBounds(ctx);
  // Rules about trip counts need all three numbers.
  auto operand = [&, allConstant = ctx.chance(45)](int64_t number) {
    return allConstant ? constantInt(ctx, type, number)
                       : numberOperand(ctx, type, number);
  };
  Value lower = ctx.chance(12) ? valueOfType(ctx, type) : operand(bounds.lower);
  Value upper;
  if (ctx.chance(18)) {
    uint64_t span = static_cast<uint64_t>(bounds.upper) - bounds.lower;
    auto sum = ctx.create<arith::AddIOp>(lower, operand(span));
    drawFlags(ctx.random, sum);
    upper = sum;
  } else {
    upper = operand(bounds.upper);
  }
  Value step = operand(bounds.step);
  SmallVector<Value> carried = pickCarried(ctx);
  auto loop =
      ctx.create<scf::ForOp>(lower, upper, step, carried,
                             [](OpBuilder &, Location, Value, ValueRange) {});
  compat::setIfDeclared(loop, "unsignedCmp",
                        isUnsigned ? ctx.builder.getUnitAttr() : Attribute());
  fillLoop<scf::YieldOp>(ctx, loop, bounds.lower);
}

/// What the first region of a `while` passes on: its arguments in any order,
/// or any values with repeats. The counter, if there is one, is among them.
static SmallVector<Value> pickForwarded(BuildContext &ctx, Block *before,
                                        Value test, Value counter) {
  SmallVector<Value> forwarded(before->getArguments());
  if (ctx.chance(70)) {
    forwarded = pickSeveral(ctx, 0, 2);
    if (ctx.chance(15))
      forwarded.push_back(test);
    if (ctx.chance(25))
      llvm::append_range(forwarded, emitIf(ctx, test, pickSeveral(ctx, 1, 2)));
    if (!forwarded.empty() && ctx.chance(30))
      forwarded.push_back(ctx.chance(60) ? forwarded.back()
                                         : ctx.random.pick(forwarded));
    if (counter)
      forwarded.push_back(counter);
  }
  if (ctx.chance(60))
    ctx.random.shuffle(forwarded);
  return forwarded;
}

static void fillAfterRegion(BuildContext &ctx, scf::WhileOp loop,
                            Value counter) {
  scf::ConditionOp exit = loop.getConditionOp();
  Block *after = addBlock(ctx, loop.getAfter(), loop.getResultTypes());
  copyConcreteValues(ctx, exit.getArgs(), after->getArguments());
  BlockScope scope(ctx, after);
  if (!counter) {
    ctx.create<scf::YieldOp>(growResults(ctx, loop.getInits()));
    return;
  }
  Value current = after->getArgument(llvm::find(exit.getArgs(), counter) -
                                     exit.getArgs().begin());
  if (ctx.chance(30)) {
    // The loop's own test again, or a near miss of it.
    auto test = exit.getCondition().getDefiningOp<arith::CmpIOp>();
    arith::CmpIPredicate predicate = ctx.random.pick(
        {test.getPredicate(), arith::invertPredicate(test.getPredicate())});
    bool swapped = ctx.chance(20);
    ctx.emit<arith::CmpIOp>(predicate, swapped ? test.getRhs() : current,
                            swapped ? current : test.getRhs());
    storeLatestScalar(ctx);
  }
  SmallVector<Value> next = growResults(ctx, loop.getInits().drop_front());
  next.insert(next.begin(),
              ctx.create<arith::AddIOp>(
                  current, constantInt(ctx, current.getType(), 1)));
  ctx.create<scf::YieldOp>(next);
}

static void buildWhile(BuildContext &ctx) {
  SmallVector<Value> inits = pickSeveral(ctx, 0, 2);
  Value limit;
  if (ctx.chance(70)) {
    Type type = drawCounterType(ctx);
    inits.insert(inits.begin(), exactNumber(ctx, type, 0));
    limit = exactNumber(ctx, type, ctx.random.between(0, 3));
  }
  // The result types are known only once the first region is built.
  auto draft = ctx.create<scf::WhileOp>(TypeRange(), inits);
  Block *before =
      addBlock(ctx, draft.getBefore(), ValueRange(inits).getTypes());
  copyConcreteValues(ctx, inits, before->getArguments());
  Value counter = limit ? before->getArgument(0) : Value();
  SmallVector<Value> forwarded;
  {
    BlockScope scope(ctx, before);
    if (ctx.chance(35))
      growBody(ctx);
    using enum arith::CmpIPredicate;
    Value test = counter
                     ? ctx.create<arith::CmpIOp>(
                           ctx.random.pick({slt, slt, ult, ne}), counter, limit)
                     : condition(ctx);
    forwarded = pickForwarded(ctx, before, test, counter);
    ctx.create<scf::ConditionOp>(test, forwarded);
  }
  auto loop = ctx.create<scf::WhileOp>(ValueRange(forwarded).getTypes(), inits);
  loop.getBefore().takeBody(draft.getBefore());
  draft.erase();
  fillAfterRegion(ctx, loop, counter);
  copyConcreteValues(ctx, forwarded, loop.getResults());
  ctx.offer(loop.getResults());
}

void registerScfLoopRecipes(RecipeTable &table) {
  table.add({
      {"scf.for", 22, buildFor, Recipe::Nests},
      {"scf.while", 16, buildWhile, Recipe::Nests},
  });
}

} // namespace foldfuzz
