#include "lib/target/Functions.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/OperationSupport.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

SmallVector<FunctionOpInterface> functionsOf(ModuleOp module) {
  SmallVector<FunctionOpInterface> functions;
  module.walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (!function.isExternal())
      functions.push_back(function);
    return WalkResult::skip();
  });
  return functions;
}

bool isExported(FunctionOpInterface function) {
  auto linked = dyn_cast<LLVM::LLVMFuncOp>(*function);
  return function.isPublic() &&
         !(linked &&
           llvm::is_contained({LLVM::Linkage::Internal, LLVM::Linkage::Private},
                              linked.getLinkage()));
}

Callers::Callers(ModuleOp module) {
  SymbolTableCollection tables;
  module.walk([&](Operation *op) {
    Operation *scope = op->getParentOfType<FunctionOpInterface>();
    op->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
      users[tables.lookupNearestSymbolFrom(scope ? scope : op, symbol)]
          .push_back(op);
    });
  });
}

SmallVector<Operation *>
Callers::entriesOf(FunctionOpInterface function) const {
  if (isExported(function))
    return {};
  SmallVector<Operation *> entries;
  llvm::SetVector<Operation *> reached;
  reached.insert(function);
  for (size_t i = 0; i < reached.size(); ++i) {
    if (isExported(cast<FunctionOpInterface>(reached[i]))) {
      entries.push_back(reached[i]);
      continue;
    }
    for (Operation *user : users.lookup(reached[i])) {
      auto caller = user->getParentOfType<FunctionOpInterface>();
      if (!caller || !isa<CallOpInterface>(user))
        return {};
      reached.insert(caller);
    }
  }
  return entries;
}

static std::string qualifiedName(FunctionOpInterface function) {
  std::string name = function.getName().str();
  for (Operation *parent = function->getParentOp(); parent->getParentOp();
       parent = parent->getParentOp())
    if (auto symbol = parent->getAttrOfType<StringAttr>("sym_name"))
      name = symbol.str() + "::" + name;
  return name;
}

std::vector<FunctionPair> pairFunctions(ModuleOp before, ModuleOp after,
                                        bool mayBeRemoved) {
  // Unnamed modules may hold functions of one name, which then pair in order.
  struct Namesakes {
    SmallVector<FunctionOpInterface, 1> after;
    size_t numBefore = 0, numPaired = 0;
  };
  llvm::StringMap<Namesakes> byName;
  for (FunctionOpInterface function : functionsOf(after))
    byName[qualifiedName(function)].after.push_back(function);
  std::vector<FunctionPair> pairs;
  for (FunctionOpInterface function : functionsOf(before)) {
    pairs.push_back({qualifiedName(function), function});
    ++byName[pairs.back().name].numBefore;
  }
  for (FunctionPair &pair : pairs) {
    Namesakes &all = byName[pair.name];
    if (mayBeRemoved ? all.numBefore == all.after.size()
                     : all.numPaired < all.after.size())
      pair.after = all.after[all.numPaired];
    if (++all.numPaired > 1)
      pair.name += "#" + std::to_string(all.numPaired);
  }
  return pairs;
}

bool FunctionPair::isUnchanged() const {
  llvm::SetVector<std::pair<Operation *, Operation *>> pairs;
  pairs.insert({before, after});
  for (size_t i = 0; i < pairs.size(); ++i) {
    auto [was, is] = pairs[i];
    if (!was && !is)
      continue;
    if (!was || !is ||
        !OperationEquivalence::isEquivalentTo(
            was, is, OperationEquivalence::IgnoreLocations))
      return false;
    was->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
        pairs.insert({SymbolTable::lookupNearestSymbolFrom(was, symbol),
                      SymbolTable::lookupNearestSymbolFrom(is, symbol)});
      });
    });
  }
  return true;
}

} // namespace foldfuzz
