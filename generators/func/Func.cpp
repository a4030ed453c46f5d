// Recipes that call another function, which they define.
#include "generators/func/Func.h"

#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Types.h"

namespace foldfuzz {

Callee defineCallee(BuildContext &ctx,
                    function_ref<void(BuildContext &)> fill) {
  OpBuilder::InsertionGuard guard(ctx.builder);
  ctx.builder.setInsertionPointToEnd(ctx.module.getBody());
  auto callee = ctx.create<func::FuncOp>(freshSymbol(ctx, "callee"),
                                         ctx.builder.getFunctionType({}, {}));
  callee.setPrivate();
  BuildContext inner(ctx.module, callee.addEntryBlock(), ctx.random, ctx.policy,
                     ctx.contributors);
  inner.depth = ctx.depth + 1;
  inner.builder.setInsertionPointToEnd(inner.entry);
  fill(inner);
  returnResults(inner);
  ctx.opCount += inner.opCount;
  SmallVector<Sizes> sizes;
  for (Value parameter : callee.getArguments())
    sizes.push_back(inner.concrete.sizes(parameter));
  return {callee, sizes};
}

SmallVector<Value> operandsFor(BuildContext &ctx, const Callee &callee,
                               ValueRange first) {
  SmallVector<Value> operands(first);
  ArrayRef<Type> types = func::FuncOp(callee.function).getArgumentTypes();
  for (size_t i = first.size(); i < types.size(); ++i)
    operands.push_back(valueOfType(ctx, types[i], callee.sizes[i]));
  return operands;
}

static void buildCall(BuildContext &ctx) {
  Callee defined = defineCallee(ctx, growOnce);
  func::FuncOp callee = defined.function;
  SmallVector<Value> operands = operandsFor(ctx, defined);
  if (ctx.chance(70)) {
    ctx.emit<func::CallOp>(callee, operands);
    return;
  }
  Value address = ctx.create<func::ConstantOp>(callee.getFunctionType(),
                                               SymbolRefAttr::get(callee));
  ctx.emit<func::CallIndirectOp>(address, operands);
}

/// A function and at times its twin, each with no call, one or two. What the
/// calls agree on, and which parameters and results are needed, only a look
/// across functions can tell.
static void buildFunctions(BuildContext &ctx) {
  Callee callee = defineCallee(ctx, [](BuildContext &inner) {
    if (inner.chance(35))
      newArgument(inner, drawScalarType(inner));
    if (inner.chance(50))
      growOnce(inner);
    else
      growOneOf(inner,
                {"arith.ring", "arith.select", "memref.store", "affine.access",
                 "affine.for", "scf.for", "scf.if", "scf.while", "cf.graph"});
    if (inner.chance(40))
      growOnce(inner);
  });
  SmallVector<func::FuncOp> functions{callee.function};
  if (ctx.chance(45)) {
    functions.push_back(callee.function.clone());
    functions.back().setName(freshSymbol(ctx, "twin"));
    ctx.module.push_back(functions.back());
  }
  SmallVector<Value> operands;
  for (func::FuncOp function : functions) {
    if (ctx.chance(10))
      function.setPublic();
    for (int calls = ctx.random.pick({0, 0, 1, 1, 1, 2}); calls; --calls) {
      if (operands.empty() || ctx.chance(50))
        operands = operandsFor(ctx, callee);
      for (Value &operand : operands)
        if (operand.getType().isIntOrIndexOrFloat() && ctx.chance(30))
          operand = newConstant(ctx, operand.getType());
      for (Value result :
           ctx.create<func::CallOp>(function, operands).getResults())
        if (ctx.chance(75))
          ctx.offer(result);
    }
  }
}

void registerFuncRecipes(RecipeTable &table) {
  table.add({
      {"func.call", 10, buildCall, Recipe::Nests},
      {"func.functions", 0, buildFunctions, Recipe::Nests},
  });
}

} // namespace foldfuzz
