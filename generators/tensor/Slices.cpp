// Recipes that take part of a tensor, or make it part of a larger one.
#include "generators/core/Slices.h"

#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/tensor/Tensor.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static RankedTensorType typeOf(Value ranked) {
  return cast<RankedTensorType>(ranked.getType());
}

static Value extractSlice(BuildContext &ctx, Value source,
                          const DrawnSlice &slice) {
  return ctx.emitSized<tensor::ExtractSliceOp>(
      slice.kept(slice.extents),
      reshapedType(ctx, typeOf(source), slice.shape()), source, slice.offsets,
      slice.sizes, slice.strides);
}

static void buildExtractSlice(BuildContext &ctx) {
  Value source = someTensor(ctx, {.minRank = drawSlicedRank(ctx)});
  extractSlice(ctx, source, drawSlice(ctx, source));
}

static void insertSlice(BuildContext &ctx, Value source, Value destination,
                        const DrawnSlice &slice) {
  ctx.emitSized<tensor::InsertSliceOp>(ctx.concrete.sizes(destination), source,
                                       destination, slice.offsets, slice.sizes,
                                       slice.strides);
}

static void buildInsertSlice(BuildContext &ctx) {
  Value destination = someTensor(ctx, {.minRank = drawSlicedRank(ctx)});
  DrawnSlice slice = drawSlice(ctx, destination);
  // Writing back what was read there, or in another tensor.
  Value source =
      ctx.chance(15)
          ? extractSlice(
                ctx, ctx.chance(70) ? destination : valueLike(ctx, destination),
                slice)
          : sliceSource(ctx, slice, destination);
  insertSlice(ctx, source, destination, slice);
}

/// Inserts a tensor that is already there into a new, larger one.
static void buildEmbed(BuildContext &ctx) {
  Value source = someTensor(ctx);
  Sizes sizes = ctx.concrete.sizes(source), whole;
  DrawnSlice slice{.sizes = mixedSizes(ctx, typeOf(source).getShape(), sizes)};
  for (int64_t size : sizes) {
    int64_t slack = ctx.random.between(size ? 0 : 1, 2);
    whole.push_back(size + slack);
    slice.offsets.push_back(
        mixedIndex(ctx, size ? ctx.random.between(0, slack) : 0));
    slice.strides.push_back(mixedIndex(ctx, 1));
  }
  insertSlice(ctx, source,
              tensorOfSizes(ctx, getElementTypeOrSelf(source), whole), slice);
}

/// Pads with `element` or, if that is null, with a body that computes.
static Value pad(BuildContext &ctx, Value source, ArrayRef<int64_t> low,
                 ArrayRef<int64_t> high, Value element, unsigned refine) {
  auto amounts = [&](ArrayRef<int64_t> numbers) {
    SmallVector<OpFoldResult> mixed;
    for (int64_t number : numbers)
      mixed.push_back(number == 0 && ctx.chance(65)
                          ? ctx.builder.getIndexAttr(0)
                          : mixedIndex(ctx, number));
    return mixed;
  };
  SmallVector<OpFoldResult> before = amounts(low), after = amounts(high);
  Sizes sizes = ctx.concrete.sizes(source), shape;
  for (auto [i, size] : llvm::enumerate(sizes)) {
    size += low[i] + high[i];
    bool known = !typeOf(source).isDynamicDim(i) && isa<Attribute>(before[i]) &&
                 isa<Attribute>(after[i]);
    shape.push_back(known || ctx.chance(refine) ? size : ShapedType::kDynamic);
  }
  RankedTensorType type = reshapedType(ctx, typeOf(source), shape);
  auto op = ctx.create<tensor::PadOp>(type, source, before, after,
                                      /*nofold=*/ctx.chance(8));
  fillElementBody(ctx, op.getRegion(), type, element);
  ctx.concrete.setSizes(op, sizes);
  ctx.offer(op.getResult());
  return op;
}

static void buildPad(BuildContext &ctx) {
  Value source = someTensor(ctx);
  auto drawAmounts = [&] {
    unsigned some = ctx.random.pick({0, 50, 50, 100});
    Sizes amounts(typeOf(source).getRank());
    for (int64_t &amount : amounts)
      amount = ctx.chance(some) ? ctx.random.between(1, 3) : 0;
    return amounts;
  };
  Sizes low = drawAmounts(), high = drawAmounts();
  Value element;
  auto earlier = source.getDefiningOp<tensor::PadOp>();
  if (earlier && ctx.chance(70))
    element = earlier.getConstantPaddingValue();
  if (!element || earlier->isAncestor(element.getParentBlock()->getParentOp()))
    element = ctx.chance(75) ? valueOfType(ctx, getElementTypeOrSelf(source))
                             : Value();
  pad(ctx, source, low, high, element, ctx.random.pick({0, 0, 60}));
}

/// What tiling leaves behind: a slice along one dimension that is padded to a
/// fixed size, and then the same along another.
static void buildPaddedTiles(BuildContext &ctx) {
  Value tile = someTensor(ctx, {.minRank = 2, .nonEmpty = true});
  Value element = newConstant(ctx, getElementTypeOrSelf(tile));
  for (int round = 0; round < 2; ++round) {
    Sizes sizes = ctx.concrete.sizes(tile), zeros(sizes.size()), high = zeros;
    unsigned along = ctx.random.below(sizes.size());
    if (sizes[along] == 0)
      return ctx.offer(tile);
    Sizes offsets = zeros;
    offsets[along] = ctx.random.below(sizes[along]);
    sizes[along] = ctx.random.between(1, sizes[along] - offsets[along]);
    high[along] = ctx.random.between(1, 2);

    DrawnSlice slice{.extents = sizes,
                     .dropped = llvm::SmallBitVector(sizes.size())};
    for (auto [i, size] : llvm::enumerate(sizes)) {
      auto index = [&, varies = i == along](int64_t number) -> OpFoldResult {
        if (size == 0)
          return indexOperand(ctx, number);
        return varies ? mixedIndex(ctx, number)
                      : ctx.builder.getIndexAttr(number);
      };
      slice.offsets.push_back(index(offsets[i]));
      slice.sizes.push_back(index(size));
      slice.strides.push_back(ctx.builder.getIndexAttr(1));
    }
    tile = pad(ctx, extractSlice(ctx, tile, slice), zeros, high, element, 90);
  }
}

static void buildConcat(BuildContext &ctx) {
  SmallVector<Value> inputs{someTensor(ctx, {.minRank = 1})};
  RankedTensorType first = typeOf(inputs[0]);
  Sizes sizes = ctx.concrete.sizes(inputs[0]), total = sizes;
  unsigned along = ctx.random.below(sizes.size());
  for (int more = ctx.random.pick({0, 1, 1, 1, 2}); more; --more) {
    if (ctx.chance(20)) {
      inputs.push_back(ctx.random.pick(inputs));
    } else {
      sizes[along] = drawSize(ctx);
      RankedTensorType type = reshapedType(ctx, first, drawShape(ctx, sizes));
      inputs.push_back(shapedOfType(ctx, type, sizes));
    }
    total[along] += ctx.concrete.sizes(inputs.back())[along];
  }
  ctx.random.shuffle(inputs);
  Sizes shape = ctx.chance(50) ? drawShape(ctx, total)
                               : Sizes(tensor::ConcatOp::inferResultType(
                                           along, TypeRange(ValueRange(inputs)))
                                           .getShape());
  ctx.emitSized<tensor::ConcatOp>(total, reshapedType(ctx, first, shape), along,
                                  inputs);
}

/// An access to a slice, or a write whose result becomes one.
static void buildAccessThroughSlice(BuildContext &ctx) {
  if (ctx.chance(50)) {
    buildExtractSlice(ctx);
    return growOneOf(ctx, {"vector.transfer", "vector.transfer",
                           "tensor.extract", "tensor.extract_slice"});
  }
  growOneOf(ctx, {"vector.transfer-copy", "tensor.insert_slice"});
  buildEmbed(ctx);
}

void registerTensorSliceRecipes(RecipeTable &table) {
  table.add({
      {"tensor.extract_slice", 18, buildExtractSlice},
      {"tensor.insert_slice", 14, buildInsertSlice},
      {"tensor.embed", 4, buildEmbed},
      {"tensor.pad", 13, buildPad},
      {"tensor.padded-tiles", 2, buildPaddedTiles},
      {"tensor.concat", 7, buildConcat},
      {"tensor.through-slice", 0, buildAccessThroughSlice},
  });
}

} // namespace foldfuzz
