// Recipes for `cf`: a random graph of blocks, put in at the insertion point.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Types.h"
#include "lib/compat/AbsentOp.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

namespace {

enum class Exit : uint8_t { Jump, Branch, Switch, Unreachable };

struct Node {
  Exit exit = Exit::Jump;
  /// A switch's default comes first.
  SmallVector<unsigned, 4> successors;
  /// A bit for each node that every path from the first one to here visits.
  /// They are all set if there is no such path.
  unsigned dominators = ~0u;
  Block *block = nullptr;
  /// What the block's arguments are like.
  SmallVector<Value> models;
  /// The values that it offers to the nodes which it dominates.
  SmallVector<Value> values;
};

/// Control enters at the first node, and goes on from the last.
using Graph = SmallVector<Node, 8>;

} // namespace

static void findDominators(Graph &graph) {
  graph[0].dominators = 1;
  for (size_t round = 0; round < graph.size(); ++round)
    for (Node &node : graph)
      for (unsigned next : node.successors)
        graph[next].dominators &= node.dominators | 1u << next;
}

static Graph drawGraph(BuildContext &ctx) {
  Random &random = ctx.random;
  unsigned last = random.pick({1, 2, 2, 3, 3, 4, 4, 5});
  unsigned switches = random.pick({0, 0, 35, 80}),
           loops = random.pick({0, 45, 60});
  constexpr bool canStop = compat::has<ub::UnreachableOp>;
  Graph graph(last + 1);
  for (unsigned i = 0; i < last; ++i) {
    Node &node = graph[i];
    node.exit = i && canStop && random.chance(4) ? Exit::Unreachable
                : random.chance(i ? 40 : 10)     ? Exit::Jump
                : random.chance(switches)        ? Exit::Switch
                                                 : Exit::Branch;
    unsigned count = node.exit == Exit::Switch        ? random.between(1, 4)
                     : node.exit == Exit::Unreachable ? 0
                     : node.exit == Exit::Branch      ? 2
                                                      : 1;
    for (unsigned edge = 0; edge < count; ++edge) {
      // A branch or a switch always has a way forward.
      bool back = i && (edge || count == 1) &&
                  random.chance(count == 1 && i + 1 < last ? loops
                                : count == 1               ? loops / 2
                                                           : loops);
      node.successors.push_back(back ? random.between(1, i)
                                : edge == 0 && random.chance(65)
                                    ? i + 1
                                    : random.between(i + 1, last));
    }
    random.shuffle(node.successors);
  }
  findDominators(graph);
  return graph;
}

/// Ends a block. Rules look at a second branch on what an earlier one tested,
/// so most blocks test `sharedTest` or `sharedFlag`.
static void buildExit(BuildContext &ctx, const Graph &graph, const Node &node,
                      Value sharedTest, Value sharedFlag) {
  SmallVector<Block *> targets;
  SmallVector<SmallVector<Value>> operands;
  for (unsigned next : node.successors) {
    auto *same = llvm::find(targets, graph[next].block);
    operands.push_back(
        same != targets.end() && ctx.chance(50)
            ? SmallVector<Value>(operands[same - targets.begin()])
            : valuesLike(ctx, graph[next].models));
    targets.push_back(graph[next].block);
  }
  switch (node.exit) {
  case Exit::Unreachable:
    ++ctx.opCount;
    ctx.builder.create(OperationState(ctx.loc, "ub.unreachable"));
    return;
  case Exit::Jump:
    ctx.create<cf::BranchOp>(targets[0], operands[0]);
    return;
  case Exit::Branch: {
    Value test = sharedTest ? sharedTest : condition(ctx);
    SmallVector<int32_t> weights;
    if (ctx.chance(8))
      weights = {3, 1};
    ctx.create<cf::CondBranchOp>(test, targets[0], operands[0], targets[1],
                                 operands[1], weights);
    return;
  }
  case Exit::Switch:
    break;
  }
  unsigned width = sharedFlag.getType().getIntOrFloatBitWidth();
  SmallVector<APInt> cases;
  // MLIR cannot parse a negative 64-bit case as it prints it, nor one result of
  // several as an operand of the default.
  for (int64_t number : {0, 1, 2, width < 64 ? -1 : 3})
    cases.emplace_back(width, number, /*isSigned=*/true);
  for (Value &operand : operands[0])
    if (isOneOfSeveralResults(operand))
      operand = newValue(ctx, operand.getType(), ctx.concrete.sizes(operand));
  ctx.random.shuffle(cases);
  cases.truncate(targets.size() - 1);
  SmallVector<ValueRange> caseOperands(operands.begin() + 1, operands.end());
  ctx.create<cf::SwitchOp>(ctx.chance(80) ? sharedFlag
                                          : valueLike(ctx, sharedFlag),
                           targets[0], operands[0], ArrayRef(cases),
                           BlockRange(targets).drop_front(), caseOperands);
}

/// Where nothing reaches, an op may even use its own result.
static void tieKnot(BuildContext &ctx, Block *unreachable) {
  for (Operation &op : *unreachable)
    if (op.hasTrait<OpTrait::SameOperandsAndResultType>() &&
        op.getNumOperands() && op.getNumResults() && ctx.chance(30))
      op.setOperand(ctx.random.below(op.getNumOperands()), op.getResult(0));
}

/// A value for switches, wide enough for their cases to differ.
static Value switchFlag(BuildContext &ctx) {
  Type type = drawScalarType(ctx, Integers);
  unsigned width = type.getIntOrFloatBitWidth();
  if (width < 3 || width > 64)
    type = ctx.builder.getI32Type();
  return ctx.chance(20) ? constantInt(ctx, type, ctx.random.between(-1, 3))
                        : valueOfType(ctx, type);
}

/// Advances a counter that a block carries, or draws any recipe.
static void growBlock(BuildContext &ctx, Value test) {
  Value counter = ctx.pool.pick(ctx.random, [&](Value value) {
    return isa<BlockArgument>(value) &&
           !value.getParentBlock()->isEntryBlock() &&
           isAmong(value.getType(), Integers | Indices);
  });
  if (counter && ctx.chance(45)) {
    ctx.emit<arith::AddIOp>(counter, newConstant(ctx, counter.getType()));
    return;
  }
  if (test && ctx.chance(20))
    ctx.offer(test);
  growOnce(ctx);
  if (ctx.chance(20))
    storeLatestScalar(ctx);
}

/// `grow` fills a block, and is given the condition that most branches test.
static void
emitGraph(BuildContext &ctx,
          function_ref<void(BuildContext &, Value)> grow = growBlock) {
  Graph graph = drawGraph(ctx);
  auto hasExit = [&](Exit exit) {
    return llvm::any_of(graph, [&](Node &node) { return node.exit == exit; });
  };
  SmallVector<Value> models = pickSeveral(ctx, 1, 2);
  Value test, flag = hasExit(Exit::Switch) ? switchFlag(ctx) : Value();
  if (hasExit(Exit::Branch))
    test = ctx.chance(30) ? newConstant(ctx, ctx.builder.getI1Type())
                          : condition(ctx);

  Block *head = graph[0].block = ctx.builder.getInsertionBlock();
  Block *tail = head->splitBlock(ctx.builder.getInsertionPoint());
  for (Node &node : llvm::drop_begin(graph)) {
    bool isLast = &node == &graph.back();
    node.block = isLast ? tail : ctx.builder.createBlock(tail);
    if (ctx.chance(isLast ? 90 : 55))
      node.models = models;
    for (Value model : node.models)
      ctx.concrete.copy(model,
                        node.block->addArgument(model.getType(), ctx.loc));
  }

  size_t outerValues = ctx.pool.values().size();
  for (auto [i, node] : llvm::enumerate(graph)) {
    bool reachable = node.dominators != ~0u;
    ctx.pool.truncate(outerValues);
    for (unsigned before = 0; reachable && before < i; ++before)
      if (node.dominators >> before & 1)
        ctx.offer(graph[before].values);
    size_t inherited = ctx.pool.values().size();
    if (i)
      ctx.offer(node.block->getArguments());
    if (node.block == tail)
      break;

    ctx.builder.setInsertionPointToEnd(node.block);
    llvm::SaveAndRestore deeper(ctx.depth, ctx.depth + 1);
    if (i && ctx.chance(65))
      grow(ctx, test);
    bool sharesTest = ctx.chance(i ? 40 : 90);
    buildExit(ctx, graph, node, sharesTest ? test : Value(), flag);
    if (!reachable)
      tieKnot(ctx, node.block);
    llvm::copy_if(ctx.pool.values().drop_front(inherited),
                  std::back_inserter(node.values),
                  [](Value value) { return static_cast<bool>(value); });
  }
  ctx.builder.setInsertionPointToStart(tail);
}

static void buildAssert(BuildContext &ctx) {
  ctx.create<cf::AssertOp>(ctx.chance(50)
                               ? constantInt(ctx, ctx.builder.getI1Type(), 1)
                               : condition(ctx),
                           "holds");
}

static void buildGraph(BuildContext &ctx) {
  bool takesBlocks = isa<func::FuncOp, scf::ExecuteRegionOp>(
      ctx.builder.getInsertionBlock()->getParentOp());
  bool mayWrap = ctx.policy.allows("scf");
  if (takesBlocks && !(mayWrap && ctx.chance(12)))
    return emitGraph(ctx);
  if (!mayWrap)
    return buildAssert(ctx);
  SmallVector<Value> models = pickSeveral(ctx, 1, 2);
  auto wrapper = ctx.create<scf::ExecuteRegionOp>(ValueRange(models).getTypes(),
                                                  ValueRange());
  {
    BlockScope scope(ctx, addBlock(ctx, wrapper.getRegion()));
    ctx.offer(models);
    emitGraph(ctx);
    ctx.create<scf::YieldOp>(valuesLike(ctx, models));
  }
  copyConcreteValues(ctx, models, wrapper.getResults());
  ctx.offer(wrapper.getResults());
}

static bool isInFunctionBody(BuildContext &ctx) {
  return isa<func::FuncOp>(ctx.builder.getInsertionBlock()->getParentOp());
}

/// A loop of a few trips, which does with its counter what any recipe does with
/// an index. Every result of the body is carried out of the last trip.
static void buildLoop(BuildContext &ctx) {
  if (!isInFunctionBody(ctx))
    return buildGraph(ctx);
  Type index = ctx.builder.getIndexType();
  Value first = constantInt(ctx, index, 0), one = constantInt(ctx, index, 1);
  Value end = constantInt(ctx, index, ctx.random.pick({1, 2, 2, 3}));
  Block *head = ctx.builder.getInsertionBlock();
  Block *tail = head->splitBlock(ctx.builder.getInsertionPoint());
  Block *body = ctx.builder.createBlock(tail, index, ctx.loc);
  Value counter = body->getArgument(0);
  ctx.builder.setInsertionPointToEnd(head);
  ctx.create<cf::BranchOp>(body, first);
  ctx.builder.setInsertionPointToEnd(body);
  ctx.concrete.setNumber(counter, 0);
  ctx.offer(counter);
  {
    llvm::SaveAndRestore deeper(ctx.depth, ctx.policy.maxDepth);
    for (int count = ctx.random.between(1, 3); count; --count)
      growOneOf(ctx, {"tensor.extract", "tensor.insert", "tensor.dim",
                      "tensor.extract_slice", "memref.load", "memref.subview",
                      "vector.extract", "vector.insert", "vector.create_mask",
                      "vector.transfer", "affine.apply", "affine.digits"});
    if (ctx.chance(30))
      growOnce(ctx);
  }
  Value next = ctx.create<arith::AddIOp>(counter, one);
  ctx.create<cf::CondBranchOp>(
      ctx.create<arith::CmpIOp>(arith::CmpIPredicate::ult, next, end), body,
      next, tail, ValueRange());
  ctx.builder.setInsertionPointToStart(tail);
}

/// Variables on the stack, which are read and written at constant indices.
static void buildVariables(BuildContext &ctx) {
  Sizes shape = ctx.random.pick<Sizes>({{}, {}, {}, {1}, {2}, {3}, {2, 2}});
  if (ctx.chance(3))
    for (int64_t &size : shape)
      size = int64_t(1) << ctx.random.pick({16, 32, 62});
  auto type = MemRefType::get(shape, drawScalarType(ctx));
  SmallVector<Value, 2> variables(ctx.random.pick({1, 1, 2}));
  auto at = [&] {
    return llvm::map_to_vector(shape, [&](int64_t size) {
      return constantInt(ctx, ctx.builder.getIndexType(),
                         ctx.random.below(std::min<int64_t>(size, 2)));
    });
  };
  auto write = [&](Value variable) {
    Value value = valueOfType(ctx, type.getElementType());
    ctx.create<memref::StoreOp>(value, variable, at());
  };
  auto read = [&](Value variable) { ctx.emit<memref::LoadOp>(variable, at()); };
  auto access = [&](BuildContext &, Value) {
    if (ctx.chance(50))
      read(ctx.random.pick(variables));
    write(ctx.random.pick(variables));
  };
  for (Value &variable : variables) {
    variable = ctx.create<memref::AllocaOp>(type);
    if (ctx.chance(85))
      write(variable);
  }
  if (isInFunctionBody(ctx) && ctx.chance(70))
    emitGraph(ctx, access);
  else
    access(ctx, {});
  llvm::for_each(variables, read);
}

void registerControlFlowRecipes(RecipeTable &table) {
  table.add({
      {"cf.graph", 20, buildGraph, Recipe::Nests},
      {"cf.assert", 1, buildAssert},
      {"cf.loop", 0, buildLoop, Recipe::Nests},
      {"cf.variables", 0, buildVariables, Recipe::Nests},
  });
}

} // namespace foldfuzz
