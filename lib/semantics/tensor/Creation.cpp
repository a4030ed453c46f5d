// tensor: the ops that make a tensor out of sizes, scalars and other tensors.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/semantics/sparse_tensor/Unset.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz::semantics {
namespace {

using namespace tensor;

Val filled(State &state, RankedTensorType type, ValueRange dynamicSizes,
           const Val &element) {
  Terms sizes = sizesOf(state, type, dynamicSizes);
  countElements(state, sizes);
  return Array::splat(state, type.getElementType(), sizes, element);
}

Val fromElements(State &state, FromElementsOp op) {
  return arrayOf(state, op.getType(), op.getElements());
}

std::optional<Val> yieldedAt(State &state, Region &body, Indices indices) {
  Yield yielded = state.run(body, Vals(indices.begin(), indices.end()));
  return yielded ? std::optional(yielded->front()) : std::nullopt;
}

Val generate(State &state, GenerateOp op) {
  auto type = cast<RankedTensorType>(op.getType());
  Terms sizes = sizesOf(state, type, op.getDynamicExtents());
  countElements(state, sizes);
  return state.tabulate(type.getElementType(), sizes,
                        [&state, &body = op.getBody()](Indices indices) {
                          return yieldedAt(state, body, indices);
                        });
}

/// Whether the region gives one value everywhere, and cannot go wrong.
bool isUniform(Region &region) {
  return llvm::all_of(region.getArguments(),
                      [](Value index) { return index.use_empty(); }) &&
         llvm::all_of(region.front().without_terminator(), [](Operation &op) {
           return op.hasTrait<OpTrait::ConstantLike>();
         });
}

Val pad(State &state, PadOp op) {
  Array source = state.array(op.getSource());
  Terms low = state.defined(op.getMixedLowPad());
  Terms sizes = state.defined(op.getMixedHighPad());
  for (auto [size, before, inner] : llvm::zip(sizes, low, source.sizes())) {
    state.unspecifiedIf(slt(before, 0) | slt(size, 0), "a padding is negative");
    Term padding = before + size;
    size = padding + inner;
    state.ignoreIf(slt(padding, 0) | slt(size, 0), "a size overflows");
  }
  countElements(state, sizes);
  auto inSource = [low](Indices indices) {
    Terms at;
    for (auto [index, before] : llvm::zip(indices, low))
      at.push_back(index - before);
    return at;
  };

  Region &body = op.getRegion();
  if (std::optional<Val> padding =
          isUniform(body) ? yieldedAt(state, body, low) : std::nullopt)
    return Array(state, source.elementType(), sizes,
                 [=, &state](Indices indices) {
                   Terms at = inSource(indices);
                   return mergeLazily(
                       state, inBounds(at, source.sizes()),
                       [&] { return source.at(at); }, [&] { return *padding; });
                 });
  return state.tabulate(
      source.elementType(), sizes, [=, &state, &body](Indices indices) {
        Terms at = inSource(indices);
        Yield element = state.branch(
            inBounds(at, source.sizes()), [&] { return Vals{source.at(at)}; },
            [&] {
              return state.run(body, Vals(indices.begin(), indices.end()));
            });
        return element ? std::optional(element->front()) : std::nullopt;
      });
}

Array concatenate(State &state, const Array &first, const Array &second,
                  unsigned dimension) {
  const Term &split = first.size(dimension);
  Terms sizes(first.sizes());
  sizes[dimension] = second.size(dimension);
  state.undefinedIf(!allEqual(sizes, second.sizes()),
                    "the sizes of the operands differ");
  sizes[dimension] = split + second.size(dimension);
  state.ignoreIf(slt(sizes[dimension], 0), "a size overflows");
  return Array(state, first.elementType(), sizes, [=, &state](Indices indices) {
    return mergeLazily(
        state, ult(indices[dimension], split),
        [&] { return first.at(indices); },
        [&] {
          Terms at(indices);
          at[dimension] = at[dimension] - split;
          return second.at(at);
        });
  });
}

Val concatenateAll(State &state, ConcatOp op) {
  Array result = state.array(op.getInputs().front());
  for (Value input : op.getInputs().drop_front())
    result = concatenate(state, result, state.array(input), op.getDim());
  return result;
}

} // namespace

void addTensorCreation(Registry &r) {
  r.add<EmptyOp>([](State &state, EmptyOp op) {
    return filled(state, op.getType(), op.getDynamicSizes(),
                  unsetElement(state, op.getType()));
  });
  r.add<SplatOp>([](State &state, SplatOp op) {
    return filled(state, op.getType(), op.getDynamicSizes(),
                  state.get(op.getInput()));
  });
  r.add<FromElementsOp>(fromElements);
  r.add<GenerateOp>(generate);
  r.add<PadOp>(pad);
  r.add<ConcatOp>(concatenateAll);
}

} // namespace foldfuzz::semantics
