// Changes sizes, offsets and permutations, and leaves the types to inference.
#include "generators/core/Attributes.h"
#include "generators/examples/TypeSubstitution.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Affine.h"
#include "lib/edit/Dimensions.h"
#include "lib/edit/Functions.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

namespace foldfuzz {

/// Beyond this, a number is no size.
constexpr int64_t largestSize = 1 << 12;

/// Gets a number, and its place in its list.
using NumberMap = function_ref<int64_t(int64_t number, size_t place)>;

static Attribute mapNumbers(Attribute attribute, NumberMap map,
                            size_t place = 0) {
  MLIRContext *context = attribute.getContext();
  if (auto integer = dyn_cast<IntegerAttr>(attribute);
      integer && integer.getValue().getBitWidth() > 1)
    if (std::optional<int64_t> number = integer.getValue().trySExtValue())
      return IntegerAttr::get(
          integer.getType(),
          APInt(64, map(*number, place))
              .sextOrTrunc(integer.getValue().getBitWidth()));
  if (auto list = dyn_cast<DenseI64ArrayAttr>(attribute)) {
    SmallVector<int64_t> numbers(list.asArrayRef());
    for (auto [index, number] : llvm::enumerate(numbers))
      number = ShapedType::isDynamic(number) ? number : map(number, index);
    return DenseI64ArrayAttr::get(context, numbers);
  }
  if (auto list = dyn_cast<ArrayAttr>(attribute)) {
    SmallVector<Attribute> items;
    for (auto [index, item] : llvm::enumerate(list))
      items.push_back(mapNumbers(item, map, index));
    return ArrayAttr::get(context, items);
  }
  constexpr int64_t longest = 8;
  auto dense = dyn_cast<DenseIntElementsAttr>(attribute);
  if (!dense || dense.size() > longest || dense.empty() ||
      (dense.isSplat() && dense.size() > 1 && isa<VectorType>(dense.getType())))
    return attribute;
  SmallVector<Attribute> items;
  for (auto [index, item] : llvm::enumerate(dense.getValues<Attribute>()))
    items.push_back(mapNumbers(item, map, index));
  return DenseElementsAttr::get(dense.getType(), items);
}

static void mapAttributes(Operation *op, NumberMap map) {
  for (NamedAttribute attribute : attributesOf(op))
    if (Attribute other = mapNumbers(attribute.getValue(), map);
        other != attribute.getValue() &&
        !isIllegalStep(op, {attribute.getName(), other})) {
      op->setAttr(attribute.getName(), other);
      // A property drops a number that is none of its cases.
      if (!op->getAttr(attribute.getName()))
        op->setAttr(attribute.getName(), attribute.getValue());
    }
}

SmallVector<int64_t> numbersUnder(Operation *root) {
  SmallVector<int64_t> numbers;
  for (Operation *op : opsUnder(root))
    mapAttributes(op, [&](int64_t number, size_t) {
      return numbers.emplace_back(number);
    });
  for (Value value : valuesUnder(root))
    llvm::copy_if(rankedShapeOf(value.getType()), std::back_inserter(numbers),
                  ShapedType::isStatic);
  return numbers;
}

static int64_t drawNear(Random &random, int64_t number) {
  if (number < 0 || number > largestSize || random.chance(40))
    return random.pick({0, 1, 1, 1, 2, 2, 3, 4, 5, 8});
  return std::max<int64_t>(0, random.pick({number - 1, number + 1, number + 1,
                                           number * 2, number / 2}));
}

static bool hasNumbers(NamedAttribute attribute) {
  return isa<DenseI64ArrayAttr, ArrayAttr, IntegerAttr>(attribute.getValue());
}

bool ChangeEntry::appliesTo(Operation *op) {
  return !op->hasTrait<OpTrait::ConstantLike>() &&
         llvm::any_of(attributesOf(op), hasNumbers);
}

LogicalResult ChangeEntry::apply(MutationContext &ctx, Operation *op) {
  unsigned count = 0;
  mapAttributes(op, [&](int64_t number, size_t) { return ++count, number; });
  if (count == 0)
    return failure();
  uint64_t chosen = ctx.random.below(count);
  DictionaryAttr before = op->getAttrDictionary();
  mapAttributes(op, [&](int64_t number, size_t) {
    return chosen-- == 0 ? drawNear(ctx.random, number) : number;
  });
  return success(op->getAttrDictionary() != before);
}

static bool isLongList(NamedAttribute attribute) {
  auto list = dyn_cast<ArrayAttr>(attribute.getValue());
  return list && list.size() > 1 && isa<IntegerAttr>(list[0]) &&
         !isa<BoolAttr>(list[0]);
}

bool ShortenLists::appliesTo(Operation *op) {
  return llvm::any_of(attributesOf(op), isLongList);
}

/// Some ops let their lists name only the leading dimensions.
LogicalResult ShortenLists::apply(MutationContext &ctx, Operation *op) {
  size_t length = ctx.random.pick({1, 1, 2});
  DictionaryAttr before = op->getAttrDictionary();
  for (NamedAttribute attribute : attributesOf(op))
    if (isLongList(attribute))
      op->setAttr(
          attribute.getName(),
          ArrayAttr::get(ctx.context(), cast<ArrayAttr>(attribute.getValue())
                                            .getValue()
                                            .take_front(length)));
  return success(op->getAttrDictionary() != before);
}

static void mapSizes(ArrayRef<Value> values, NumberMap map) {
  retype(values, [&](Type type) {
    SmallVector<int64_t> shape(rankedShapeOf(type));
    for (auto [dim, size] : llvm::enumerate(shape))
      size = map(size, dim);
    return ArrayRef(shape) == rankedShapeOf(type) ? type
                                                  : withShape(type, shape);
  });
}

static bool hasDimensions(Type type) { return rankOf(type) > 0; }

bool Renumber::appliesTo(Operation *op) { return hasRoomBefore(op); }

/// Equal numbers are often equal for a reason, in ops that we cannot infer.
LogicalResult Renumber::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  Operation *function = op->getParentOfType<FunctionOpInterface>();
  SmallVector<int64_t> numbers = numbersUnder(function);
  if (numbers.empty())
    return failure();
  int64_t from = random.pick(numbers);
  int64_t to =
      random.chance(25) ? random.pick(numbers) : drawNear(random, from);
  if (from == to || to < 0 || to > largestSize)
    return failure();
  std::optional<size_t> onlyPlace;
  if (random.chance(30))
    onlyPlace = random.below(3);
  bool changed = false;
  auto map = [&](int64_t number, size_t place) {
    bool matches = number == from && onlyPlace.value_or(place) == place;
    changed |= matches;
    return matches ? to : number;
  };
  unsigned shareOfOps = random.pick({100, 100, 60, 0});
  for (Operation *other : opsUnder(function))
    if (random.chance(shareOfOps))
      mapAttributes(other, map);
  mapSizes(valuesUnder(function), map);
  return success(changed);
}

bool ChangeSize::appliesTo(Operation *op) {
  return !valuesOf(op, hasDimensions).empty();
}

LogicalResult ChangeSize::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  Value seed = random.pick(valuesOf(op, hasDimensions));
  ArrayRef<int64_t> old = rankedShapeOf(seed.getType());
  size_t dim = random.below(old.size());
  int64_t size = !isa<VectorType>(seed.getType()) && random.chance(25)
                     ? ShapedType::kDynamic
                     : drawNear(random, old[dim]);
  bool isAlone = random.chance(45);
  // No such value fits in memory, but its type may be computed with.
  if (isa<TensorType>(seed.getType()) && isa<BlockArgument>(seed) &&
      random.chance(15))
    size = int64_t(1) << random.pick({31, 32, 62, 62});
  if (size == old[dim])
    return failure();
  Chain chain = chainOf(
      seed, [&](Type type) { return !isAlone && rankedShapeOf(type) == old; });
  // Where a size is a result of its op, the op must be told.
  for (Value value : chain)
    if (Operation *definer = value.getDefiningOp())
      for (const MixedList &list : mixedListsOf(definer))
        if (list.role() == MixedList::Role::Size && size <= largestSize &&
            list.get().size() == old.size())
          list.set(dim,
                   ShapedType::isStatic(size)
                       ? OpFoldResult(Builder(op).getIndexAttr(size))
                       : unknownValue(IndexType::get(ctx.context()), definer));
  mapSizes(chain.getArrayRef(), [&](int64_t number, size_t place) {
    return place == dim ? size : number;
  });
  return success();
}

/// Null for an attribute that is not about the order of dimensions.
static Attribute reorder(Random &random, Attribute attribute) {
  MLIRContext *context = attribute.getContext();
  if (auto list = dyn_cast<DenseI64ArrayAttr>(attribute)) {
    SmallVector<int64_t> numbers(list.asArrayRef());
    random.shuffle(numbers);
    return DenseI64ArrayAttr::get(context, numbers);
  }
  if (auto list = dyn_cast<ArrayAttr>(attribute); list && !list.empty()) {
    SmallVector<Attribute> items(list.getValue());
    Attribute &item = items[random.below(items.size())];
    item = reorder(random, item);
    return item ? ArrayAttr::get(context, items) : nullptr;
  }
  std::optional<AffineParts> parts = AffineParts::of(attribute);
  if (!parts || parts->exprs.empty() || parts->numDims == 0)
    return nullptr;
  if (random.chance(50))
    random.shuffle(parts->exprs);
  else
    parts->exprs[random.below(parts->exprs.size())] =
        random.chance(40)
            ? getAffineConstantExpr(0, context)
            : getAffineDimExpr(random.below(parts->numDims), context);
  return parts->build(context);
}

static SmallVector<NamedAttribute> ordersOf(Operation *op) {
  return llvm::filter_to_vector(attributesOf(op), [](NamedAttribute attribute) {
    StringRef name = attribute.getName();
    return name.contains("perm") || name.contains("maps") ||
           name.contains("dims_pos") || name == "mask";
  });
}

bool Permute::appliesTo(Operation *op) { return !ordersOf(op).empty(); }

LogicalResult Permute::apply(MutationContext &ctx, Operation *op) {
  NamedAttribute old = ctx.random.pick(ordersOf(op));
  Attribute other = reorder(ctx.random, old.getValue());
  if (!other || other == old.getValue())
    return failure();
  op->setAttr(old.getName(), other);
  // Any order fits a cube.
  if (ctx.random.chance(40)) {
    int64_t side = ctx.random.between(2, 3);
    mapSizes(valuesUnder(ctx.module), [&](int64_t size, size_t) {
      return ShapedType::isStatic(size) ? side : size;
    });
  }
  return success();
}

} // namespace foldfuzz
