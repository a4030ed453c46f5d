// Recipes for `scf.parallel` and `scf.forall`. Each iteration writes only at
// its own indices, so that there are no races.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Slices.h"
#include "generators/core/Types.h"
#include "generators/scf/Scf.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

namespace {
/// The iterations of a loop nest, in the witness run.
struct Space {
  Space(Site &site, unsigned rank) {
    for (; rank; --rank) {
      LoopBounds bounds = drawLoopBounds(site);
      lower.push_back(bounds.lower);
      upper.push_back(bounds.upper);
      steps.push_back(bounds.step);
      extents.push_back(std::max<int64_t>(bounds.upper, 1));
    }
  }

  void setCounters(Site &site, ValueRange counters) const {
    for (auto [counter, first] : llvm::zip(counters, lower))
      site.witness.setNumber(counter, first);
  }

  Sizes lower, upper, steps;
  /// The sizes of a buffer that the counters can index.
  Sizes extents;
};
} // namespace

static Value elementAt(Site &site, ValueRange counters, Type type) {
  if (site.chance(70))
    offerAs(site, site.random.pick(counters), type);
  growBody(site);
  return valueOfType(site, type);
}

static void storeAt(Site &site, Value buffer, ValueRange counters) {
  site.create<memref::StoreOp>(
      elementAt(site, counters, getElementTypeOrSelf(buffer)), buffer,
      counters);
}

static Value newBuffer(Site &site, const Space &space) {
  return memRefOfSizes(site, drawElementType(site), space.extents);
}

/// The verifier rejects a step that is an illegal constant, but not one that
/// folds to it.
static SmallVector<Value> stepOperands(Site &site, ArrayRef<int64_t> numbers) {
  SmallVector<Value> steps = indexOperands(site, numbers);
  for (Value &step : steps)
    if (getConstantIntValue(step).value_or(1) <= 0)
      step = site.create<arith::AddIOp>(step,
                                        constantInt(site, step.getType(), 0));
  return steps;
}

static void reduceInto(Site &site, ValueRange counters, ValueRange inits) {
  SmallVector<Value> operands;
  for (Value init : inits)
    operands.push_back(elementAt(site, counters, init.getType()));
  auto reduce = site.create<scf::ReduceOp>(operands);
  for (Region &region : reduce.getReductions()) {
    BlockScope scope(site, &region.front());
    Value lhs = region.getArgument(0), rhs = region.getArgument(1);
    site.create<scf::ReduceReturnOp>(
        site.chance(60) ? Value(site.create<arith::AddIOp>(lhs, rhs))
                        : site.create<arith::MaxSIOp>(lhs, rhs));
  }
}

static void buildParallel(Site &site) {
  unsigned rank = site.random.pick({1, 2, 2, 3});
  Space space(site, rank);
  SmallVector<Value> lower = indexOperands(site, space.lower),
                     upper = indexOperands(site, space.upper),
                     steps = stepOperands(site, space.steps), inits;
  for (int count = site.random.pick({0, 0, 1, 2}); count; --count)
    inits.push_back(
        valueOfType(site, drawScalarType(site, Integers | Indices)));
  Value buffer = inits.empty() ? newBuffer(site, space) : Value();

  SmallVector<Value> counters;
  // One loop over `count` more dimensions.
  auto createLoop = [&](unsigned count) {
    auto next = [&](ValueRange all) {
      return all.slice(counters.size(), count);
    };
    auto loop = site.create<scf::ParallelOp>(next(lower), next(upper),
                                             next(steps), inits);
    llvm::append_range(counters, loop.getInductionVars());
    space.setCounters(site, counters);
    return loop;
  };
  unsigned outerRank = buffer ? site.random.between(1, rank) : rank;
  scf::ParallelOp outer = createLoop(outerRank);
  {
    BlockScope scope(site, outer.getBody(), BlockScope::Scalar);
    std::optional<BlockScope> nested;
    if (outerRank < rank)
      nested.emplace(site, createLoop(rank - outerRank).getBody());
    if (buffer)
      storeAt(site, buffer, counters);
    else
      reduceInto(site, counters, inits);
  }
  site.offer(outer.getResults());
}

/// The part of `shared` that the iteration at `counters` owns.
static Slice ownSlice(Site &site, Value shared, ValueRange counters) {
  Slice slice{.extents = site.witness.sizes(shared)};
  unsigned drop = site.random.pick({0, 0, 50});
  for (auto [i, extent] : llvm::enumerate(slice.extents)) {
    bool owned = i < counters.size();
    extent = owned ? 1 : extent;
    slice.offsets.push_back(owned ? counters[i] : mixedIndex(site, 0));
    slice.sizes.push_back(mixedIndex(site, extent));
    slice.strides.push_back(mixedIndex(site, 1));
    slice.dropped.push_back(owned && isa<Attribute>(slice.sizes.back()) &&
                            site.chance(drop));
  }
  return slice;
}

static void writeOwnSlice(Site &site, scf::ForallOp loop, Value shared) {
  Slice slice = ownSlice(site, shared, loop.getInductionVars());
  Value source;
  if (site.chance(25)) {
    auto type = cast<RankedTensorType>(shared.getType());
    source = site.create<tensor::ExtractSliceOp>(
        reshapedType(site, type, slice.shape()), shared, slice.offsets,
        slice.sizes, slice.strides);
  } else {
    source = sliceSource(site, slice, shared);
  }
  OpBuilder::InsertionGuard guard(site.builder);
  site.builder.setInsertionPointToEnd(loop.getTerminator().getBody());
  site.create<tensor::ParallelInsertSliceOp>(source, shared, slice.offsets,
                                             slice.sizes, slice.strides);
}

static void buildForall(Site &site) {
  Space space(site, site.random.between(1, 2));

  SmallVector<OpFoldResult> lower = mixedIndices(site, space.lower),
                            upper = mixedIndices(site, space.upper),
                            steps = mixedIndices(site, space.steps);
  SmallVector<Value> outputs;
  for (int count = site.random.pick({0, 1, 1, 2, 2}); count; --count) {
    Sizes sizes = space.extents;
    if (site.chance(50))
      sizes.push_back(site.random.between(1, 4));
    // A rule that mixes up two outputs of one type leaves valid IR.
    outputs.push_back(!outputs.empty() && site.chance(50)
                          ? newValue(site, outputs.back().getType(),
                                     site.witness.sizes(outputs.back()))
                          : tensorOfSizes(site, drawElementType(site), sizes));
  }
  Value buffer = outputs.empty() ? newBuffer(site, space) : Value();

  auto loop = site.create<scf::ForallOp>(lower, upper, steps, outputs,
                                         /*mapping=*/std::nullopt);
  space.setCounters(site, loop.getInductionVars());
  copyWitnesses(site, outputs, loop.getRegionOutArgs());
  copyWitnesses(site, outputs, loop.getResults());
  {
    BlockScope scope(site, loop.getBody(), BlockScope::Scalar);
    if (buffer)
      storeAt(site, buffer, loop.getInductionVars());
    // Other iterations write to the shared tensors, so they are not for
    // reading.
    site.pool.withdraw([&](Value value) {
      return llvm::is_contained(loop.getRegionOutArgs(), value);
    });
    auto written = llvm::to_vector(loop.getRegionOutArgs());
    site.random.shuffle(written);
    for (Value shared : written)
      if (site.chance(85))
        writeOwnSlice(site, loop, shared);
  }
  site.offer(loop.getResults());
  if (!outputs.empty() && site.chance(20))
    site.offer(sizeOf(site, site.random.pick(loop.getResults()), 0));
}

void registerScfParallelRecipes(RecipeTable &table) {
  table.add({
      {"scf.parallel", 7, buildParallel, Recipe::Nests},
      {"scf.forall", 11, buildForall, Recipe::Nests},
  });
}

} // namespace foldfuzz
