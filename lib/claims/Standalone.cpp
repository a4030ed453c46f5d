#include "lib/claims/Standalone.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

/// Adds the ops that come along to `taken`, producers first, and the other
/// values that are needed to `arguments`.
static void take(Value value, Standalone::Context context,
                 SetVector<Operation *> &taken, SetVector<Value> &arguments) {
  Operation *producer = value.getDefiningOp();
  if (producer && context == Standalone::Context::Producers &&
      producer->getNumRegions() == 0 && isMemoryEffectFree(producer)) {
    for (Value operand : producer->getOperands())
      take(operand, Standalone::Context::Constants, taken, arguments);
    taken.insert(producer);
  } else if (producer && producer->hasTrait<OpTrait::ConstantLike>()) {
    taken.insert(producer);
  } else {
    arguments.insert(value);
  }
}

std::optional<Standalone> Standalone::cut(Operation *op, Context context) {
  SetVector<Operation *> taken;
  SetVector<Value> arguments;
  for (Value input : inputsOf(op))
    if (context != Context::None)
      take(input, context, taken, arguments);
  // In a graph region or dead code, an op may feed itself.
  if (!taken.insert(op) || (context == Context::None && op->getNumRegions()))
    return std::nullopt;

  Location location = UnknownLoc::get(op->getContext());
  Standalone alone{ModuleOp::create(location)};
  for (Operation *symbol : symbolsReachedBy(taken.getArrayRef()))
    alone.module->push_back(symbol->clone());
  std::string name = op->getParentOfType<FunctionOpInterface>().getName().str();
  while (alone.module->lookupSymbol(name))
    name += '_';
  OpBuilder builder = OpBuilder::atBlockEnd(alone.module->getBody());
  alone.function = func::FuncOp::create(builder, location, name,
                                        builder.getFunctionType({}, {}));
  builder.setInsertionPointToStart(alone.function.addEntryBlock());

  IRMapping mapping;
  for (Value value : arguments)
    mapping.map(value, alone.addArgument(value.getType()));
  for (Operation *each : taken)
    alone.op = builder.clone(*each, mapping);
  if (context == Context::None)
    for (OpOperand &operand : alone.op->getOpOperands())
      operand.set(alone.addArgument(operand.get().getType()));
  func::ReturnOp::create(builder, location);
  if (verifierError(*alone.module))
    return std::nullopt;
  return alone;
}

Standalone Standalone::clone(IRMapping &mapping) const {
  auto copy = cast<ModuleOp>(module.get()->clone(mapping));
  return {copy, cast<func::FuncOp>(copy.getBody()->back()), mapping.lookup(op)};
}

Standalone Standalone::hollowed() const {
  Standalone copy = clone();
  if (!isa<LoopLikeOpInterface, RegionBranchOpInterface>(op))
    return copy;
  for (Region &region : copy.op->getRegions())
    for (Block &block : region)
      while (!block.without_terminator().empty()) {
        Operation &inner = *std::prev(block.without_terminator().end());
        for (Value result : inner.getResults())
          if (!result.use_empty())
            result.replaceAllUsesWith(copy.addArgument(result.getType()));
        inner.erase();
      }
  return verifierError(*copy.module) ? clone() : std::move(copy);
}

ImplicitLocOpBuilder Standalone::atEnd() const {
  return {op->getLoc(), func::FuncOp(function).front().getTerminator()};
}

ImplicitLocOpBuilder Standalone::whereKnown(Value value) const {
  return isa<OpResult>(value) ? atEnd()
                              : ImplicitLocOpBuilder::atBlockBegin(
                                    op->getLoc(), value.getParentBlock());
}

Value Standalone::addArgument(Type type) {
  unsigned position = function.getNumArguments();
  (void)function.insertArgument(position, type, {}, function.getLoc());
  return function.getArgument(position);
}

void Standalone::addResults(ValueRange values) {
  Operation *end = function.front().getTerminator();
  end->insertOperands(end->getNumOperands(), values);
  function.setType(FunctionType::get(function.getContext(),
                                     function.getArgumentTypes(),
                                     end->getOperandTypes()));
}

void Standalone::observe(ImplicitLocOpBuilder &builder, Value actual,
                         Value claimed, bool isTrusted) {
  if (builder.getBlock() == &function.front())
    return addResults(isTrusted ? claimed : actual);
  asserts = !isTrusted;
  if (asserts)
    cf::AssertOp::create(builder,
                         arith::CmpIOp::create(builder,
                                               arith::CmpIPredicate::eq, actual,
                                               claimed),
                         "the claim is false");
}

std::string Standalone::nameOf(Value value) const {
  if (auto result = dyn_cast<OpResult>(value)) {
    if (result.getOwner() != op)
      return "a constant";
    return op->getNumResults() == 1
               ? "its result"
               : "its result " + std::to_string(result.getResultNumber());
  }
  auto argument = cast<BlockArgument>(value);
  return (argument.getOwner()->getParentOp() == op ? "its block argument "
                                                   : "%arg") +
         std::to_string(argument.getArgNumber());
}

Value createDim(ImplicitLocOpBuilder &builder, Value shaped,
                int64_t dimension) {
  if (isa<TensorType>(shaped.getType()))
    return tensor::DimOp::create(builder, shaped, dimension);
  return memref::DimOp::create(builder, shaped, dimension);
}

} // namespace foldfuzz
