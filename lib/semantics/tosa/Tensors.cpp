// tosa: reading operands, and going over their elements.
#include "lib/semantics/tosa/Tensors.h"

#include "lib/compat/Tosa.h"
#include "lib/semantics/Choices.h"
#include "lib/semantics/Loops.h"
#include "lib/semantics/Order.h"
#include "lib/semantics/Solver.h"
#include "lib/support/IR.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics::tosaspec {

Number onlyElement(State &state, Value value) {
  Tensor tensor(state, value);
  state.undefinedIf(!allEqual(tensor.sizes(), state.index(1)),
                    "an operand must have one element and does not");
  return tensor[state.index(0)];
}

Number zeroPoint(State &state, Value tensor) {
  Number point = onlyElement(state, tensor);
  if (!point.type.isInteger(8))
    require(state, point.poison,
            point.isFloat() ? isZero(point.real()) : point.bits == 0,
            "a zero point must be zero and is not");
  return point;
}

Terms extents(State &state, Value shape, size_t count) {
  Val parts = state.get(shape);
  Terms numbers;
  for (const Val &part : parts.parts())
    numbers.push_back(state.defined(part.scalar()));
  state.undefinedIf(Term::boolean(numbers.size() != count),
                    "a shape has the wrong rank");
  numbers.resize(count, state.index(1));
  return numbers;
}

bool hasAxis(State &state, const Array &array, uint32_t axis) {
  state.undefinedIf(Term::boolean(axis >= array.rank()),
                    "the axis is not below the rank");
  return axis < array.rank();
}

bool ignoresNaN(Operation *op) {
  auto mode = op->getAttrOfType<compat::NanModeAttr>("nan_mode");
  return mode && compat::nameOfCase(mode.getValue()) == "IGNORE";
}

static bool fits(Operation *op, const Signature &signature) {
  if (signature.kinds == AnyKind)
    return true;
  Kinds first = kindOf(op->getOperand(0).getType());
  auto suits = [&](Type type) {
    Kinds kind = kindOf(type);
    return !isa<TensorType>(type) ||
           (kind != NoKind &&
            (signature.mixes || (kind == Floats) == (first == Floats)));
  };
  return (first & signature.kinds) &&
         llvm::all_of(op->getOperandTypes(), suits) &&
         llvm::all_of(op->getResultTypes(), suits);
}

void run(State &state, Operation *op, const Signature &signature,
         function_ref<std::optional<Val>()> compute) {
  if (!fits(op, signature))
    return state.runOpaque(op);
  for (auto [operand, rank] : llvm::zip(op->getOperands(), signature.ranks))
    state.undefinedIf(Term::boolean(state.array(operand).rank() != rank),
                      "an operand has the wrong rank");
  for (Value operand : op->getOperands())
    if (isa<TensorType>(operand.getType()))
      state.undefinedIf(isEmpty(state.array(operand).sizes()),
                        "a tensor is empty");
  if (!state.isLive())
    return;
  if (std::optional<Val> result = compute())
    state.bind(op->getResult(0), *result);
}

Val tabulate(State &state, ArrayRef<Term> sizes,
             std::function<std::optional<Number>(Indices)> element) {
  Type type = getElementTypeOrSelf(state.currentOp()->getResult(0));
  countElements(state, sizes);
  if (!state.isLive())
    return Array::fromElements(state, type, sizes, {});
  return state.tabulate(
      type, sizes,
      [element = std::move(element)](Indices at) -> std::optional<Val> {
        std::optional<Number> number = element(at);
        return number ? std::optional(number->val()) : std::nullopt;
      });
}

static Yield foldNest(State &state, ArrayRef<Term> sizes, Terms indices,
                      const Val &start,
                      function_ref<Val(Indices, const Val &)> step) {
  if (sizes.empty())
    return Vals{step(indices, start)};
  indices.emplace_back();
  return runCounted(state, {state.index(0), sizes.front(), state.index(1)},
                    start, [&](Indices index, ArrayRef<Val> carried) {
                      indices.back() = index[0];
                      return foldNest(state, sizes.drop_front(), indices,
                                      carried[0], step);
                    });
}

std::optional<Val> foldOver(State &state, ArrayRef<Term> sizes,
                            const Val &start,
                            function_ref<Val(Indices, const Val &)> step) {
  // Unrolling one dynamic loop inside another would swamp the solver.
  Terms bounded(sizes);
  if (llvm::count_if(sizes, [](const Term &n) { return !n.isKnown(); }) > 1)
    for (Term &size : llvm::drop_end(bounded))
      if (!size.isKnown()) {
        state.cutIf(size != 1,
                    "dynamic sizes of a kernel are 1 but for the last");
        size = size.like(1);
      }
  sizes = bounded;
  Yield end = foldNest(state, sizes, {}, start, step);
  return end ? std::optional(end->front()) : std::nullopt;
}

static Number uninterpreted(StringRef name, const Number &a, const Number &b) {
  Terms bits{a.bits, b.bits};
  return {solverOf(bits)->apply("tosa." + name + "." + textOf(a.type), bits,
                                a.bits.width()),
          a.poison | b.poison, a.type};
}

Accumulator::Accumulator(State &state, Type type, Kind kind)
    : state(state), type(type), kind(kind), numTerms(state.index(0)) {
  Number start = Number::of(kind == Product, type);
  // Only the negative zero leaves every term as it is.
  if (kind == Sum && start.isFloat())
    start.bits = (-start.real()).bits;
  total = identity = start.val();
}

void Accumulator::take(ArrayRef<Term> sizes,
                       function_ref<Number(Indices)> term) {
  if (!total)
    return;
  numTerms = numTerms + semantics::product(state, sizes);
  total = foldOver(state, sizes, *total, [&](Indices at, const Val &sofar) {
    Number next = castTo(state, term(at), type);
    if (next.isFloat() && coversOrders(state))
      terms.push_back(next.val());
    if (isPlainlySame(sofar, identity))
      return next.val();
    if (isAbstract && next.isFloat() &&
        solverOf({sofar.scalar().bits, next.bits}))
      return uninterpreted("sum", Number::of(sofar, type), next).val();
    return (kind == Sum ? plus : times)(state, Number::of(sofar, type), next)
        .val();
  });
}

Number Accumulator::product(const Number &a, const Number &b) {
  Number x = castTo(state, a, type), y = castTo(state, b, type);
  hasProducts = true;
  if (!x.bits.isKnown() && !y.bits.isKnown()) {
    isAbstract = true;
    return uninterpreted("product", x, y);
  }
  Number result = times(state, x, y);
  if (result.isFloat() && !state.isSymbolic())
    result.poison |=
        state.release(!isZero(fma(x.real(), y.real(), -result.real())),
                      "the rounding of a dot product");
  return result;
}

std::optional<Number> Accumulator::result() {
  if (!total || !isa<FloatType>(type))
    return total ? std::optional(Number::of(*total, type)) : std::nullopt;
  state.noteUnordered();
  Reducer reducer{kind == Sum ? Reducer::Kind::FloatSum
                              : Reducer::Kind::FloatProduct};
  Number number = Number::of(
      inAnyOrder(state, reducer, type, total->scalar(), terms), type);
  // Two terms have one sum, unless a product is fused into it. Only another
  // accumulator, which is as free, can match an abstract sum.
  if (!isAbstract)
    number.bits = openChoice(state, ugt(numTerms, hasProducts ? 1 : 2),
                             number.bits, "the order of a reduction");
  return kind == Sum ? withEitherZero(state, number) : number;
}

} // namespace foldfuzz::semantics::tosaspec
