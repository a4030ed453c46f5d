// Recipes that take elements and rows out of vectors, and put them in.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Reshapes.h"
#include "generators/vector/Vectors.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace foldfuzz {

using Position = SmallVector<OpFoldResult>;

/// How many indices a position has.
static size_t drawDepth(BuildContext &ctx, ArrayRef<int64_t> shape) {
  if (shape.empty() || ctx.chance(6))
    return 0;
  // Dropping only unit dimensions keeps every element.
  if (shape.front() == 1 && ctx.chance(40))
    return shape.take_while([](int64_t size) { return size == 1; }).size();
  return ctx.chance(35) ? shape.size()
                        : ctx.random.between(1, std::ssize(shape));
}

/// An index that gives poison: -1, or one just outside a dimension of this
/// size. Only the first may be an attribute.
static OpFoldResult strayIndex(BuildContext &ctx, int64_t size) {
  constexpr int64_t poisonIndex = vector::ExtractOp::kPoisonIndex;
  if (ctx.chance(30))
    return ctx.builder.getIndexAttr(poisonIndex);
  return constantInt(ctx, ctx.builder.getIndexType(),
                     ctx.random.pick<int64_t>(
                         {poisonIndex, poisonIndex, poisonIndex, -2, size}));
}

static Position drawPosition(BuildContext &ctx, Vector vector) {
  // The position of an earlier insertion, where that still fits.
  auto earlier = vector.getDefiningOp<vector::InsertOp>();
  while (earlier && earlier.getDest().getDefiningOp<vector::InsertOp>() &&
         ctx.chance(35))
    earlier = earlier.getDest().getDefiningOp<vector::InsertOp>();
  Position position;
  if (earlier && ctx.chance(50)) {
    position = earlier.getMixedPosition();
    if (ctx.chance(60))
      return position;
  }

  ArrayRef<int64_t> shape = vector.getType().getShape();
  size_t depth = drawDepth(ctx, shape);
  position.truncate(std::min(depth, position.size()));
  bool attributes = ctx.chance(50);
  for (int64_t size : shape.slice(position.size(), depth - position.size())) {
    int64_t index = ctx.random.between(0, size - 1);
    if (ctx.chance(3 + ctx.policy.illegal))
      position.push_back(strayIndex(ctx, size));
    else
      position.push_back(attributes ? ctx.builder.getIndexAttr(index)
                                    : mixedIndex(ctx, index));
  }
  return position;
}

/// The type of what lies at a position with `depth` indices.
static Type partType(VectorType type, size_t depth) {
  return vectorOrScalar(ArrayRef(dimsOf(type)).drop_front(depth),
                        type.getElementType());
}

Value extractFrom(BuildContext &ctx, Vector source) {
  return ctx.emit<vector::ExtractOp>(source, drawPosition(ctx, source));
}

Value insertInto(BuildContext &ctx, Vector destination) {
  Position position = drawPosition(ctx, destination);
  Value part = lanesBeside(
      ctx, partType(destination.getType(), position.size()), destination);
  return ctx.emit<vector::InsertOp>(part, destination, position);
}

static void buildExtract(BuildContext &ctx) {
  extractFrom(ctx, someVector(ctx));
}

static void buildInsert(BuildContext &ctx) { insertInto(ctx, someVector(ctx)); }

/// Now and then swaps two items or repeats one, so that a list that a rule
/// looks for is only nearly there.
template <typename Item>
static void disturb(BuildContext &ctx, SmallVectorImpl<Item> &items) {
  if (ctx.chance(70))
    return;
  Item &one = items[ctx.random.below(items.size())];
  Item &other = items[ctx.random.below(items.size())];
  if (ctx.chance(50))
    std::swap(one, other);
  else
    one = other;
}

/// Overwrites all of a vector, or nearly all, in parts of any rank.
static void buildOverwrite(BuildContext &ctx) {
  Vector whole = someVector(ctx, {.minRank = 1, .maxElements = 6});
  VectorType type = whole.getType();
  SmallVector<Sizes> positions;
  auto cover = [&](const Sizes &prefix, auto &again) -> void {
    if (std::ssize(prefix) == type.getRank() ||
        (!prefix.empty() && ctx.chance(35)))
      return positions.push_back(prefix);
    for (int64_t i = 0; i < type.getDimSize(prefix.size()); ++i) {
      Sizes longer = prefix;
      longer.push_back(i);
      again(longer, again);
    }
  };
  cover(Sizes(), cover);
  if (ctx.chance(25))
    positions.push_back(Sizes(type.getRank(), 0));
  if (ctx.chance(50))
    ctx.random.shuffle(positions);
  disturb(ctx, positions);
  Value result = whole;
  for (const Sizes &position : positions) {
    Value part = newValue(ctx, partType(type, position.size()));
    result = ctx.create<vector::InsertOp>(part, result, position);
  }
  ctx.offer(result);
}

static void buildFromElements(BuildContext &ctx) {
  newElementList(ctx, drawVector(ctx, {.fixed = true, .maxElements = 16}));
}

static ResultRange takeApart(BuildContext &ctx, Vector source) {
  SmallVector<Type> types(source.getType().getNumElements(),
                          source.getType().getElementType());
  return ctx.create<vector::ToElementsOp>(TypeRange(types), Value(source))
      ->getResults();
}

static void buildToElements(BuildContext &ctx) {
  ctx.offer(takeApart(ctx, someVector(ctx, {.fixed = true, .maxElements = 8})));
}

/// Takes a vector, or a run of its elements, apart and lists the pieces again.
static void buildReassembly(BuildContext &ctx) {
  Vector source = someVector(ctx, {.maxElements = 8});
  VectorType type = source.getType();
  int64_t total = type.getNumElements();
  auto row = type.getShape().drop_front(
      ctx.chance(60) ? 0 : ctx.random.below(type.getRank() + 1));
  int64_t count = elementCount(row);
  int64_t first = ctx.chance(80)
                      ? ctx.random.between(0, total / count - 1) * count
                      : ctx.random.between(0, total - count);
  SmallVector<Value> elements;
  if (!type.isScalable() && ctx.chance(45)) {
    elements = takeApart(ctx, source).slice(first, count);
  } else {
    Sizes strides = rowMajorStrides(type.getShape());
    // Each dimension is indexed by attributes throughout, or in any way.
    size_t mixed = ctx.chance(65) ? 0 : ctx.random.below(type.getRank() + 1);
    for (int64_t i = first; i < first + count; ++i) {
      Position position;
      for (int64_t index : delinearize(i, strides))
        position.push_back(position.size() < mixed
                               ? mixedIndex(ctx, index)
                               : ctx.builder.getIndexAttr(index));
      elements.push_back(ctx.create<vector::ExtractOp>(source, position));
    }
  }
  disturb(ctx, elements);
  Sizes shape = ctx.chance(60) ? Sizes(row) : drawRearrangement(ctx, row);
  ctx.emit<vector::FromElementsOp>(
      VectorType::get(shape, type.getElementType()), elements);
}

Value shuffle(BuildContext &ctx, Vector first) {
  VectorType type = first.getType();
  Dims dims = dimsOf(type);
  int64_t firstRows = dims.empty() ? 1 : dims[0].dim, secondRows = firstRows;
  int64_t rowLanes = type.getNumElements() / firstRows;
  if (!dims.empty() && ctx.chance(30))
    secondRows = dims[0].dim = drawDim(ctx, rowLanes).dim;
  Value second = lanesBeside(ctx, vectorOf(dims, type.getElementType()), first);

  Sizes mask;
  if (ctx.chance(20)) {
    auto [from, count] = ctx.random.pick<std::pair<int64_t, int64_t>>(
        {{0, firstRows}, {firstRows, secondRows}});
    mask = llvm::to_vector<4>(llvm::seq(from, from + count));
  } else if (2 * type.getNumElements() <= maxLanes && ctx.chance(25)) {
    for (int64_t i = 0; i < std::min(firstRows, secondRows); ++i)
      mask.append({i, firstRows + i});
  } else {
    mask.resize(dims.empty() ? ctx.random.pick({1, 1, 2})
                             : drawDim(ctx, rowLanes).dim);
    for (int64_t &row : mask)
      row = ctx.random.between(0, firstRows + secondRows - 1);
  }
  disturb(ctx, mask);
  if (ctx.chance(15))
    mask[ctx.random.below(mask.size())] = vector::ShuffleOp::kPoisonIndex;
  return ctx.emit<vector::ShuffleOp>(first, second, mask);
}

static void buildShuffle(BuildContext &ctx) {
  int64_t maxRank = ctx.random.pick({0, 1, 1, 1, 1, 3});
  shuffle(ctx, someVector(ctx, {.maxRank = maxRank, .fixed = true}));
}

static void buildInterleave(BuildContext &ctx) {
  Vector first = someVector(ctx, {.maxElements = maxLanes / 2});
  ArrayRef<int64_t> shape = first.getType().getShape();
  if (!shape.empty() && shape.back() % 2 == 0 && ctx.chance(50))
    ctx.emit<vector::DeinterleaveOp>(first);
  else
    ctx.emit<vector::InterleaveOp>(first,
                                   lanesBeside(ctx, first.getType(), first));
}

void addLaneRecipes(RecipeTable &table) {
  table.add({
      {"vector.extract", 14, buildExtract},
      {"vector.insert", 12, buildInsert},
      {"vector.overwrite", 3, buildOverwrite},
      {"vector.from_elements", 4, buildFromElements},
      {"vector.to_elements", 4, buildToElements},
      {"vector.reassembly", 4, buildReassembly},
      {"vector.shuffle", 9, buildShuffle},
      {"vector.interleave", 2, buildInterleave},
  });
}

} // namespace foldfuzz
