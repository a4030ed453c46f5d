// Recipes for `cf`: a random graph of blocks, put in at the insertion point.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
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

static Graph drawGraph(Site &site) {
  Random &random = site.random;
  unsigned last = random.pick({1, 2, 2, 3, 3, 4, 4, 5});
  unsigned switches = random.pick({0, 0, 35, 80}),
           loops = random.pick({0, 45, 60});
  Graph graph(last + 1);
  for (unsigned i = 0; i < last; ++i) {
    Node &node = graph[i];
    node.exit = i && random.chance(4)        ? Exit::Unreachable
                : random.chance(i ? 40 : 10) ? Exit::Jump
                : random.chance(switches)    ? Exit::Switch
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
static void buildExit(Site &site, const Graph &graph, const Node &node,
                      Value sharedTest, Value sharedFlag) {
  SmallVector<Block *> targets;
  SmallVector<SmallVector<Value>> operands;
  for (unsigned next : node.successors) {
    auto *same = llvm::find(targets, graph[next].block);
    operands.push_back(
        same != targets.end() && site.chance(50)
            ? SmallVector<Value>(operands[same - targets.begin()])
            : valuesLike(site, graph[next].models));
    targets.push_back(graph[next].block);
  }
  switch (node.exit) {
  case Exit::Unreachable:
    site.create<ub::UnreachableOp>();
    return;
  case Exit::Jump:
    site.create<cf::BranchOp>(targets[0], operands[0]);
    return;
  case Exit::Branch: {
    Value test = sharedTest ? sharedTest : condition(site);
    SmallVector<int32_t> weights;
    if (site.chance(8))
      weights = {3, 1};
    site.create<cf::CondBranchOp>(test, targets[0], operands[0], targets[1],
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
      operand = newValue(site, operand.getType(), site.witness.sizes(operand));
  site.random.shuffle(cases);
  cases.truncate(targets.size() - 1);
  SmallVector<ValueRange> caseOperands(operands.begin() + 1, operands.end());
  site.create<cf::SwitchOp>(site.chance(80) ? sharedFlag
                                            : valueLike(site, sharedFlag),
                            targets[0], operands[0], ArrayRef(cases),
                            BlockRange(targets).drop_front(), caseOperands);
}

/// Where nothing reaches, an op may even use its own result.
static void tieKnot(Site &site, Block *unreachable) {
  for (Operation &op : *unreachable)
    if (op.hasTrait<OpTrait::SameOperandsAndResultType>() &&
        op.getNumOperands() && op.getNumResults() && site.chance(30))
      op.setOperand(site.random.below(op.getNumOperands()), op.getResult(0));
}

/// A value for switches, wide enough for their cases to differ.
static Value switchFlag(Site &site) {
  Type type = drawScalarType(site, Integers);
  unsigned width = type.getIntOrFloatBitWidth();
  if (width < 3 || width > 64)
    type = site.builder.getI32Type();
  return site.chance(20) ? constantInt(site, type, site.random.between(-1, 3))
                         : valueOfType(site, type);
}

/// Advances a counter that a block carries, or draws any recipe.
static void growBlock(Site &site, Value test) {
  Value counter = site.pool.pick(site.random, [&](Value value) {
    return isa<BlockArgument>(value) &&
           !value.getParentBlock()->isEntryBlock() &&
           isAmong(value.getType(), Integers | Indices);
  });
  if (counter && site.chance(45)) {
    site.emit<arith::AddIOp>(counter, newConstant(site, counter.getType()));
    return;
  }
  if (test && site.chance(20))
    site.offer(test);
  growOnce(site);
  if (site.chance(20))
    observe(site);
}

static void emitGraph(Site &site) {
  Graph graph = drawGraph(site);
  auto hasExit = [&](Exit exit) {
    return llvm::any_of(graph, [&](Node &node) { return node.exit == exit; });
  };
  SmallVector<Value> models = pickSeveral(site, 1, 2);
  Value test, flag = hasExit(Exit::Switch) ? switchFlag(site) : Value();
  if (hasExit(Exit::Branch))
    test = site.chance(30) ? newConstant(site, site.builder.getI1Type())
                           : condition(site);

  Block *head = graph[0].block = site.builder.getInsertionBlock();
  Block *tail = head->splitBlock(site.builder.getInsertionPoint());
  for (Node &node : llvm::drop_begin(graph)) {
    bool isLast = &node == &graph.back();
    node.block = isLast ? tail : site.builder.createBlock(tail);
    if (site.chance(isLast ? 90 : 55))
      node.models = models;
    for (Value model : node.models)
      site.witness.copy(model,
                        node.block->addArgument(model.getType(), site.loc));
  }

  size_t outerValues = site.pool.values().size();
  for (auto [i, node] : llvm::enumerate(graph)) {
    bool reachable = node.dominators != ~0u;
    site.pool.truncate(outerValues);
    for (unsigned before = 0; reachable && before < i; ++before)
      if (node.dominators >> before & 1)
        site.offer(graph[before].values);
    size_t inherited = site.pool.values().size();
    if (i)
      site.offer(node.block->getArguments());
    if (node.block == tail)
      break;

    site.builder.setInsertionPointToEnd(node.block);
    llvm::SaveAndRestore deeper(site.depth, site.depth + 1);
    if (i && site.chance(65))
      growBlock(site, test);
    bool sharesTest = site.chance(i ? 40 : 90);
    buildExit(site, graph, node, sharesTest ? test : Value(), flag);
    if (!reachable)
      tieKnot(site, node.block);
    llvm::copy_if(site.pool.values().drop_front(inherited),
                  std::back_inserter(node.values),
                  [](Value value) { return static_cast<bool>(value); });
  }
  site.builder.setInsertionPointToStart(tail);
}

static void buildAssert(Site &site) {
  site.create<cf::AssertOp>(site.chance(50)
                                ? constantInt(site, site.builder.getI1Type(), 1)
                                : condition(site),
                            "holds");
}

static void buildGraph(Site &site) {
  bool takesBlocks = isa<func::FuncOp, scf::ExecuteRegionOp>(
      site.builder.getInsertionBlock()->getParentOp());
  bool mayWrap = site.policy.allows("scf");
  if (takesBlocks && !(mayWrap && site.chance(12)))
    return emitGraph(site);
  if (!mayWrap)
    return buildAssert(site);
  SmallVector<Value> models = pickSeveral(site, 1, 2);
  auto wrapper =
      site.create<scf::ExecuteRegionOp>(ValueRange(models).getTypes(), false);
  {
    BlockScope scope(site, addBlock(site, wrapper.getRegion()));
    site.offer(models);
    emitGraph(site);
    site.create<scf::YieldOp>(valuesLike(site, models));
  }
  copyWitnesses(site, models, wrapper.getResults());
  site.offer(wrapper.getResults());
}

void registerControlFlowRecipes(RecipeTable &table) {
  table.add({
      {"cf.graph", 20, buildGraph, Recipe::Nests},
      {"cf.assert", 1, buildAssert},
  });
}

} // namespace foldfuzz
