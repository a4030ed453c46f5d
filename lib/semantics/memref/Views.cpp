// memref: new views of the same memory, and questions about a view.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Reshapes.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/Slices.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz::semantics {
namespace {

using namespace memref;

Val subview(State &state, SubViewOp op) {
  View view = state.view(op.getSource());
  Slice slice = sliceOf(state, op, view.sizes, op.getType());
  view.offset = view.addressOf(slice.offsets);
  for (auto [stride, step] : llvm::zip(view.strides, slice.strides))
    stride = stride * step;
  view.strides = slice.reduce(view.strides);
  view.sizes = slice.reduce(slice.sizes);
  return settleLayout(state, view, op.getType());
}

Val reinterpret(State &state, ReinterpretCastOp op) {
  View view = state.view(op.getSource());
  view.offset = state.defined(op.getMixedOffsets().front());
  view.sizes = state.defined(op.getMixedSizes());
  view.strides = state.defined(op.getMixedStrides());
  view.mayOverrun = true;
  requireSizes(state, view.sizes);
  countElements(state, view.sizes);
  return view;
}

Val collapse(State &state, CollapseShapeOp op) {
  View source = state.view(op.getSrc()), view = source;
  Groups groups = op.getReassociationIndices();
  view.sizes = collapsedSizes(state, source.sizes, groups);
  view.strides.clear();
  for (const ReassociationIndices &group : groups) {
    // The group's stride is that of its innermost dimension of several
    // elements.
    Term stride = source.strides[group.back()];
    for (int64_t i : group)
      stride = ite(source.sizes[i] == 1,
                   i == group.front() ? source.strides[i] : stride,
                   source.strides[i]);
    Term expected = stride, hasGap;
    for (int64_t i : llvm::reverse(group)) {
      hasGap |= (source.sizes[i] != 1) & (source.strides[i] != expected);
      expected = expected * source.sizes[i];
    }
    if (op.getSrcType().getLayout().isIdentity())
      stride = source.strides[group.back()];
    else
      state.undefinedIf(hasGap & !isEmpty(source.sizes),
                        "the dimensions of a group are not contiguous");
    view.strides.push_back(stride);
  }
  return settleLayout(state, view, op.getType());
}

Val expand(State &state, ExpandShapeOp op) {
  View source = state.view(op.getSrc()), view = source;
  Groups groups = op.getReassociationIndices();
  view.sizes =
      expandedSizes(state, op.getMixedOutputShape(), source.sizes, groups);
  view.strides = rowMajorStrides(state, view.sizes);
  if (op.getSrcType().getLayout().isIdentity())
    return settleLayout(state, view, op.getType());
  for (auto [group, inner] : llvm::zip(groups, source.strides)) {
    Term stride = inner;
    for (int64_t i : llvm::reverse(group)) {
      view.strides[i] = stride;
      stride = stride * view.sizes[i];
    }
  }
  return settleLayout(state, view, op.getType());
}

Val reshape(State &state, ReshapeOp op) {
  View view = state.view(op.getSource());
  state.undefinedIf(!isContiguous(state, view), "the source is not contiguous");
  view.sizes = reshapedSizes(
      state, state.memory().loadAll(state.view(op.getShape())), view.sizes);
  view.strides = rowMajorStrides(state, view.sizes);
  return view;
}

Val transpose(State &state, TransposeOp op) {
  View source = state.view(op.getIn()), view = source;
  for (unsigned i = 0; i < view.rank(); ++i) {
    unsigned from = op.getPermutation().getDimPosition(i);
    view.sizes[i] = source.sizes[from];
    view.strides[i] = source.strides[from];
  }
  return settleLayout(state, view, op.getType());
}

Val viewBytes(State &state, ViewOp op) {
  View source = state.view(op.getSource());
  Terms sizes = sizesOf(state, op.getType(), op.getSizes());
  countElements(state, sizes);
  return View{op.getType().getElementType(),
              source.block,
              state.index(0),
              sizes,
              rowMajorStrides(state, sizes),
              source.poison,
              /*mayOverrun=*/true,
              source.firstByte.value_or(state.index(0)) + source.offset +
                  state.defined(op.getByteShift())};
}

void extractMetadata(State &state, ExtractStridedMetadataOp op) {
  View view = state.view(op.getSource());
  View base{view.elementType, view.block,          state.index(0), {}, {},
            view.poison,      /*mayOverrun=*/true, view.firstByte};
  state.bind(op.getBaseBuffer(), base);
  // What no element's address depends on may be anything.
  auto report = [&](Value result, const Term &value, const Term &isFree) {
    state.bind(result, value);
    if (!result.use_empty())
      state.noteChoice(isFree);
  };
  Term empty = isEmpty(view.sizes);
  report(op.getOffset(), view.offset, empty);
  for (unsigned i = 0; i < view.rank(); ++i) {
    report(op.getSizes()[i], view.sizes[i], Term());
    report(op.getStrides()[i], view.strides[i], empty | (view.sizes[i] == 1));
  }
}

Val extractPointer(State &state, ExtractAlignedPointerAsIndexOp op) {
  View view = state.view(op.getSource());
  state.noteChoice(Memory::isFresh(view.block));
  Term address = state.inputs().get(
      {Unknown::Role::Integer, ~uint64_t(0), 0, view.offset.width()},
      view.block);
  return address + view.firstByte.value_or(state.index(0));
}

void assumeDistinct(State &state, DistinctObjectsOp op) {
  Vals views = state.get(op.getOperands());
  for (auto [i, view] : llvm::enumerate(views))
    for (const Val &earlier : ArrayRef(views).take_front(i))
      state.ignoreIf(mayOverlap(view.view(), earlier.view()),
                     "the operands overlap");
  state.bind(op.getResults(), views);
}

} // namespace

void addMemRefViews(Registry &r) {
  // Binding the result tests what its type claims.
  r.add<CastOp, MemorySpaceCastOp, AssumeAlignmentOp>(
      [](State &state, Operation *op) { return state.get(op->getOperand(0)); });
  r.add<DistinctObjectsOp>(assumeDistinct);
  r.add<SubViewOp>(subview);
  r.add<ReinterpretCastOp>(reinterpret);
  r.add<CollapseShapeOp>(collapse);
  r.add<ExpandShapeOp>(expand);
  r.add<ReshapeOp>(reshape);
  r.add<TransposeOp>(transpose);
  r.add<ViewOp>(viewBytes);

  r.add<DimOp>([](State &state, DimOp op) {
    return sizeAt(state, state.view(op.getSource()).sizes,
                  state.defined(op.getIndex()));
  });
  r.add<RankOp>([](State &state, RankOp op) {
    return state.index(state.view(op.getMemref()).rank());
  });
  r.add<ExtractStridedMetadataOp>(extractMetadata);
  r.add<ExtractAlignedPointerAsIndexOp>(extractPointer);
}

} // namespace foldfuzz::semantics
