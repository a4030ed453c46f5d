// Recipes that move elements and compute nothing: fill, copy, transpose and
// broadcast, and the ops of `tensor` that rules combine with them.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/linalg/Linalg.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static Value copy(BuildContext &ctx, Value input) {
  Sizes sizes = ctx.concrete.sizes(input);
  Type element = getElementTypeOrSelf(input);
  // A copy converts its elements, as signed or as unsigned numbers.
  Value output = !element.isIndex() && ctx.chance(20)
                     ? shapedOfSizes(ctx, formOf(input),
                                     drawScalarType(ctx, Integers), sizes)
                     : outputOfSizes(ctx, input, sizes);
  SmallVector<NamedAttribute> attributes;
  if (ctx.chance(30))
    attributes.emplace_back(
        "cast",
        linalg::TypeFnAttr::get(ctx.context(), linalg::TypeFn::cast_unsigned));
  return offerOutputs(ctx, ctx.create<linalg::CopyOp>(
                               resultTypesFor(output), ValueRange(input),
                               ValueRange(output), ArrayRef(attributes)));
}

static Value transpose(BuildContext &ctx, Value input) {
  Sizes sizes = ctx.concrete.sizes(input);
  // MLIR's verifier crashes on a transpose of rank 0.
  if (sizes.empty())
    return copy(ctx, input);
  auto order = llvm::to_vector(llvm::seq<int64_t>(sizes.size()));
  auto earlier = input.getDefiningOp<linalg::TransposeOp>();
  if (earlier && ctx.chance(30))
    order = invertPermutationVector(earlier.getPermutation());
  else
    for (int tries = 2; tries && llvm::is_sorted(order); --tries)
      ctx.random.shuffle(order);
  Value output =
      outputOfShape(ctx, input, applyPermutation(declaredShape(input), order),
                    applyPermutation(sizes, order));
  return offerOutputs(ctx,
                      ctx.create<linalg::TransposeOp>(input, output, order));
}

static Value broadcast(BuildContext &ctx, Value input) {
  constexpr size_t maxRank = 4;
  Sizes sizes = ctx.concrete.sizes(input), shape(declaredShape(input));
  size_t count = ctx.random.pick({0, 1, 1, 1, 2});
  count = std::min(count, maxRank - std::min(maxRank, sizes.size()));
  auto added = llvm::to_vector(llvm::seq<int64_t>(sizes.size() + count));
  ctx.random.shuffle(added);
  added.truncate(count);
  llvm::sort(added);
  for (int64_t position : added) {
    int64_t size = std::min<int64_t>(drawSize(ctx), 3);
    sizes.insert(sizes.begin() + position, size);
    shape.insert(shape.begin() + position, drawShape(ctx, size).front());
  }
  if (ctx.chance(20))
    ctx.random.shuffle(added);
  Value output = outputOfShape(ctx, input, shape, sizes);
  return offerOutputs(ctx,
                      ctx.create<linalg::BroadcastOp>(input, output, added));
}

template <Value (*Apply)(BuildContext &, Value)>
static void buildStep(BuildContext &ctx) {
  Apply(ctx, someInput(ctx, drawForm(ctx)));
}

static void buildChain(BuildContext &ctx) {
  Value value = someInput(ctx, drawForm(ctx), ctx.random.pick({0, 2}));
  for (int steps = ctx.random.pick({2, 2, 3}); steps; --steps)
    value = ctx.random.pick({copy, transpose, transpose, broadcast, broadcast})(
        ctx, value);
}

static Value scalarFor(BuildContext &ctx, Value shaped) {
  return valueOfType(ctx, getElementTypeOrSelf(shaped));
}

/// `scalar`, or at times another, so that fills differ.
static Value mostly(BuildContext &ctx, Value scalar) {
  return ctx.chance(85) ? scalar : newValue(ctx, scalar.getType());
}

static void buildFill(BuildContext &ctx) {
  Value output = someInput(ctx, drawForm(ctx));
  Value scalar = scalarFor(ctx, output);
  ctx.offer(scalar);
  if (formOf(fill(ctx, scalar, output)) == Form::Tensor && ctx.chance(75))
    growOneOf(ctx, {"tensor.extract", "tensor.expand_shape",
                    "tensor.collapse_shape", "tensor.pad", "tensor.pad",
                    "linalg.copy", "linalg.transpose", "linalg.pack"});
}

static void buildConcatenatedFills(BuildContext &ctx) {
  Value first = someInput(ctx, Form::Tensor, 1);
  Value scalar = scalarFor(ctx, first);
  Sizes sizes = ctx.concrete.sizes(first), total = sizes;
  uint64_t along = ctx.random.below(sizes.size());
  SmallVector<Value> parts{fill(ctx, scalar, first)};
  for (int more = ctx.random.pick({1, 1, 2}); more; --more) {
    sizes[along] = drawSize(ctx);
    total[along] += sizes[along];
    Value output = outputOfSizes(ctx, first, sizes);
    parts.push_back(fill(ctx, mostly(ctx, scalar), output));
  }
  Sizes shape = ctx.chance(30) ? drawShape(ctx, total)
                               : Sizes(tensor::ConcatOp::inferResultType(
                                           along, ValueRange(parts).getTypes())
                                           .getShape());
  ctx.emitSized<tensor::ConcatOp>(
      total, reshapedType(ctx, cast<TensorType>(first.getType()), shape), along,
      parts);
}

static Value padWith(BuildContext &ctx, Value source, Value scalar) {
  Sizes sizes = ctx.concrete.sizes(source), low, high;
  for (int64_t &size : sizes) {
    low.push_back(ctx.random.between(0, 1));
    high.push_back(ctx.random.between(0, 1));
    size += low.back() + high.back();
  }
  SmallVector<OpFoldResult> before = mixedIndices(ctx, low);
  return ctx.emitSized<tensor::PadOp>(sizes, Type(), source, before,
                                      mixedIndices(ctx, high), scalar);
}

/// Inserts tiles, padded, strided or reversed, side by side or on top of each
/// other into a filled tensor.
static void buildMosaic(BuildContext &ctx) {
  Value tile = someInput(ctx, Form::Tensor, 1);
  Value scalar = scalarFor(ctx, tile);
  Sizes room = ctx.concrete.sizes(tile);
  for (int64_t &size : room)
    size = 2 * (size + 2);
  Value whole = fill(ctx, scalar, outputOfSizes(ctx, tile, room));
  for (int count = ctx.random.pick({1, 1, 2, 3}); count; --count) {
    Value part =
        ctx.chance(75) ? padWith(ctx, tile, mostly(ctx, scalar)) : tile;
    Sizes extents = ctx.concrete.sizes(part);
    SmallVector<OpFoldResult> offsets, strides;
    for (auto [extent, bound] : llvm::zip(extents, room)) {
      int64_t stride = ctx.chance(20) ? 2 : 1;
      int64_t slack = bound - std::max<int64_t>(extent - 1, 0) * stride - 1;
      int64_t offset = ctx.chance(70) ? ctx.random.pick<int64_t>({0, slack})
                                      : ctx.random.between(0, slack);
      if (ctx.chance(15)) {
        offset += std::max<int64_t>(extent - 1, 0) * stride;
        stride = -stride;
      }
      offsets.push_back(mixedIndex(ctx, offset));
      strides.push_back(mixedIndex(ctx, stride));
    }
    whole = ctx.emitSized<tensor::InsertSliceOp>(
        room, part, whole, offsets,
        mixedSizes(ctx, declaredShape(part), extents), strides);
  }
}

void registerLinalgCopyRecipes(RecipeTable &table) {
  table.add({
      {"linalg.fill", 18, buildFill},
      {"linalg.copy", 8, buildStep<copy>},
      {"linalg.transpose", 7, buildStep<transpose>},
      {"linalg.broadcast", 7, buildStep<broadcast>},
      {"linalg.chain", 10, buildChain},
      {"linalg.concatenated-fills", 3, buildConcatenatedFills},
      {"linalg.mosaic", 4, buildMosaic},
  });
}

} // namespace foldfuzz
