#include "generators/core/Regions.h"

#include "generators/core/Attributes.h"
#include "generators/core/Hazards.h"
#include "generators/core/Operands.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/Support/ErrorHandling.h"

namespace foldfuzz {

static const Recipe *drawRecipe(Site &site) {
  const Policy &policy = site.policy;
  auto allowed = [&](const Recipe *recipe) {
    if (site.scalarOnly)
      return recipe->kind == Recipe::Scalar;
    return recipe->kind != Recipe::Nests || site.depth < policy.maxDepth;
  };
  if (site.lastRecipe && allowed(site.lastRecipe) && site.chance(policy.repeat))
    return site.lastRecipe;
  const Recipe *recipe = site.random.pick(policy.recipes);
  // Regions that hold nothing but more regions would compute nothing.
  bool passOver =
      site.depth && recipe->kind == Recipe::Nests && site.chance(60);
  if (allowed(recipe) && !passOver)
    return recipe;
  return policy.scalarRecipes.empty() ? nullptr
                                      : site.random.pick(policy.scalarRecipes);
}

static void build(Site &site, const Recipe &recipe) {
  if (!llvm::is_contained(site.contributors, recipe.name))
    site.contributors.push_back(recipe.name);
  recipe.build(site);
}

static void buildAmidHazards(Site &site, const Recipe &recipe) {
  bool isPlain = !site.scalarOnly && recipe.kind != Recipe::Nests;
  if (isPlain && !site.depth && site.chance(site.policy.guarded))
    buildGuarded(site, [&] { build(site, recipe); });
  else
    build(site, recipe);
  if (isPlain && site.chance(site.policy.effects))
    overwrite(site);
}

void growOnce(Site &site) {
  const Recipe *recipe = drawRecipe(site);
  if (!recipe)
    return;
  size_t before = site.pool.values().size();
  buildAmidHazards(site, *recipe);
  site.lastRecipe = recipe;
  ArrayRef<Value> values = site.pool.values();
  if (values.size() > before && values.back() &&
      isa<TensorType, BaseMemRefType>(values.back().getType()) &&
      site.chance(site.policy.probe))
    growOfKind(site, dialectOf(values.back().getType()), Recipe::Probe);
}

void growOfKind(Site &site, StringRef dialectName, Recipe::Kind kind) {
  if (site.scalarOnly)
    return;
  SmallVector<const Recipe *> fitting;
  for (const DialectRecipes *dialect : site.policy.dialects)
    if (dialect->name == dialectName)
      for (const Recipe &recipe : dialect->table.rows())
        if (recipe.kind == kind)
          fitting.push_back(&recipe);
  if (fitting.empty())
    return;
  const Recipe &recipe = *site.random.pick(fitting);
  // The caller of an origin waits for its result.
  if (kind == Recipe::Origin)
    build(site, recipe);
  else
    buildAmidHazards(site, recipe);
}

void growOneOf(Site &site, std::initializer_list<StringRef> names) {
  StringRef name = site.random.pick(names);
  for (const DialectRecipes &dialect : allRecipes())
    if (name.starts_with(dialect.name))
      for (const Recipe &recipe : dialect.table.rows())
        if (recipe.name == name)
          return build(site, recipe);
  llvm::reportFatalInternalError("there is no recipe " + name);
}

void growBody(Site &site) {
  for (int steps = site.random.pick({0, 0, 1, 1, 1, 2});
       steps && site.opCount < 2 * site.policy.ops; --steps)
    growOnce(site);
}

BlockScope::BlockScope(Site &site, Block *block, Contents contents)
    : site(site), insertion(site.builder),
      outerValues(site.pool.values().size()), outerScalarOnly(site.scalarOnly) {
  if (!block->empty() && block->back().hasTrait<OpTrait::IsTerminator>())
    site.builder.setInsertionPoint(&block->back());
  else
    site.builder.setInsertionPointToEnd(block);
  site.offer(block->getArguments());
  site.scalarOnly |= contents == Scalar;
  ++site.depth;
}

BlockScope::~BlockScope() {
  --site.depth;
  site.scalarOnly = outerScalarOnly;
  site.pool.truncate(outerValues);
}

Block *addBlock(Site &site, Region &region, TypeRange arguments) {
  Block *block = &region.emplaceBlock();
  for (Type type : arguments)
    block->addArgument(type, site.loc);
  return block;
}

SmallVector<Value> pickSeveral(Site &site, unsigned least, unsigned most) {
  SmallVector<Value> values;
  for (int64_t count = site.random.between(least, most); count; --count) {
    if (values.empty() || site.chance(55))
      values.push_back(anyValue(site));
    else if (Value earlier = site.random.pick(values); site.chance(35))
      values.push_back(earlier);
    else
      values.push_back(valueLike(site, earlier));
  }
  return values;
}

SmallVector<Value> valuesLike(Site &site, ValueRange models) {
  SmallVector<Value> values;
  for (Value model : models)
    values.push_back(valueLike(site, model));
  return values;
}

void copyWitnesses(Site &site, ValueRange from, ValueRange to) {
  for (auto [source, target] : llvm::zip(from, to))
    site.witness.copy(source, target);
}

void observe(Site &site) {
  if (site.scalarOnly || !site.entry)
    return;
  Value scalar = site.pool.pick(site.random, [](Value value) {
    return isAmong(value.getType(), anyScalar);
  });
  if (!scalar)
    scalar = newConstant(site, drawScalarType(site));
  site.create<memref::StoreOp>(
      scalar, newArgument(site, MemRefType::get({}, scalar.getType())));
}

SmallVector<Value> growResults(Site &site, ValueRange models) {
  site.offer(models);
  growBody(site);
  if (models.empty())
    observe(site);
  return valuesLike(site, models);
}

SmallVector<Value> growIteration(Site &site, Value counter,
                                 ValueRange carried) {
  if (carried.empty() || site.chance(45))
    return growResults(site, carried);
  unsigned position = site.random.below(carried.size());
  Value total = carried[position];
  if (!isAmong(total.getType(), Integers | Indices))
    return growResults(site, carried);
  if (site.chance(40))
    offerAs(site, counter, total.getType());
  total = site.emit<arith::AddIOp>(total, valueLike(site, total));
  SmallVector<Value> next = valuesLike(site, carried);
  next[position] = total;
  return next;
}

LoopBounds drawLoopBounds(Site &site) {
  int64_t lower = site.random.pick({0, 0, 0, 1, 2});
  int64_t step = site.random.pick({1, 1, 1, 2, 3});
  int64_t trips = site.random.pick({0, 1, 1, 2, 2, 2, 3, 3});
  int64_t upper = lower + trips * step - site.random.between(0, step - 1);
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

SmallVector<Value> looseEnds(Site &site, size_t first) {
  SmallVector<Value> ends;
  for (Value value : site.pool.values().drop_front(first)) {
    Operation *op = value ? value.getDefiningOp() : nullptr;
    if (!value || underlyingBuffer(value).getDefiningOp<memref::AllocaOp>())
      continue;
    // Some rules wait for one result of several to be unused.
    unsigned keep = !value.use_empty()               ? 6
                    : op && op->getNumResults() == 1 ? 100
                                                     : 72;
    if (site.chance(keep) && !llvm::is_contained(ends, value))
      ends.push_back(value);
  }
  return ends;
}

void returnLooseEnds(Site &site) {
  auto exit = site.create<func::ReturnOp>(looseEnds(site));
  cast<func::FuncOp>(site.entry->getParentOp())
      .setType(site.builder.getFunctionType(site.entry->getArgumentTypes(),
                                            exit.getOperandTypes()));
}

std::string freshSymbol(Site &site, StringRef stem) {
  for (unsigned number = 0;; ++number)
    if (std::string name = (stem + Twine(number)).str();
        !site.module.lookupSymbol(name))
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

void retire(Site &site, Value buffer) {
  site.pool.withdraw(
      [&](Value value) { return underlyingBuffer(value) == buffer; });
}

} // namespace foldfuzz
