// spirv: arithmetic, bits, logic, comparisons and conversions.
#include "lib/semantics/Choices.h"
#include "lib/semantics/IntegerOps.h"
#include "lib/semantics/llvm/Hooks.h"
#include "lib/semantics/spirv/Values.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

using namespace spirv;
using enum Sign;

using Operator = Term (*)(const Term &, const Term &);

template <typename... Ops>
void addLanes(Registry &r, Term (*compute)(Lane &),
              Traps traps = Traps::Never) {
  spv::add<Ops...>(r, [=](State &state, Operation *op) {
    runElementwise(state, op, traps, compute);
  });
}

/// For an op that gives a struct of two: `Low` and `High` of its operands.
template <Operator Low, Operator High>
Val extended(State &state, Operation *op) {
  auto member = [&](Operator compute) {
    return mapElements(
        state, op, getElementTypeOrSelf(op->getOperand(0)), Traps::Never,
        [&state, op, compute](ArrayRef<Val> x) {
          const Scalar &a = x[0].scalar(), &b = x[1].scalar();
          Scalar result{compute(a.bits, b.bits), a.poison | b.poison};
          Lane lane{state, op, x, 0};
          unsigned numUndef = (a.undef != Undef::No) + (b.undef != Undef::No);
          return numUndef ? llvmir::computedFromUndef(lane, result, numUndef)
                          : result;
        });
  };
  return Val::tuple({member(Low), member(High)});
}

template <Term (*Overflows)(const Term &, const Term &, Sign)>
Term carry(const Term &a, const Term &b) {
  return resize(Overflows(a, b, Unsigned), a.width(), Unsigned);
}

template <Sign Extension>
Term highProduct(const Term &a, const Term &b) {
  unsigned width = a.width();
  return extractBits(resize(a, 2 * width, Extension) *
                         resize(b, 2 * width, Extension),
                     width, width);
}

/// The amount has a width of its own.
template <Operator Shift>
Term shiftBy(Lane &lane) {
  lane.poisonIf(uge(lane[1], lane.width()));
  return Shift(lane[0], resize(lane[1], lane.width(), Unsigned));
}

/// The offset and the count, which are the last two operands.
std::pair<Term, Term> bitField(Lane &lane) {
  unsigned width = lane.width(), last = lane.operands.size() - 1;
  Term offset = resize(lane[last - 1], width, Unsigned),
       count = resize(lane[last], width, Unsigned);
  lane.poisonIf(ugt(lane[last - 1], width) | ugt(lane[last], width) |
                ugt(offset + count, width));
  return {offset, count};
}

Term insertField(Lane &lane) {
  auto [offset, count] = bitField(lane);
  Term mask = shl(~shl(count.like(-1), count), offset);
  return (lane[0] & ~mask) | (shl(lane[1], offset) & mask);
}

template <Operator ShiftRight>
Term extractField(Lane &lane) {
  auto [offset, count] = bitField(lane);
  Term rest = count.like(lane.width()) - count;
  return ite(count == 0, count, ShiftRight(shl(lane[0], rest - offset), rest));
}

Term reverseBits(Lane &lane) {
  Term reversed = extractBits(lane[0], 0, 1);
  for (unsigned i = 1; i < lane.width(); ++i)
    reversed = concat(reversed, extractBits(lane[0], i, 1));
  return reversed;
}

template <Operator Min, Operator Max, Operator Above>
Term clampInteger(Lane &lane) {
  lane.poisonIf(Above(lane[1], lane[2]));
  return Min(Max(lane[0], lane[1]), lane[2]);
}

template <Float (*Compute)(const Float &, const Float &)>
Term floating(Lane &lane) {
  return Compute(lane.real(0), lane.real(1)).bits;
}

/// `usual`, for a lane whose value is free where `condition` holds.
Float freeIf(Lane &lane, const Term &condition, const Float &usual,
             const char *what) {
  lane.releaseIf(condition, what);
  return {openChoice(lane.state, condition, usual.bits, what), usual.format};
}

/// A remainder with the sign of the operand at `Model`, unless it is zero.
template <unsigned Model>
Term floatRemainder(Lane &lane) {
  Float divisor = lane.real(1), rest = fmod(lane.real(0), divisor);
  Float result = rest;
  if (Model == 1)
    result = ite(isZero(rest) | (isNegative(rest) == isNegative(divisor)), rest,
                 rest + divisor);
  result = freeIf(lane, isZero(divisor), result, "a remainder by zero");
  return freeIf(lane, isZero(rest), result, "the sign of a zero").bits;
}

/// `b` where `takesB`, and otherwise `a`.
Float either(Lane &lane, const Term &takesB, const Float &a, const Float &b) {
  Float result = freeIf(lane, isNaN(a) | isNaN(b), ite(takesB | isNaN(a), b, a),
                        "the minimum or maximum of a NaN");
  return freeIf(lane, isZero(a) & isZero(b) & (a.bits != b.bits), result,
                "the sign of a zero");
}

Float lesser(Lane &lane, const Float &a, const Float &b) {
  return either(lane, orderedLess(b, a), a, b);
}

Float greater(Lane &lane, const Float &a, const Float &b) {
  return either(lane, orderedLess(a, b), a, b);
}

Term clampFloat(Lane &lane) {
  Float least = lane.real(1), most = lane.real(2);
  lane.poisonIf(orderedLess(most, least));
  return lesser(lane, greater(lane, lane.real(0), least), most).bits;
}

Term magnitude(Lane &lane) { return abs(lane.real(0)).bits; }

enum Relation : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

template <unsigned Relations>
Term related(Lane &lane) {
  Float a = lane.real(0), b = lane.real(1);
  Term holds;
  if (Relations & Less)
    holds |= orderedLess(a, b);
  if (Relations & Equal)
    holds |= orderedEqual(a, b);
  if (Relations & Greater)
    holds |= orderedLess(b, a);
  if (Relations & Unordered)
    holds |= isNaN(a) | isNaN(b);
  return holds;
}

template <typename OrderedForm, typename UnorderedForm, unsigned Relations>
void addFloatComparisons(Registry &r) {
  addLanes<OrderedForm>(r, related<Relations>);
  addLanes<UnorderedForm>(r, related<Relations | Unordered>);
}

template <Sign Reading>
Term toFloat(Lane &lane) {
  return roundFloat(lane, fromInteger(lane[0], Reading, lane.format()));
}

template <Sign Reading>
Term fromFloat(Lane &lane) {
  Truncated result = toInteger(lane.real(0), lane.width(), Reading);
  lane.poisonIf(!result.fits);
  return result.bits;
}

/// Lane 0 is at the low end. A lane is poison if any of its bits is.
Val reinterpret(State &state, BitcastOp op) {
  SmallVector<Scalar> lanes;
  spv::forEachScalar(state, state.get(op.getOperand()),
                     op.getOperand().getType(),
                     [&](const Scalar &lane, Type type) {
                       lanes.push_back(bitsOf(state, lane, type));
                       lanes.back().undef = lane.undef;
                     });
  Term whole = lanes.front().bits;
  unsigned step = whole.width(), low = 0;
  for (const Scalar &lane : llvm::drop_begin(lanes))
    whole = concat(lane.bits, whole);
  return spv::assemble(state, op.getType(), [&](Type type) {
    unsigned width = state.widthOf(type);
    Scalar result{extractBits(whole, low, width), Term()};
    for (unsigned i = low / step; i * step < low + width; ++i) {
      result.poison |= lanes[i].poison;
      result.undef =
          std::max(result.undef, std::min(lanes[i].undef, Undef::Partly));
    }
    low += width;
    return result;
  });
}

void addIntegers(Registry &r) {
  addLanes<IAddOp>(r, plain<(operator+)>);
  addLanes<ISubOp>(r, plain<(operator-)>);
  addLanes<IMulOp>(r, plain<(operator*)>);
  addLanes<SNegateOp>(r, [](Lane &lane) { return -lane[0]; });
  addLanes<UDivOp>(r, unsignedDivision<udiv>, Traps::Maybe);
  addLanes<UModOp>(r, unsignedDivision<urem>, Traps::Maybe);
  addLanes<SDivOp>(r, signedDivision<sdiv>, Traps::Maybe);
  addLanes<SRemOp>(r, signedDivision<srem>, Traps::Maybe);
  addLanes<SModOp>(r, signedDivision<floorMod>, Traps::Maybe);
  spv::add<IAddCarryOp>(r, extended<(operator+), carry<addOverflows>>);
  spv::add<ISubBorrowOp>(r, extended<(operator-), carry<subOverflows>>);
  spv::add<SMulExtendedOp>(r, extended<(operator*), highProduct<Signed>>);
  spv::add<UMulExtendedOp>(r, extended<(operator*), highProduct<Unsigned>>);

  addLanes<GLSAbsOp>(
      r, [](Lane &lane) { return ite(slt(lane[0], 0), -lane[0], lane[0]); });
  addLanes<GLSMinOp>(r, plain<smin>);
  addLanes<GLSMaxOp>(r, plain<smax>);
  addLanes<GLUMinOp>(r, plain<umin>);
  addLanes<GLUMaxOp>(r, plain<umax>);
  addLanes<GLSClampOp>(r, clampInteger<smin, smax, sgt>);
  addLanes<GLUClampOp>(r, clampInteger<umin, umax, ugt>);
}

void addBits(Registry &r) {
  addLanes<BitwiseAndOp, LogicalAndOp>(r, plain<(operator&)>);
  addLanes<BitwiseOrOp, LogicalOrOp>(r, plain<(operator|)>);
  addLanes<BitwiseXorOp>(r, plain<(operator^)>);
  addLanes<NotOp, LogicalNotOp>(r, [](Lane &lane) { return ~lane[0]; });
  addLanes<ShiftLeftLogicalOp>(r, shiftBy<shl>);
  addLanes<ShiftRightLogicalOp>(r, shiftBy<lshr>);
  addLanes<ShiftRightArithmeticOp>(r, shiftBy<ashr>);
  addLanes<BitFieldInsertOp>(r, insertField);
  addLanes<BitFieldUExtractOp>(r, extractField<lshr>);
  addLanes<BitFieldSExtractOp>(r, extractField<ashr>);
  if (auto countOnes = r.entryOf<math::CtPopOp>().compute)
    addLanes<BitCountOp>(r, countOnes);
  addLanes<BitReverseOp>(r, reverseBits);
}

void addFloats(Registry &r) {
  addLanes<FAddOp>(r, floating<(operator+)>);
  addLanes<FSubOp>(r, floating<(operator-)>);
  addLanes<FMulOp, VectorTimesScalarOp>(r, floating<(operator*)>);
  addLanes<FDivOp>(r, floating<(operator/)>);
  addLanes<FRemOp>(r, floatRemainder<0>);
  addLanes<FModOp>(r, floatRemainder<1>);
  addLanes<FNegateOp>(r, [](Lane &lane) { return (-lane.real(0)).bits; });

  addLanes<GLFAbsOp>(r, magnitude);
  addLanes<GLFMinOp>(r, [](Lane &lane) {
    return lesser(lane, lane.real(0), lane.real(1)).bits;
  });
  addLanes<GLFMaxOp>(r, [](Lane &lane) {
    return greater(lane, lane.real(0), lane.real(1)).bits;
  });
  addLanes<GLFClampOp>(r, clampFloat);
  // The precision of the length of a vector is up to the client API.
  r.add<GLLengthOp>([](State &state, GLLengthOp op) {
    if (isa<VectorType>(op.getOperand().getType()) || spv::isDecorated(op))
      return state.runOpaque(op);
    runElementwise(state, op, Traps::Never, magnitude);
  });
}

void addComparisons(Registry &r) {
  addLanes<IEqualOp, LogicalEqualOp>(r, plain<(operator==)>);
  addLanes<INotEqualOp, LogicalNotEqualOp>(r, plain<(operator!=)>);
  addLanes<SLessThanOp>(r, plain<slt>);
  addLanes<SLessThanEqualOp>(r, plain<sle>);
  addLanes<SGreaterThanOp>(r, plain<sgt>);
  addLanes<SGreaterThanEqualOp>(r, plain<sge>);
  addLanes<ULessThanOp>(r, plain<ult>);
  addLanes<ULessThanEqualOp>(r, plain<ule>);
  addLanes<UGreaterThanOp>(r, plain<ugt>);
  addLanes<UGreaterThanEqualOp>(r, plain<uge>);

  addFloatComparisons<FOrdEqualOp, FUnordEqualOp, Equal>(r);
  addFloatComparisons<FOrdNotEqualOp, FUnordNotEqualOp, Less | Greater>(r);
  addFloatComparisons<FOrdLessThanOp, FUnordLessThanOp, Less>(r);
  addFloatComparisons<FOrdGreaterThanOp, FUnordGreaterThanOp, Greater>(r);
  addFloatComparisons<FOrdLessThanEqualOp, FUnordLessThanEqualOp, Less | Equal>(
      r);
  addFloatComparisons<FOrdGreaterThanEqualOp, FUnordGreaterThanEqualOp,
                      Greater | Equal>(r);
  addLanes<OrderedOp>(r, related<Less | Equal | Greater>);
  addLanes<UnorderedOp>(r, related<Unordered>);
  addLanes<IsNanOp>(r, [](Lane &lane) { return isNaN(lane.real(0)); });
  addLanes<IsInfOp>(r, [](Lane &lane) { return isInfinite(lane.real(0)); });
  addLanes<IsFiniteOp>(r, [](Lane &lane) {
    return !(isNaN(lane.real(0)) | isInfinite(lane.real(0)));
  });
}

void addConversions(Registry &r) {
  addLanes<SConvertOp>(r, integerCast<Signed>);
  addLanes<UConvertOp>(r, integerCast<Unsigned>);
  addLanes<FConvertOp>(
      r, [](Lane &lane) { return roundFloat(lane, lane.real(0)); });
  addLanes<ConvertSToFOp>(r, toFloat<Signed>);
  addLanes<ConvertUToFOp>(r, toFloat<Unsigned>);
  addLanes<ConvertFToSOp>(r, fromFloat<Signed>);
  addLanes<ConvertFToUOp>(r, fromFloat<Unsigned>);
  spv::add<BitcastOp>(r, reinterpret);
}

} // namespace

void addSPIRVNumbers(Registry &r) {
  addIntegers(r);
  addBits(r);
  addFloats(r);
  addComparisons(r);
  addConversions(r);
}

} // namespace foldfuzz::semantics
