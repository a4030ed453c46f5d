// Changes flags, predicates, numbers, lists and permutations in attributes.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

bool ChangeFlags::appliesTo(Operation *op) {
  return isa<arith::ArithIntegerOverflowFlagsInterface,
             arith::ArithFastMathInterface, arith::ArithRoundingModeInterface>(
             op) ||
         isa<arith::DivSIOp, arith::DivUIOp, arith::ShRSIOp, arith::ShRUIOp>(
             op);
}

LogicalResult ChangeFlags::apply(Workshop &shop, Operation *op) {
  DictionaryAttr before = op->getAttrDictionary();
  drawFlags(shop.random, op);
  return success(op->getAttrDictionary() != before);
}

/// Enumerations are small integers too, and the verifier knows their range.
static int64_t vary(Random &random, int64_t number) {
  constexpr int64_t largestEnumerator = 15;
  if (random.chance(40) || number > INT32_MAX || number < 0)
    return random.between(0, largestEnumerator);
  return std::max<int64_t>(
      0, random.pick({number - 1, number + 1, number * 2, number / 2}));
}

static Attribute vary(Random &random, Attribute attribute);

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

/// The same attribute if there is no way to vary it.
static Attribute vary(Random &random, Attribute attribute) {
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

/// MoveSize changes the lists of sizes, together with the types.
static SmallVector<NamedAttribute> variableAttributes(Operation *op) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return {};
  return llvm::filter_to_vector(attributesOf(op), [](NamedAttribute attribute) {
    return isa<IntegerAttr, FloatAttr, DenseIntOrFPElementsAttr,
               DenseI64ArrayAttr, DenseI32ArrayAttr, ArrayAttr,
               vector::CombiningKindAttr>(attribute.getValue()) &&
           !attribute.getName().strref().starts_with("static");
  });
}

bool ChangeAttribute::appliesTo(Operation *op) {
  return !variableAttributes(op).empty();
}

LogicalResult ChangeAttribute::apply(Workshop &shop, Operation *op) {
  NamedAttribute old = shop.random.pick(variableAttributes(op));
  for (unsigned attempts = 3; attempts--;)
    if (succeeded(changeAttribute(op, old, vary(shop.random, old.getValue()))))
      return success();
  return failure();
}

/// The op's own attributes that are absent, or present without a value.
static SmallVector<StringAttr> switchesOf(Operation *op) {
  if (!op->isRegistered() || isa<SymbolOpInterface>(op))
    return {};
  return llvm::filter_to_vector(op->getName().getAttributeNames(),
                                [&](StringAttr name) {
                                  Attribute value = op->getAttr(name);
                                  return !value || isa<UnitAttr>(value);
                                });
}

bool ToggleAttribute::appliesTo(Operation *op) {
  return !switchesOf(op).empty();
}

LogicalResult ToggleAttribute::apply(Workshop &shop, Operation *op) {
  StringAttr name = shop.random.pick(switchesOf(op));
  // An op with properties ignores a value of the wrong kind.
  if (!op->getPropertiesStorageSize())
    return failure();
  Attribute old = op->getAttr(name);
  op->setInherentAttr(name, old ? nullptr : UnitAttr::get(shop.context()));
  if (op->getAttr(name) != old && holdsUp(op))
    return success();
  op->setInherentAttr(name, old);
  return failure();
}

} // namespace foldfuzz
