// Recipes for the vectors, arrays, matrices and structs of `spirv`.
#include "generators/core/Operands.h"
#include "generators/spirv/SPIRV.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"

namespace foldfuzz::spv {

using spirv::CompositeType;

/// Whether `type` has a few members, each of which has a type of its own.
static bool isPlainComposite(Type type) {
  constexpr unsigned mostMembers = 16;
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable())
    return false;
  auto composite = dyn_cast<CompositeType>(type);
  return composite &&
         isa<VectorType, spirv::ArrayType, spirv::MatrixType,
             spirv::StructType>(type) &&
         composite.getNumElements() - 1 < mostMembers;
}

static Value construct(BuildContext &ctx, Type type) {
  auto composite = cast<CompositeType>(type);
  unsigned count = composite.getNumElements();
  SmallVector<Value> members;
  for (unsigned i = 0; i < count; ++i) {
    Type member = composite.getElementType(i);
    // A run of the lanes of a vector may come as a shorter vector.
    if (isa<VectorType>(type) && count > 2 && i + 1 < count && ctx.chance(25)) {
      member = VectorType::get(2, member);
      ++i;
    }
    members.push_back(isPlainComposite(member) && ctx.chance(30)
                          ? construct(ctx, member)
                      : ctx.chance(50) ? newOperand(ctx, member)
                                       : operandOfType(ctx, member));
  }
  return emit(ctx, "CompositeConstruct", members, type);
}

static Value someComposite(BuildContext &ctx) {
  if (Value old = reuse(
          ctx, [](Value value) { return isPlainComposite(value.getType()); }))
    return old;
  Type type = drawComposite(ctx);
  if (ctx.chance(35))
    if (Value constant = ownConstant(ctx, type))
      return constant;
  return ctx.chance(45) ? construct(ctx, type) : newOperand(ctx, type);
}

/// The indices of a member at any depth, and its type.
static std::pair<NamedAttribute, Type> drawPath(BuildContext &ctx, Type type) {
  SmallVector<int32_t> path;
  do {
    auto composite = cast<CompositeType>(type);
    path.push_back(ctx.random.below(composite.getNumElements()));
    type = composite.getElementType(path.back());
  } while (isPlainComposite(type) && ctx.chance(60));
  return {{"indices", ctx.builder.getI32ArrayAttr(path)}, type};
}

static void extractFrom(BuildContext &ctx, Value whole) {
  auto [path, type] = drawPath(ctx, whole.getType());
  emit(ctx, "CompositeExtract", whole, type, path);
}

static void buildExtract(BuildContext &ctx) {
  extractFrom(ctx, someComposite(ctx));
}

static void buildInsert(BuildContext &ctx) {
  Value whole = someComposite(ctx);
  do {
    auto [path, type] = drawPath(ctx, whole.getType());
    Value member =
        ctx.chance(50) ? newOperand(ctx, type) : operandOfType(ctx, type);
    whole =
        emit(ctx, "CompositeInsert", {member, whole}, whole.getType(), path);
  } while (ctx.chance(45));
  if (ctx.chance(70))
    extractFrom(ctx, whole);
}

static void buildConstruct(BuildContext &ctx) {
  construct(ctx, drawComposite(ctx));
}

static void buildLanes(BuildContext &ctx) {
  Type element = drawScalar(ctx, ctx.chance(30) ? Sort::Float : Sort::Integer);
  VectorType type = drawVector(ctx, element);
  Value vector = operandOfType(ctx, type);
  int64_t count = type.getNumElements();
  if (ctx.chance(40)) {
    VectorType otherType = drawVector(ctx, element);
    Value other = operandOfType(ctx, otherType);
    VectorType result = drawVector(ctx, element);
    SmallVector<int32_t> lanes(result.getNumElements());
    for (int32_t &lane : lanes)
      lane =
          ctx.chance(ctx.policy.poison)
              ? -1
              : int32_t(ctx.random.below(count + otherType.getNumElements()));
    emit(ctx, "VectorShuffle", {vector, other}, result,
         NamedAttribute("components", ctx.builder.getI32ArrayAttr(lanes)));
    return;
  }
  Type integer = drawScalar(ctx, Sort::Integer);
  Value lane = ctx.chance(50)
                   ? ownConstant(ctx, integer, ctx.random.below(count))
                   : operandOfType(ctx, integer);
  if (ctx.chance(50))
    emit(ctx, "VectorExtractDynamic", {vector, lane}, element);
  else
    emit(ctx, "VectorInsertDynamic",
         {vector, operandOfType(ctx, element), lane}, type);
}

/// The ops that fold take cooperative matrices too, whose length is unknown.
static void buildCooperative(BuildContext &ctx) {
  Type element = ctx.builder.getIntegerType(ctx.random.pick({8, 32}));
  auto type = spirv::CooperativeMatrixType::get(
      element, 2, 2, spirv::Scope::Subgroup,
      spirv::CooperativeMatrixUseKHR::MatrixAcc);
  auto someMatrix = [&] {
    if (ctx.chance(35))
      return emit(ctx, "CompositeConstruct", operandOfType(ctx, element), type);
    return operandOfType(ctx, type);
  };
  Value matrix = someMatrix();
  if (ctx.chance(30))
    emit(ctx, "CompositeExtract", matrix, element,
         NamedAttribute("indices", ctx.builder.getI32ArrayAttr(
                                       int32_t(ctx.random.below(3)))));
  else if (ctx.chance(25))
    emit(ctx, "SNegate", matrix, type);
  else if (Value other = someMatrix())
    emit(ctx, ctx.random.pick({"IAdd", "ISub", "IMul", "SDiv", "UDiv"}),
         {matrix, other}, type);
}

void registerCompositeRecipes(RecipeTable &table) {
  table.add({
      {"spirv.extract", 14, buildExtract},
      {"spirv.insert", 12, buildInsert},
      {"spirv.construct", 3, buildConstruct},
      {"spirv.lanes", 2, buildLanes},
      {"spirv.cooperative", 1, buildCooperative},
  });
}

} // namespace foldfuzz::spv
