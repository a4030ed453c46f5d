#include "lib/edit/Symbols.h"

#include "lib/edit/Properties.h"

#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {

void forEachSymbolOf(Operation *op, function_ref<void(Operation *)> visit) {
  allAttributesOf(op).walk([&](SymbolRefAttr name) {
    if (Operation *symbol = SymbolTable::lookupNearestSymbolFrom(op, name))
      visit(symbol);
  });
}

SetVector<Operation *> symbolsReachedBy(ArrayRef<Operation *> ops) {
  SetVector<Operation *> symbols;
  SmallVector<Operation *> work(ops);
  for (size_t i = 0; i < work.size(); ++i)
    work[i]->walk([&](Operation *user) {
      forEachSymbolOf(user, [&](Operation *symbol) {
        if (symbols.insert(symbol))
          work.push_back(symbol);
      });
    });
  return symbols;
}

OwningOpRef<ModuleOp> cloneWithSymbols(Operation *op) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(op->getLoc());
  (*module)->setAttrs(op->getParentOp()->getAttrDictionary());
  SetVector<Operation *> needed;
  for (Operation *symbol : symbolsReachedBy(op))
    needed.insert(op->getBlock()->findAncestorOpInBlock(*symbol));
  needed.insert(op);
  for (Operation *outermost : needed)
    if (outermost)
      module->push_back(outermost->clone());
  return module;
}

void keepOnlyWhatIsUsedBy(Operation *root) {
  if (llvm::hasSingleElement(*root->getBlock()))
    return;
  DenseMap<StringAttr, Operation *> unused;
  SmallVector<Operation *> pending;
  for (Operation &other : *root->getBlock())
    if (auto symbol = dyn_cast<SymbolOpInterface>(other);
        symbol && symbol != root)
      unused[symbol.getNameAttr()] = symbol;
    else
      pending.push_back(&other);
  while (!pending.empty())
    pending.pop_back_val()->walk([&](Operation *user) {
      user->getAttrDictionary().walk([&](SymbolRefAttr reference) {
        if (Operation *symbol = unused.lookup(reference.getRootReference())) {
          pending.push_back(symbol);
          unused.erase(reference.getRootReference());
        }
      });
    });
  for (Operation *symbol : llvm::make_second_range(unused))
    symbol->erase();
}

} // namespace foldfuzz
