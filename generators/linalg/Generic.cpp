// Recipes for the ops whose body is written out: generic, map and reduce.
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/linalg/Linalg.h"
#include "lib/compat/Linalg.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// One of the block's arguments of this type; there is one.
static Value someArgument(BuildContext &ctx, Block *block, Type type) {
  SmallVector<Value> fitting;
  for (Value argument : block->getArguments())
    if (argument.getType() == type)
      fitting.push_back(argument);
  return ctx.chance(50) ? fitting.front() : ctx.random.pick(fitting);
}

/// Gives the op a body that passes elements on, or computes from them and from
/// its indices. Then offers its results, at times behind a cast.
static void finish(BuildContext &ctx, linalg::LinalgOp op, unsigned loops) {
  SmallVector<Type> elements;
  for (Value operand : op->getOperands())
    elements.push_back(getElementTypeOrSelf(operand));
  ArrayRef<Type> taken = elements;
  if (isa<linalg::MapOp>(*op) && !compat::mapTakesOutput(ctx.context()))
    taken = taken.drop_back();
  Block *block = addBlock(ctx, op->getRegion(0), taken);
  {
    BlockScope scope(ctx, block, BlockScope::Scalar);
    bool computes = ctx.chance(55) || taken.empty();
    if (computes && loops && ctx.chance(40)) {
      Value index = ctx.emit<linalg::IndexOp>(ctx.random.below(loops));
      ctx.concrete.setNumber(index, 0);
      offerAs(ctx, index, elements.back());
    }
    if (computes)
      growBody(ctx);
    SmallVector<Value> yielded;
    for (Type type : ArrayRef(elements).take_back(op.getNumDpsInits())) {
      Value value = computes         ? valueOfType(ctx, type)
                    : ctx.chance(15) ? newValue(ctx, type)
                                     : someArgument(ctx, block, type);
      if (computes && !taken.empty() && ctx.chance(60))
        value = emitElementwise(
                    ctx, isa<FloatType>(type) ? "arith.subf" : "arith.subi",
                    {value, someArgument(ctx, block, type)}, type)
                    ->getResult(0);
      yielded.push_back(value);
    }
    ctx.create<linalg::YieldOp>(yielded);
  }
  offerOutputs(ctx, op);
  if (op->getNumResults() && ctx.chance(ctx.policy.cast))
    emitAnyCast(ctx, ctx.random.pick(op->getResults()));
}

namespace {
/// The loops of a `linalg.generic`, and the operands that it has so far.
struct Nest {
  Sizes bounds;
  SmallVector<utils::IteratorType> iterators;
  SmallVector<AffineMap> maps;

  /// Adds the map of an operand, and returns the sizes that this must have.
  Sizes addMap(BuildContext &ctx, ArrayRef<AffineExpr> indices) {
    maps.push_back(AffineMap::get(bounds.size(), 0, indices, ctx.context()));
    Sizes last = bounds;
    for (int64_t &index : last)
      --index;
    Sizes sizes = maps.back().compose(last);
    for (int64_t &size : sizes)
      size = std::max<int64_t>(size + 1, 0);
    return sizes;
  }
};
} // namespace

/// The indices of an input: some of the loops, and rarely a constant or a sum.
static SmallVector<AffineExpr> drawIndices(BuildContext &ctx,
                                           SmallVector<AffineExpr> loops) {
  ctx.random.shuffle(loops);
  if (loops.size() > 1 && ctx.chance(15))
    loops[0] = loops[0] + loops[1];
  if (ctx.chance(40))
    loops.truncate(ctx.random.below(loops.size() + 1));
  if (ctx.chance(10))
    loops.push_back(ctx.builder.getAffineConstantExpr(0));
  return loops;
}

static void buildGeneric(BuildContext &ctx) {
  Form form = drawForm(ctx);
  Value first = someInput(ctx, form);
  Sizes sizes = ctx.concrete.sizes(first);
  // The first operand is indexed by every loop, which gives them their bounds.
  auto order = llvm::to_vector(llvm::seq<unsigned>(sizes.size()));
  if (ctx.chance(25))
    ctx.random.shuffle(order);
  Nest nest{.bounds = sizes};
  SmallVector<AffineExpr> all, parallel;
  nest.iterators.assign(sizes.size(), utils::IteratorType::parallel);
  unsigned reduces = ctx.random.pick({0, 0, 0, 50});
  for (auto [loop, size] : llvm::zip(order, sizes)) {
    nest.bounds[loop] = size;
    all.push_back(ctx.builder.getAffineDimExpr(loop));
    if (ctx.chance(reduces))
      nest.iterators[loop] = utils::IteratorType::reduction;
    else
      parallel.push_back(all.back());
  }

  // A loop that indexes two dimensions visits only a diagonal, and a constant
  // index only a face.
  if (!parallel.empty() && ctx.chance(10)) {
    AffineExpr extra = ctx.chance(60) ? ctx.random.pick(parallel)
                                      : ctx.builder.getAffineConstantExpr(0);
    all.push_back(extra);
    parallel.push_back(extra);
  }

  SmallVector<Value> inputs, outputs;
  if (reduces || ctx.chance(90)) {
    Sizes needed = nest.addMap(ctx, all);
    inputs.push_back(
        needed == sizes
            ? first
            : shapedOfSizes(ctx, form, getElementTypeOrSelf(first), needed));
  }
  for (int more = ctx.random.pick({0, 0, 1, 1, 2}); more; --more) {
    Sizes needed =
        nest.addMap(ctx, ctx.chance(55) ? all : drawIndices(ctx, all));
    Type element =
        ctx.chance(80) ? getElementTypeOrSelf(first) : drawScalarType(ctx);
    inputs.push_back(needed.empty() && ctx.chance(60)
                         ? valueOfType(ctx, element)
                         : shapedOfSizes(ctx, form, element, needed));
  }
  for (int count = ctx.random.pick({1, 1, 1, 2}); count; --count) {
    if (ctx.chance(20))
      ctx.random.shuffle(parallel);
    outputs.push_back(outputOfSizes(ctx, first, nest.addMap(ctx, parallel)));
  }
  finish(ctx,
         ctx.create<linalg::GenericOp>(resultTypesFor(outputs), inputs, outputs,
                                       nest.maps, nest.iterators),
         sizes.size());
}

static void buildMap(BuildContext &ctx) {
  Value output = someInput(ctx, drawForm(ctx));
  Sizes sizes = ctx.concrete.sizes(output);
  SmallVector<Value> inputs(ctx.random.pick({0, 1, 1, 2}));
  for (Value &input : inputs)
    input = outputOfShape(ctx, output, declaredShape(output), sizes);
  finish(ctx, ctx.create<linalg::MapOp>(inputs, output, nullptr), sizes.size());
}

static void buildReduce(BuildContext &ctx) {
  Value first = someInput(ctx, drawForm(ctx));
  Sizes sizes = ctx.concrete.sizes(first), reduced, keptShape, keptSizes;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    if (ctx.chance(55)) {
      reduced.push_back(i);
    } else {
      keptShape.push_back(declaredShape(first)[i]);
      keptSizes.push_back(size);
    }
  }
  SmallVector<Value> inputs{first}, outputs;
  if (ctx.chance(20))
    inputs.push_back(valueLike(ctx, first));
  for (Value input : inputs)
    outputs.push_back(outputOfShape(ctx, input, keptShape, keptSizes));
  finish(ctx, ctx.create<linalg::ReduceOp>(inputs, outputs, reduced, nullptr),
         sizes.size());
}

void registerLinalgGenericRecipes(RecipeTable &table) {
  table.add({
      {"linalg.generic", 20, buildGeneric},
      {"linalg.map", 3, buildMap},
      {"linalg.reduce", 3, buildReduce},
  });
}

} // namespace foldfuzz
