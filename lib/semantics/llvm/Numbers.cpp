// llvm: arithmetic, comparisons, conversions, and the intrinsics on numbers.
#include "lib/compat/Arith.h"
#include "lib/semantics/FastMath.h"
#include "lib/semantics/IntegerOps.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/arith/Combine.h"
#include "lib/semantics/arith/Floats.h"
#include "lib/semantics/llvm/Pointers.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;
using Compute = Term (*)(Lane &);
using Operator = Term (*)(const Term &, const Term &);
using Overflow = Term (*)(const Term &, const Term &, Sign);
using enum Sign;

/// How the elements of a result must relate to those of the first operand.
/// MLIR's verifier accepts more than LLVM's does.
enum class Result : uint8_t { Same, Narrower, Wider, Integer, Bit, Real };

bool isWellTyped(Operation *op, Result result) {
  Type in = op->getOperand(0).getType(), out = op->getResult(0).getType();
  Type from = getElementTypeOrSelf(in), to = getElementTypeOrSelf(out);
  if (!hasModelledTypes(op) || !haveOneShape({in, out}) || !isNumber(from) ||
      !isNumber(to))
    return false;
  switch (result) {
  case Result::Same:
    return from == to;
  case Result::Narrower:
    return to.getIntOrFloatBitWidth() < from.getIntOrFloatBitWidth();
  case Result::Wider:
    return to.getIntOrFloatBitWidth() > from.getIntOrFloatBitWidth();
  case Result::Integer:
    return to.isInteger();
  case Result::Bit:
    return to.isInteger(1);
  case Result::Real:
    return isa<FloatType>(to);
  }
  llvm_unreachable("not a kind of result");
}

struct Table {
  Registry &registry;

  template <typename... Ops>
  void add(Compute compute, Result result = Result::Same,
           Traps traps = Traps::Never) {
    registry.add<Ops...>([=](State &state, Operation *op) {
      if (!isWellTyped(op, result))
        return state.runOpaque(op);
      runElementwise(state, op, traps, compute);
    });
  }

  /// `Ops` compute what `Twin` does, if that has semantics in this build.
  template <typename Twin, typename... Ops>
  void like(Result result = Result::Same) {
    Compute compute = registry.entryOf<Twin>().compute;
    if (!compute)
      return;
    add<Ops...>(compute, result);
    ((registry.entryOf<Ops>().twin = Twin::getOperationName()), ...);
  }
};

template <typename Twin>
Term as(Lane &lane) {
  static const Registry::Entry *twin = registry().find(
      OperationName(Twin::getOperationName(), lane.op->getContext()));
  if (twin)
    return twin->compute(lane);
  lane.state.abandon(lane.op->getName().getStringRef());
  return Term::integer(lane.width(), 0);
}

void poisonIfWraps(Lane &lane, function_ref<Term(Sign)> wraps) {
  auto flags = cast<IntegerOverflowFlagsInterface>(lane.op);
  if (flags.hasNoSignedWrap())
    lane.poisonIf(wraps(Signed));
  if (flags.hasNoUnsignedWrap())
    lane.poisonIf(wraps(Unsigned));
}

template <Compute Plain, Overflow Overflows>
Term wrapping(Lane &lane) {
  poisonIfWraps(lane,
                [&](Sign sign) { return Overflows(lane[0], lane[1], sign); });
  return Plain(lane);
}

/// `Undo` of the result and the second operand gives the first, if it is exact.
template <Compute Plain, Operator Undo>
Term exact(Lane &lane) {
  Term result = Plain(lane);
  if (cast<ExactFlagInterface>(lane.op).getIsExact())
    lane.poisonIf(Undo(result, lane[1]) != lane[0]);
  return result;
}

template <Compute Plain>
Term nonNegative(Lane &lane) {
  if (cast<NonNegFlagInterface>(lane.op).getNonNeg())
    lane.poisonIf(signBit(lane[0]));
  return Plain(lane);
}

Term truncate(Lane &lane) {
  Term result = extractBits(lane[0], 0, lane.width());
  poisonIfWraps(lane, [&](Sign sign) {
    return resize(result, lane[0].width(), sign) != lane[0];
  });
  return result;
}

template <typename Op, typename Twin>
Term countZeros(Lane &lane) {
  if (cast<Op>(lane.op).getIsZeroPoison())
    lane.poisonIf(lane[0] == 0);
  return as<Twin>(lane);
}

/// Where a signed result overflows, it has left the sign of the first operand.
template <Compute Plain, Overflow Overflows, Sign Reading, int Limit = -1>
Term saturating(Lane &lane) {
  Term most(APInt::getSignedMaxValue(lane.width()));
  Term limit =
      Reading == Signed ? ite(signBit(lane[0]), ~most, most) : most.like(Limit);
  return ite(Overflows(lane[0], lane[1], Reading), limit, Plain(lane));
}

template <bool Left>
Term funnelShift(Lane &lane) {
  unsigned width = lane.width();
  Term both = concat(lane[0], lane[1]);
  Term amount = urem(resize(lane[2], 2 * width, Unsigned), width);
  return Left ? extractBits(shl(both, amount), width, width)
              : extractBits(lshr(both, amount), 0, width);
}

template <unsigned Unit>
Term reverse(Lane &lane) {
  if (Unit > 1 && lane.width() % (2 * Unit)) {
    lane.state.abandon("a byte swap of an odd number of bytes");
    return lane[0];
  }
  Term result = extractBits(lane[0], 0, Unit);
  for (unsigned low = Unit; low < lane.width(); low += Unit)
    result = concat(result, extractBits(lane[0], low, Unit));
  return result;
}

template <Operator Less>
Term threeWay(Lane &lane) {
  Term zero = Term::integer(lane.width(), 0);
  return ite(Less(lane[0], lane[1]), zero - 1,
             ite(lane[0] == lane[1], zero, zero + 1));
}

Term classify(Lane &lane) {
  Float a = lane.real(0);
  uint32_t mask = cast<IsFPClass>(lane.op).getBit();
  auto has = [&](unsigned bit) { return Term::boolean(mask >> bit & 1); };
  if (!identical(has(0), has(1)))
    lane.releaseIf(isNaN(a), "the bits of a NaN");
  auto bySign = [&](unsigned bit) {
    return ite(isNegative(a), has(bit), has(11 - bit));
  };
  return ite(
      isNaN(a), ite(isSignaling(a), has(0), has(1)),
      ite(isInfinite(a), bySign(2),
          ite(isNormal(a), bySign(3), ite(isZero(a), bySign(5), bySign(4)))));
}

Term multiplyAdd(Lane &lane) {
  Float a = lane.real(0), b = lane.real(1), c = lane.real(2);
  Scalar result =
      lane.state.choose(Term::boolean(true), {fma(a, b, c).bits, Term()},
                        (a * b + c).bits, "whether fmuladd fuses");
  lane.poisonIf(result.poison);
  return result.bits;
}

template <Operator Plain, Overflow Overflows, Sign Reading>
std::optional<Val> withOverflow(State &state, Operation *op) {
  Type type = op->getOperand(0).getType();
  auto pair = dyn_cast<LLVMStructType>(op->getResult(0).getType());
  if (!pair || pair.getBody().size() != 2 || pair.getBody()[0] != type ||
      !haveOneShape({type, op->getOperand(1).getType(), pair.getBody()[1]}) ||
      !getElementTypeOrSelf(pair.getBody()[1]).isInteger(1))
    return std::nullopt;
  auto part = [&](bool isFlag) {
    return mapElements(
        state, op, getElementTypeOrSelf(pair.getBody()[isFlag]), Traps::Never,
        [isFlag](ArrayRef<Val> operands) {
          const Scalar &a = operands[0].scalar(), &b = operands[1].scalar();
          return Scalar{isFlag ? Overflows(a.bits, b.bits, Reading)
                               : Plain(a.bits, b.bits),
                        a.poison | b.poison};
        });
  };
  return Val::tuple({part(false), part(true)});
}

/// Floats are taken in order, unless a flag says otherwise.
template <arith::AtomicRMWKind Kind>
std::optional<Val> reduce(State &state, Operation *op) {
  Type type = op->getResult(0).getType();
  if (!isNumber(type))
    return std::nullopt;
  FastMathFlags flags = flagsOf(op);
  auto real = dyn_cast<FloatType>(type);
  auto checked = [&](const Scalar &number) {
    return Scalar{
        number.bits,
        real ? number.poison |
                   breaksFlags(flags, {number.bits, &real.getFloatSemantics()})
             : number.poison};
  };
  std::optional<Scalar> total;
  for (Value operand : op->getOperands())
    forEachLeaf(
        state.get(operand), operand.getType(), [&](const Val &lane, Type) {
          Scalar next = checked(lane.scalar());
          total =
              total ? checked(combine(state, Kind, type, *total, next)) : next;
        });
  Scalar result = loosen(state, flags, *total);
  if (!bitEnumContainsAny(flags, FastMathFlags::nsz))
    return result;
  const Format &format = real.getFloatSemantics();
  return withEitherSign(state, isZero({result.bits, &format}), result, format);
}

void addIntegers(Table t) {
  constexpr auto same = Result::Same;
  t.add<AddOp>(wrapping<plain<(operator+)>, addOverflows>);
  t.add<SubOp>(wrapping<plain<(operator-)>, subOverflows>);
  t.add<MulOp>(wrapping<plain<(operator*)>, mulOverflows>);
  t.add<UDivOp>(exact<unsignedDivision<udiv>, (operator*)>, same, Traps::Maybe);
  t.add<SDivOp>(exact<signedDivision<sdiv>, (operator*)>, same, Traps::Maybe);
  t.add<URemOp>(unsignedDivision<urem>, same, Traps::Maybe);
  t.add<SRemOp>(signedDivision<srem>, same, Traps::Maybe);
  t.like<arith::AndIOp, AndOp>();
  t.like<arith::XOrIOp, XOrOp>();
  t.add<OrOp>([](Lane &lane) {
    if (cast<OrOp>(lane.op).getIsDisjoint())
      lane.poisonIf((lane[0] & lane[1]) != 0);
    return lane[0] | lane[1];
  });
  t.add<ShlOp>(wrapping<shift<shl>, shiftOverflows>);
  t.add<LShrOp>(exact<shift<lshr>, shl>);
  t.add<AShrOp>(exact<shift<ashr>, shl>);
  t.registry.add<ICmpOp>([](State &state, ICmpOp op) {
    if (!hasModelledTypes(op))
      return state.runOpaque(op);
    if (isPointer(getElementTypeOrSelf(op.getLhs())))
      return state.bind(op, comparePointers(state, op));
    runElementwise(state, op, Traps::Never, [](Lane &lane) {
      return compare(arith::CmpIPredicate(cast<ICmpOp>(lane.op).getPredicate()),
                     lane[0], lane[1]);
    });
  });

  t.like<arith::MinSIOp, SMinOp>();
  t.like<arith::MaxSIOp, SMaxOp>();
  t.like<arith::MinUIOp, UMinOp>();
  t.like<arith::MaxUIOp, UMaxOp>();
  t.like<math::CtPopOp, CtPopOp>();
  t.add<CountLeadingZerosOp>(
      countZeros<CountLeadingZerosOp, math::CountLeadingZerosOp>);
  t.add<CountTrailingZerosOp>(
      countZeros<CountTrailingZerosOp, math::CountTrailingZerosOp>);
  t.add<AbsOp>([](Lane &lane) {
    if (cast<AbsOp>(lane.op).getIsIntMinPoison())
      lane.poisonIf(isSignedMin(lane[0]));
    return as<math::AbsIOp>(lane);
  });
  t.add<BitReverseOp>(reverse<1>);
  t.add<ByteSwapOp>(reverse<8>);
  t.add<FshlOp>(funnelShift<true>);
  t.add<FshrOp>(funnelShift<false>);
  t.add<SCmpOp>(threeWay<slt>, Result::Integer);
  t.add<UCmpOp>(threeWay<ult>, Result::Integer);
  t.add<SAddSat>(saturating<plain<(operator+)>, addOverflows, Signed>);
  t.add<UAddSat>(saturating<plain<(operator+)>, addOverflows, Unsigned>);
  t.add<SSubSat>(saturating<plain<(operator-)>, subOverflows, Signed>);
  t.add<USubSat>(saturating<plain<(operator-)>, subOverflows, Unsigned, 0>);
  t.add<SSHLSat>(saturating<shift<shl>, shiftOverflows, Signed>);
  t.add<USHLSat>(saturating<shift<shl>, shiftOverflows, Unsigned>);

  Registry &r = t.registry;
  addOp<SAddWithOverflowOp>(r, withOverflow<(operator+), addOverflows, Signed>);
  addOp<UAddWithOverflowOp>(r,
                            withOverflow<(operator+), addOverflows, Unsigned>);
  addOp<SSubWithOverflowOp>(r, withOverflow<(operator-), subOverflows, Signed>);
  addOp<USubWithOverflowOp>(r,
                            withOverflow<(operator-), subOverflows, Unsigned>);
  addOp<SMulWithOverflowOp>(r, withOverflow<(operator*), mulOverflows, Signed>);
  addOp<UMulWithOverflowOp>(r,
                            withOverflow<(operator*), mulOverflows, Unsigned>);
}

void addFloats(Table t) {
  t.like<arith::AddFOp, FAddOp>();
  t.like<arith::SubFOp, FSubOp>();
  t.like<arith::MulFOp, FMulOp>();
  t.like<arith::DivFOp, FDivOp>();
  t.like<arith::RemFOp, FRemOp>();
  t.like<arith::NegFOp, FNegOp>();
  t.like<arith::MinNumFOp, MinNumOp>();
  t.like<arith::MaxNumFOp, MaxNumOp>();
  t.like<arith::MinimumFOp, MinimumOp>();
  t.like<arith::MaximumFOp, MaximumOp>();
  t.add<FCmpOp>(
      [](Lane &lane) {
        return compare(
            arith::CmpFPredicate(cast<FCmpOp>(lane.op).getPredicate()),
            lane.real(0), lane.real(1));
      },
      Result::Bit);
  t.add<IsFPClass>(classify, Result::Bit);
  t.add<FMulAddOp>(multiplyAdd);

  t.like<math::AbsFOp, FAbsOp>();
  t.like<math::CopySignOp, CopySignOp>();
  t.like<math::CeilOp, FCeilOp>();
  t.like<math::FloorOp, FFloorOp>();
  t.like<math::TruncOp, FTruncOp>();
  t.like<math::RoundOp, RoundOp>();
  t.like<math::RoundEvenOp, RoundEvenOp, RintOp, NearbyintOp>();
  t.like<math::SqrtOp, SqrtOp>();
  t.like<math::FmaOp, FMAOp>();
  t.like<math::ExpOp, ExpOp>();
  t.like<math::Exp2Op, Exp2Op>();
  t.like<math::LogOp, LogOp>();
  t.like<math::Log2Op, Log2Op>();
  t.like<math::Log10Op, Log10Op>();
  t.like<math::PowFOp, PowOp>();
  t.like<math::FPowIOp, PowIOp>();
  t.like<math::SinOp, SinOp>();
  t.like<math::CosOp, CosOp>();
  t.like<math::TanOp, TanOp>();
  t.like<math::AsinOp, ASinOp>();
  t.like<math::AcosOp, ACosOp>();
  t.like<math::AtanOp, ATanOp>();
  t.like<math::Atan2Op, ATan2Op>();
  t.like<math::SinhOp, SinhOp>();
  t.like<math::CoshOp, CoshOp>();
  t.like<math::TanhOp, TanhOp>();
}

void addConversions(Table t) {
  t.add<TruncOp>(truncate, Result::Narrower);
  t.like<arith::ExtSIOp, SExtOp>(Result::Wider);
  t.add<ZExtOp>(nonNegative<integerCast<Unsigned>>, Result::Wider);
  t.like<arith::ExtFOp, FPExtOp>(Result::Wider);
  t.add<FPTruncOp>([](Lane &lane) { return roundFloat(lane, lane.real(0)); },
                   Result::Narrower);
  t.like<arith::SIToFPOp, SIToFPOp>(Result::Real);
  t.add<UIToFPOp>(nonNegative<as<arith::UIToFPOp>>, Result::Real);
  t.like<arith::FPToSIOp, FPToSIOp>(Result::Integer);
  t.like<arith::FPToUIOp, FPToUIOp>(Result::Integer);
}

void addVectors(Registry &r) {
  using enum arith::AtomicRMWKind;
  addOp<vector_reduce_add>(r, reduce<addi>);
  addOp<vector_reduce_mul>(r, reduce<muli>);
  addOp<vector_reduce_and>(r, reduce<andi>);
  addOp<vector_reduce_or>(r, reduce<ori>);
  addOp<vector_reduce_xor>(r, reduce<compat::xorKind>);
  addOp<vector_reduce_smin>(r, reduce<mins>);
  addOp<vector_reduce_smax>(r, reduce<maxs>);
  addOp<vector_reduce_umin>(r, reduce<minu>);
  addOp<vector_reduce_umax>(r, reduce<maxu>);
  addOp<vector_reduce_fadd>(r, reduce<addf>);
  addOp<vector_reduce_fmul>(r, reduce<mulf>);
  addOp<vector_reduce_fmin>(r, reduce<minnumf>);
  addOp<vector_reduce_fmax>(r, reduce<maxnumf>);
  addOp<vector_reduce_fminimum>(r, reduce<minimumf>);
  addOp<vector_reduce_fmaximum>(r, reduce<maximumf>);
  addOp<StepVectorOp>(r, [](State &state, StepVectorOp op) {
    int64_t lane = 0;
    return build(state, op.getType(), [&](Type type) {
      return Term::integer(state.widthOf(type), lane++);
    });
  });
  addOp<vscale>(r, [](State &state, vscale op) -> std::optional<Val> {
    if (!op.getType().isInteger() || state.widthOf(op.getType()) < 8)
      return std::nullopt;
    return Val(resize(state.vscale(), state.widthOf(op.getType()), Unsigned));
  });
}

} // namespace

uint32_t fastMathOf(Operation *op) {
  auto fast = dyn_cast<FastmathFlagsInterface>(op);
  auto attribute = fast ? fast.getFastmathAttr() : nullptr;
  // `reassoc` is the last bit here, and the first in arith.
  uint32_t bits = attribute ? uint32_t(attribute.getValue()) : 0;
  return (bits << 1 | bits >> 6) & uint32_t(FastMathFlags::fast);
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMNumbers(Registry &r) {
  llvmir::addIntegers({r});
  llvmir::addFloats({r});
  llvmir::addConversions({r});
  llvmir::addVectors(r);
}

} // namespace foldfuzz::semantics
