// Recipes for the ops whose body is written out: generic, map and reduce.
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/linalg/Linalg.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// One of the block's arguments of this type; there is one.
static Value someArgument(Site &site, Block *block, Type type) {
  SmallVector<Value> fitting;
  for (Value argument : block->getArguments())
    if (argument.getType() == type)
      fitting.push_back(argument);
  return site.chance(50) ? fitting.front() : site.random.pick(fitting);
}

/// Gives the op a body that passes elements on, or computes from them and from
/// its indices. Then offers its results, at times behind a cast.
static void finish(Site &site, linalg::LinalgOp op, unsigned loops) {
  SmallVector<Type> elements;
  for (Value operand : op->getOperands())
    elements.push_back(getElementTypeOrSelf(operand));
  Block *block = addBlock(site, op->getRegion(0), elements);
  {
    BlockScope scope(site, block, BlockScope::Scalar);
    bool computes = site.chance(55);
    if (computes && loops && site.chance(40)) {
      Value index = site.emit<linalg::IndexOp>(site.random.below(loops));
      site.witness.setNumber(index, 0);
      offerAs(site, index, elements.back());
    }
    if (computes)
      growBody(site);
    SmallVector<Value> yielded;
    for (Type type : ArrayRef(elements).take_back(op.getNumDpsInits())) {
      Value value = computes          ? valueOfType(site, type)
                    : site.chance(15) ? newValue(site, type)
                                      : someArgument(site, block, type);
      if (computes && site.chance(60))
        value = emitElementwise(
                    site, isa<FloatType>(type) ? "arith.subf" : "arith.subi",
                    {value, someArgument(site, block, type)}, type)
                    ->getResult(0);
      yielded.push_back(value);
    }
    site.create<linalg::YieldOp>(yielded);
  }
  offerOutputs(site, op);
  if (op->getNumResults() && site.chance(site.policy.cast))
    emitAnyCast(site, site.random.pick(op->getResults()));
}

namespace {
/// The loops of a `linalg.generic`, and the operands that it has so far.
struct Nest {
  Sizes bounds;
  SmallVector<utils::IteratorType> iterators;
  SmallVector<AffineMap> maps;

  /// Adds the map of an operand, and returns the sizes that this must have.
  Sizes addMap(Site &site, ArrayRef<AffineExpr> indices) {
    maps.push_back(AffineMap::get(bounds.size(), 0, indices, site.context()));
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
static SmallVector<AffineExpr> drawIndices(Site &site,
                                           SmallVector<AffineExpr> loops) {
  site.random.shuffle(loops);
  if (loops.size() > 1 && site.chance(15))
    loops[0] = loops[0] + loops[1];
  if (site.chance(40))
    loops.truncate(site.random.below(loops.size() + 1));
  if (site.chance(10))
    loops.push_back(site.builder.getAffineConstantExpr(0));
  return loops;
}

static void buildGeneric(Site &site) {
  Form form = drawForm(site);
  Value first = someInput(site, form);
  Sizes sizes = site.witness.sizes(first);
  // The first operand is indexed by every loop, which gives them their bounds.
  auto order = llvm::to_vector(llvm::seq<unsigned>(sizes.size()));
  if (site.chance(25))
    site.random.shuffle(order);
  Nest nest{.bounds = sizes};
  SmallVector<AffineExpr> all, parallel;
  nest.iterators.assign(sizes.size(), utils::IteratorType::parallel);
  unsigned reduces = site.random.pick({0, 0, 0, 50});
  for (auto [loop, size] : llvm::zip(order, sizes)) {
    nest.bounds[loop] = size;
    all.push_back(site.builder.getAffineDimExpr(loop));
    if (site.chance(reduces))
      nest.iterators[loop] = utils::IteratorType::reduction;
    else
      parallel.push_back(all.back());
  }

  // A loop that indexes two dimensions visits only a diagonal, and a constant
  // index only a face.
  if (!parallel.empty() && site.chance(10)) {
    AffineExpr extra = site.chance(60) ? site.random.pick(parallel)
                                       : site.builder.getAffineConstantExpr(0);
    all.push_back(extra);
    parallel.push_back(extra);
  }

  SmallVector<Value> inputs, outputs;
  if (reduces || site.chance(90)) {
    Sizes needed = nest.addMap(site, all);
    inputs.push_back(
        needed == sizes
            ? first
            : shapedOfSizes(site, form, getElementTypeOrSelf(first), needed));
  }
  for (int more = site.random.pick({0, 0, 1, 1, 2}); more; --more) {
    Sizes needed =
        nest.addMap(site, site.chance(55) ? all : drawIndices(site, all));
    Type element =
        site.chance(80) ? getElementTypeOrSelf(first) : drawScalarType(site);
    inputs.push_back(needed.empty() && site.chance(60)
                         ? valueOfType(site, element)
                         : shapedOfSizes(site, form, element, needed));
  }
  for (int count = site.random.pick({1, 1, 1, 2}); count; --count) {
    if (site.chance(20))
      site.random.shuffle(parallel);
    outputs.push_back(outputOfSizes(site, first, nest.addMap(site, parallel)));
  }
  finish(site,
         site.create<linalg::GenericOp>(resultTypesFor(outputs), inputs,
                                        outputs, nest.maps, nest.iterators),
         sizes.size());
}

static void buildMap(Site &site) {
  Value output = someInput(site, drawForm(site));
  Sizes sizes = site.witness.sizes(output);
  SmallVector<Value> inputs(site.random.pick({0, 1, 1, 2}));
  for (Value &input : inputs)
    input = outputOfShape(site, output, declaredShape(output), sizes);
  finish(site, site.create<linalg::MapOp>(inputs, output, nullptr),
         sizes.size());
}

static void buildReduce(Site &site) {
  Value first = someInput(site, drawForm(site));
  Sizes sizes = site.witness.sizes(first), reduced, keptShape, keptSizes;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    if (site.chance(55)) {
      reduced.push_back(i);
    } else {
      keptShape.push_back(declaredShape(first)[i]);
      keptSizes.push_back(size);
    }
  }
  SmallVector<Value> inputs{first}, outputs;
  if (site.chance(20))
    inputs.push_back(valueLike(site, first));
  for (Value input : inputs)
    outputs.push_back(outputOfShape(site, input, keptShape, keptSizes));
  finish(site, site.create<linalg::ReduceOp>(inputs, outputs, reduced, nullptr),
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
