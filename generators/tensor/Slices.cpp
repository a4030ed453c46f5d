// Recipes that take part of a tensor, or make it part of a larger one.
#include "generators/core/Slices.h"

#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/tensor/Tensor.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static RankedTensorType typeOf(Value ranked) {
  return cast<RankedTensorType>(ranked.getType());
}

static Value extractSlice(Site &site, Value source, const Slice &slice) {
  return site.emitSized<tensor::ExtractSliceOp>(
      slice.kept(slice.extents),
      reshapedType(site, typeOf(source), slice.shape()), source, slice.offsets,
      slice.sizes, slice.strides);
}

static void buildExtractSlice(Site &site) {
  Value source = someTensor(site, {.minRank = drawSlicedRank(site)});
  extractSlice(site, source, drawSlice(site, source));
}

static void insertSlice(Site &site, Value source, Value destination,
                        const Slice &slice) {
  site.emitSized<tensor::InsertSliceOp>(site.witness.sizes(destination), source,
                                        destination, slice.offsets, slice.sizes,
                                        slice.strides);
}

static void buildInsertSlice(Site &site) {
  Value destination = someTensor(site, {.minRank = drawSlicedRank(site)});
  Slice slice = drawSlice(site, destination);
  // Writing back what was read there, or in another tensor.
  Value source =
      site.chance(15)
          ? extractSlice(site,
                         site.chance(70) ? destination
                                         : valueLike(site, destination),
                         slice)
          : sliceSource(site, slice, destination);
  insertSlice(site, source, destination, slice);
}

/// Inserts a tensor that is already there into a new, larger one.
static void buildEmbed(Site &site) {
  Value source = someTensor(site);
  Sizes sizes = site.witness.sizes(source), whole;
  Slice slice{.sizes = mixedSizes(site, typeOf(source).getShape(), sizes)};
  for (int64_t size : sizes) {
    int64_t slack = site.random.between(size ? 0 : 1, 2);
    whole.push_back(size + slack);
    slice.offsets.push_back(
        mixedIndex(site, size ? site.random.between(0, slack) : 0));
    slice.strides.push_back(mixedIndex(site, 1));
  }
  insertSlice(site, source,
              tensorOfSizes(site, getElementTypeOrSelf(source), whole), slice);
}

/// Pads with `element` or, if that is null, with a body that computes.
static Value pad(Site &site, Value source, ArrayRef<int64_t> low,
                 ArrayRef<int64_t> high, Value element, unsigned refine) {
  auto amounts = [&](ArrayRef<int64_t> numbers) {
    SmallVector<OpFoldResult> mixed;
    for (int64_t number : numbers)
      mixed.push_back(number == 0 && site.chance(65)
                          ? site.builder.getIndexAttr(0)
                          : mixedIndex(site, number));
    return mixed;
  };
  SmallVector<OpFoldResult> before = amounts(low), after = amounts(high);
  Sizes sizes = site.witness.sizes(source), shape;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    size += low[i] + high[i];
    bool known = !typeOf(source).isDynamicDim(i) && isa<Attribute>(before[i]) &&
                 isa<Attribute>(after[i]);
    shape.push_back(known || site.chance(refine) ? size : ShapedType::kDynamic);
  }
  RankedTensorType type = reshapedType(site, typeOf(source), shape);
  auto op = site.create<tensor::PadOp>(type, source, before, after,
                                       /*nofold=*/site.chance(8));
  fillElementBody(site, op.getRegion(), type, element);
  site.witness.setSizes(op, sizes);
  site.offer(op.getResult());
  return op;
}

static void buildPad(Site &site) {
  Value source = someTensor(site);
  auto drawAmounts = [&] {
    unsigned some = site.random.pick({0, 50, 50, 100});
    Sizes amounts(typeOf(source).getRank());
    for (int64_t &amount : amounts)
      amount = site.chance(some) ? site.random.between(1, 3) : 0;
    return amounts;
  };
  Sizes low = drawAmounts(), high = drawAmounts();
  Value element;
  auto earlier = source.getDefiningOp<tensor::PadOp>();
  if (earlier && site.chance(70))
    element = earlier.getConstantPaddingValue();
  if (!element || earlier->isAncestor(element.getParentBlock()->getParentOp()))
    element = site.chance(75) ? valueOfType(site, getElementTypeOrSelf(source))
                              : Value();
  pad(site, source, low, high, element, site.random.pick({0, 0, 60}));
}

/// What tiling leaves behind: a slice along one dimension that is padded to a
/// fixed size, and then the same along another.
static void buildPaddedTiles(Site &site) {
  Value tile = someTensor(site, {.minRank = 2, .nonEmpty = true});
  Value element = newConstant(site, getElementTypeOrSelf(tile));
  for (int round = 0; round < 2; ++round) {
    Sizes sizes = site.witness.sizes(tile), zeros(sizes.size()), high = zeros;
    unsigned along = site.random.below(sizes.size());
    if (sizes[along] == 0)
      return site.offer(tile);
    Sizes offsets = zeros;
    offsets[along] = site.random.below(sizes[along]);
    sizes[along] = site.random.between(1, sizes[along] - offsets[along]);
    high[along] = site.random.between(1, 2);

    Slice slice{.extents = sizes,
                .dropped = llvm::SmallBitVector(sizes.size())};
    for (auto [i, size] : llvm::enumerate(sizes)) {
      auto index = [&, varies = i == along](int64_t number) -> OpFoldResult {
        if (size == 0)
          return indexOperand(site, number);
        return varies ? mixedIndex(site, number)
                      : site.builder.getIndexAttr(number);
      };
      slice.offsets.push_back(index(offsets[i]));
      slice.sizes.push_back(index(size));
      slice.strides.push_back(site.builder.getIndexAttr(1));
    }
    tile = pad(site, extractSlice(site, tile, slice), zeros, high, element, 90);
  }
}

static void buildConcat(Site &site) {
  SmallVector<Value> inputs{someTensor(site, {.minRank = 1})};
  RankedTensorType first = typeOf(inputs[0]);
  Sizes sizes = site.witness.sizes(inputs[0]), total = sizes;
  unsigned along = site.random.below(sizes.size());
  for (int more = site.random.pick({0, 1, 1, 1, 2}); more; --more) {
    if (site.chance(20)) {
      inputs.push_back(site.random.pick(inputs));
    } else {
      sizes[along] = drawSize(site);
      RankedTensorType type = reshapedType(site, first, drawShape(site, sizes));
      inputs.push_back(shapedOfType(site, type, sizes));
    }
    total[along] += site.witness.sizes(inputs.back())[along];
  }
  site.random.shuffle(inputs);
  Sizes shape = site.chance(50)
                    ? drawShape(site, total)
                    : Sizes(tensor::ConcatOp::inferResultType(
                                along, TypeRange(ValueRange(inputs)))
                                .getShape());
  site.emitSized<tensor::ConcatOp>(total, reshapedType(site, first, shape),
                                   along, inputs);
}

void registerTensorSliceRecipes(RecipeTable &table) {
  table.add({
      {"tensor.extract_slice", 18, buildExtractSlice},
      {"tensor.insert_slice", 14, buildInsertSlice},
      {"tensor.embed", 4, buildEmbed},
      {"tensor.pad", 13, buildPad},
      {"tensor.padded-tiles", 2, buildPaddedTiles},
      {"tensor.concat", 7, buildConcat},
  });
}

} // namespace foldfuzz
