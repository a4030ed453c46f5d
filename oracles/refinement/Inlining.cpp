// MLIR's inliner is under test, and would also fold.
#include "oracles/refinement/Inlining.h"

#include "lib/edit/Symbols.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz::refinement {
namespace {

/// The callee, if its body means the same in place of `call`.
func::FuncOp plainCalleeOf(func::CallOp call) {
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      call, call.getCalleeAttr());
  if (!callee || !callee.getBody().hasOneBlock() || callee.getAllArgAttrs() ||
      !isa<func::ReturnOp>(callee.front().back()) ||
      symbolsReachedBy(callee.getOperation()).contains(callee))
    return nullptr;
  // The stack would outlive the call, which shows if a memref can leave it.
  bool hasStack = false, leaks = llvm::any_of(callee.getResultTypes(),
                                              llvm::IsaPred<BaseMemRefType>);
  callee.walk([&](Operation *op) {
    hasStack |= isa<memref::AllocaOp>(op);
    leaks |= isa<CallOpInterface>(op) || !op->isRegistered();
  });
  return hasStack && leaks ? nullptr : callee;
}

void inlineInto(FunctionOpInterface function) {
  constexpr int64_t mostOps = 5000;
  SmallVector<func::CallOp> calls;
  auto collect = [&](func::CallOp call) { calls.push_back(call); };
  function->walk(collect);
  int64_t added = 0;
  for (size_t i = 0; i < calls.size() && added < mostOps; ++i) {
    func::CallOp call = calls[i];
    func::FuncOp callee = plainCalleeOf(call);
    if (!callee)
      continue;
    IRMapping mapping;
    mapping.map(callee.getArguments(), call.getOperands());
    OpBuilder builder(call);
    for (Operation &op : callee.front().without_terminator())
      builder.clone(op, mapping)->walk(collect);
    for (auto [result, value] :
         llvm::zip(call.getResults(), callee.front().back().getOperands()))
      result.replaceAllUsesWith(mapping.lookup(value));
    call.erase();
    added += countOps(callee);
  }
}

bool hasPlainCall(Operation *function) {
  auto visit = [](func::CallOp call) {
    return plainCalleeOf(call) ? WalkResult::interrupt()
                               : WalkResult::advance();
  };
  return function->walk(visit).wasInterrupted();
}

} // namespace

std::unique_ptr<ExcerptPair> inlineCalls(const RefinementQuery &query) {
  if (!hasPlainCall(query.before) && !hasPlainCall(query.after))
    return nullptr;
  auto pair = std::make_unique<ExcerptPair>(query);
  inlineInto(pair->query.before);
  inlineInto(pair->query.after);
  return pair;
}

} // namespace foldfuzz::refinement
