// Recipes for the pointers and the selections of `spirv`.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/spirv/SPIRV.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVAttributes.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"

namespace foldfuzz::spv {

using spirv::PointerType;
using spirv::StorageClass;

static Type pointeeOf(Value pointer) {
  return cast<PointerType>(pointer.getType()).getPointeeType();
}

/// An argument or a variable. A variable is not offered, since it has no
/// meaning once it is returned.
static Value newPointer(BuildContext &ctx, Type pointee) {
  if (ctx.entry && ctx.chance(55))
    return newArgument(
        ctx, PointerType::get(pointee,
                              ctx.random.pick({StorageClass::Function,
                                               StorageClass::StorageBuffer})));
  Value initial = ctx.chance(80) ? ownConstant(ctx, pointee) : nullptr;
  NamedAttribute storage(
      "storage_class",
      spirv::StorageClassAttr::get(ctx.context(), StorageClass::Function));
  return create(ctx, "Variable", initial ? ValueRange(initial) : ValueRange(),
                PointerType::get(pointee, StorageClass::Function), storage)
      ->getResult(0);
}

static SmallVector<NamedAttribute, 2> drawAccess(BuildContext &ctx) {
  if (!ctx.chance(ctx.policy.flags))
    return {};
  return {
      {"memory_access", spirv::MemoryAccessAttr::get(
                            ctx.context(), spirv::MemoryAccess::Aligned)},
      {"alignment", ctx.builder.getI32IntegerAttr(ctx.random.pick({1, 4}))}};
}

static void load(BuildContext &ctx, Value pointer) {
  emit(ctx, "Load", pointer, pointeeOf(pointer));
}

/// A pointer to a member of the composite that `base` points to.
static Value descend(BuildContext &ctx, Value base) {
  Type type = pointeeOf(base);
  SmallVector<Value> operands{base};
  do {
    auto composite = cast<spirv::CompositeType>(type);
    unsigned member = ctx.random.below(composite.getNumElements());
    Type integer = drawScalar(ctx, Sort::Integer);
    operands.push_back(isa<spirv::StructType>(type) || ctx.chance(60)
                           ? ownConstant(ctx, integer, member)
                           : operandOfType(ctx, integer));
    type = composite.getElementType(member);
  } while (isa<spirv::CompositeType>(type) && ctx.chance(30));
  StorageClass storage = cast<PointerType>(base.getType()).getStorageClass();
  return create(ctx, "AccessChain", operands, PointerType::get(type, storage))
      ->getResult(0);
}

static void buildAccess(BuildContext &ctx) {
  Value base = newPointer(ctx, drawComposite(ctx)), pointer = base;
  do
    pointer = descend(ctx, pointer);
  while (isa<spirv::CompositeType>(pointeeOf(pointer)) && ctx.chance(85));
  if (ctx.chance(50))
    return load(ctx, pointer);
  Value value = operandOfType(ctx, pointeeOf(pointer));
  create(ctx, "Store", {pointer, value}, {}, drawAccess(ctx));
  if (base.getDefiningOp())
    load(ctx, base);
}

static void branch(BuildContext &ctx, StringRef name, ValueRange operands,
                   BlockRange successors, ArrayRef<NamedAttribute> attributes) {
  ++ctx.opCount;
  ctx.builder.create(
      OperationState(ctx.loc, name, operands, {}, attributes, successors));
}

/// Two arms that store, mostly to one place. An arm may take the value as an
/// argument, and the arms may yield one.
static void buildSelection(BuildContext &ctx) {
  Type type = ctx.chance(10)   ? drawComposite(ctx)
              : ctx.chance(30) ? drawNumbers(ctx, Sort::Float)
                               : drawNumbers(ctx, Sort::Integer);
  Value pointer = newPointer(ctx, type);
  Value flag = operandOfType(ctx, ctx.builder.getI1Type());
  Value targets[] = {pointer, ctx.chance(12) ? newPointer(ctx, type) : pointer};
  Value values[] = {operandOfType(ctx, type), newOperand(ctx, type)};
  SmallVector<Type, 1> passed(ctx.chance(12), type);
  SmallVector<Type, 1> yielded(ctx.chance(12), type);
  SmallVector<NamedAttribute, 2> access = drawAccess(ctx);

  OperationState state(ctx.loc, "spirv.mlir.selection", {}, yielded);
  state.addAttribute("selection_control",
                     spirv::SelectionControlAttr::get(
                         ctx.context(), spirv::SelectionControl::None));
  state.addRegion();
  Operation *selection = ctx.builder.create(state);
  Region &body = selection->getRegion(0);
  Block *header = addBlock(ctx, body);
  Block *arms[] = {addBlock(ctx, body, passed), addBlock(ctx, body, passed)};
  Block *merge = addBlock(ctx, body, yielded);
  if (ctx.chance(30))
    std::swap(arms[0], arms[1]);
  {
    BlockScope scope(ctx, header);
    SmallVector<Value> operands{flag};
    if (!passed.empty())
      llvm::append_range(operands, values);
    int32_t count = passed.size();
    branch(ctx, "spirv.BranchConditional", operands, arms,
           NamedAttribute("operandSegmentSizes",
                          ctx.builder.getDenseI32ArrayAttr({1, count, count})));
  }
  for (auto [arm, target, outer] : llvm::zip(arms, targets, values)) {
    BlockScope scope(ctx, arm);
    Value value = passed.empty() ? outer : arm->getArgument(0);
    create(ctx, "Store", {target, value}, {},
           ctx.chance(90) ? access : drawAccess(ctx));
    branch(ctx, "spirv.Branch", ValueRange(value).take_front(yielded.size()),
           merge, {});
  }
  {
    BlockScope scope(ctx, merge);
    create(ctx, "mlir.merge", merge->getArguments(), {});
  }
  ctx.offer(selection->getResults());
  if (pointer.getDefiningOp())
    load(ctx, pointer);
}

void registerMemoryRecipes(RecipeTable &table) {
  table.add({
      {"spirv.access", 5, buildAccess},
      {"spirv.selection", 5, buildSelection},
  });
}

} // namespace foldfuzz::spv
