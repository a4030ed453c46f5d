#include "generators/core/Regions.h"

#include "generators/core/Attributes.h"
#include "generators/core/GuardsAndEffects.h"
#include "generators/core/Operands.h"
#include "generators/core/Types.h"
#include "lib/compat/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/Support/ErrorHandling.h"

namespace foldfuzz {

static const Recipe *drawRecipe(BuildContext &ctx) {
  const Policy &policy = ctx.policy;
  auto allowed = [&](const Recipe *recipe) {
    if (ctx.scalarOnly)
      return recipe->kind == Recipe::Scalar;
    return recipe->kind != Recipe::Nests || ctx.depth < policy.maxDepth;
  };
  if (ctx.lastRecipe && allowed(ctx.lastRecipe) && ctx.chance(policy.repeat))
    return ctx.lastRecipe;
  const Recipe *recipe = ctx.random.pick(policy.recipes);
  // Regions that hold nothing but more regions would compute nothing.
  bool passOver = ctx.depth && recipe->kind == Recipe::Nests && ctx.chance(60);
  if (allowed(recipe) && !passOver)
    return recipe;
  return policy.scalarRecipes.empty() ? nullptr
                                      : ctx.random.pick(policy.scalarRecipes);
}

static void build(BuildContext &ctx, const Recipe &recipe) {
  if (!llvm::is_contained(ctx.contributors, recipe.name))
    ctx.contributors.push_back(recipe.name);
  recipe.build(ctx);
}

static void buildWithGuardsAndEffects(BuildContext &ctx, const Recipe &recipe) {
  bool isPlain = !ctx.scalarOnly && recipe.kind != Recipe::Nests;
  if (isPlain && !ctx.depth && ctx.chance(ctx.policy.guarded))
    buildGuarded(ctx, [&] { build(ctx, recipe); });
  else
    build(ctx, recipe);
  if (isPlain && ctx.chance(ctx.policy.effects))
    overwrite(ctx);
}

void growOnce(BuildContext &ctx) {
  if (const Recipe *recipe = drawRecipe(ctx))
    growWith(ctx, *recipe);
}

void growWith(BuildContext &ctx, const Recipe &recipe) {
  size_t before = ctx.pool.values().size();
  buildWithGuardsAndEffects(ctx, recipe);
  ctx.lastRecipe = &recipe;
  ArrayRef<Value> values = ctx.pool.values();
  if (values.size() > before && values.back() &&
      isa<TensorType, BaseMemRefType>(values.back().getType()) &&
      ctx.chance(ctx.policy.consumer))
    growOfKind(ctx, dialectOf(values.back().getType()), Recipe::Consumer);
}

void growOfKind(BuildContext &ctx, StringRef dialectName, Recipe::Kind kind) {
  if (ctx.scalarOnly)
    return;
  SmallVector<const Recipe *> fitting;
  for (const DialectRecipes *dialect : ctx.policy.dialects)
    if (dialect->name == dialectName)
      for (const Recipe &recipe : dialect->table.rows())
        if (recipe.kind == kind)
          fitting.push_back(&recipe);
  if (fitting.empty())
    return;
  const Recipe &recipe = *ctx.random.pick(fitting);
  // The caller of a producer waits for its result.
  if (kind == Recipe::Producer)
    build(ctx, recipe);
  else
    buildWithGuardsAndEffects(ctx, recipe);
}

void growOneOf(BuildContext &ctx, std::initializer_list<StringRef> names) {
  StringRef name = ctx.random.pick(names);
  for (const DialectRecipes &dialect : allRecipes())
    if (name.starts_with(dialect.name))
      for (const Recipe &recipe : dialect.table.rows())
        if (recipe.name == name)
          return build(ctx, recipe);
  if (!compat::isAnythingLeftOut())
    llvm::reportFatalInternalError("there is no recipe " + name);
  ctx.offer(newValue(ctx, ctx.builder.getIndexType()));
}

void growBody(BuildContext &ctx) {
  for (int steps = ctx.random.pick({0, 0, 1, 1, 1, 2});
       steps && ctx.opCount < 2 * ctx.policy.ops; --steps)
    growOnce(ctx);
}

BlockScope::BlockScope(BuildContext &ctx, Block *block, Contents contents)
    : ctx(ctx), insertion(ctx.builder), outerValues(ctx.pool.values().size()),
      outerScalarOnly(ctx.scalarOnly) {
  if (!block->empty() && block->back().hasTrait<OpTrait::IsTerminator>())
    ctx.builder.setInsertionPoint(&block->back());
  else
    ctx.builder.setInsertionPointToEnd(block);
  ctx.offer(block->getArguments());
  ctx.scalarOnly |= contents == Scalar;
  ++ctx.depth;
}

BlockScope::~BlockScope() {
  --ctx.depth;
  ctx.scalarOnly = outerScalarOnly;
  ctx.pool.truncate(outerValues);
}

Block *addBlock(BuildContext &ctx, Region &region, TypeRange arguments) {
  Block *block = &region.emplaceBlock();
  for (Type type : arguments)
    block->addArgument(type, ctx.loc);
  return block;
}

SmallVector<Value> pickSeveral(BuildContext &ctx, unsigned least,
                               unsigned most) {
  SmallVector<Value> values;
  for (int64_t count = ctx.random.between(least, most); count; --count) {
    if (values.empty() || ctx.chance(55))
      values.push_back(anyValue(ctx));
    else if (Value earlier = ctx.random.pick(values); ctx.chance(35))
      values.push_back(earlier);
    else
      values.push_back(valueLike(ctx, earlier));
  }
  return values;
}

SmallVector<Value> valuesLike(BuildContext &ctx, ValueRange models) {
  SmallVector<Value> values;
  for (Value model : models)
    values.push_back(valueLike(ctx, model));
  return values;
}

void copyConcreteValues(BuildContext &ctx, ValueRange from, ValueRange to) {
  for (auto [source, target] : llvm::zip(from, to))
    ctx.concrete.copy(source, target);
}

void storeLatestScalar(BuildContext &ctx) {
  if (ctx.scalarOnly || !ctx.entry)
    return;
  Value scalar = ctx.pool.pick(ctx.random, [](Value value) {
    return isAmong(value.getType(), anyScalar);
  });
  if (!scalar)
    scalar = newConstant(ctx, drawScalarType(ctx));
  ctx.create<memref::StoreOp>(
      scalar, newArgument(ctx, MemRefType::get({}, scalar.getType())));
}

SmallVector<Value> growResults(BuildContext &ctx, ValueRange models) {
  ctx.offer(models);
  growBody(ctx);
  if (models.empty())
    storeLatestScalar(ctx);
  return valuesLike(ctx, models);
}

SmallVector<Value> growIteration(BuildContext &ctx, Value counter,
                                 ValueRange carried) {
  if (carried.empty() || ctx.chance(45))
    return growResults(ctx, carried);
  unsigned position = ctx.random.below(carried.size());
  Value total = carried[position];
  if (!isAmong(total.getType(), Integers | Indices))
    return growResults(ctx, carried);
  if (ctx.chance(40))
    offerAs(ctx, counter, total.getType());
  total = ctx.emit<arith::AddIOp>(total, valueLike(ctx, total));
  SmallVector<Value> next = valuesLike(ctx, carried);
  next[position] = total;
  return next;
}

LoopBounds drawLoopBounds(BuildContext &ctx) {
  int64_t lower = ctx.random.pick({0, 0, 0, 1, 2});
  int64_t step = ctx.random.pick({1, 1, 1, 2, 3});
  int64_t trips = ctx.random.pick({0, 1, 1, 2, 2, 2, 3, 3});
  int64_t upper = lower + trips * step - ctx.random.between(0, step - 1);
  return {lower, std::max<int64_t>(upper, 0), step};
}

LoopBounds drawWideBounds(Random &random, unsigned width, bool isUnsigned) {
  APInt lower = edgeInteger(random, width), end = edgeInteger(random, width);
  if (isUnsigned ? end.ult(lower) : end.slt(lower))
    std::swap(lower, end);
  uint64_t trips = random.pick({1, 1, 2, 3});
  uint64_t longest = llvm::maxUIntN(isUnsigned ? width : width - 1);
  uint64_t step =
      std::clamp<uint64_t>((end - lower).getZExtValue() / trips, 1, longest);
  APInt upper =
      lower + (trips * step - (random.chance(50) ? 0 : random.below(step)));
  if (random.chance(10))
    std::swap(lower, upper);
  return {lower.getSExtValue(), upper.getSExtValue(),
          llvm::SignExtend64(step, width)};
}

SmallVector<Value> resultsToKeep(BuildContext &ctx, size_t first) {
  SmallVector<Value> ends;
  for (Value value : ctx.pool.values().drop_front(first)) {
    Operation *op = value ? value.getDefiningOp() : nullptr;
    if (!value || underlyingBuffer(value).getDefiningOp<memref::AllocaOp>())
      continue;
    // Some rules wait for one result of several to be unused.
    unsigned keep = !value.use_empty()               ? 6
                    : op && op->getNumResults() == 1 ? 100
                                                     : 72;
    if (ctx.chance(keep) && !llvm::is_contained(ends, value))
      ends.push_back(value);
  }
  return ends;
}

void returnResults(BuildContext &ctx) {
  auto exit = ctx.create<func::ReturnOp>(resultsToKeep(ctx));
  cast<func::FuncOp>(ctx.entry->getParentOp())
      .setType(ctx.builder.getFunctionType(ctx.entry->getArgumentTypes(),
                                           exit.getOperandTypes()));
}

std::string freshSymbol(BuildContext &ctx, StringRef stem) {
  for (unsigned number = 0;; ++number)
    if (std::string name = (stem + Twine(number)).str();
        !ctx.module.lookupSymbol(name))
      return name;
}

Value underlyingBuffer(Value memref) {
  // Views may form a cycle in unreachable code, so the walk is bounded.
  for (int steps = 0; steps < 32; ++steps) {
    Operation *op = memref.getDefiningOp();
    if (!op || !isa<BaseMemRefType>(memref.getType()) ||
        !isa<ViewLikeOpInterface, memref::TransposeOp>(op))
      break;
    memref = op->getOperand(0);
  }
  return memref;
}

void withdrawBuffer(BuildContext &ctx, Value buffer) {
  ctx.pool.withdraw(
      [&](Value value) { return underlyingBuffer(value) == buffer; });
}

} // namespace foldfuzz
