// Recipes that take elements and rows out of vectors, and put them in.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Reshapes.h"
#include "generators/vector/Vectors.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace foldfuzz {

using Position = SmallVector<OpFoldResult>;

/// How many indices a position has.
static size_t drawDepth(Site &site, ArrayRef<int64_t> shape) {
  if (shape.empty() || site.chance(6))
    return 0;
  // Dropping only unit dimensions keeps every element.
  if (shape.front() == 1 && site.chance(40))
    return shape.take_while([](int64_t size) { return size == 1; }).size();
  return site.chance(35) ? shape.size()
                         : site.random.between(1, std::ssize(shape));
}

/// An index that gives poison: -1, or one just outside a dimension of this
/// size. Only the first may be an attribute.
static OpFoldResult strayIndex(Site &site, int64_t size) {
  constexpr int64_t poisonIndex = vector::ExtractOp::kPoisonIndex;
  if (site.chance(30))
    return site.builder.getIndexAttr(poisonIndex);
  return constantInt(site, site.builder.getIndexType(),
                     site.random.pick<int64_t>(
                         {poisonIndex, poisonIndex, poisonIndex, -2, size}));
}

static Position drawPosition(Site &site, Vector vector) {
  // The position of an earlier insertion, where that still fits.
  auto earlier = vector.getDefiningOp<vector::InsertOp>();
  while (earlier && earlier.getDest().getDefiningOp<vector::InsertOp>() &&
         site.chance(35))
    earlier = earlier.getDest().getDefiningOp<vector::InsertOp>();
  Position position;
  if (earlier && site.chance(50)) {
    position = earlier.getMixedPosition();
    if (site.chance(60))
      return position;
  }

  ArrayRef<int64_t> shape = vector.getType().getShape();
  size_t depth = drawDepth(site, shape);
  position.truncate(std::min(depth, position.size()));
  bool attributes = site.chance(50);
  for (int64_t size : shape.slice(position.size(), depth - position.size())) {
    int64_t index = site.random.between(0, size - 1);
    if (site.chance(3 + site.policy.hostile))
      position.push_back(strayIndex(site, size));
    else
      position.push_back(attributes ? site.builder.getIndexAttr(index)
                                    : mixedIndex(site, index));
  }
  return position;
}

/// The type of what lies at a position with `depth` indices.
static Type partType(VectorType type, size_t depth) {
  return vectorOrScalar(ArrayRef(dimsOf(type)).drop_front(depth),
                        type.getElementType());
}

Value extractFrom(Site &site, Vector source) {
  return site.emit<vector::ExtractOp>(source, drawPosition(site, source));
}

Value insertInto(Site &site, Vector destination) {
  Position position = drawPosition(site, destination);
  Value part = lanesBeside(
      site, partType(destination.getType(), position.size()), destination);
  return site.emit<vector::InsertOp>(part, destination, position);
}

static void buildExtract(Site &site) { extractFrom(site, someVector(site)); }

static void buildInsert(Site &site) { insertInto(site, someVector(site)); }

/// Now and then swaps two items or repeats one, so that a list that a rule
/// looks for is only nearly there.
template <typename Item>
static void disturb(Site &site, SmallVectorImpl<Item> &items) {
  if (site.chance(70))
    return;
  Item &one = items[site.random.below(items.size())];
  Item &other = items[site.random.below(items.size())];
  if (site.chance(50))
    std::swap(one, other);
  else
    one = other;
}

/// Overwrites all of a vector, or nearly all, in parts of any rank.
static void buildOverwrite(Site &site) {
  Vector whole = someVector(site, {.minRank = 1, .maxElements = 6});
  VectorType type = whole.getType();
  SmallVector<Sizes> positions;
  auto cover = [&](const Sizes &prefix, auto &again) -> void {
    if (std::ssize(prefix) == type.getRank() ||
        (!prefix.empty() && site.chance(35)))
      return positions.push_back(prefix);
    for (int64_t i = 0; i < type.getDimSize(prefix.size()); ++i) {
      Sizes longer = prefix;
      longer.push_back(i);
      again(longer, again);
    }
  };
  cover(Sizes(), cover);
  if (site.chance(25))
    positions.push_back(Sizes(type.getRank(), 0));
  if (site.chance(50))
    site.random.shuffle(positions);
  disturb(site, positions);
  Value result = whole;
  for (const Sizes &position : positions) {
    Value part = newValue(site, partType(type, position.size()));
    result = site.create<vector::InsertOp>(part, result, position);
  }
  site.offer(result);
}

static void buildFromElements(Site &site) {
  newElementList(site, drawVector(site, {.fixed = true, .maxElements = 16}));
}

static void buildToElements(Site &site) {
  site.emit<vector::ToElementsOp>(
      someVector(site, {.fixed = true, .maxElements = 8}));
}

/// Takes a vector, or a run of its elements, apart and lists the pieces again.
static void buildReassembly(Site &site) {
  Vector source = someVector(site, {.maxElements = 8});
  VectorType type = source.getType();
  int64_t total = type.getNumElements();
  auto row = type.getShape().drop_front(
      site.chance(60) ? 0 : site.random.below(type.getRank() + 1));
  int64_t count = elementCount(row);
  int64_t first = site.chance(80)
                      ? site.random.between(0, total / count - 1) * count
                      : site.random.between(0, total - count);
  SmallVector<Value> elements;
  if (!type.isScalable() && site.chance(45)) {
    elements = site.create<vector::ToElementsOp>(source).getResults().slice(
        first, count);
  } else {
    Sizes strides = rowMajorStrides(type.getShape());
    // Each dimension is indexed by attributes throughout, or in any way.
    size_t mixed = site.chance(65) ? 0 : site.random.below(type.getRank() + 1);
    for (int64_t i = first; i < first + count; ++i) {
      Position position;
      for (int64_t index : delinearize(i, strides))
        position.push_back(position.size() < mixed
                               ? mixedIndex(site, index)
                               : site.builder.getIndexAttr(index));
      elements.push_back(site.create<vector::ExtractOp>(source, position));
    }
  }
  disturb(site, elements);
  Sizes shape = site.chance(60) ? Sizes(row) : drawRearrangement(site, row);
  site.emit<vector::FromElementsOp>(
      VectorType::get(shape, type.getElementType()), elements);
}

Value shuffle(Site &site, Vector first) {
  VectorType type = first.getType();
  Dims dims = dimsOf(type);
  int64_t firstRows = dims.empty() ? 1 : dims[0].dim, secondRows = firstRows;
  int64_t rowLanes = type.getNumElements() / firstRows;
  if (!dims.empty() && site.chance(30))
    secondRows = dims[0].dim = drawDim(site, rowLanes).dim;
  Value second =
      lanesBeside(site, vectorOf(dims, type.getElementType()), first);

  Sizes mask;
  if (site.chance(20)) {
    auto [from, count] = site.random.pick<std::pair<int64_t, int64_t>>(
        {{0, firstRows}, {firstRows, secondRows}});
    mask = llvm::to_vector<4>(llvm::seq(from, from + count));
  } else if (2 * type.getNumElements() <= maxLanes && site.chance(25)) {
    for (int64_t i = 0; i < std::min(firstRows, secondRows); ++i)
      mask.append({i, firstRows + i});
  } else {
    mask.resize(dims.empty() ? site.random.pick({1, 1, 2})
                             : drawDim(site, rowLanes).dim);
    for (int64_t &row : mask)
      row = site.random.between(0, firstRows + secondRows - 1);
  }
  disturb(site, mask);
  if (site.chance(15))
    mask[site.random.below(mask.size())] = vector::ShuffleOp::kPoisonIndex;
  return site.emit<vector::ShuffleOp>(first, second, mask);
}

static void buildShuffle(Site &site) {
  int64_t maxRank = site.random.pick({0, 1, 1, 1, 1, 3});
  shuffle(site, someVector(site, {.maxRank = maxRank, .fixed = true}));
}

static void buildInterleave(Site &site) {
  Vector first = someVector(site, {.maxElements = maxLanes / 2});
  ArrayRef<int64_t> shape = first.getType().getShape();
  if (!shape.empty() && shape.back() % 2 == 0 && site.chance(50))
    site.emit<vector::DeinterleaveOp>(first);
  else
    site.emit<vector::InterleaveOp>(first,
                                    lanesBeside(site, first.getType(), first));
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
