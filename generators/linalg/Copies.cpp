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

static Value copy(Site &site, Value input) {
  Sizes sizes = site.witness.sizes(input);
  Type element = getElementTypeOrSelf(input);
  // A copy converts its elements, as signed or as unsigned numbers.
  Value output = !element.isIndex() && site.chance(20)
                     ? shapedOfSizes(site, formOf(input),
                                     drawScalarType(site, Integers), sizes)
                     : outputOfSizes(site, input, sizes);
  SmallVector<NamedAttribute> attributes;
  if (site.chance(30))
    attributes.emplace_back(
        "cast",
        linalg::TypeFnAttr::get(site.context(), linalg::TypeFn::cast_unsigned));
  return offerOutputs(site, site.create<linalg::CopyOp>(
                                resultTypesFor(output), ValueRange(input),
                                ValueRange(output), ArrayRef(attributes)));
}

static Value transpose(Site &site, Value input) {
  Sizes sizes = site.witness.sizes(input);
  // MLIR's verifier crashes on a transpose of rank 0.
  if (sizes.empty())
    return copy(site, input);
  auto order = llvm::to_vector(llvm::seq<int64_t>(sizes.size()));
  auto earlier = input.getDefiningOp<linalg::TransposeOp>();
  if (earlier && site.chance(30))
    order = invertPermutationVector(earlier.getPermutation());
  else
    for (int tries = 2; tries && llvm::is_sorted(order); --tries)
      site.random.shuffle(order);
  Value output =
      outputOfShape(site, input, applyPermutation(declaredShape(input), order),
                    applyPermutation(sizes, order));
  return offerOutputs(site,
                      site.create<linalg::TransposeOp>(input, output, order));
}

static Value broadcast(Site &site, Value input) {
  constexpr size_t maxRank = 4;
  Sizes sizes = site.witness.sizes(input), shape(declaredShape(input));
  size_t count = site.random.pick({0, 1, 1, 1, 2});
  count = std::min(count, maxRank - std::min(maxRank, sizes.size()));
  auto added = llvm::to_vector(llvm::seq<int64_t>(sizes.size() + count));
  site.random.shuffle(added);
  added.truncate(count);
  llvm::sort(added);
  for (int64_t position : added) {
    int64_t size = std::min<int64_t>(drawSize(site), 3);
    sizes.insert(sizes.begin() + position, size);
    shape.insert(shape.begin() + position, drawShape(site, size).front());
  }
  if (site.chance(20))
    site.random.shuffle(added);
  Value output = outputOfShape(site, input, shape, sizes);
  return offerOutputs(site,
                      site.create<linalg::BroadcastOp>(input, output, added));
}

template <Value (*Apply)(Site &, Value)>
static void buildStep(Site &site) {
  Apply(site, someInput(site, drawForm(site)));
}

static void buildChain(Site &site) {
  Value value = someInput(site, drawForm(site), site.random.pick({0, 2}));
  for (int steps = site.random.pick({2, 2, 3}); steps; --steps)
    value = site.random.pick(
        {copy, transpose, transpose, broadcast, broadcast})(site, value);
}

static Value scalarFor(Site &site, Value shaped) {
  return valueOfType(site, getElementTypeOrSelf(shaped));
}

/// `scalar`, or at times another, so that fills differ.
static Value mostly(Site &site, Value scalar) {
  return site.chance(85) ? scalar : newValue(site, scalar.getType());
}

static void buildFill(Site &site) {
  Value output = someInput(site, drawForm(site));
  Value scalar = scalarFor(site, output);
  site.offer(scalar);
  if (formOf(fill(site, scalar, output)) == Form::Tensor && site.chance(75))
    growOneOf(site, {"tensor.extract", "tensor.expand_shape",
                     "tensor.collapse_shape", "tensor.pad", "tensor.pad",
                     "linalg.copy", "linalg.transpose", "linalg.pack"});
}

static void buildConcatenatedFills(Site &site) {
  Value first = someInput(site, Form::Tensor, 1);
  Value scalar = scalarFor(site, first);
  Sizes sizes = site.witness.sizes(first), total = sizes;
  uint64_t along = site.random.below(sizes.size());
  SmallVector<Value> parts{fill(site, scalar, first)};
  for (int more = site.random.pick({1, 1, 2}); more; --more) {
    sizes[along] = drawSize(site);
    total[along] += sizes[along];
    Value output = outputOfSizes(site, first, sizes);
    parts.push_back(fill(site, mostly(site, scalar), output));
  }
  Sizes shape = site.chance(30) ? drawShape(site, total)
                                : Sizes(tensor::ConcatOp::inferResultType(
                                            along, ValueRange(parts).getTypes())
                                            .getShape());
  site.emitSized<tensor::ConcatOp>(
      total, reshapedType(site, cast<TensorType>(first.getType()), shape),
      along, parts);
}

static Value padWith(Site &site, Value source, Value scalar) {
  Sizes sizes = site.witness.sizes(source), low, high;
  for (int64_t &size : sizes) {
    low.push_back(site.random.between(0, 1));
    high.push_back(site.random.between(0, 1));
    size += low.back() + high.back();
  }
  SmallVector<OpFoldResult> before = mixedIndices(site, low);
  return site.emitSized<tensor::PadOp>(sizes, Type(), source, before,
                                       mixedIndices(site, high), scalar);
}

/// Inserts tiles, padded, strided or reversed, side by side or on top of each
/// other into a filled tensor.
static void buildMosaic(Site &site) {
  Value tile = someInput(site, Form::Tensor, 1);
  Value scalar = scalarFor(site, tile);
  Sizes room = site.witness.sizes(tile);
  for (int64_t &size : room)
    size = 2 * (size + 2);
  Value whole = fill(site, scalar, outputOfSizes(site, tile, room));
  for (int count = site.random.pick({1, 1, 2, 3}); count; --count) {
    Value part =
        site.chance(75) ? padWith(site, tile, mostly(site, scalar)) : tile;
    Sizes extents = site.witness.sizes(part);
    SmallVector<OpFoldResult> offsets, strides;
    for (auto [extent, bound] : llvm::zip(extents, room)) {
      int64_t stride = site.chance(20) ? 2 : 1;
      int64_t slack = bound - std::max<int64_t>(extent - 1, 0) * stride - 1;
      int64_t offset = site.chance(70) ? site.random.pick<int64_t>({0, slack})
                                       : site.random.between(0, slack);
      if (site.chance(15)) {
        offset += std::max<int64_t>(extent - 1, 0) * stride;
        stride = -stride;
      }
      offsets.push_back(mixedIndex(site, offset));
      strides.push_back(mixedIndex(site, stride));
    }
    whole = site.emitSized<tensor::InsertSliceOp>(
        room, part, whole, offsets,
        mixedSizes(site, declaredShape(part), extents), strides);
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
