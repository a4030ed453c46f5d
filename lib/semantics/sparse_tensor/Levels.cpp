// sparse_tensor: an encoding says how a tensor is stored, and not what it
// holds.
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/affine/Expressions.h"
#include "lib/semantics/sparse_tensor/Unset.h"

#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

using namespace sparse_tensor;

/// Binding the result tests what its type claims.
void storeAnew(State &state, Operation *op) {
  Value source = op->getOperand(0), result = op->getResult(0);
  if (getElementTypeOrSelf(source) != getElementTypeOrSelf(result))
    return state.runOpaque(op);
  state.bind(result, state.get(source));
}

/// Whether a level is a dimension, or counts the blocks of one or within one.
bool isPlainLevel(AffineExpr level) {
  auto split = dyn_cast<AffineBinaryOpExpr>(level);
  if (!split)
    return isa<AffineDimExpr>(level);
  auto block = dyn_cast<AffineConstantExpr>(split.getRHS());
  return (split.getKind() == AffineExprKind::FloorDiv ||
          split.getKind() == AffineExprKind::Mod) &&
         isa<AffineDimExpr>(split.getLHS()) && block && block.getValue() > 0;
}

Term levelSize(State &state, AffineExpr level, ArrayRef<Term> sizes) {
  auto split = dyn_cast<AffineBinaryOpExpr>(level);
  if (!split)
    return evaluate(state, level, sizes, {});
  Term rest = evaluate(state, split.getLHS() % split.getRHS(), sizes, {});
  state.ignoreIf(rest != state.index(0), "a sparse tensor ends within a block");
  return evaluate(
      state, level.getKind() == AffineExprKind::Mod ? split.getRHS() : level,
      sizes, {});
}

void lvl(State &state, LvlOp op) {
  AffineMap map =
      getSparseTensorEncoding(op.getSource().getType()).getDimToLvl();
  if (!map || !llvm::all_of(map.getResults(), isPlainLevel))
    return state.runOpaque(op);
  Array source = state.array(op.getSource());
  Terms levels;
  for (AffineExpr level : map.getResults())
    levels.push_back(levelSize(state, level, source.sizes()));
  state.bind(op.getResult(),
             sizeAt(state, levels, state.defined(op.getIndex())));
}

} // namespace

Val unsetElement(State &state, TensorType type) {
  Type element = type.getElementType();
  auto complex = dyn_cast<ComplexType>(element);
  Type number = complex ? complex.getElementType() : element;
  if (!getSparseTensorEncoding(type) || !number.isIntOrIndexOrFloat())
    return poisonOf(state, element);
  Val zero = Scalar{Term::integer(state.widthOf(number), 0),
                    state.release(Term::boolean(true),
                                  "the elements of a new sparse tensor")};
  return complex ? Val::tuple({zero, zero}) : zero;
}

void addSparseTensorOps(Registry &r) {
  r.add<ConvertOp, ReorderCOOOp>(storeAnew);
  r.add<LvlOp>(lvl);
}

} // namespace foldfuzz::semantics
