// memref: where blocks of memory come from, and where they end.
#include "lib/semantics/Alignment.h"
#include "lib/semantics/Attributes.h"
#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/semantics/affine/Expressions.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {
namespace {

using namespace memref;
using Storage = Memory::Storage;

template <typename Op, Storage Where>
Val allocate(State &state, Op op) {
  // Nothing says that the allocation itself is wrong, if it is never used.
  for (const Val &size : state.get(op.getDynamicSizes()))
    state.unspecifiedIf(size.scalar().poison | slt(size.scalar().bits, 0),
                        "a size is negative or poison");
  for (const Val &symbol : state.get(op.getSymbolOperands()))
    state.unspecifiedIf(symbol.scalar().poison,
                        "a symbol of the layout is poison");
  MemRefType type = op.getType();
  Terms sizes = sizesOf(state, type, op.getDynamicSizes());
  Terms symbols = state.defined(op.getSymbolOperands());
  // The address of the element that is one step along `dimension`.
  auto addressAt = [&](int dimension) {
    Terms indices(sizes.size(), state.index(0));
    if (dimension >= 0)
      indices[dimension] = state.index(1);
    return evaluate(state, type.getLayout().getAffineMap().getResult(0),
                    indices, symbols);
  };
  View view = layOut(state, type, sizes, [&](int dimension) {
    if (symbols.empty())
      return dimension < 0 ? state.index(0)
                           : rowMajorStrides(state, sizes)[dimension];
    return dimension < 0 ? addressAt(-1) : addressAt(dimension) - addressAt(-1);
  });
  view = state.memory().allocate(view, Where);
  state.memory().find(view.block).alignment = alignmentOf(op);
  return view;
}

Val reallocate(State &state, ReallocOp op) {
  View old = state.view(op.getSource());
  Terms sizes = sizesOf(state, op.getType(), op->getOperands().drop_front());
  Memory &memory = state.memory();
  View result = memory.allocate(
      {old.elementType, Term(), state.index(0), sizes, {state.index(1)}},
      Storage::Heap);
  memory.find(result.block).alignment = alignmentOf(op);
  memory.find(result.block).mayBeAlias = true;
  View kept = result;
  kept.sizes[0] = old.sizes[0] = smin(old.sizes[0], sizes[0]);
  memory.storeAll(kept, memory.loadAll(old));
  memory.free(old);
  return result;
}

void getGlobal(State &state, GetGlobalOp op) {
  auto global =
      SymbolTable::lookupNearestSymbolFrom<GlobalOp>(op, op.getNameAttr());
  if (!global)
    return state.abandon("a global that is not in the module");
  MemRefType type = op.getType();
  Type element = type.getElementType();
  uint64_t owner = llvm::xxh3_64bits(op.getName());
  Terms sizes = sizesOf(state, type);
  View view = layOut(state, type, sizes, [&](int dimension) {
    return dimension < 0 ? state.index(0)
                         : rowMajorStrides(state, sizes)[dimension];
  });

  // Anything may be in a global that is not constant, or is uninitialized.
  Memory::Contents contents = [&state, element, owner](const Term &address) {
    return makeInput(state, element, owner, address);
  };
  // getConstantInitValue would take `uninitialized` for elements.
  auto initial =
      dyn_cast_if_present<ElementsAttr>(global.getInitialValueAttr());
  if (initial && global.getConstant()) {
    std::optional<Val> value = valueOf(state, initial, initial.getType());
    if (!value || !type.getLayout().isIdentity())
      return state.abandon("a constant global whose data cannot be read");
    contents = [sizes, array = value->array()](const Term &address) {
      return array.at(delinearize(address, sizes));
    };
  }
  view.block = Memory::blockOf(owner);
  state.memory().addVisible(
      {view.block, global.getConstant() ? Storage::Constant : Storage::Visible,
       element, extentOf(view), contents, "@" + op.getName().str(), view,
       alignmentOf(global), /*mayBeAlias=*/false, global.isPrivate(),
       global.getInitialValueAttr()});
  state.bind(op, view);
}

} // namespace

void addMemRefAllocation(Registry &r) {
  r.add<AllocOp>(allocate<AllocOp, Storage::Heap>);
  r.add<AllocaOp>(allocate<AllocaOp, Storage::Stack>);
  r.add<AllocaScopeOp>([](State &state, AllocaScopeOp op) {
    state.memory().inStackScope(
        [&] { state.bind(op.getResults(), state.run(op.getBodyRegion())); });
  });
  r.add<ReallocOp>(reallocate);
  r.add<DeallocOp>([](State &state, DeallocOp op) {
    state.memory().free(state.view(op.getMemref()));
  });
  r.add<GetGlobalOp>(getGlobal);
  r.addPart<GlobalOp>();
}

} // namespace foldfuzz::semantics
