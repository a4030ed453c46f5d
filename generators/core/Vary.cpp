#include "generators/core/Vary.h"

#include "generators/core/Attributes.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

/// Enumerations are small integers too, and the verifier knows their range.
static int64_t vary(Random &random, int64_t number) {
  constexpr int64_t largestEnumerator = 15;
  if (random.chance(40) || number > INT32_MAX || number < 0)
    return random.between(0, largestEnumerator);
  return std::max<int64_t>(
      0, random.pick({number - 1, number + 1, number * 2, number / 2}));
}

static Attribute vary(Random &random, Attribute attribute) {
  return varyAttribute(random, attribute);
}

/// Swaps two items, which keeps a permutation one, or changes one.
template <typename Item>
static SmallVector<Item> varyList(Random &random, ArrayRef<Item> list) {
  SmallVector<Item> items(list);
  if (items.empty())
    return items;
  Item &item = items[random.below(items.size())];
  if (items.size() > 1 && random.chance(50))
    std::swap(item, items[random.below(items.size())]);
  else
    item = vary(random, item);
  return items;
}

Attribute varyAttribute(Random &random, Attribute attribute) {
  MLIRContext *context = attribute.getContext();
  return llvm::TypeSwitch<Attribute, Attribute>(attribute)
      .Case([&](BoolAttr flag) {
        return BoolAttr::get(context, !flag.getValue());
      })
      .Case([&](IntegerAttr integer) {
        const APInt old = integer.getValue();
        APInt number(old.getBitWidth(), vary(random, old.getLimitedValue()),
                     /*isSigned=*/false, /*implicitTrunc=*/true);
        return IntegerAttr::get(integer.getType(), number);
      })
      .Case<FloatAttr, DenseIntOrFPElementsAttr>([&](TypedAttr constant) {
        TypedAttr other = edgeConstant(random, constant.getType());
        return other ? other : constant;
      })
      .Case<DenseI64ArrayAttr, DenseI32ArrayAttr>(
          [&]<typename List>(List list) {
            return List::get(context, varyList(random, list.asArrayRef()));
          })
      .Case([&](ArrayAttr list) {
        return ArrayAttr::get(context, varyList(random, list.getValue()));
      })
      .Case([&](vector::CombiningKindAttr) {
        return vector::CombiningKindAttr::get(
            context, vector::CombiningKind(random.between(
                         0, vector::getMaxEnumValForCombiningKind())));
      })
      .Default([&](Attribute) { return attribute; });
}

} // namespace foldfuzz
