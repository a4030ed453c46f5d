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
/// The iterations of a loop nest, in the concrete run.
struct Space {
  Space(BuildContext &ctx, unsigned rank) {
    for (; rank; --rank) {
      LoopBounds bounds = drawLoopBounds(ctx);
      lower.push_back(bounds.lower);
      upper.push_back(bounds.upper);
      steps.push_back(bounds.step);
      extents.push_back(std::max<int64_t>(bounds.upper, 1));
    }
  }

  void setCounters(BuildContext &ctx, ValueRange counters) const {
    for (auto [counter, first] : llvm::zip(counters, lower))
      ctx.concrete.setNumber(counter, first);
  }

  Sizes lower, upper, steps;
  /// The sizes of a buffer that the counters can index.
  Sizes extents;
};
} // namespace

static Value elementAt(BuildContext &ctx, ValueRange counters, Type type) {
  if (ctx.chance(70))
    offerAs(ctx, ctx.random.pick(counters), type);
  growBody(ctx);
  return valueOfType(ctx, type);
}

static void storeAt(BuildContext &ctx, Value buffer, ValueRange counters) {
  ctx.create<memref::StoreOp>(
      elementAt(ctx, counters, getElementTypeOrSelf(buffer)), buffer, counters);
}

static Value newBuffer(BuildContext &ctx, const Space &space) {
  return memRefOfSizes(ctx, drawElementType(ctx), space.extents);
}

/// The verifier rejects a step that is an illegal constant, but not one that
/// folds to it.
static SmallVector<Value> stepOperands(BuildContext &ctx,
                                       ArrayRef<int64_t> numbers) {
  SmallVector<Value> steps = indexOperands(ctx, numbers);
  for (Value &step : steps)
    if (getConstantIntValue(step).value_or(1) <= 0)
      step =
          ctx.create<arith::AddIOp>(step, constantInt(ctx, step.getType(), 0));
  return steps;
}

static void reduceInto(BuildContext &ctx, ValueRange counters,
                       ValueRange inits) {
  SmallVector<Value> operands;
  for (Value init : inits)
    operands.push_back(elementAt(ctx, counters, init.getType()));
  auto reduce = ctx.create<scf::ReduceOp>(operands);
  for (Region &region : reduce.getReductions()) {
    BlockScope scope(ctx, &region.front());
    Value lhs = region.getArgument(0), rhs = region.getArgument(1);
    ctx.create<scf::ReduceReturnOp>(
        ctx.chance(60) ? Value(ctx.create<arith::AddIOp>(lhs, rhs))
                       : ctx.create<arith::MaxSIOp>(lhs, rhs));
  }
}

static void buildParallel(BuildContext &ctx) {
  unsigned rank = ctx.random.pick({1, 2, 2, 3});
  Space space(ctx, rank);
  SmallVector<Value> lower = indexOperands(ctx, space.lower),
                     upper = indexOperands(ctx, space.upper),
                     steps = stepOperands(ctx, space.steps), inits;
  for (int count = ctx.random.pick({0, 0, 1, 2}); count; --count)
    inits.push_back(valueOfType(ctx, drawScalarType(ctx, Integers | Indices)));
  Value buffer = inits.empty() ? newBuffer(ctx, space) : Value();

  SmallVector<Value> counters;
  // One loop over `count` more dimensions.
  auto createLoop = [&](unsigned count) {
    auto next = [&](ValueRange all) {
      return all.slice(counters.size(), count);
    };
    auto loop = ctx.create<scf::ParallelOp>(next(lower), next(upper),
                                            next(steps), inits);
    llvm::append_range(counters, loop.getInductionVars());
    space.setCounters(ctx, counters);
    return loop;
  };
  unsigned outerRank = buffer ? ctx.random.between(1, rank) : rank;
  scf::ParallelOp outer = createLoop(outerRank);
  {
    BlockScope scope(ctx, outer.getBody(), BlockScope::Scalar);
    std::optional<BlockScope> nested;
    if (outerRank < rank)
      nested.emplace(ctx, createLoop(rank - outerRank).getBody());
    if (buffer)
      storeAt(ctx, buffer, counters);
    else
      reduceInto(ctx, counters, inits);
  }
  ctx.offer(outer.getResults());
}

/// The part of `shared` that the iteration at `counters` owns.
static DrawnSlice ownSlice(BuildContext &ctx, Value shared,
                           ValueRange counters) {
  DrawnSlice slice{.extents = ctx.concrete.sizes(shared)};
  unsigned drop = ctx.random.pick({0, 0, 50});
  for (auto [i, extent] : llvm::enumerate(slice.extents)) {
    bool owned = i < counters.size();
    extent = owned ? 1 : extent;
    slice.offsets.push_back(owned ? counters[i] : mixedIndex(ctx, 0));
    slice.sizes.push_back(mixedIndex(ctx, extent));
    slice.strides.push_back(mixedIndex(ctx, 1));
    slice.dropped.push_back(owned && isa<Attribute>(slice.sizes.back()) &&
                            ctx.chance(drop));
  }
  return slice;
}

static void writeOwnSlice(BuildContext &ctx, scf::ForallOp loop, Value shared) {
  DrawnSlice slice = ownSlice(ctx, shared, loop.getInductionVars());
  Value source;
  if (ctx.chance(25)) {
    auto type = cast<RankedTensorType>(shared.getType());
    source = ctx.create<tensor::ExtractSliceOp>(
        reshapedType(ctx, type, slice.shape()), shared, slice.offsets,
        slice.sizes, slice.strides);
  } else {
    source = sliceSource(ctx, slice, shared);
  }
  OpBuilder::InsertionGuard guard(ctx.builder);
  ctx.builder.setInsertionPointToEnd(loop.getTerminator().getBody());
  ctx.create<tensor::ParallelInsertSliceOp>(source, shared, slice.offsets,
                                            slice.sizes, slice.strides);
}

static void buildForall(BuildContext &ctx) {
  Space space(ctx, ctx.random.between(1, 2));

  SmallVector<OpFoldResult> lower = mixedIndices(ctx, space.lower),
                            upper = mixedIndices(ctx, space.upper),
                            steps = mixedIndices(ctx, space.steps);
  SmallVector<Value> outputs;
  for (int count = ctx.random.pick({0, 1, 1, 2, 2}); count; --count) {
    Sizes sizes = space.extents;
    if (ctx.chance(50))
      sizes.push_back(ctx.random.between(1, 4));
    // A rule that mixes up two outputs of one type leaves valid IR.
    outputs.push_back(!outputs.empty() && ctx.chance(50)
                          ? newValue(ctx, outputs.back().getType(),
                                     ctx.concrete.sizes(outputs.back()))
                          : tensorOfSizes(ctx, drawElementType(ctx), sizes));
  }
  Value buffer = outputs.empty() ? newBuffer(ctx, space) : Value();

  auto loop = ctx.create<scf::ForallOp>(lower, upper, steps, outputs,
                                        /*mapping=*/std::nullopt);
  space.setCounters(ctx, loop.getInductionVars());
  copyConcreteValues(ctx, outputs, loop.getRegionOutArgs());
  copyConcreteValues(ctx, outputs, loop.getResults());
  {
    BlockScope scope(ctx, loop.getBody(), BlockScope::Scalar);
    if (buffer)
      storeAt(ctx, buffer, loop.getInductionVars());
    // Other iterations write to the shared tensors, so they are not for
    // reading.
    ctx.pool.withdraw([&](Value value) {
      return llvm::is_contained(loop.getRegionOutArgs(), value);
    });
    auto written = llvm::to_vector(loop.getRegionOutArgs());
    ctx.random.shuffle(written);
    for (Value shared : written)
      if (ctx.chance(85))
        writeOwnSlice(ctx, loop, shared);
  }
  ctx.offer(loop.getResults());
  if (!outputs.empty() && ctx.chance(20))
    ctx.offer(sizeOf(ctx, ctx.random.pick(loop.getResults()), 0));
}

void registerScfParallelRecipes(RecipeTable &table) {
  table.add({
      {"scf.parallel", 7, buildParallel, Recipe::Nests},
      {"scf.forall", 11, buildForall, Recipe::Nests},
  });
}

} // namespace foldfuzz
