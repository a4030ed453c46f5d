// Nothing here knows an op: only kinds of attribute, and interfaces.
#include "generators/examples/Adapt.h"

#include "generators/core/Attributes.h"
#include "generators/core/Vary.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Retype.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace foldfuzz {

/// Edits a short list of integers, in any of the forms that one takes. Any
/// other attribute gives null.
static Attribute editList(Attribute attribute,
                          function_ref<void(MutableArrayRef<int64_t>)> edit) {
  constexpr int64_t longest = 12;
  MLIRContext *context = attribute.getContext();
  SmallVector<int64_t> list;
  if (auto wide = dyn_cast<DenseI64ArrayAttr>(attribute)) {
    llvm::append_range(list, wide.asArrayRef());
    edit(list);
    return DenseI64ArrayAttr::get(context, list);
  }
  if (auto narrow = dyn_cast<DenseI32ArrayAttr>(attribute)) {
    llvm::append_range(list, narrow.asArrayRef());
    edit(list);
    return DenseI32ArrayAttr::get(context, llvm::to_vector_of<int32_t>(list));
  }
  auto dense = dyn_cast<DenseIntElementsAttr>(attribute);
  if (!dense || dense.getType().getRank() != 1 || dense.empty() ||
      dense.size() > longest || !isa<TensorType>(dense.getType()) ||
      !(dense.getElementType().isIndex() ||
        dense.getElementType().isSignlessInteger(64)))
    return nullptr;
  llvm::append_range(list, dense.getValues<int64_t>());
  edit(list);
  return DenseIntElementsAttr::get(dense.getType(), list);
}

/// Numbers may be elements or sizes, or only look like them.
static Attribute follow(BuildContext &ctx, Attribute attribute,
                        const TypeSubstitution &substitution) {
  if (auto held = dyn_cast<TypeAttr>(attribute))
    return ctx.chance(70) ? TypeAttr::get(substitution(held.getValue())) : held;
  if (isa<IntegerAttr, FloatAttr>(attribute) && ctx.chance(50)) {
    auto number = cast<TypedAttr>(attribute);
    TypedAttr converted = convertConstant(
        number, getElementTypeOrSelf(substitution(number.getType())));
    return converted ? converted : number;
  }
  Attribute resized = editList(attribute, [&](MutableArrayRef<int64_t> list) {
    for (auto [dim, number] : llvm::enumerate(list))
      if (int64_t size = substitution.size(number, dim); size >= 0)
        number = size;
  });
  return resized && ctx.chance(60) ? resized : attribute;
}

static Attribute drawVariant(BuildContext &ctx, Attribute attribute) {
  Random &random = ctx.random;
  Attribute list = editList(attribute, [&](MutableArrayRef<int64_t> numbers) {
    if (numbers.empty())
      return;
    // What leaves an op with nothing to do: no offsets, no repeats, no order.
    if (random.chance(20))
      llvm::fill(numbers, random.pick({0, 1}));
    else if (random.chance(15))
      llvm::sort(numbers);
    else if (random.chance(30))
      random.shuffle(numbers);
    else if (int64_t &one = numbers[random.below(numbers.size())];
             ctx.chance(ctx.policy.illegal))
      one = illegalIndex(random);
    else
      one = random.between(-1, ctx.policy.maxSize);
  });
  if (list)
    return list;
  if (auto integer = dyn_cast<IntegerAttr>(attribute);
      integer && integer.getValue().getBitWidth() > 1 && random.chance(70)) {
    unsigned width = integer.getValue().getBitWidth();
    APInt common(64,
                 random.chance(60) ? random.below(4) : 8 << random.below(4));
    return IntegerAttr::get(integer.getType(), random.chance(50)
                                                   ? edgeInteger(random, width)
                                                   : common.zextOrTrunc(width));
  }
  return varyAttribute(random, attribute);
}

/// How many operands a list of sizes stands for. Few verifiers check that.
static size_t numDynamic(Attribute attribute) {
  auto list = dyn_cast<DenseI64ArrayAttr>(attribute);
  return list ? llvm::count_if(list.asArrayRef(), ShapedType::isDynamic) : 0;
}

void adaptAttributes(BuildContext &ctx, Operation *op,
                     const TypeSubstitution &substitution,
                     const DialectExamples &dialect, unsigned percent) {
  auto borrow = [&](StringAttr name) {
    auto seen = dialect.attributes.find(name);
    return seen == dialect.attributes.end() ? Attribute()
                                            : ctx.random.pick(seen->second);
  };
  SmallVector<NamedAttribute> attributes = attributesOf(op);
  for (NamedAttribute attribute : attributes) {
    Attribute value = attribute.getValue();
    bool varies = ctx.chance(percent);
    Attribute other =
        varies && ctx.chance(25) ? borrow(attribute.getName()) : nullptr;
    if (other && other.getTypeID() == value.getTypeID())
      value = follow(ctx, other, substitution);
    else if (value = follow(ctx, value, substitution); varies)
      value = drawVariant(ctx, value);
    if (numDynamic(value) == numDynamic(attribute.getValue()))
      op->setAttr(attribute.getName(), value);
  }
  for (StringAttr name : op->getName().getAttributeNames())
    if (!op->getAttr(name) && ctx.chance(percent))
      if (Attribute other = borrow(name); other && numDynamic(other) == 0)
        op->setAttr(name, other);
}

static void inferShapes(InferShapedTypeOpInterface op) {
  SmallVector<ShapedTypeComponents> shapes;
  if (failed(op.inferReturnTypeComponents(
          op->getContext(), op->getLoc(), op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), shapes)))
    return;
  for (auto [result, shape] : llvm::zip(op->getResults(), shapes))
    if (shape.hasRank() && areSensible(shape.getDims()))
      result.setType(withShape(result.getType(), shape.getDims()));
}

static void inferTypes(InferTypeOpInterface op) {
  SmallVector<Type> types;
  if (failed(op.inferReturnTypes(op->getContext(), op->getLoc(),
                                 op->getOperands(), op->getRawDictionaryAttrs(),
                                 op->getPropertiesStorage(), op->getRegions(),
                                 types)))
    return;
  for (auto [result, type] : llvm::zip(op->getResults(), types))
    if (auto shaped = dyn_cast_if_present<ShapedType>(type);
        type &&
        (!shaped || !shaped.hasRank() || areSensible(shaped.getShape())))
      result.setType(type);
}

void inferResults(Operation *op) {
  // Inference trusts its operands and attributes, so those are verified first.
  auto isPlausible = [&] {
    return succeeded(op->getName().verifyInvariants(op));
  };
  if (op->hasTrait<OpTrait::SameOperandsAndResultType>())
    return;
  if (!isPlausible()) {
    for (Value result : op->getResults())
      if (auto type = dyn_cast<RankedTensorType>(result.getType()))
        result.setType(
            withShape(type, Sizes(type.getRank(), ShapedType::kDynamic)));
    if (!isPlausible())
      return;
  }
  if (auto shaped = dyn_cast<InferShapedTypeOpInterface>(op))
    inferShapes(shaped);
  else if (auto typed = dyn_cast<InferTypeOpInterface>(op))
    inferTypes(typed);
}

} // namespace foldfuzz
