#include "lib/edit/Symbols.h"

#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {

void forEachSymbolOf(Operation *op, function_ref<void(Operation *)> visit) {
  op->getAttrDictionary().walk([&](SymbolRefAttr name) {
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

} // namespace foldfuzz
