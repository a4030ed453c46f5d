// Recipes that call another function, which they define.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldfuzz {

static func::FuncOp defineCallee(Site &site, SmallVectorImpl<Sizes> &sizes) {
  OpBuilder::InsertionGuard guard(site.builder);
  site.builder.setInsertionPointToEnd(site.module.getBody());
  auto callee = site.create<func::FuncOp>(freshSymbol(site, "callee"),
                                          site.builder.getFunctionType({}, {}));
  callee.setPrivate();
  Site inner(site.module, callee.addEntryBlock(), site.random, site.policy,
             site.contributors);
  inner.depth = site.depth + 1;
  inner.builder.setInsertionPointToEnd(inner.entry);
  growOnce(inner);
  returnLooseEnds(inner);
  site.opCount += inner.opCount;
  for (Value parameter : callee.getArguments())
    sizes.push_back(inner.witness.sizes(parameter));
  return callee;
}

static void buildCall(Site &site) {
  SmallVector<Sizes> sizes;
  func::FuncOp callee = defineCallee(site, sizes);
  SmallVector<Value> operands;
  for (auto [type, wanted] : llvm::zip(callee.getArgumentTypes(), sizes))
    operands.push_back(valueOfType(site, type, wanted));
  if (site.chance(70)) {
    site.emit<func::CallOp>(callee, operands);
    return;
  }
  Value address = site.create<func::ConstantOp>(callee.getFunctionType(),
                                                SymbolRefAttr::get(callee));
  site.emit<func::CallIndirectOp>(address, operands);
}

void registerFuncRecipes(RecipeTable &table) {
  table.add({{"func.call", 10, buildCall, Recipe::Nests}});
}

} // namespace foldfuzz
