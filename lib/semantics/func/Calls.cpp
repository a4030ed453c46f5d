// func: calls, direct and through a value.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {
namespace {

/// A function as a value is a hash of its name.
Term addressOf(StringRef name) {
  return Term::integer(64, llvm::xxh3_64bits(name));
}

void callFunction(State &state, Operation *op, func::FuncOp callee,
                  ValueRange arguments) {
  if (!callee)
    return state.abandon("a call to a function that is not in the module");
  if (callee.isExternal())
    return state.runExternal(op, callee.getName(), arguments);
  state.bind(op->getResults(), state.call(callee, state.get(arguments)));
}

void call(State &state, func::CallOp op) {
  callFunction(state, op,
               SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
                   op, op.getCalleeAttr()),
               op.getOperands());
}

void callIndirect(State &state, func::CallIndirectOp op) {
  Term address = state.defined(op.getCallee());
  if (Operation *table = SymbolTable::getNearestSymbolTable(op))
    for (auto callee : table->getRegion(0).getOps<func::FuncOp>())
      if (identical(address, addressOf(callee.getName())) &&
          callee.getFunctionType() == op.getCallee().getType())
        return callFunction(state, op, callee, op.getCalleeOperands());
  state.runOpaque(op);
}

} // namespace

void addFuncCalls(Registry &r) {
  r.addMover<func::CallOp>(call);
  r.addMover<func::CallIndirectOp>(callIndirect);
  r.add<func::ConstantOp>(
      [](State &, func::ConstantOp op) { return addressOf(op.getValue()); });
}

} // namespace foldfuzz::semantics
