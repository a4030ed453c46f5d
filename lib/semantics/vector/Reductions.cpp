// vector: reductions, scans and products.
#include "lib/compat/Arith.h"
#include "lib/semantics/Elementwise.h"
#include "lib/semantics/FastMath.h"
#include "lib/semantics/Order.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/arith/Combine.h"
#include "lib/semantics/vector/Masks.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

using namespace vector;

arith::AtomicRMWKind updateOf(CombiningKind kind, bool isFloat) {
  using enum arith::AtomicRMWKind;
  switch (kind) {
  case CombiningKind::ADD:
    return isFloat ? addf : addi;
  case CombiningKind::MUL:
    return isFloat ? mulf : muli;
  case CombiningKind::MINUI:
    return minu;
  case CombiningKind::MINSI:
    return mins;
  case CombiningKind::MINNUMF:
    return minnumf;
  case CombiningKind::MAXUI:
    return maxu;
  case CombiningKind::MAXSI:
    return maxs;
  case CombiningKind::MAXNUMF:
    return maxnumf;
  case CombiningKind::AND:
    return andi;
  case CombiningKind::OR:
    return ori;
  case CombiningKind::XOR:
    return compat::xorKind;
  case CombiningKind::MINIMUMF:
    return minimumf;
  case CombiningKind::MAXIMUMF:
    return maximumf;
  }
  llvm_unreachable("not a combining kind");
}

Float floatOf(const Scalar &scalar, Type type) {
  return {scalar.bits, &cast<FloatType>(type).getFloatSemantics()};
}

/// One lane of a reduction, and its mask.
struct Operand {
  Scalar value;
  Scalar isOn = {Term::boolean(true), {}};
  /// What rounding took from a product that may be fused into the sum.
  std::optional<Scalar> residue;
};
using Operands = SmallVector<Operand, 8>;

/// A combining kind, on scalars of one type.
struct Combiner {
  State &state;
  CombiningKind kind;
  Type type;
  FastMathFlags flags = FastMathFlags::none;

  bool isFloat() const { return isa<FloatType>(type); }

  Scalar underFlags(Scalar value) const {
    if (flags == FastMathFlags::none || !isFloat())
      return value;
    value.poison |= breaksFlags(flags, floatOf(value, type));
    return value;
  }

  Scalar operator()(const Scalar &a, const Scalar &b) const {
    return underFlags(combine(state, updateOf(kind, isFloat()), type,
                              underFlags(a), underFlags(b)));
  }

  /// Combines the operands that are on. The result of none is poison.
  Scalar reduce(Operands operands) const {
    Scalar total = inOrder(operands);
    if (!isFloat() || operands.size() < 2)
      return total;
    state.noteUnordered();
    const Format &format = *floatOf(total, type).format;
    if (Reducer reducer = Reducer::of(updateOf(kind, true));
        reducer.rounds() && coversOrders(state)) {
      Vals terms;
      for (const Operand &operand : operands) {
        if (!operand.isOn.bits.isTrue())
          continue;
        terms.push_back(operand.value);
        if (operand.residue)
          terms.push_back(*operand.residue);
      }
      total = inAnyOrder(state, reducer, type, total, terms);
    }
    SmallVector<Float, 1> others;
    if (bitEnumContainsAny(flags, FastMathFlags::reassoc) &&
        !state.isSymbolic()) {
      std::ranges::reverse(operands);
      others.push_back(floatOf(inOrder(operands), type));
    }
    total = loosen(state, flags, total, others);
    if (!bitEnumContainsAny(flags, FastMathFlags::nsz))
      return total;
    return withEitherSign(state, isZero(floatOf(total, type)), total, format);
  }

  Scalar inOrder(ArrayRef<Operand> operands) const {
    Val total = poisonOf(state, type);
    Term started, poison;
    for (const Operand &operand : operands) {
      auto next = [&] {
        return mergeLazily(
            state, started,
            [&] { return (*this)(total.scalar(), operand.value); },
            [&] { return operand.value; });
      };
      total =
          mergeLazily(state, operand.isOn.bits, next, [&] { return total; });
      started |= operand.isOn.bits;
      poison |= operand.isOn.poison;
    }
    return poisonIf(state, poison, total).scalar();
  }
};

Scalar multiply(State &state, Type type, const Scalar &a, const Scalar &b) {
  return Combiner{state, CombiningKind::MUL, type}(a, b);
}

/// For a run that covers every choice: lets `product` go into its sum
/// unrounded, as it does in the lowering to outer products.
void allowFusing(State &state, Operand &product, const Float &a,
                 const Float &b) {
  if (!a.value().isFiniteNonZero() || !b.value().isFiniteNonZero())
    return;
  Float rounded{product.value.bits, a.format};
  if (isNormal(rounded).isTrue() && isStandard(*a.format))
    product.residue = Scalar{fma(a, b, -rounded).bits, {}};
  else
    product.value.poison |=
        state.release(Term::boolean(true), "the rounding of a product");
}

/// A lane of a vector, or a scalar that stands for every lane.
Scalar laneOf(const Val &value, Indices lane) {
  return value.isArray() ? value.array().at(lane).scalar() : value.scalar();
}

/// A vector or a scalar, as `type` says.
Val fromLanes(State &state, Type type, Array::Function lane) {
  auto shaped = dyn_cast<VectorType>(type);
  if (!shaped)
    return lane({});
  return Array(state, shaped.getElementType(), sizesOf(state, shaped),
               std::move(lane));
}

/// Visits the points of a space of `sizes` that are at `lane` in the dimensions
/// `kept`.
void forEachReduced(State &state, Terms sizes, ArrayRef<unsigned> kept,
                    Indices lane, function_ref<void(Indices)> visit) {
  for (unsigned dimension : kept)
    sizes[dimension] = state.index(1);
  // A lane may be asked for after the run has ended, so only fuel stops this.
  forEachIndex(sizes, [&](Indices reduced) {
    Terms point(reduced);
    for (auto [dimension, index] : llvm::zip(kept, lane))
      point[dimension] = index;
    visit(point);
    return state.spend();
  });
}

/// Reduces all but the dimensions `kept` of `input`. `start` may be null.
Val reduceDimensions(Operation *op, const Combiner &combiner, Value input,
                     Value start, const SmallVector<unsigned> &kept) {
  State &state = combiner.state;
  auto element = [&state, combiner, kept, source = state.array(input),
                  mask = maskAround(state, op),
                  acc = start ? std::optional(state.get(start))
                              : std::nullopt](Indices lane) {
    Operands operands;
    if (acc)
      operands.push_back({laneOf(*acc, lane)});
    forEachReduced(state, Terms(source.sizes()), kept, lane, [&](Indices at) {
      operands.push_back({source.at(at).scalar(), mask.at(at)});
    });
    return combiner.reduce(std::move(operands));
  };
  return fromLanes(state, op->getResult(0).getType(), element);
}

Val reduction(State &state, ReductionOp op) {
  return reduceDimensions(op,
                          {state, op.getKind(), op.getType(), op.getFastmath()},
                          op.getVector(), op.getAcc(), {});
}

Val multiReduction(State &state, MultiDimReductionOp op) {
  SmallVector<unsigned> kept;
  for (auto [i, isReduced] : llvm::enumerate(op.getReductionMask()))
    if (!isReduced)
      kept.push_back(i);
  Combiner combiner{state, op.getKind(), getElementTypeOrSelf(op.getType())};
  Val result =
      reduceDimensions(op, combiner, op.getSource(), op.getAcc(), kept);
  if (!op.getReductionDims().empty() || !result.isArray())
    return result;
  // MLIR's lowering then leaves the accumulator out, and its documents do not.
  return fromLanes(
      state, op.getType(),
      [&state, result, source = state.get(op.getSource())](Indices lane) {
        Term always = Term::boolean(true);
        return blend(
            state,
            state.choose(always, {}, always, "a reduction over no dimension",
                         /*isAsked=*/false),
            [&] { return laneOf(source, lane); },
            [&] { return laneOf(result, lane); });
      });
}

SmallVector<unsigned> dimensionsOf(AffineMap map) {
  return llvm::map_to_vector(llvm::seq(map.getNumResults()),
                             [&](unsigned i) { return map.getDimPosition(i); });
}

/// The left or the right operand of a contraction.
struct Factor {
  Array lanes;
  SmallVector<unsigned> dimensions;

  /// The lane at a point of the iteration space, promoted to `type`.
  Scalar at(State &state, Indices point, Type type) const {
    Scalar lane = lanes
                      .at(llvm::map_to_vector<4>(
                          dimensions, [&](unsigned i) { return point[i]; }))
                      .scalar();
    if (type == lanes.elementType())
      return lane;
    if (auto real = dyn_cast<FloatType>(type))
      return {
          convert(floatOf(lane, lanes.elementType()), real.getFloatSemantics())
              .bits,
          lane.poison};
    return {resize(lane.bits, state.widthOf(type), Sign::Signed), lane.poison};
  }
};

void contract(State &state, ContractionOp op) {
  if (!worksOnNumbers(op))
    return state.runOpaque(op);
  auto maps = op.getIndexingMapsArray();
  Combiner combiner{state, op.getKind(), getElementTypeOrSelf(op.getType())};
  Factor lhs{state.array(op.getLhs()), dimensionsOf(maps[0])};
  Factor rhs{state.array(op.getRhs()), dimensionsOf(maps[1])};
  Terms space(maps[0].getNumDims(), state.index(1));
  for (const Factor *factor : {&lhs, &rhs}) {
    if (isa<FloatType>(factor->lanes.elementType()) != combiner.isFloat())
      return state.abandon("a contraction that mixes integers and floats");
    for (auto [i, size] : llvm::zip(factor->dimensions, factor->lanes.sizes()))
      space[i] = size;
  }

  auto element = [=, &state, kept = dimensionsOf(maps[2]),
                  mask = maskAround(state, op),
                  acc = state.get(op.getAcc())](Indices lane) {
    Type type = combiner.type;
    Operands operands;
    forEachReduced(state, space, kept, lane, [&](Indices point) {
      Scalar a = lhs.at(state, point, type), b = rhs.at(state, point, type);
      operands.push_back({multiply(state, type, a, b), mask.at(point)});
      if (combiner.isFloat() && combiner.kind == CombiningKind::ADD &&
          coversOrders(state))
        allowFusing(state, operands.back(), floatOf(a, type), floatOf(b, type));
    });
    operands.push_back({laneOf(acc, lane)});
    Scalar total = combiner.reduce(std::move(operands));
    // Nothing says whether a sum starts from +0, from -0 or from a product.
    if (!combiner.isFloat())
      return total;
    Float sum = floatOf(total, type);
    return state.choose(isZero(sum), total, (-sum).bits, "the sign of a zero",
                        /*isAsked=*/false);
  };
  state.bind(op, fromLanes(state, op.getType(), element));
}

Val outerProduct(State &state, OuterProductOp op) {
  Combiner combiner{state, op.getKind(), op.getType().getElementType()};
  auto element = [&state, combiner, operands = state.get(op->getOperands()),
                  mask = maskAround(state, op)](Indices lane) {
    Type type = combiner.type;
    Scalar a = laneOf(operands[0], lane.front());
    Scalar b = laneOf(operands[1], lane.back());
    bool hasAcc = operands.size() > 2;
    Scalar acc = laneOf(hasAcc ? operands[2] : poisonOf(state, type), lane);
    auto compute = [&]() -> Scalar {
      if (!hasAcc)
        return multiply(state, type, a, b);
      if (!combiner.isFloat() || combiner.kind != CombiningKind::ADD)
        return combiner(multiply(state, type, a, b), acc);
      Float sum = fma(floatOf(a, type), floatOf(b, type), floatOf(acc, type));
      return {sum.bits,
              a.poison | b.poison | acc.poison |
                  state.release(sum.outOfRange,
                                "a result that its format cannot hold")};
    };
    return blend(state, mask.at(lane), compute, [&] { return acc; });
  };
  return fromLanes(state, op.getType(), element);
}

/// As the lowering has it: an inclusive scan ignores the initial value, and the
/// second result is the last slice of the first.
void scan(State &state, ScanOp op) {
  Array source = state.array(op.getSource());
  unsigned along = op.getReductionDim();
  auto element = [&state, source, along, inclusive = op.getInclusive(),
                  initial = state.array(op.getInitialValue()),
                  combiner = Combiner{state, op.getKind(),
                                      source.elementType()}](Indices lane) {
    Operands operands;
    Terms at(lane), across(lane);
    across.erase(across.begin() + along);
    if (!inclusive)
      operands.push_back({initial.at(across).scalar()});
    forEachIndex(source.size(along), [&](Indices step) {
      at[along] = step.front();
      Term counts = ult(step.front(), lane[along] + int64_t(inclusive));
      if (!counts.isFalse())
        operands.push_back({source.at(at).scalar(), {counts, {}}});
      return !counts.isFalse() && state.spend();
    });
    return combiner.reduce(std::move(operands));
  };
  Array all(state, source.elementType(), source.sizes(), element);
  state.bind(op.getDest(), all);
  state.bind(op.getAccumulatedValue(),
             all.remap(sizesOf(state, op.getAccumulatorType()),
                       [along, last = source.size(along) - 1](Indices lane) {
                         Terms at(lane);
                         at.insert(at.begin() + along, last);
                         return at;
                       }));
}

} // namespace

void addVectorReductions(Registry &r) {
  r.add<ReductionOp>(reduction);
  r.add<MultiDimReductionOp>([](State &state, MultiDimReductionOp op) {
    if (!worksOnNumbers(op))
      return state.runOpaque(op);
    state.bind(op, multiReduction(state, op));
  });
  r.add<ContractionOp>(contract);
  r.add<OuterProductOp>(outerProduct);
  r.add<ScanOp>(scan);
  addElementwise<FMAOp>(r, [](Lane &lane) {
    return computeFloat(
        lane, [](ArrayRef<Float> x) { return fma(x[0], x[1], x[2]); });
  });
}

} // namespace foldfuzz::semantics
