#include "lib/edit/SymbolUses.h"

#include "lib/edit/Ops.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {

bool fitsItsSymbols(Operation *root) {
  SymbolTableCollection tables;
  return allOps(root, [&](Operation *op) {
    auto user = dyn_cast<SymbolUserOpInterface>(op);
    if (!user)
      return true;
    ScopedDiagnosticHandler quiet(op->getContext(), [](Diagnostic &) {});
    return succeeded(user.verifySymbolUses(tables));
  });
}

} // namespace foldfuzz
