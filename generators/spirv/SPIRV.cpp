// Types, constants and operands for the recipes of the `spirv` dialect.
#include "generators/spirv/SPIRV.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "lib/compat/Ops.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {
namespace spv {

Operation *create(BuildContext &ctx, StringRef name, ValueRange operands,
                  TypeRange results, ArrayRef<NamedAttribute> attributes) {
  ++ctx.opCount;
  return compat::create(ctx.builder,
                        OperationState(ctx.loc, ("spirv." + name).str(),
                                       operands, results, attributes));
}

Value emit(BuildContext &ctx, StringRef name, ValueRange operands, Type result,
           ArrayRef<NamedAttribute> attributes) {
  Value value = create(ctx, name, operands, result, attributes)->getResult(0);
  ctx.offer(value);
  return value;
}

bool isOf(Sort sort, Type type) {
  if (auto vector = dyn_cast<VectorType>(type)) {
    // The parser refuses a longer one as a member or behind a pointer.
    if (vector.isScalable() || !spirv::CompositeType::isValid(vector) ||
        vector.getNumElements() > 4)
      return false;
    type = vector.getElementType();
  }
  if (sort == Sort::Float)
    return type.isF16() || type.isF32() || type.isF64();
  if (sort == Sort::Boolean)
    return type.isSignlessInteger(1);
  return type.isInteger() &&
         llvm::is_contained({8U, 16U, 32U, 64U}, type.getIntOrFloatBitWidth());
}

Type drawScalar(BuildContext &ctx, Sort sort) {
  if (sort == Sort::Boolean)
    return ctx.builder.getI1Type();
  Type type = drawScalarType(ctx, sort == Sort::Float ? Floats : Integers);
  if (sort == Sort::Float)
    return isOf(sort, type) ? type : ctx.builder.getF32Type();
  unsigned width = isOf(sort, type) ? type.getIntOrFloatBitWidth() : 32;
  return ctx.chance(8) ? ctx.builder.getIntegerType(width, ctx.chance(50))
                       : ctx.builder.getIntegerType(width);
}

VectorType drawVector(BuildContext &ctx, Type element) {
  return VectorType::get(ctx.random.pick({2, 2, 3, 4}), element);
}

Type drawNumbers(BuildContext &ctx, Sort sort) {
  Type scalar = drawScalar(ctx, sort);
  return !ctx.scalarOnly && ctx.chance(10 + ctx.policy.shaped)
             ? drawVector(ctx, scalar)
             : scalar;
}

static Type drawAnyScalar(BuildContext &ctx) {
  return drawScalar(ctx, ctx.chance(8)    ? Sort::Boolean
                         : ctx.chance(25) ? Sort::Float
                                          : Sort::Integer);
}

Type drawComposite(BuildContext &ctx, unsigned depth) {
  auto member = [&] {
    return depth > 1 && ctx.chance(55) ? drawComposite(ctx, depth - 1)
                                       : drawAnyScalar(ctx);
  };
  unsigned count = ctx.random.pick({1, 2, 2, 2, 3});
  if (ctx.chance(50))
    return spirv::ArrayType::get(member(), count);
  if (ctx.chance(45))
    return drawVector(ctx, drawAnyScalar(ctx));
  if (depth > 1 && ctx.chance(15))
    return spirv::MatrixType::get(
        VectorType::get(ctx.random.between(2, 3), ctx.builder.getF32Type()),
        std::max(count, 2U));
  SmallVector<Type> members;
  while (members.size() < count)
    members.push_back(member());
  return spirv::StructType::get(members);
}

/// `type` with signless integers, which alone have edge constants.
static Type withoutSign(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (!element.isInteger())
    return type;
  return withElement(type, IntegerType::get(type.getContext(),
                                            element.getIntOrFloatBitWidth()));
}

static TypedAttr withSignOf(Type type, TypedAttr value) {
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return IntegerAttr::get(type, integer.getValue());
  auto dense = dyn_cast<DenseElementsAttr>(value);
  return dense ? dense.bitcast(getElementTypeOrSelf(type)) : value;
}

/// A scalar, or dense or sparse elements.
static TypedAttr drawElements(BuildContext &ctx, Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (shaped && hasConstants(type) && ctx.chance(ctx.policy.resource)) {
    auto sparse = cast<SparseElementsAttr>(sparseConstant(
        ctx.random,
        RankedTensorType::get(shaped.getShape(), shaped.getElementType())));
    return SparseElementsAttr::get(shaped, sparse.getIndices(),
                                   sparse.getValues());
  }
  return withSignOf(type, edgeConstant(ctx.random, withoutSign(type)));
}

static Attribute drawValue(BuildContext &ctx, Type type) {
  auto array = dyn_cast<spirv::ArrayType>(type);
  if (!array)
    return type.isIntOrFloat() || isa<VectorType>(type)
               ? drawElements(ctx, type)
               : nullptr;
  // Nested arrays of scalars may be given as one tensor, nested or flat.
  Sizes shape;
  while (auto level = dyn_cast<spirv::ArrayType>(type)) {
    shape.push_back(level.getNumElements());
    type = level.getElementType();
  }
  if (type.isIntOrFloat() && ctx.chance(55)) {
    if (ctx.chance(50))
      shape = {elementCount(shape)};
    return drawElements(ctx, RankedTensorType::get(shape, type));
  }
  SmallVector<Attribute> members(array.getNumElements());
  for (Attribute &member : members)
    if (member = drawValue(ctx, array.getElementType()); !member)
      return nullptr;
  return ctx.builder.getArrayAttr(members);
}

static Value constantOf(BuildContext &ctx, Type type, Attribute value) {
  return create(ctx, "Constant", {}, type, NamedAttribute("value", value))
      ->getResult(0);
}

Value ownConstant(BuildContext &ctx, Type type) {
  Attribute value = drawValue(ctx, type);
  return value ? constantOf(ctx, type, value) : nullptr;
}

Value ownConstant(BuildContext &ctx, Type type, int64_t number) {
  return constantOf(
      ctx, type, withSignOf(type, integerConstant(withoutSign(type), number)));
}

Value newOperand(BuildContext &ctx, Type type) {
  if (ctx.chance(ctx.policy.poison))
    return create(ctx, "Undef", {}, type)->getResult(0);
  if (ctx.chance(ctx.policy.constant))
    if (Value own = ownConstant(ctx, type))
      return own;
  return newValue(ctx, type);
}

Value operandOfType(BuildContext &ctx, Type type) {
  Value old = reuse(ctx, [&](Value value) { return value.getType() == type; });
  return old ? old : newOperand(ctx, type);
}

Value operandOf(BuildContext &ctx, Sort sort) {
  Value old =
      reuse(ctx, [&](Value value) { return isOf(sort, value.getType()); });
  return old ? old : newOperand(ctx, drawNumbers(ctx, sort));
}

} // namespace spv

void registerSPIRVRecipes(RecipeTable &table) {
  spv::registerNumberRecipes(table);
  spv::registerCompositeRecipes(table);
  spv::registerStatementRecipes(table);
}

} // namespace foldfuzz
