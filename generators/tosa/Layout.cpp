// Recipes for the ops of `tosa` that move elements.
#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Types.h"
#include "generators/tosa/Tosa.h"

namespace foldfuzz::tosarecipes {

Value emitPad(BuildContext &ctx, Value input, ArrayRef<int64_t> padding,
              Value filler) {
  Sizes sizes = ctx.concrete.sizes(input);
  for (auto [i, size] : llvm::enumerate(sizes))
    size += padding[2 * i] + padding[2 * i + 1];
  return emit(ctx, "pad", {input, constantShape(ctx, padding), filler},
              elementOf(input), sizes);
}

namespace {

/// Small numbers, which are all `identity` now and then.
Sizes drawAmounts(BuildContext &ctx, size_t count, int64_t identity) {
  Sizes amounts(count, identity);
  if (ctx.chance(80))
    for (int64_t &amount : amounts)
      amount += ctx.random.pick({0, 0, 1, 2});
  return amounts;
}

Value pad(BuildContext &ctx, Value input) {
  Sizes padding = drawAmounts(ctx, 2 * ctx.concrete.sizes(input).size(), 0);
  Type element = elementOf(input);
  Value filler = ctx.chance(75)
                     ? constantOf(ctx, element, {1}, drawNumber(ctx, element))
                     : newValue(ctx, RankedTensorType::get({1}, element));
  return emitPad(ctx, input, padding, filler);
}

Value concatenate(BuildContext &ctx, Value first) {
  Sizes sizes = ctx.concrete.sizes(first);
  // Rules join those along one axis.
  unsigned axis = ctx.chance(50) ? 0 : ctx.random.below(sizes.size());
  SmallVector<Value> inputs{first};
  for (int count = ctx.random.pick({0, 1, 1, 1, 2}); count; --count) {
    Sizes own = sizes;
    own[axis] = ctx.random.between(1, 3);
    inputs.push_back(operandOf(ctx, elementOf(first), own));
    sizes[axis] += own[axis];
  }
  ctx.random.shuffle(inputs);
  return emit(ctx, "concat", inputs, elementOf(first), sizes,
              {{"axis", ctx.builder.getI32IntegerAttr(axis)}});
}

Value slice(BuildContext &ctx, Value input) {
  if (ctx.chance(50))
    input = (ctx.chance(50) ? pad : concatenate)(ctx, input);
  Sizes sizes = ctx.concrete.sizes(input), starts, written;
  unsigned whole = ctx.random.pick({0, 40, 90});
  unsigned single = ctx.random.pick({0, 0, 100});
  for (int64_t &size : sizes) {
    bool isWhole = ctx.chance(whole);
    int64_t start = isWhole ? 0 : ctx.random.below(size), rest = size - start;
    size = isWhole              ? rest
           : ctx.chance(single) ? 1
                                : ctx.random.between(1, rest);
    written.push_back(size == rest && ctx.chance(30) ? -1 : size);
    starts.push_back(ctx.chance(ctx.policy.illegal) ? illegalIndex(ctx.random)
                                                    : start);
  }
  Value operands[] = {input, shapeOf(ctx, starts), shapeOf(ctx, written)};
  return emit(ctx, "slice", operands, elementOf(input), sizes);
}

Value reshape(BuildContext &ctx, Value input) {
  Sizes sizes = ctx.concrete.sizes(input);
  if (ctx.chance(75)) {
    int64_t count = elementCount(sizes);
    sizes.assign(ctx.random.between(count > 1, 4), 1);
    for (int64_t factor = 2; count > 1; ++factor)
      for (; count % factor == 0; count /= factor)
        sizes[ctx.random.below(sizes.size())] *= factor;
  }
  Sizes written = sizes;
  if (!sizes.empty() && ctx.chance(35))
    written[ctx.random.below(sizes.size())] = -1;
  return emit(ctx, "reshape", {input, shapeOf(ctx, written)}, elementOf(input),
              sizes);
}

Value reverse(BuildContext &ctx, Value input) {
  Sizes sizes = ctx.concrete.sizes(input);
  Attribute axis =
      ctx.builder.getI32IntegerAttr(ctx.random.below(sizes.size()));
  return emit(ctx, "reverse", input, elementOf(input), sizes, {{"axis", axis}});
}

Value tile(BuildContext &ctx, Value input) {
  Sizes sizes = ctx.concrete.sizes(input);
  Sizes multiples = drawAmounts(ctx, sizes.size(), 1);
  for (auto [size, multiple] : llvm::zip(sizes, multiples))
    size *= multiple;
  return emit(ctx, "tile", {input, shapeOf(ctx, multiples)}, elementOf(input),
              sizes);
}

Value transpose(BuildContext &ctx, Value input) {
  Sizes from = ctx.concrete.sizes(input), sizes;
  auto order = llvm::to_vector(llvm::seq<int32_t>(from.size()));
  ctx.random.shuffle(order);
  for (int32_t dimension : order)
    sizes.push_back(from[dimension]);
  return emit(ctx, "transpose", input, elementOf(input), sizes,
              {{"perms", ctx.builder.getDenseI32ArrayAttr(order)}});
}

/// Applies `Move` to a tensor, and at times again to the result.
template <Value (*Move)(BuildContext &, Value), unsigned MinRank = 1>
void build(BuildContext &ctx) {
  Value result = Move(ctx, someOperand(ctx, AnyElements, MinRank));
  if (ctx.chance(25))
    Move(ctx, result);
}

void buildGatherOrScatter(BuildContext &ctx) {
  Value values = someOperand(ctx, Numbers, 3, 3);
  Type element = elementOf(values), index = ctx.builder.getI32Type();
  Sizes sizes = ctx.concrete.sizes(values), part = sizes;
  part[1] = ctx.random.between(1, sizes[1]);
  auto rows = llvm::to_vector(llvm::seq(sizes[1]));
  SmallVector<Attribute> numbers;
  for (int64_t batch = 0; batch < sizes[0]; ++batch) {
    ctx.random.shuffle(rows);
    for (int64_t row : ArrayRef(rows).take_front(part[1]))
      numbers.push_back(numberOf(index, row));
  }
  Value indices = constantOf(ctx, index, {part[0], part[1]}, numbers);
  if (ctx.chance(50))
    emit(ctx, "gather", {values, indices}, element, part);
  else
    emit(ctx, "scatter", {values, indices, operandOf(ctx, element, part)},
         element, sizes);
}

} // namespace

void addLayout(RecipeTable &table) {
  table.add({
      {"tosa.concat", 8, build<concatenate>},
      {"tosa.pad", 5, build<pad>},
      {"tosa.slice", 16, build<slice>},
      {"tosa.reshape", 9, build<reshape, 0>},
      {"tosa.reverse", 4, build<reverse>},
      {"tosa.tile", 4, build<tile>},
      {"tosa.transpose", 10, build<transpose>},
      {"tosa.gather-scatter", 1, buildGatherOrScatter},
  });
}

} // namespace foldfuzz::tosarecipes
