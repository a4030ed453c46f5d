// Recipes for the pointers, selections and loops of `spirv`.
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

static Operation *createStructured(BuildContext &ctx, StringRef name,
                                   TypeRange results, NamedAttribute control) {
  OperationState state(ctx.loc, name, {}, results, control);
  state.addRegion();
  ++ctx.opCount;
  return ctx.builder.create(state);
}

static void branch(BuildContext &ctx, Block *target, ValueRange operands) {
  ctx.builder.create(
      OperationState(ctx.loc, "spirv.Branch", operands, {}, {}, target));
}

/// `operands` are the condition, and then those of each target.
static void branch(BuildContext &ctx, Block *then, Block *otherwise,
                   ValueRange operands) {
  NamedAttribute segments("operandSegmentSizes",
                          ctx.builder.getDenseI32ArrayAttr(
                              {1, int32_t(then->getNumArguments()),
                               int32_t(otherwise->getNumArguments())}));
  ctx.builder.create(OperationState(ctx.loc, "spirv.BranchConditional",
                                    operands, {}, segments, {then, otherwise}));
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

  Operation *selection = createStructured(
      ctx, "spirv.mlir.selection", yielded,
      {"selection_control", spirv::SelectionControlAttr::get(
                                ctx.context(), spirv::SelectionControl::None)});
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
    branch(ctx, arms[0], arms[1], operands);
  }
  for (auto [arm, target, outer] : llvm::zip(arms, targets, values)) {
    BlockScope scope(ctx, arm);
    Value value = passed.empty() ? outer : arm->getArgument(0);
    create(ctx, "Store", {target, value}, {},
           ctx.chance(90) ? access : drawAccess(ctx));
    branch(ctx, merge, ValueRange(value).take_front(yielded.size()));
  }
  {
    BlockScope scope(ctx, merge);
    create(ctx, "mlir.merge", merge->getArguments(), {});
  }
  ctx.offer(selection->getResults());
  if (pointer.getDefiningOp())
    load(ctx, pointer);
}

/// A few trips that update a variable. The body may always leave the loop.
static void buildLoop(BuildContext &ctx) {
  Type type = drawScalar(ctx, Sort::Integer);
  Value pointer = newPointer(ctx, type);
  Value zero = ownConstant(ctx, type, 0), one = ownConstant(ctx, type, 1);
  Value trips = ownConstant(ctx, type, ctx.random.between(0, 3));
  Region &region =
      createStructured(ctx, "spirv.mlir.loop", {},
                       {"loop_control",
                        spirv::LoopControlAttr::get(ctx.context(),
                                                    spirv::LoopControl::None)})
          ->getRegion(0);
  Block *entry = addBlock(ctx, region), *header = addBlock(ctx, region, type),
        *body = addBlock(ctx, region), *next = addBlock(ctx, region),
        *merge = addBlock(ctx, region);
  Value counter = header->getArgument(0);
  auto fill = [&](Block *block, function_ref<void()> build) {
    BlockScope scope(ctx, block, BlockScope::Scalar);
    build();
  };
  fill(entry, [&] { branch(ctx, header, zero); });
  fill(header, [&] {
    branch(ctx, body, merge,
           emit(ctx, "SLessThan", {counter, trips}, ctx.builder.getI1Type()));
  });
  fill(body, [&] {
    ctx.offer(counter);
    load(ctx, pointer);
    growBody(ctx);
    create(ctx, "Store", {pointer, operandOfType(ctx, type)}, {});
    branch(ctx, ctx.chance(90) ? next : merge, {});
  });
  fill(next,
       [&] { branch(ctx, header, emit(ctx, "IAdd", {counter, one}, type)); });
  fill(merge, [&] { create(ctx, "mlir.merge", {}, {}); });
  if (pointer.getDefiningOp())
    load(ctx, pointer);
}

void registerStatementRecipes(RecipeTable &table) {
  table.add({
      {"spirv.access", 5, buildAccess},
      {"spirv.selection", 5, buildSelection},
      {"spirv.loop", 2, buildLoop, Recipe::Nests},
  });
}

} // namespace foldfuzz::spv
