// bufferization: the ops that make or take a tensor.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/semantics/sparse_tensor/Unset.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

namespace foldfuzz::semantics {
namespace {

using namespace bufferization;

Val allocateTensor(State &state, AllocTensorOp op) {
  Type element = op.getType().getElementType();
  Array result =
      op.getCopy()
          ? state.array(op.getCopy())
          : Array::splat(state, element,
                         sizesOf(state, op.getType(), op.getDynamicSizes()),
                         unsetElement(state, op.getType()));
  Term count = countElements(state, result.sizes());
  if (op.getSizeHint()) {
    Term hint = state.defined(op.getSizeHint());
    state.undefinedIf(slt(hint, 1) | sgt(hint, count),
                      "the size hint is out of range");
  }
  return result;
}

Val toTensor(State &state, ToTensorOp op) {
  View view = state.view(op.getBuffer());
  // A later to_buffer may give this very memref back.
  state.memory().share(view, /*mayFree=*/false);
  return state.memory().loadAll(view);
}

/// Whether `user` does the same for every offset and strides of its operands.
bool ignoresLayout(Operation *user) {
  if (isa<memref::SubViewOp, memref::TransposeOp>(user))
    return llvm::all_of(user->getUsers(), ignoresLayout);
  return isa<memref::LoadOp, memref::StoreOp, memref::DimOp, memref::CopyOp,
             ToTensorOp, DestinationStyleOpInterface>(user) ||
         (user->hasTrait<OpTrait::ReturnLike>() &&
          isa<FunctionOpInterface>(user->getParentOp()));
}

/// Whether the buffer may be written without touching any other memref: it is
/// not `read_only`, it is made once, and nothing else in the module goes
/// between tensors and memory.
bool isPrivate(ToBufferOp op) {
  auto module = op->getParentOfType<ModuleOp>();
  if (op.getReadOnly() || !module ||
      !isa<FunctionOpInterface>(op->getParentOp()))
    return false;
  // A copy of a function that is being judged follows it, under its name.
  unsigned count = 0;
  module.walk<WalkOrder::PreOrder>([&](Operation *other) {
    Operation *previous =
        isa<FunctionOpInterface>(other) ? other->getPrevNode() : nullptr;
    if (previous && previous->getAttr("sym_name") == other->getAttr("sym_name"))
      return WalkResult::skip();
    count += isa<ToBufferOp, ToTensorOp>(other);
    return WalkResult::advance();
  });
  return count == 1;
}

Val toBuffer(State &state, ToBufferOp op) {
  Array tensor = state.array(op.getTensor());
  Terms strides = rowMajorStrides(state, tensor.sizes());
  bool layoutIsFree = false;
  View layout =
      layOut(state, cast<BaseMemRefType>(op.getType()), tensor.sizes(),
             [&](int dimension) {
               layoutIsFree = true;
               return dimension < 0 ? state.index(0) : strides[dimension];
             });
  if (layoutIsFree && !llvm::all_of(op->getUsers(), ignoresLayout))
    state.releaseAll(state.reached(), "the layout of a new buffer");
  View view = state.memory().allocate(layout, Memory::Storage::Heap);
  state.memory().find(view.block).mayBeAlias = true;
  state.memory().storeAll(view, tensor);
  if (!isPrivate(op))
    state.memory().share(view, /*mayFree=*/false);
  return view;
}

void materialize(State &state, MaterializeInDestinationOp op) {
  Array source = state.array(op.getSource());
  Val target = state.get(op.getDest());
  state.undefinedIf(!allEqual(source.sizes(), target.isView()
                                                  ? target.view().sizes
                                                  : target.array().sizes()),
                    "the shapes of the operands differ");
  if (!state.isLive())
    return;
  if (target.isView())
    state.memory().storeAll(target.view(), source);
  else
    state.bind(op.getResult(), source);
}

} // namespace

void addBufferizationTensors(Registry &r) {
  r.add<AllocTensorOp>(allocateTensor);
  r.add<DeallocTensorOp>([](State &, DeallocTensorOp) {});
  r.add<ToTensorOp>(toTensor);
  r.add<ToBufferOp>(toBuffer);
  r.add<MaterializeInDestinationOp>(materialize);
}

} // namespace foldfuzz::semantics
