// Recipes that call another function, which they define.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldfuzz {

static func::FuncOp defineCallee(BuildContext &ctx,
                                 SmallVectorImpl<Sizes> &sizes) {
  OpBuilder::InsertionGuard guard(ctx.builder);
  ctx.builder.setInsertionPointToEnd(ctx.module.getBody());
  auto callee = ctx.create<func::FuncOp>(freshSymbol(ctx, "callee"),
                                         ctx.builder.getFunctionType({}, {}));
  callee.setPrivate();
  BuildContext inner(ctx.module, callee.addEntryBlock(), ctx.random, ctx.policy,
                     ctx.contributors);
  inner.depth = ctx.depth + 1;
  inner.builder.setInsertionPointToEnd(inner.entry);
  growOnce(inner);
  returnResults(inner);
  ctx.opCount += inner.opCount;
  for (Value parameter : callee.getArguments())
    sizes.push_back(inner.concrete.sizes(parameter));
  return callee;
}

static void buildCall(BuildContext &ctx) {
  SmallVector<Sizes> sizes;
  func::FuncOp callee = defineCallee(ctx, sizes);
  SmallVector<Value> operands;
  for (auto [type, wanted] : llvm::zip(callee.getArgumentTypes(), sizes))
    operands.push_back(valueOfType(ctx, type, wanted));
  if (ctx.chance(70)) {
    ctx.emit<func::CallOp>(callee, operands);
    return;
  }
  Value address = ctx.create<func::ConstantOp>(callee.getFunctionType(),
                                               SymbolRefAttr::get(callee));
  ctx.emit<func::CallIndirectOp>(address, operands);
}

void registerFuncRecipes(RecipeTable &table) {
  table.add({{"func.call", 10, buildCall, Recipe::Nests}});
}

} // namespace foldfuzz
