// Shrinks static sizes, offsets and strides, and makes dynamic ones static.
#include "lib/edit/Functions.h"
#include "lib/edit/Infer.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/reduce/Chains.h"
#include "lib/reduce/Reduction.h"
#include "lib/reduce/Smaller.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

/// Emptiness is a special case of its own, so no size shrinks to zero.
static SmallVector<int64_t> smallerSizes(int64_t size) {
  return llvm::filter_to_vector(smallerThan(size),
                                [](int64_t other) { return other > 0; });
}

/// Replaces a size in the types of `chain`, in one dimension or in all, and in
/// the lists of sizes of its ops.
static void resize(const Chain &chain, std::optional<unsigned> dim,
                   int64_t from, int64_t to) {
  auto matches = [&](unsigned index, std::optional<int64_t> size) {
    return size == from && dim.value_or(index) == index;
  };
  for (Operation *op : opsTouching(chain.getArrayRef()))
    for (const MixedList &list : mixedListsOf(op))
      if (list.role() == MixedList::Role::Size)
        for (auto [index, entry] : llvm::enumerate(list.get()))
          if (matches(index, staticNumber(entry)))
            list.set(index, getAsIndexOpFoldResult(op->getContext(), to));
  retype(chain.getArrayRef(), [&](Type type) -> Type {
    SmallVector<int64_t> shape(rankedShapeOf(type));
    for (auto [index, size] : llvm::enumerate(shape))
      if (matches(index, size))
        size = to;
    return cast<ShapedType>(type).clone(shape);
  });
}

void shrinkSizes(ModuleOp module, Chooser &chooser) {
  auto isShaped = [](Type type) { return !rankedShapeOf(type).empty(); };
  for (const Chain &chain : chainsOf(module, isShaped)) {
    llvm::SmallSetVector<std::pair<int64_t, int>, 8> sizes;
    constexpr int everywhere = -1;
    for (Value value : chain)
      for (auto [dim, size] : llvm::enumerate(rankedShapeOf(value.getType())))
        if (size > 1) {
          sizes.insert({size, everywhere});
          sizes.insert({size, dim});
        }
    for (auto [size, dim] : sizes)
      if (auto smaller = chooser.takeOneOf(smallerSizes(size))) {
        resize(chain,
               dim == everywhere ? std::nullopt : std::optional<unsigned>(dim),
               size, *smaller);
        return settleTypes(module, chain);
      }
  }
}

static SmallVector<int64_t> simplerEntries(const MixedList &list,
                                           OpFoldResult entry) {
  SmallVector<int64_t> numbers;
  if (std::optional<int64_t> number = staticNumber(entry))
    numbers = smallerThan(*number);
  else
    numbers = {getConstantIntValue(entry).value_or(0), 1, 2};
  bool isSize = list.role() == MixedList::Role::Size;
  llvm::erase_if(numbers, [&](int64_t number) {
    return !list.admits(number) ||
           (isSize && !number && getConstantIntValue(entry) != 0);
  });
  return numbers;
}

void shrinkListEntries(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module))
    for (const MixedList &list : mixedListsOf(op))
      for (auto [index, entry] : llvm::enumerate(list.get()))
        if (auto number = chooser.takeOneOf(simplerEntries(list, entry))) {
          list.set(index, getAsIndexOpFoldResult(module.getContext(), *number));
          propagateTypes(op);
          for (Operation *user : op->getUsers())
            propagateTypes(user);
          return updateSignatures(module);
        }
}

} // namespace foldfuzz
