// Operands of the llvm dialect, and recipes for its branches and calls.
#include "generators/llvm/LLVM.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::llvmir {

using namespace LLVM;

Type drawNumberType(BuildContext &ctx, Scalars scalars) {
  Type type = drawScalarType(ctx, scalars);
  return isCompatibleType(type) ? type : ctx.builder.getF32Type();
}

LLVMPointerType pointerType(BuildContext &ctx) {
  return LLVMPointerType::get(ctx.context());
}

Type drawAggregateType(BuildContext &ctx, unsigned depth) {
  int64_t count = ctx.random.between(1, 3);
  if (ctx.chance(45))
    return LLVMArrayType::get(drawType(ctx, depth + 1), count);
  SmallVector<Type> fields;
  while (count--)
    fields.push_back(drawType(ctx, depth + 1));
  return LLVMStructType::getLiteral(ctx.context(), fields, ctx.chance(15));
}

Type drawType(BuildContext &ctx, unsigned depth) {
  if (depth < 2 && ctx.chance(30))
    return drawAggregateType(ctx, depth);
  if (ctx.chance(8))
    return pointerType(ctx);
  Type type = drawNumberType(ctx);
  return ctx.chance(ctx.policy.shaped / 3)
             ? VectorType::get({ctx.random.between(1, 4)}, type)
             : type;
}

SmallVector<Type> partsOf(Type type) {
  if (auto array = dyn_cast<LLVMArrayType>(type))
    return SmallVector<Type>(std::min<uint64_t>(array.getNumElements(), 8),
                             array.getElementType());
  auto record = dyn_cast<LLVMStructType>(type);
  return record ? llvm::to_vector(record.getBody()) : SmallVector<Type>();
}

/// Arrays of numbers, of vectors or of such arrays take a tensor.
static Attribute drawArrayAttribute(BuildContext &ctx, LLVMArrayType type) {
  SmallVector<int64_t> shape;
  Type element = type;
  for (; auto array = dyn_cast<LLVMArrayType>(element);
       element = array.getElementType())
    shape.push_back(int64_t(array.getNumElements()));
  if (auto vector = dyn_cast<VectorType>(element)) {
    if (vector.isScalable())
      return {};
    shape.push_back(vector.getNumElements());
    element = vector.getElementType();
  }
  if (!element.isIntOrFloat())
    return {};
  // Only the number of elements must agree.
  if (ctx.chance(15))
    shape = {elementCount(shape)};
  Type tensor = RankedTensorType::get(shape, element);
  TypedAttr sparse;
  if (ctx.chance(ctx.policy.resource))
    sparse = sparseConstant(ctx.random, tensor);
  return sparse ? sparse : edgeConstant(ctx.random, tensor);
}

Attribute drawAttribute(BuildContext &ctx, Type type) {
  if (auto array = dyn_cast<LLVMArrayType>(type))
    return drawArrayAttribute(ctx, array);
  if (auto record = dyn_cast<LLVMStructType>(type)) {
    SmallVector<Attribute> fields;
    for (Type field : record.getBody()) {
      if (!field.isIntOrFloat())
        return {};
      fields.push_back(edgeConstant(ctx.random, field));
    }
    return ctx.builder.getArrayAttr(fields);
  }
  // The attribute need not have the type of the constant, and the lowering of
  // `index` relies on that.
  if (type.isInteger() && ctx.chance(2 * ctx.policy.illegal))
    type = drawScalarType(ctx, Integers | Indices);
  else if (auto vector = dyn_cast<VectorType>(type);
           vector && !vector.isScalable() && hasConstants(type) &&
           ctx.chance(2 * ctx.policy.illegal))
    type = RankedTensorType::get(vector.getShape(), vector.getElementType());
  return edgeConstant(ctx.random, type);
}

Value drawConstant(BuildContext &ctx, Type type) {
  if (ctx.chance(3 * ctx.policy.poison + 2)) {
    if (ctx.chance(50))
      return ctx.create<UndefOp>(type);
    return ctx.chance(60) ? ctx.create<PoisonOp>(type) : poison(ctx, type);
  }
  if (hasConstants(type) && ctx.chance(12))
    return newConstant(ctx, type);
  Attribute value = ctx.chance(8) ? nullptr : drawAttribute(ctx, type);
  return value ? Value(ctx.create<ConstantOp>(type, value))
               : ctx.create<ZeroOp>(type);
}

Value number(BuildContext &ctx, Type type, int64_t value) {
  Type written = type;
  if (type.isInteger() && ctx.chance(2 * ctx.policy.illegal))
    written = drawScalarType(ctx, Integers | Indices);
  if (written.isInteger() &&
      !llvm::isIntN(written.getIntOrFloatBitWidth(), value))
    written = type;
  TypedAttr attribute = integerConstant(written, value);
  if (!attribute)
    return ctx.create<ZeroOp>(type);
  return ctx.create<ConstantOp>(type, attribute);
}

static Value newOperand(BuildContext &ctx, Type type) {
  return !ctx.entry || ctx.chance(ctx.policy.constant + 10)
             ? drawConstant(ctx, type)
             : newArgument(ctx, type);
}

Value operandOf(BuildContext &ctx, Type type) {
  Value old = reuse(ctx, [&](Value value) { return value.getType() == type; });
  return old ? old : newOperand(ctx, type);
}

Value someOperand(BuildContext &ctx, Scalars scalars) {
  if (Value old = reuse(ctx, [&](Value value) {
        return isCompatibleType(value.getType()) &&
               isAmong(getElementTypeOrSelf(value), scalars);
      }))
    return old;
  Type type = drawNumberType(ctx, scalars);
  if (!ctx.scalarOnly && ctx.chance(ctx.policy.shaped)) {
    int64_t size = ctx.random.between(1, 4);
    type = VectorType::get({size}, type, {ctx.chance(ctx.policy.scalable)});
  }
  return newOperand(ctx, type);
}

Value anyOperand(BuildContext &ctx) {
  Value old = reuse(ctx, [](Value value) {
    Type type = value.getType();
    auto record = dyn_cast<LLVMStructType>(type);
    return isCompatibleType(type) && !(record && record.isOpaque()) &&
           !isa<LLVMVoidType, LLVMFunctionType, LLVMTokenType, LLVMLabelType,
                LLVMMetadataType, LLVMTargetExtType>(type);
  });
  return old ? old : newOperand(ctx, drawType(ctx));
}

Value someCondition(BuildContext &ctx) {
  if (ctx.chance(65))
    return operandOf(ctx, ctx.builder.getI1Type());
  Value lhs = operandOf(ctx, drawNumberType(ctx, Integers));
  Value rhs = drawConstant(ctx, lhs.getType());
  return ctx.create<ICmpOp>(
      ICmpPredicate(ctx.random.below(getMaxEnumValForICmpPredicate() + 1)), lhs,
      rhs);
}

static bool isInLLVMFunction(BuildContext &ctx) {
  return isa<LLVMFuncOp>(ctx.builder.getInsertionBlock()->getParentOp());
}

void growBlock(BuildContext &ctx) {
  if (!isInLLVMFunction(ctx) && ctx.chance(50))
    return growBody(ctx);
  for (int steps = ctx.random.pick({0, 1, 1, 2}); steps; --steps) {
    if (ctx.depth < ctx.policy.maxDepth && ctx.chance(15))
      growOneOf(ctx, {"llvm.branches", "llvm.loop", "llvm.call"});
    else
      growOneOf(ctx, {"llvm.integer", "llvm.access", "llvm.access", "llvm.slot",
                      "llvm.convert", "llvm.aggregate"});
  }
}

static bool takesBlocks(BuildContext &ctx) {
  Operation *parent = ctx.builder.getInsertionBlock()->getParentOp();
  return isa<FunctionOpInterface>(parent) ||
         parent->getName().getStringRef() == "scf.execute_region";
}

/// Moves what follows the insertion point to a new block, which it returns.
static Block *splitHere(BuildContext &ctx) {
  Block *head = ctx.builder.getInsertionBlock();
  Block *tail = head->splitBlock(ctx.builder.getInsertionPoint());
  ctx.builder.setInsertionPointToEnd(head);
  return tail;
}

static Block *blockBefore(Block *next) {
  auto *block = new Block;
  block->insertBefore(next);
  return block;
}

/// A branch or a switch whose arms meet again. Some edges go straight there.
static void buildBranches(BuildContext &ctx) {
  if (!takesBlocks(ctx))
    return buildAccess(ctx);
  Value first = anyOperand(ctx);
  Type type = first.getType();
  bool isSwitch = ctx.chance(25);
  Value test =
      isSwitch ? operandOf(ctx, ctx.builder.getI8Type()) : someCondition(ctx);
  // The parser takes no `%x#1` for the default of a switch.
  SmallVector<Value> passed{
      isOneOfSeveralResults(first) ? drawConstant(ctx, type) : first};
  for (int count = isSwitch ? 2 : 1; count; --count)
    passed.push_back(operandOf(ctx, type));
  Block *tail = splitHere(ctx);
  Value joined = tail->addArgument(type, ctx.loc);
  SmallVector<Block *> targets;
  SmallVector<ValueRange> operands;
  for (const Value &value : passed) {
    if (ctx.chance(25)) {
      targets.push_back(tail);
      operands.emplace_back(value);
      continue;
    }
    BlockScope scope(ctx, targets.emplace_back(blockBefore(tail)));
    operands.emplace_back();
    growBlock(ctx);
    if (ctx.chance(4))
      ctx.create<UnreachableOp>();
    else
      ctx.create<BrOp>(operandOf(ctx, type), tail);
  }
  auto caseOf = [&](uint64_t number) {
    return APInt(64, number)
        .zextOrTrunc(test.getType().getIntOrFloatBitWidth());
  };
  if (isSwitch)
    ctx.create<SwitchOp>(
        test, targets[0], operands[0], ArrayRef{caseOf(0), caseOf(1)},
        BlockRange(targets).drop_front(), ArrayRef(operands).drop_front());
  else
    ctx.create<CondBrOp>(test, targets[0], operands[0], targets[1],
                         operands[1]);
  ctx.builder.setInsertionPointToStart(tail);
  ctx.offer(joined);
}

/// A loop of a few trips, which carries a value.
static void buildLoop(BuildContext &ctx) {
  if (!takesBlocks(ctx))
    return buildAccess(ctx);
  Value start = anyOperand(ctx);
  Type counter = ctx.builder.getI8Type();
  Value zero = number(ctx, counter, 0), one = number(ctx, counter, 1);
  Value trips = ctx.chance(70) ? number(ctx, counter, ctx.random.between(1, 3))
                               : newArgument(ctx, counter);
  Block *tail = splitHere(ctx), *body = blockBefore(tail);
  Value count = body->addArgument(counter, ctx.loc);
  body->addArgument(start.getType(), ctx.loc);
  Value result = tail->addArgument(start.getType(), ctx.loc);
  ctx.create<BrOp>(ValueRange{zero, start}, body);
  {
    BlockScope scope(ctx, body);
    growBlock(ctx);
    Value carried = operandOf(ctx, start.getType());
    count = ctx.create<AddOp>(count, one);
    Value again = ctx.create<ICmpOp>(ICmpPredicate::slt, count, trips);
    ctx.create<CondBrOp>(again, body, ValueRange{count, carried}, tail,
                         carried);
  }
  ctx.builder.setInsertionPointToStart(tail);
  ctx.offer(result);
}

static void drawParameterAttributes(BuildContext &ctx, LLVMFuncOp function) {
  for (auto [i, type] : llvm::enumerate(function.getArgumentTypes())) {
    if (!ctx.chance(ctx.policy.flags / 2))
      continue;
    if (!isa<LLVMPointerType>(type) || ctx.chance(20))
      function.setArgAttr(i, "llvm.noundef", ctx.builder.getUnitAttr());
    else if (ctx.chance(60))
      function.setArgAttr(i, "llvm.byval", TypeAttr::get(drawType(ctx)));
    else if (ctx.chance(50))
      function.setArgAttr(i, "llvm.align", ctx.builder.getI64IntegerAttr(8));
    else
      function.setArgAttr(i, ctx.random.pick({"llvm.nonnull", "llvm.noalias"}),
                          ctx.builder.getUnitAttr());
  }
}

static LLVMFuncOp defineCallee(BuildContext &ctx) {
  OpBuilder::InsertionGuard guard(ctx.builder);
  ctx.builder.setInsertionPointToEnd(ctx.module.getBody());
  Type result = LLVMVoidType::get(ctx.context());
  auto callee = ctx.create<LLVMFuncOp>(freshSymbol(ctx, "callee"),
                                       LLVMFunctionType::get(result, {}));
  SmallVector<Type> parameters;
  if (ctx.chance(25)) {
    parameters.push_back(ctx.chance(60) ? pointerType(ctx) : drawType(ctx));
    if (ctx.chance(50))
      result = drawType(ctx);
  } else {
    BuildContext inner(ctx.module, &callee.getBody().emplaceBlock(), ctx.random,
                       ctx.policy, ctx.contributors);
    inner.depth = ctx.depth + 1;
    inner.builder.setInsertionPointToEnd(inner.entry);
    growBlock(inner);
    growBlock(inner);
    Value returned = ctx.chance(85) ? anyOperand(inner) : Value();
    inner.create<ReturnOp>(returned);
    result = returned ? returned.getType() : result;
    llvm::append_range(parameters, inner.entry->getArgumentTypes());
    ctx.opCount += inner.opCount;
    if (ctx.chance(50))
      callee.setLinkage(Linkage::Internal);
  }
  callee.setFunctionType(LLVMFunctionType::get(result, parameters));
  drawParameterAttributes(ctx, callee);
  return callee;
}

static void buildCall(BuildContext &ctx) {
  LLVMFuncOp callee = defineCallee(ctx);
  for (int count = ctx.random.pick({1, 1, 1, 2}); count; --count) {
    SmallVector<Value> operands;
    for (auto [i, type] : llvm::enumerate(callee.getArgumentTypes())) {
      auto copied = callee.getArgAttrOfType<TypeAttr>(i, "llvm.byval");
      bool isLocal = type == pointerType(ctx) && ctx.chance(40);
      operands.push_back(
          isLocal ? newSlot(ctx, copied ? copied.getValue() : drawType(ctx))
                  : operandOf(ctx, type));
    }
    if (ctx.chance(90)) {
      ctx.emit<CallOp>(callee, operands);
      continue;
    }
    operands.insert(operands.begin(), ctx.create<AddressOfOp>(callee));
    ctx.emit<CallOp>(callee.getFunctionType(), operands);
  }
}

} // namespace foldfuzz::llvmir

namespace foldfuzz {

void registerLLVMRecipes(RecipeTable &table) {
  using namespace llvmir;
  addNumberRecipes(table);
  addMemoryRecipes(table);
  table.add({
      {"llvm.branches", 7, buildBranches, Recipe::Nests},
      {"llvm.loop", 3, buildLoop, Recipe::Nests},
      {"llvm.call", 7, buildCall, Recipe::Nests},
  });
}

} // namespace foldfuzz
