// Recipes that change the shape of a vector or the order of its elements.
#include "generators/core/Operands.h"
#include "generators/core/Reshapes.h"
#include "generators/vector/Vectors.h"
#include "lib/edit/Retype.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

constexpr size_t maxVectorRank = 4;

static bool isUnit(vector::VectorDim dim) {
  return dim.dim == 1 && !dim.isScalable;
}

static Value broadcast(BuildContext &ctx, Vector source) {
  Dims dims = dimsOf(source.getType());
  int64_t lanes = source.getType().getNumElements();
  auto grow = [&] {
    vector::VectorDim dim = drawDim(ctx, lanes);
    lanes *= dim.dim;
    return dim;
  };
  for (vector::VectorDim &dim : dims)
    if (isUnit(dim) && ctx.chance(50))
      dim = grow();
  for (int count = ctx.random.pick({0, 1, 1, 2});
       count && dims.size() < maxVectorRank; --count)
    dims.insert(dims.begin(), grow());
  return ctx.emit<vector::BroadcastOp>(
      vectorOf(dims, source.getType().getElementType()), source);
}

/// The type of an earlier vector that led to `source` and `fits`, or null.
static Type earlierType(BuildContext &ctx, Value source,
                        function_ref<bool(VectorType)> fits) {
  Value earlier = ancestor(ctx, source, [&](Value value) {
    auto type = dyn_cast<VectorType>(value.getType());
    return type && fits(type);
  });
  return earlier ? earlier.getType() : Type();
}

static Dims drawRecast(BuildContext &ctx, VectorType type) {
  Dims dims = dimsOf(type);
  if (ctx.chance(35)) {
    while (!dims.empty() && isUnit(dims.back()) && ctx.chance(90))
      dims.pop_back();
    if (std::ssize(dims) < type.getRank())
      return dims;
  }
  if (ctx.chance(40) || type.getNumScalableDims() > 1) {
    llvm::erase_if(dims, [&](vector::VectorDim dim) {
      return isUnit(dim) && ctx.chance(60);
    });
    while (dims.size() < maxVectorRank && ctx.chance(45))
      dims.insert(dims.begin() + ctx.random.below(dims.size() + 1), {1, false});
    return dims;
  }
  dims.clear();
  for (int64_t size : drawRearrangement(ctx, type.getShape()))
    dims.push_back({size, false});
  if (type.isScalable())
    dims[ctx.random.below(dims.size())].isScalable = true;
  if (dims.size() < maxVectorRank && ctx.chance(30))
    dims.insert(dims.begin(), {1, false});
  return dims;
}

static Value shapeCast(BuildContext &ctx, Vector source) {
  VectorType from = source.getType();
  Type type;
  if (ctx.chance(25))
    type = earlierType(ctx, source, [&](VectorType other) {
      return other.getElementType() == from.getElementType() &&
             elementCount(other.getShape()) == from.getNumElements() &&
             other.getNumScalableDims() == from.getNumScalableDims();
    });
  if (!type)
    type = vectorOf(drawRecast(ctx, from), from.getElementType());
  return ctx.emit<vector::ShapeCastOp>(type, source);
}

static Value transpose(BuildContext &ctx, Vector source) {
  auto order = llvm::to_vector(llvm::seq(source.getType().getRank()));
  auto earlier = source.getDefiningOp<vector::TransposeOp>();
  if (earlier && ctx.chance(30)) {
    order = invertPermutationVector(earlier.getPermutation());
  } else if (order.size() > 1 && ctx.chance(50)) {
    size_t first = ctx.random.below(order.size() - 1);
    std::swap(order[first], order[first + 1]);
  } else {
    ctx.random.shuffle(order);
  }
  return ctx.emit<vector::TransposeOp>(source, order);
}

static Value bitcast(BuildContext &ctx, Vector source) {
  VectorType from = source.getType();
  Dims dims = dimsOf(from);
  int64_t last = dims.empty() ? 1 : dims.back().dim;
  int64_t before = storedWidth(from.getElementType()), bits = before * last;
  auto fits = [&](Type scalar) {
    // A data layout gives `tf32` more bits than it has.
    return scalar == from.getElementType() ||
           (isAmong(scalar, anyScalar) && !scalar.isTF32() &&
            !from.getElementType().isTF32() &&
            bits % storedWidth(scalar) == 0 &&
            (dims.empty()
                 ? storedWidth(scalar) == before
                 : from.getNumElements() * before / storedWidth(scalar) <=
                       maxLanes));
  };
  Builder &builder = ctx.builder;
  SmallVector<Type> targets{
      from.getElementType(),          drawScalarType(ctx),
      builder.getF16Type(),           builder.getF32Type(),
      builder.getIntegerType(before), builder.getIntegerType((before + 1) / 2)};
  if (bits <= 128)
    targets.append(2, builder.getIntegerType(bits));
  if (Type earlier = earlierType(ctx, source, [](VectorType) { return true; }))
    targets.append(2, cast<VectorType>(earlier).getElementType());
  Type element = ctx.random.pick(llvm::filter_to_vector(targets, fits));
  if (!dims.empty())
    dims.back().dim = bits / storedWidth(element);
  return ctx.emit<vector::BitCastOp>(vectorOf(dims, element), source);
}

namespace {
struct Window {
  Sizes offsets, sizes;
};
} // namespace

/// A window with an entry for every dimension: whole rows, any part, or one
/// that is in or beside what an earlier op inserted.
static Window drawWindow(BuildContext &ctx, Vector whole) {
  Window window;
  Dims dims = dimsOf(whole.getType());
  if (auto earlier = whole.getDefiningOp<vector::InsertStridedSliceOp>();
      earlier && ctx.chance(45)) {
    window.offsets = extractFromIntegerArrayAttr<int64_t>(earlier.getOffsets());
    ArrayRef<int64_t> shape = earlier.getSourceVectorType().getShape();
    window.sizes.assign(dims.size() - shape.size(), 1);
    llvm::append_range(window.sizes, shape);
  }
  bool fresh = window.sizes.empty(), rows = ctx.chance(25);
  size_t leading = ctx.random.between(1, std::ssize(dims));
  window.offsets.resize(dims.size());
  window.sizes.resize(dims.size());
  for (auto [i, dim, offset, size] :
       llvm::enumerate(dims, window.offsets, window.sizes)) {
    if (!fresh && !dim.isScalable && ctx.chance(70))
      continue;
    bool all = dim.isScalable || (rows ? i >= leading : ctx.chance(20));
    size = all ? dim.dim : rows ? 1 : ctx.random.between(1, dim.dim);
    offset = ctx.random.between(0, dim.dim - size);
  }
  return window;
}

static Value extractWindow(BuildContext &ctx, Vector source, Window window) {
  // Trailing dimensions that are left out are taken whole.
  ArrayRef<int64_t> shape = source.getType().getShape();
  while (window.sizes.size() > 1 &&
         window.sizes.back() == shape[window.sizes.size() - 1] &&
         ctx.chance(50)) {
    window.sizes.pop_back();
    window.offsets.pop_back();
  }
  return ctx.emit<vector::ExtractStridedSliceOp>(
      source, window.offsets, window.sizes, Sizes(window.sizes.size(), 1));
}

static Value extractSlice(BuildContext &ctx, Vector source) {
  if (!source.getType().getRank())
    return broadcast(ctx, source);
  return extractWindow(ctx, source, drawWindow(ctx, source));
}

static Value insertSlice(BuildContext &ctx, Vector destination) {
  VectorType type = destination.getType();
  if (!type.getRank())
    return broadcast(ctx, destination);
  Window window = drawWindow(ctx, destination);
  Value part;
  if (ctx.chance(20)) {
    // What was taken out goes back to its place, or to another.
    part = extractWindow(ctx, destination, window);
    if (ctx.chance(25))
      llvm::fill(window.offsets, 0);
  } else {
    Dims dims = dimsOf(type);
    for (auto [dim, size] : llvm::zip(dims, window.sizes))
      dim.dim = size;
    while (dims.size() > 1 && isUnit(dims.front()) && ctx.chance(50))
      dims.erase(dims.begin());
    part = lanesBeside(ctx, vectorOf(dims, type.getElementType()), destination);
  }
  return ctx.emit<vector::InsertStridedSliceOp>(
      part, destination, window.offsets,
      Sizes(cast<VectorType>(part.getType()).getRank(), 1));
}

using Step = Value (*)(BuildContext &, Vector);

template <Step Apply, int64_t MinRank = 0>
static void buildStep(BuildContext &ctx) {
  Apply(ctx, someVector(ctx, {.minRank = MinRank}));
}

static void buildBroadcast(BuildContext &ctx) {
  if (ctx.chance(40))
    newBroadcast(ctx, drawVector(ctx));
  else
    broadcast(ctx, someVector(ctx));
}

/// Applies a few steps in a row, so that every pair of them meets although a
/// program has few recipes.
static void applySteps(BuildContext &ctx, Value value, int count) {
  for (; count && isa<VectorType>(value.getType()); --count) {
    auto vector = cast<Vector>(value);
    Step step = ctx.random.pick<Step>(
        {broadcast, shapeCast, shapeCast, transpose, extractSlice, insertSlice,
         extractFrom, extractFrom, insertInto, shuffle});
    if (step == shuffle && vector.getType().isScalable())
      step = shapeCast;
    value = step(ctx, vector);
  }
}

static void buildChain(BuildContext &ctx) {
  Vector first = someVector(ctx, {.minRank = ctx.random.pick({0, 1, 2, 2})});
  applySteps(ctx, first, ctx.random.pick({2, 2, 3}));
}

/// Rules push these steps into the op that lists or repeats the elements.
static void buildScalarChain(BuildContext &ctx) {
  bool listed = ctx.chance(35);
  VectorType type = drawVector(ctx, {.minRank = ctx.random.pick({1, 2, 2}),
                                     .fixed = listed,
                                     .maxElements = 16});
  Value first = listed ? newElementList(ctx, type) : newBroadcast(ctx, type);
  applySteps(ctx, first, ctx.random.pick({1, 1, 2}));
}

/// Rules push these steps into the op that makes a mask.
static void buildMaskChain(BuildContext &ctx) {
  Dims dims = dimsOf(drawVector(ctx, {.minRank = 1, .maxRank = 3}));
  if (ctx.chance(35))
    dims.push_back({1, false});
  auto mask =
      cast<Vector>(newMask(ctx, vectorOf(dims, ctx.builder.getI1Type())));
  ctx.random.pick<Step>({shapeCast, transpose, extractSlice, extractFrom})(
      ctx, mask);
}

void addLayoutRecipes(RecipeTable &table) {
  table.add({
      {"vector.broadcast", 10, buildBroadcast},
      {"vector.shape_cast", 9, buildStep<shapeCast>},
      {"vector.transpose", 9, buildStep<transpose>},
      {"vector.bitcast", 5, buildStep<bitcast>},
      {"vector.extract_strided_slice", 9, buildStep<extractSlice, 1>},
      {"vector.insert_strided_slice", 9, buildStep<insertSlice, 1>},
      {"vector.chain", 20, buildChain},
      {"vector.scalar-chain", 10, buildScalarChain},
      {"vector.mask-chain", 9, buildMaskChain},
  });
}

} // namespace foldfuzz
