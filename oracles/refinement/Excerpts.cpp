#include "oracles/refinement/Excerpts.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldfuzz::refinement {

static void makePoison(OpOperand &use) {
  OpBuilder builder(use.getOwner());
  use.set(ub::PoisonOp::create(builder, use.getOwner()->getLoc(),
                               use.get().getType()));
}

/// Gives `function` the arguments of its body. The type of an `llvm.func`
/// without a result cannot be cloned.
static void setType(FunctionOpInterface function, TypeRange results) {
  auto inputs = llvm::to_vector(function.front().getArgumentTypes());
  auto own = dyn_cast<LLVM::LLVMFunctionType>(function.getFunctionType());
  function.setType(own ? LLVM::LLVMFunctionType::get(
                             results.empty() ? own.getReturnType() : results[0],
                             inputs, own.isVarArg())
                       : function.cloneTypeWith(inputs, results));
}

SmallVector<Operation *> returnOps(FunctionOpInterface function) {
  SmallVector<Operation *> returns;
  for (Operation &op : function.getFunctionBody().getOps())
    if (op.hasTrait<OpTrait::ReturnLike>() &&
        op.getNumOperands() == function.getNumResults())
      returns.push_back(&op);
  return returns;
}

Excerpt::Excerpt(FunctionOpInterface original)
    : original(original), copy(original->clone(mapping)) {
  if (Block *block = original->getBlock())
    block->getOperations().insertAfter(original->getIterator(), *copy);
}

void Excerpt::cutAt(Value value) {
  FunctionOpInterface own = function();
  SmallVector<DictionaryAttr> attributes;
  own.getAllArgAttrs(attributes);
  own.front().addArgument(value.getType(), value.getLoc());
  setType(own, own.getResultTypes());
  attributes.resize(own.getNumArguments());
  own.setAllArgAttrs(attributes);
  mapping.lookup(value).replaceAllUsesWith(own.getArguments().back());
}

void Excerpt::hideResult(unsigned position) {
  for (Operation *op : returnOps(function()))
    makePoison(op->getOpOperand(position));
}

void Excerpt::keepOnly(function_ref<bool(Operation *)> kept) {
  SmallVector<Operation *> dropped;
  original.getFunctionBody().walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasTrait<OpTrait::IsTerminator>() || kept(op))
      return WalkResult::advance();
    dropped.push_back(mapping.lookup(op));
    return WalkResult::skip();
  });
  for (Operation *op : dropped)
    op->dropAllReferences();
  for (Operation *op : dropped) {
    for (OpOperand &use : llvm::make_early_inc_range(op->getUses()))
      makePoison(use);
    eraseNested(op);
    op->erase();
  }
}

void Excerpt::neutralize(unsigned argument) {
  FunctionOpInterface own = function();
  own.getArgument(argument).setType(IntegerType::get(own.getContext(), 1));
  setType(own, own.getResultTypes());
  if (own.getArgAttrDict(argument))
    own.setArgAttrs(argument, ArrayRef<NamedAttribute>());
}

void Excerpt::setResultType(Type type) {
  FunctionOpInterface own = function();
  own.removeResAttrsAttr();
  setType(own, type);
}

ExcerptPair::ExcerptPair(const RefinementQuery &whole)
    : before(whole.before), after(whole.after), query(whole) {
  query.before = before.function();
  query.after = after.function();
}

llvm::BitVector ExcerptPair::keepUsedArguments() {
  llvm::BitVector used(query.before.getNumArguments(), true);
  for (unsigned i = 0; i < used.size(); ++i) {
    if (!query.before.getArgument(i).use_empty() ||
        !query.after.getArgument(i).use_empty())
      continue;
    used.reset(i);
    before.neutralize(i);
    after.neutralize(i);
  }
  return used;
}

} // namespace foldfuzz::refinement
