// Drops attributes and flags, and shrinks the constants that they hold.
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"
#include "lib/edit/WellFormed.h"
#include "lib/reduce/Reduction.h"
#include "lib/reduce/Smaller.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

using Attributes = SmallVector<Attribute>;

void dropAttributes(ModuleOp module, Chooser &chooser) {
  for (NamedAttribute attribute : attributesOf(module))
    if (chooser.take())
      module->removeAttr(attribute.getName());
  for (Operation *op : opsUnder(module))
    for (NamedAttribute attribute : attributesOf(op)) {
      // Nothing that has a body can be verified without its name or type.
      if (llvm::is_contained({"sym_name", "function_type"},
                             attribute.getName().strref()) ||
          !chooser.take())
        continue;
      NamedAttrList others(attributesOf(op));
      others.erase(attribute.getName());
      withAttributes(op, others);
      return;
    }
}

static Attributes simplerThan(Attribute attribute);

template <typename Flags>
static Attributes fewerFlags(Flags flags) {
  Attributes fewer;
  auto bits = static_cast<uint32_t>(flags.getValue());
  for (uint32_t bit = 1; bit <= bits; bit <<= 1)
    if (bits & bit)
      fewer.push_back(Flags::get(flags.getContext(),
                                 decltype(flags.getValue())(bits & ~bit)));
  return fewer;
}

/// Each way to make one item simpler, in a list that `build` puts together.
static Attributes simplerItems(Attributes items,
                               function_ref<Attribute(Attributes &)> build) {
  constexpr size_t maxItems = 16;
  Attributes simpler;
  if (items.size() > maxItems)
    return simpler;
  for (Attribute &item : items) {
    Attribute original = item;
    for (Attribute other : simplerThan(original)) {
      item = other;
      simpler.push_back(build(items));
    }
    item = original;
  }
  return simpler;
}

static Attributes simplerElements(ElementsAttr elements) {
  ShapedType type = elements.getShapedType();
  Attributes simpler;
  auto add = [&](TypedAttr element) {
    if (Attribute splat = convertConstant(element, type))
      simpler.push_back(splat);
  };
  for (int64_t number : {0, 1})
    add(Builder(type.getContext()).getIndexAttr(number));
  auto dense = dyn_cast<DenseElementsAttr>(elements);
  if (!dense || dense.empty() || !type.getElementType().isIntOrIndexOrFloat())
    return simpler;
  auto values = dense.getValues<Attribute>();
  if (!dense.isSplat())
    add(cast<TypedAttr>(values[0]));
  llvm::append_range(simpler,
                     simplerItems(dense.isSplat()
                                      ? Attributes{values[0]}
                                      : Attributes(llvm::to_vector(values)),
                                  [&](Attributes &items) {
                                    return DenseElementsAttr::get(type, items);
                                  }));
  return simpler;
}

static Attributes simplerThan(Attribute attribute) {
  MLIRContext *context = attribute.getContext();
  Attributes simpler;
  llvm::TypeSwitch<Attribute>(attribute)
      .Case([&](IntegerAttr integer) {
        for (const APInt &number : smallerThan(integer.getValue()))
          simpler.push_back(IntegerAttr::get(integer.getType(), number));
      })
      .Case([&](FloatAttr real) {
        for (int64_t number : {0, 1, -1, 2})
          simpler.push_back(convertConstant(
              Builder(context).getIndexAttr(number), real.getType()));
      })
      .Case([&](ElementsAttr elements) { simpler = simplerElements(elements); })
      .Case([&](ArrayAttr array) {
        simpler =
            simplerItems(Attributes(array.getValue()), [&](Attributes &items) {
              return ArrayAttr::get(context, items);
            });
      })
      .Case<arith::FastMathFlagsAttr, arith::IntegerOverflowFlagsAttr>(
          [&](auto flags) { simpler = fewerFlags(flags); });
  return simpler;
}

/// Whether a number below one is a special case in this place, and one that
/// would distract the reader from the fault.
static bool wantsPositive(OpOperand &use) {
  Operation *user = use.getOwner();
  OpFoldResult value = use.get();
  for (const MixedList &list : mixedListsOf(user))
    if (list.role() != MixedList::Role::Offset &&
        llvm::is_contained(list.get(), value))
      return true;
  if (auto loop = dyn_cast<LoopLikeOpInterface>(user))
    if (auto steps = loop.getLoopSteps())
      return llvm::is_contained(*steps, value);
  StringRef name = user->getName().stripDialect();
  return use.getOperandNumber() == 1 &&
         (name.contains("div") || name.starts_with("rem"));
}

static bool isPositive(Attribute attribute) {
  auto integer = dyn_cast<IntegerAttr>(attribute);
  return integer && integer.getValue().isStrictlyPositive();
}

static Attributes replacementsFor(NamedAttribute attribute, Operation *op) {
  Attributes simpler = simplerThan(attribute.getValue());
  llvm::erase_if(simpler, [&](Attribute value) {
    return isIllegalStep(op, {attribute.getName(), value});
  });
  if (op->hasTrait<OpTrait::ConstantLike>() &&
      isPositive(attribute.getValue()) &&
      llvm::any_of(op->getUses(), wantsPositive))
    llvm::erase_if(simpler, std::not_fn(isPositive));
  return simpler;
}

void shrinkAttributes(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module))
    for (NamedAttribute attribute : attributesOf(op))
      if (auto simpler = chooser.takeOneOf(replacementsFor(attribute, op)))
        return op->setAttr(attribute.getName(), *simpler);
}

} // namespace foldfuzz
