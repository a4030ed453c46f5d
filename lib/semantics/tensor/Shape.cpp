// tensor: asking for a shape, claiming one, and changing one.
#include "lib/semantics/Elementwise.h"
#include "lib/semantics/Reshapes.h"
#include "lib/semantics/Shapes.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz::semantics {
namespace {

using namespace tensor;

Val collapse(State &state, CollapseShapeOp op) {
  Array source = state.array(op.getSrc());
  Groups groups = op.getReassociationIndices();
  Terms sizes = collapsedSizes(state, source.sizes(), groups);
  if (groups.empty())
    return source.reshape(sizes);
  return source.reshape(
      sizes, [groups, from = Terms(source.sizes())](Indices indices) {
        Terms at;
        for (auto [index, group] : llvm::zip(indices, groups))
          at.append(delinearize(index, groupOf(from, group)));
        return at;
      });
}

Val expand(State &state, ExpandShapeOp op) {
  Array source = state.array(op.getSrc());
  Groups groups = op.getReassociationIndices();
  Terms sizes =
      expandedSizes(state, op.getMixedOutputShape(), source.sizes(), groups);
  return source.reshape(sizes, [&state, groups, sizes](Indices indices) {
    Terms at;
    for (const ReassociationIndices &group : groups)
      at.push_back(
          linearize(state, groupOf(indices, group), groupOf(sizes, group)));
    return at;
  });
}

} // namespace

void addTensorShape(Registry &r) {
  r.add<DimOp>([](State &state, DimOp op) {
    return sizeAt(state, state.array(op.getSource()).sizes(),
                  state.defined(op.getIndex()));
  });
  r.add<RankOp>([](State &state, RankOp op) {
    return state.index(state.array(op.getTensor()).rank());
  });
  // Binding the result tests what its type claims.
  r.add<CastOp>(
      [](State &state, CastOp op) { return state.get(op.getSource()); });
  addElementwise<BitcastOp>(r, bitcast);
  r.add<CollapseShapeOp>(collapse);
  r.add<ExpandShapeOp>(expand);
  r.add<ReshapeOp>([](State &state, ReshapeOp op) {
    Array source = state.array(op.getSource());
    return source.reshape(
        reshapedSizes(state, state.array(op.getShape()), source.sizes()));
  });
}

} // namespace foldfuzz::semantics
