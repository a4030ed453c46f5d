// Recipes for `scf.for` and `scf.while`.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/scf/Scf.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz {

static Type drawCounterType(Site &site) {
  Type type = drawScalarType(site, Integers);
  unsigned width = type.getIntOrFloatBitWidth();
  return width < 4 || width > 64 || site.chance(40)
             ? site.builder.getIndexType()
             : type;
}

static SmallVector<Value> pickCarried(Site &site) {
  SmallVector<Value> carried = pickSeveral(site, site.chance(85), 3);
  if (site.policy.allows("tensor") && site.chance(site.policy.cast))
    carried.push_back(someTensor(site));
  return carried;
}

static void buildFor(Site &site) {
  Type type = drawCounterType(site);
  bool isUnsigned = site.chance(25);
  LoopBounds bounds =
      site.chance(type.isIndex() ? 20 : 65)
          ? drawWideBounds(site.random,
                           type.isIndex() ? 64 : type.getIntOrFloatBitWidth(),
                           isUnsigned)
          : drawLoopBounds(site);
  // Rules about trip counts need all three numbers.
  auto operand = [&, allConstant = site.chance(45)](int64_t number) {
    return allConstant ? constantInt(site, type, number)
                       : numberOperand(site, type, number);
  };
  Value lower =
      site.chance(12) ? valueOfType(site, type) : operand(bounds.lower);
  Value upper;
  if (site.chance(18)) {
    uint64_t span = static_cast<uint64_t>(bounds.upper) - bounds.lower;
    auto sum = site.create<arith::AddIOp>(lower, operand(span));
    drawFlags(site.random, sum);
    upper = sum;
  } else {
    upper = operand(bounds.upper);
  }
  Value step = operand(bounds.step);
  SmallVector<Value> carried = pickCarried(site);
  auto loop = site.create<scf::ForOp>(
      lower, upper, step, carried,
      [](OpBuilder &, Location, Value, ValueRange) {}, isUnsigned);
  fillLoop<scf::YieldOp>(site, loop, bounds.lower);
}

/// What the first region of a `while` passes on: its arguments in any order,
/// or any values with repeats. The counter, if there is one, is among them.
static SmallVector<Value> pickForwarded(Site &site, Block *before, Value test,
                                        Value counter) {
  SmallVector<Value> forwarded(before->getArguments());
  if (site.chance(70)) {
    forwarded = pickSeveral(site, 0, 2);
    if (site.chance(15))
      forwarded.push_back(test);
    if (site.chance(25))
      llvm::append_range(forwarded,
                         emitIf(site, test, pickSeveral(site, 1, 2)));
    if (!forwarded.empty() && site.chance(30))
      forwarded.push_back(site.chance(60) ? forwarded.back()
                                          : site.random.pick(forwarded));
    if (counter)
      forwarded.push_back(counter);
  }
  if (site.chance(60))
    site.random.shuffle(forwarded);
  return forwarded;
}

static void fillAfterRegion(Site &site, scf::WhileOp loop, Value counter) {
  scf::ConditionOp exit = loop.getConditionOp();
  Block *after = addBlock(site, loop.getAfter(), loop.getResultTypes());
  copyWitnesses(site, exit.getArgs(), after->getArguments());
  BlockScope scope(site, after);
  if (!counter) {
    site.create<scf::YieldOp>(growResults(site, loop.getInits()));
    return;
  }
  Value current = after->getArgument(llvm::find(exit.getArgs(), counter) -
                                     exit.getArgs().begin());
  if (site.chance(30)) {
    // The loop's own test again, or a near miss of it.
    auto test = exit.getCondition().getDefiningOp<arith::CmpIOp>();
    arith::CmpIPredicate predicate = site.random.pick(
        {test.getPredicate(), arith::invertPredicate(test.getPredicate())});
    bool swapped = site.chance(20);
    site.emit<arith::CmpIOp>(predicate, swapped ? test.getRhs() : current,
                             swapped ? current : test.getRhs());
    observe(site);
  }
  SmallVector<Value> next = growResults(site, loop.getInits().drop_front());
  next.insert(next.begin(),
              site.create<arith::AddIOp>(
                  current, constantInt(site, current.getType(), 1)));
  site.create<scf::YieldOp>(next);
}

static void buildWhile(Site &site) {
  SmallVector<Value> inits = pickSeveral(site, 0, 2);
  Value limit;
  if (site.chance(70)) {
    Type type = drawCounterType(site);
    inits.insert(inits.begin(), exactNumber(site, type, 0));
    limit = exactNumber(site, type, site.random.between(0, 3));
  }
  // The result types are known only once the first region is built.
  auto draft = site.create<scf::WhileOp>(TypeRange(), inits);
  Block *before =
      addBlock(site, draft.getBefore(), ValueRange(inits).getTypes());
  copyWitnesses(site, inits, before->getArguments());
  Value counter = limit ? before->getArgument(0) : Value();
  SmallVector<Value> forwarded;
  {
    BlockScope scope(site, before);
    if (site.chance(35))
      growBody(site);
    using enum arith::CmpIPredicate;
    Value test =
        counter ? site.create<arith::CmpIOp>(
                      site.random.pick({slt, slt, ult, ne}), counter, limit)
                : condition(site);
    forwarded = pickForwarded(site, before, test, counter);
    site.create<scf::ConditionOp>(test, forwarded);
  }
  auto loop =
      site.create<scf::WhileOp>(ValueRange(forwarded).getTypes(), inits);
  loop.getBefore().takeBody(draft.getBefore());
  draft.erase();
  fillAfterRegion(site, loop, counter);
  copyWitnesses(site, forwarded, loop.getResults());
  site.offer(loop.getResults());
}

void registerScfLoopRecipes(RecipeTable &table) {
  table.add({
      {"scf.for", 22, buildFor, Recipe::Nests},
      {"scf.while", 16, buildWhile, Recipe::Nests},
  });
}

} // namespace foldfuzz
