// Poison, shapes and fastmath flags, once for every elementwise op.
#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {

using arith::FastMathFlags;

static const Format *formatOf(Value value) {
  auto type = dyn_cast<FloatType>(getElementTypeOrSelf(value));
  return type ? &type.getFloatSemantics() : nullptr;
}

Float Lane::real(unsigned i) const {
  return {(*this)[i], formatOf(op->getOperand(i))};
}

Type Lane::type() const {
  return getElementTypeOrSelf(op->getResult(resultNumber));
}

const Format &Lane::format() const {
  return *formatOf(op->getResult(resultNumber));
}

static Term applyFastMath(Lane &lane, FastMathFlags flags, Term bits) {
  auto has = [&](FastMathFlags flag) {
    return bitEnumContainsAny(flags, flag);
  };
  SmallVector<Float, 4> floats;
  for (unsigned i = 0; i < lane.operands.size(); ++i)
    if (Float operand = lane.real(i); operand.format)
      floats.push_back(operand);
  bool isFloat = isa<FloatType>(lane.type());
  if (isFloat)
    floats.push_back({bits, &lane.format()});

  for (const Float &value : floats) {
    if (has(FastMathFlags::nnan))
      lane.poisonIf(isNaN(value));
    if (has(FastMathFlags::ninf))
      lane.poisonIf(isInfinite(value));
    if (has(FastMathFlags::nsz) && isFloat)
      lane.state.noteChoice(isZero(value));
  }
  if (has(FastMathFlags::reassoc | FastMathFlags::arcp |
          FastMathFlags::contract | FastMathFlags::afn))
    lane.state.noteChoice(Term::boolean(true));
  if (!isFloat || !has(FastMathFlags::nsz))
    return bits;
  Term zero = isZero(floats.back());
  return ite(zero, withSign(floats.back(), lane.state.choose(zero)).bits, bits);
}

Val mapElements(State &state, Operation *op, Type elementType, Traps traps,
                std::function<Val(ArrayRef<Val>)> element) {
  Vals operands = state.get(op->getOperands());
  const Val *first =
      llvm::find_if(operands, [](const Val &v) { return v.isArray(); });
  if (first == operands.end())
    return element(operands);

  Terms sizes(first->array().sizes());
  for (const Val &operand : operands)
    if (operand.isArray() && !identical(operand.array().sizes(), sizes))
      state.undefinedIf(!allEqual(operand.array().sizes(), sizes),
                        "the shapes of the operands differ");
  auto at = [operands, element = std::move(element)](Indices indices) {
    SmallVector<Val, 3> elements;
    for (const Val &operand : operands)
      elements.push_back(operand.isArray() ? operand.array().at(indices)
                                           : operand);
    return element(elements);
  };
  if (traps == Traps::Maybe)
    return state.tabulate(elementType, sizes, std::move(at));
  return Array(state, elementType, sizes, std::move(at));
}

void runElementwise(State &state, Operation *op, Traps traps,
                    Term (*compute)(Lane &)) {
  FastMathFlags flags = FastMathFlags::none;
  if (auto fast = dyn_cast<arith::ArithFastMathInterface>(op))
    if (auto attribute = fast.getFastMathFlagsAttr())
      flags = attribute.getValue();

  for (OpResult result : op->getResults()) {
    auto element = [&state, result, compute,
                    flags](ArrayRef<Val> operands) -> Val {
      Lane lane{state, result.getOwner(), operands, result.getResultNumber()};
      for (const Val &operand : operands)
        lane.poison |= operand.scalar().poison;
      Term bits = compute(lane);
      if (flags != FastMathFlags::none)
        bits = applyFastMath(lane, flags, bits);
      return Scalar{std::move(bits), lane.poison};
    };
    Type type = getElementTypeOrSelf(result);
    state.bind(result, isa<ShapedType>(result.getType())
                           ? mapElements(state, op, type, traps, element)
                           : element(state.get(op->getOperands())));
  }
}

Term bitcast(Lane &lane) {
  // The bits of a NaN are free. So is the encoding of an f80, of which there
  // may be several.
  if (Float operand = lane.real(0); operand.format)
    lane.state.noteChoice(
        isNaN(operand) |
        Term::boolean(operand.format == &APFloat::x87DoubleExtended()));
  return resize(lane[0], lane.width(), Sign::Unsigned);
}

Term roundFloat(Lane &lane, const Float &value, RoundingMode mode) {
  if (value.bits.isKnown() && !isRepresentable(value.value(), lane.format()))
    lane.state.noteChoice(Term::boolean(true));
  return convert(value, lane.format(), mode).bits;
}

Term computeFloat(Lane &lane, function_ref<Float(ArrayRef<Float>)> compute) {
  SmallVector<Float, 3> operands;
  bool widen = !APFloat::semanticsHasInf(lane.format());
  for (unsigned i = 0; i < lane.operands.size(); ++i) {
    operands.push_back(lane.real(i));
    widen &= lane[i].isKnown();
  }
  if (!widen)
    return compute(operands).bits;
  for (Float &operand : operands)
    operand = convert(operand, APFloat::IEEEdouble());
  return roundFloat(lane, compute(operands));
}

} // namespace foldfuzz::semantics
