// memref: new views of the same memory, and questions about a view.
#include "lib/semantics/Alignment.h"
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

/// `source`, to be made into a view that may not be freed.
View partOf(View source) {
  source.isPart = Term::boolean(true);
  return source;
}

Val subview(State &state, SubViewOp op) {
  View view = partOf(state.view(op.getSource()));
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
  view.isPart |= view.offset != 0;
  requireSizes(state, view.sizes);
  countElements(state, view.sizes);
  return view;
}

Val collapse(State &state, CollapseShapeOp op) {
  View source = state.view(op.getSrc()), view = partOf(source);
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
  View source = state.view(op.getSrc()), view = partOf(source);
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
  View view = partOf(state.view(op.getSource()));
  state.undefinedIf(!isContiguous(state, view), "the source is not contiguous");
  view.sizes = reshapedSizes(
      state, state.memory().loadAll(state.view(op.getShape())), view.sizes);
  view.strides = rowMajorStrides(state, view.sizes);
  return view;
}

Val transpose(State &state, TransposeOp op) {
  View source = state.view(op.getIn()), view = partOf(source);
  for (unsigned i = 0; i < view.rank(); ++i) {
    unsigned from = op.getPermutation().getDimPosition(i);
    view.sizes[i] = source.sizes[from];
    view.strides[i] = source.strides[from];
  }
  return settleLayout(state, view, op.getType());
}

Val viewBytes(State &state, ViewOp op) {
  View view = partOf(state.view(op.getSource()));
  view.origin = locate(view, view.offset) + state.defined(op.getByteShift());
  Type element = op.getType().getElementType();
  view.ofBytes |= Term::boolean(element != view.elementType);
  view.elementType = element;
  view.offset = state.index(0);
  view.sizes = sizesOf(state, op.getType(), op.getSizes());
  view.strides = rowMajorStrides(state, view.sizes);
  view.mayOverrun = true;
  countElements(state, view.sizes);
  return view;
}

void extractMetadata(State &state, ExtractStridedMetadataOp op) {
  View view = state.view(op.getSource()), base = view;
  base.offset = state.index(0);
  base.sizes = base.strides = {};
  base.mayOverrun = true;
  base.isPart = view.start() != 0;
  state.bind(op.getBaseBuffer(), base);
  // What no element's address depends on may be anything.
  auto report = [&](Value result, const Term &value, const Term &isFree) {
    state.bind(result,
               Scalar{value, state.release(result.use_empty() ? Term() : isFree,
                                           "a stride or an offset that no "
                                           "element depends on")});
  };
  Term empty = isEmpty(view.sizes);
  report(op.getOffset(), view.offset, empty);
  for (unsigned i = 0; i < view.rank(); ++i) {
    report(op.getSizes()[i], view.sizes[i], Term());
    report(op.getStrides()[i], view.strides[i], empty | (view.sizes[i] == 1));
  }
}

/// Whether the function of `op` takes another address, to compare this one
/// with.
bool takesOtherAddress(ExtractAlignedPointerAsIndexOp op) {
  Operation *function = op->getParentOfType<FunctionOpInterface>();
  return function && function
                         ->walk([&](ExtractAlignedPointerAsIndexOp other) {
                           return other == op ? WalkResult::advance()
                                              : WalkResult::interrupt();
                         })
                         .wasInterrupted();
}

/// Whether the address may get to something that could follow it.
bool mayBeFollowed(ExtractAlignedPointerAsIndexOp op) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  auto visit = [](Operation *other) {
    return isa<CallOpInterface>(other) ||
                   other->getName().getStringRef() == "llvm.inttoptr" ||
                   !(hasSemantics(other->getName()) ||
                     other->hasTrait<OpTrait::IsTerminator>())
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return function && !op->use_empty() &&
         (function.isPrivate() ||
          function.getFunctionBody().walk(visit).wasInterrupted());
}

Val extractPointer(State &state, ExtractAlignedPointerAsIndexOp op) {
  View view = state.view(op.getSource());
  // A proof must allow for that, but no counterexample may rest on it.
  if (state.isSymbolic() && !Memory::isFresh(view.block).isFalse() &&
      mayBeFollowed(op))
    state.runEffect(op, op->getName().getStringRef(), op->getOperands());
  Term mayMerge = state.memory().isAny(view.block, [&](const auto &block) {
    return block.isPrivate && block.storage == Memory::Storage::Constant &&
           !takesOtherAddress(op);
  });
  return Scalar{pointerOf(state, view),
                state.release(Memory::isFresh(view.block) | mayMerge,
                              "the address of an allocation")};
}

/// The description promises it of the buffer, and the lowering of the first
/// element. Where only one of them is aligned, the run is not judged.
Val assumeAligned(State &state, AssumeAlignmentOp op) {
  View view = state.view(op.getMemref());
  Term pointer = pointerOf(state, view);
  Term aligned = isAligned(pointer, op.getAlignment());
  state.ignoreIf(aligned != isAligned(pointer + view.offset * bytesOf(view),
                                      op.getAlignment()),
                 "only one of a buffer and its view is aligned");
  view.broken |= !aligned;
  return view;
}

void assumeDistinct(State &state, DistinctObjectsOp op) {
  auto views = llvm::map_to_vector<2>(
      op.getOperands(), [&](Value operand) { return state.view(operand); });
  for (auto [i, view] : llvm::enumerate(views)) {
    for (View &earlier : MutableArrayRef(views).take_front(i)) {
      Term aliases = overlap(state, view, earlier);
      state.ignoreIf(mayOverlap(view, earlier) & !aliases,
                     "the operands may overlap");
      view.broken |= aliases;
      earlier.broken |= aliases;
    }
  }
  state.bind(op.getResults(), Vals(views.begin(), views.end()));
}

} // namespace

void addMemRefViews(Registry &r) {
  // Binding the result tests what its type claims.
  r.add<CastOp, MemorySpaceCastOp>(
      [](State &state, Operation *op) { return state.get(op->getOperand(0)); });
  r.add<AssumeAlignmentOp>(assumeAligned);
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
