// Sizes, positions and bounds.
#include "lib/semantics/Shapes.h"

#include "lib/semantics/State.h"
#include "lib/support/Random.h"

namespace foldfuzz::semantics {

Terms sizesOf(State &state, ShapedType type,
              function_ref<Term(unsigned)> dynamic) {
  auto vector = dyn_cast<VectorType>(type);
  Terms sizes;
  for (auto [i, size] : llvm::enumerate(type.getShape())) {
    if (ShapedType::isDynamic(size)) {
      sizes.push_back(dynamic(i));
      continue;
    }
    if (!llvm::isIntN(state.options().indexWidth, size))
      state.cutIf(Term::boolean(true), "a size does not fit in an index");
    bool scales = vector && vector.getScalableDims()[i];
    sizes.push_back(scales ? state.vscale() * size : state.index(size));
  }
  return sizes;
}

Terms sizesOf(State &state, ShapedType type) {
  return sizesOf(state, type, [&](unsigned) {
    state.abandon("a dynamic size where a static one is needed");
    return state.index(0);
  });
}

Terms sizesOf(State &state, ShapedType type, ValueRange dynamicSizes) {
  unsigned next = 0;
  Terms sizes = sizesOf(state, type, [&](unsigned) {
    return state.defined(dynamicSizes[next++]);
  });
  requireSizes(state, sizes);
  return sizes;
}

Array arrayOf(State &state, ShapedType type, ValueRange elements) {
  Vals values = state.get(elements);
  return Array::fromElements(state, type.getElementType(), sizesOf(state, type),
                             {values.begin(), values.end()});
}

void requireSizes(State &state, ArrayRef<Term> sizes) {
  for (const Term &size : sizes)
    state.undefinedIf(slt(size, 0), "a size is negative");
}

Term product(State &state, ArrayRef<Term> sizes) {
  Term count = state.index(1);
  for (const Term &size : sizes)
    count = count * size;
  return count;
}

Term countElements(State &state, ArrayRef<Term> sizes) {
  // A test for overflow would double the width of every multiplier. Leaving it
  // out of a formula only adds inputs, which no replay then accepts.
  if (!solverOf(sizes)) {
    Term count = state.index(1);
    for (const Term &size : sizes) {
      state.ignoreIf(mulOverflows(count, size, Sign::Signed),
                     "the number of elements overflows");
      count = count * size;
    }
  }
  return product(state, sizes);
}

std::optional<uint64_t> knownCount(ArrayRef<Term> sizes, uint64_t limit) {
  if (llvm::any_of(sizes, [](const Term &size) {
        return size.isKnown() && size.value().isNonPositive();
      }))
    return 0;
  if (solverOf(sizes))
    return std::nullopt;
  uint64_t count = 1;
  for (const Term &size : sizes)
    count = llvm::SaturatingMultiply(count, size.value().getZExtValue());
  return count <= limit ? std::optional(count) : std::nullopt;
}

Term isEmpty(ArrayRef<Term> sizes) {
  Term empty;
  for (const Term &size : sizes)
    empty |= size == 0;
  return empty;
}

Term inBounds(Indices indices, ArrayRef<Term> sizes) {
  Term inside = Term::boolean(true);
  for (auto [index, size] : llvm::zip(indices, sizes))
    inside &= ult(index, size);
  return inside;
}

Terms rowMajorStrides(State &state, ArrayRef<Term> sizes) {
  Terms strides(sizes.size(), state.index(1));
  for (size_t i = sizes.size(); i > 1; --i)
    strides[i - 2] = strides[i - 1] * sizes[i - 1];
  return strides;
}

Term linearize(State &state, Indices indices, ArrayRef<Term> sizes) {
  Term position = state.index(0);
  for (auto [index, size] : llvm::zip(indices, sizes))
    position = position * size + index;
  return position;
}

Terms delinearize(const Term &position, ArrayRef<Term> sizes) {
  Terms indices(sizes.size(), position);
  for (size_t i = sizes.size(); i > 1; --i) {
    indices[i - 2] = floorDiv(indices[i - 1], sizes[i - 1]);
    indices[i - 1] = floorMod(indices[i - 1], sizes[i - 1]);
  }
  return indices;
}

Terms reshapeIndices(State &state, Indices indices, ArrayRef<Term> from,
                     ArrayRef<Term> to) {
  // Dimensions that the two shapes share at either end keep their indices.
  Terms result(to.size(), state.index(0));
  MutableArrayRef<Term> rest = result;
  while (!from.empty() && !to.empty()) {
    if (identical(from.front(), to.front())) {
      rest.consume_front() = indices.consume_front();
      from = from.drop_front();
      to = to.drop_front();
    } else if (identical(from.back(), to.back())) {
      rest.consume_back() = indices.consume_back();
      from = from.drop_back();
      to = to.drop_back();
    } else {
      break;
    }
  }
  llvm::copy(delinearize(linearize(state, indices, from), to), rest.begin());
  return result;
}

void forEachIndex(ArrayRef<Term> sizes, function_ref<bool(Indices)> visit) {
  if (knownCount(sizes, 0))
    return;
  Terms indices;
  for (const Term &size : sizes)
    indices.push_back(size.like(0));
  while (visit(indices)) {
    size_t i = sizes.size();
    for (; i > 0; --i) {
      indices[i - 1] = indices[i - 1] + 1;
      if (!identical(indices[i - 1], sizes[i - 1]))
        break;
      indices[i - 1] = indices[i - 1].like(0);
    }
    if (i == 0)
      return;
  }
}

bool forSomeIndices(State &state, ArrayRef<Term> sizes, uint64_t limit,
                    function_ref<void(Indices)> visit) {
  if (knownCount(sizes, limit)) {
    forEachIndex(sizes, [&](Indices indices) {
      visit(indices);
      return true;
    });
    return true;
  }
  Terms indices = state.witness(sizes.size());
  if (state.isSymbolic()) {
    for (auto [index, size] : llvm::zip(indices, sizes))
      index = resize(extractBits(index, 0, significantBits(size)),
                     index.width(), Sign::Signed);
    visit(indices);
    return true;
  }
  for (auto [index, size] : llvm::zip(indices, sizes))
    index = urem(index, size);
  visit(indices);

  constexpr unsigned samples = 14;
  Random random(hashOf(indices));
  for (unsigned sample = 0; sample < samples; ++sample) {
    for (auto [index, size] : llvm::zip(indices, sizes)) {
      uint64_t count = size.value().getZExtValue();
      uint64_t near = random.below(std::min<uint64_t>(count, 4));
      index = size.like(sample < 2 ? sample * (count - 1)
                                   : random.pick({near, count - 1 - near,
                                                  random.below(count)}));
    }
    visit(indices);
  }
  return false;
}

Val lookUp(State &state, const Term &position, uint64_t count,
           function_ref<Val(uint64_t)> element) {
  if (position.isKnown())
    return element(position.value().getLimitedValue(count - 1));
  Val result = element(count - 1);
  for (uint64_t i = count - 1; i > 0 && state.spend(); --i)
    result = merge(state, position == i - 1, element(i - 1), result);
  return result;
}

Term sizeAt(State &state, ArrayRef<Term> sizes, const Term &dimension) {
  state.undefinedIf(uge(dimension, sizes.size()),
                    "the dimension is not below the rank");
  if (sizes.empty())
    return state.index(0);
  return lookUp(state, dimension, sizes.size(),
                [&](uint64_t i) { return sizes[i]; })
      .scalar()
      .bits;
}

} // namespace foldfuzz::semantics
