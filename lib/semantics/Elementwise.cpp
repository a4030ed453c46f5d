// Poison, shapes and fastmath flags, once for every elementwise op.
#include "lib/semantics/Elementwise.h"

#include "lib/semantics/FastMath.h"
#include "lib/semantics/llvm/Hooks.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {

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

static Scalar applyNoSignedZeros(Lane &lane, Scalar result) {
  Term hasZero, flips = isZero({result.bits, &lane.format()});
  if (means<arith::DivFOp, math::CopySignOp>(lane.op))
    flips |= isZero(lane.real(1));
  // The sign of a zero decides much else in these.
  if (means<math::Atan2Op, math::PowFOp, math::FPowIOp, math::RsqrtOp>(lane.op))
    for (unsigned i = 0; i < lane.operands.size(); ++i)
      if (Float operand = lane.real(i); operand.format)
        hasZero |= isZero(operand);
  result.poison |= lane.state.release(hasZero, "the sign of a zero");
  return withEitherSign(lane.state, flips, result, lane.format());
}

/// `all` are the operands of the op, and then what `leeway` reads.
static Scalar applyFastMath(Lane &lane, FastMathFlags flags,
                            const Leeway &leeway, ArrayRef<Val> all,
                            Scalar result) {
  for (unsigned i = 0; i < lane.operands.size(); ++i)
    if (Float operand = lane.real(i); operand.format)
      result.poison |= breaksFlags(flags, operand);
  if (!isa<FloatType>(lane.type()))
    return result;
  result.poison |= breaksFlags(flags, {result.bits, &lane.format()});
  result = leeway.apply(all, result, lane.format());
  // Another way to compute it may overflow.
  if (result.bits.isKnown())
    result.poison |= breaksFlags(flags, {result.bits, &lane.format()});
  return bitEnumContainsAny(flags, FastMathFlags::nsz)
             ? applyNoSignedZeros(lane, result)
             : result;
}

Val mapElements(State &state, Operation *op, Type elementType, Traps traps,
                std::function<Val(ArrayRef<Val>)> element, ValueRange more) {
  Vals operands = state.get(op->getOperands());
  operands.append(state.get(more));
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
  FastMathFlags flags = flagsOf(op);
  std::shared_ptr<const Leeway> leeway;
  if (flags != FastMathFlags::none)
    leeway = std::make_shared<Leeway>(state, op);
  ValueRange more = leeway ? ValueRange(leeway->reads()) : ValueRange();

  for (OpResult result : op->getResults()) {
    auto element = [&state, result, compute, flags,
                    leeway](ArrayRef<Val> all) -> Val {
      Operation *owner = result.getOwner();
      Lane lane{state, owner, all.take_front(owner->getNumOperands()),
                result.getResultNumber()};
      unsigned numUndef = 0;
      for (const Val &operand : lane.operands) {
        lane.poison |= operand.scalar().poison;
        numUndef += operand.scalar().undef != Undef::No;
      }
      Term bits = compute(lane);
      Scalar value{lane.type().isInteger(0) ? Term() : std::move(bits),
                   lane.poison};
      if (leeway)
        value = applyFastMath(lane, flags, *leeway, all, value);
      return numUndef ? llvmir::computedFromUndef(lane, value, numUndef)
                      : value;
    };
    if (!leeway && !isa<ShapedType>(result.getType()))
      state.bind(result, element(state.get(op->getOperands())));
    else
      state.bind(result, mapElements(state, op, getElementTypeOrSelf(result),
                                     traps, element, more));
  }
}

Scalar bitsOf(State &state, const Scalar &number, Type type) {
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return number;
  Term isFree = isNaN({number.bits, &real.getFloatSemantics()}) |
                Term::boolean(real.isF80());
  return {number.bits,
          number.poison | state.release(isFree, "the bits of a NaN")};
}

Term bitcast(Lane &lane) {
  lane.poisonIf(bitsOf(lane.state, lane.operands[0].scalar(),
                       getElementTypeOrSelf(lane.op->getOperand(0)))
                    .poison);
  return resize(lane[0], lane.width(), Sign::Unsigned);
}

static Term checked(Lane &lane, const Float &result) {
  lane.releaseIf(result.outOfRange, "a result that its format cannot hold");
  return result.bits;
}

Term roundFloat(Lane &lane, const Float &value, RoundingMode mode) {
  return checked(lane, value.format == &lane.format()
                           ? value
                           : convert(value, lane.format(), mode));
}

Term computeFloat(Lane &lane, function_ref<Float(ArrayRef<Float>)> compute) {
  SmallVector<Float, 3> operands;
  for (unsigned i = 0; i < lane.operands.size(); ++i)
    operands.push_back(lane.real(i));
  return checked(lane, compute(operands));
}

bool worksOnNumbers(Operation *op) {
  auto holdsNumbers = [](Type type) {
    return getElementTypeOrSelf(type).isIntOrIndexOrFloat();
  };
  return llvm::all_of(op->getOperandTypes(), holdsNumbers) &&
         llvm::all_of(op->getResultTypes(), holdsNumbers);
}

} // namespace foldfuzz::semantics
