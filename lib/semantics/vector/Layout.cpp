// vector: ops that move lanes about, or cut them anew.
#include "lib/semantics/Elementwise.h"
#include "lib/semantics/Float.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

#include <numeric>

namespace foldfuzz::semantics {
namespace {

using namespace vector;

Val broadcast(State &state, BroadcastOp op) {
  Val source = state.get(op.getSource());
  Terms sizes = sizesOf(state, op.getType());
  if (!source.isArray())
    return Array::splat(state, op.getSourceType(), sizes, source);
  return source.array().remap(
      sizes, [from = Terms(source.array().sizes())](Indices lane) {
        Terms at(lane.take_back(from.size()));
        for (auto [index, size] : llvm::zip(at, from))
          index = ite(size == 1, index.like(0), index);
        return at;
      });
}

Val transpose(State &state, TransposeOp op) {
  // The verifier compares the sizes, but not which of them scale.
  state.unspecifiedIf(
      Term::boolean(
          ArrayRef(applyPermutation(op.getSourceVectorType().getScalableDims(),
                                    op.getPermutation())) !=
          op.getType().getScalableDims()),
      "a transpose changes which dimensions are scalable");
  return state.array(op.getVector())
      .remap(sizesOf(state, op.getType()),
             [permutation = op.getPermutation()](Indices lane) {
               Terms at(lane);
               for (auto [index, dimension] : llvm::zip(lane, permutation))
                 at[dimension] = index;
               return at;
             });
}

/// `value`, where a 0-D vector counts as a vector of one lane.
Array withRows(State &state, Value value) {
  Array array = state.array(value);
  return array.rank() ? array : array.reshape(state.index(1));
}

Val shuffle(State &state, ShuffleOp op) {
  Array first = withRows(state, op.getV1()),
        second = withRows(state, op.getV2());
  auto element = [&state, first, second, rows = op.getMask()](Indices lane) {
    return lookUp(state, lane.front(), rows.size(), [&](uint64_t i) {
      if (rows[i] == ShuffleOp::kPoisonIndex)
        return poisonOf(state, first.elementType());
      Terms at(lane);
      at.front() = state.index(rows[i]);
      if (slt(at.front(), first.size(0)).isTrue())
        return first.at(at);
      at.front() = at.front() - first.size(0);
      return second.at(at);
    });
  };
  return Array(state, first.elementType(), sizesOf(state, op.getType()),
               element);
}

Val interleave(State &state, InterleaveOp op) {
  Array even = withRows(state, op.getLhs()), odd = withRows(state, op.getRhs());
  return Array(state, even.elementType(), sizesOf(state, op.getType()),
               [&state, even, odd](Indices lane) {
                 Terms at(lane);
                 at.back() = lshr(at.back(), 1);
                 return mergeLazily(
                     state, extractBits(lane.back(), 0, 1),
                     [&] { return odd.at(at); }, [&] { return even.at(at); });
               });
}

void deinterleave(State &state, DeinterleaveOp op) {
  Array source = state.array(op.getSource());
  for (OpResult result : op->getResults())
    state.bind(result,
               source.remap(sizesOf(state, op.getResultVectorType()),
                            [parity = result.getResultNumber()](Indices lane) {
                              Terms at(lane);
                              at.back() = at.back() * 2 + parity;
                              return at;
                            }));
}

/// A row is a string of bits with lane 0 at its low end. It falls into groups,
/// each a whole number of lanes both before and after.
void bitCast(State &state, BitCastOp op) {
  if (!worksOnNumbers(op))
    return state.runOpaque(op);
  Array source = withRows(state, op.getSource());
  Type type = op.getType().getElementType();
  Terms sizes = sizesOf(state, op.getType());
  unsigned from = state.widthOf(source.elementType()), to = state.widthOf(type);
  Term rowSize = sizes.empty() ? state.index(1) : sizes.back();
  if (!identical(source.sizes().back() * from, rowSize * to))
    return state.abandon("a bitcast of lanes whose size depends on the target");
  unsigned group = std::lcm(from, to);

  auto element = [=, &state](Indices lane) {
    Terms at = lane.empty() ? Terms{state.index(0)} : Terms(lane);
    Term first = udiv(at.back(), group / to) * (group / from);
    Term place = group == to ? state.index(0) : urem(at.back(), group / to);
    return lookUp(state, place, group / to, [&](uint64_t i) {
      unsigned low = i * to, lowest = low / from;
      Scalar all;
      for (unsigned j = lowest; j * from < low + to; ++j) {
        at.back() = first + j;
        Scalar part =
            bitsOf(state, source.at(at).scalar(), source.elementType());
        all = {j == lowest ? part.bits : concat(part.bits, all.bits),
               all.poison | part.poison};
      }
      return Scalar{extractBits(all.bits, low % from, to), all.poison};
    });
  };
  state.bind(op, Array(state, type, sizes, element));
}

} // namespace

void addVectorLayout(Registry &r) {
  r.add<BroadcastOp>(broadcast);
  r.add<TransposeOp>(transpose);
  r.add<ShuffleOp>(shuffle);
  r.add<InterleaveOp>(interleave);
  r.add<DeinterleaveOp>(deinterleave);
  r.add<BitCastOp>(bitCast);
  r.add<ShapeCastOp>([](State &state, ShapeCastOp op) {
    return state.array(op.getSource()).reshape(sizesOf(state, op.getType()));
  });
}

} // namespace foldfuzz::semantics
