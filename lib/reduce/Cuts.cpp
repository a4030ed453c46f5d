#include "lib/reduce/Cuts.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/edit/WellFormed.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/IRMapping.h"

#include <set>

namespace foldfuzz {

/// Adds `op` to `ops`, after its producers as far as `depth`.
static void gather(Operation *op, unsigned depth, SetVector<Operation *> &ops,
                   DenseSet<Operation *> &entered) {
  if (!entered.insert(op).second)
    return;
  for (Value input : inputsOf(op))
    if (Operation *producer = input.getDefiningOp();
        producer && (depth > 0 || producer->hasTrait<OpTrait::ConstantLike>()))
      gather(producer, depth - (depth > 0), ops, entered);
  ops.insert(op);
}

static OwningOpRef<ModuleOp> build(ArrayRef<Operation *> ops,
                                   func::FuncOp home) {
  Location here = UnknownLoc::get(home.getContext());
  OwningOpRef<ModuleOp> cut = ModuleOp::create(here);
  OpBuilder builder = OpBuilder::atBlockEnd(cut->getBody());
  auto function = func::FuncOp::create(builder, here, home.getName(),
                                       builder.getFunctionType({}, {}));
  Block *body = function.addEntryBlock();
  builder.setInsertionPointToEnd(body);
  IRMapping copies;
  for (Operation *op : ops) {
    for (Value input : inputsOf(op))
      if (!copies.contains(input))
        copies.map(input, body->addArgument(input.getType(), here));
    builder.clone(*op, copies);
  }
  ValueRange results = body->back().getResults();
  func::ReturnOp::create(builder, here, results);
  function.setType(builder.getFunctionType(body->getArgumentTypes(), results));

  // Globals and callees come along.
  builder.setInsertionPoint(function);
  for (Operation *symbol : symbolsReachedBy(ops))
    if (symbol != home)
      builder.clone(*symbol);
  return cut;
}

std::vector<std::string> cutsOf(ModuleOp module) {
  ScopedDiagnosticHandler quiet(module.getContext(), [](Diagnostic &) {});
  std::set<std::pair<unsigned, std::string>> cuts;
  module.walk([&](Operation *op) {
    auto home = op->getParentOfType<func::FuncOp>();
    if (!home || op->hasTrait<OpTrait::IsTerminator>() ||
        op->getNumSuccessors() > 0)
      return;
    size_t lastSize = 0;
    for (unsigned depth : {0, 1, 2, 100}) {
      SetVector<Operation *> ops;
      DenseSet<Operation *> entered;
      gather(op, depth, ops, entered);
      if (std::exchange(lastSize, ops.size()) == ops.size() ||
          op->hasTrait<OpTrait::ConstantLike>())
        break;
      OwningOpRef<ModuleOp> cut = build(ops.getArrayRef(), home);
      if (isWellFormed(*cut))
        cuts.emplace(countOps(*cut), printIR(*cut));
    }
  });
  auto texts = llvm::make_second_range(cuts);
  return {texts.begin(), texts.end()};
}

} // namespace foldfuzz
