// Given operands within some ranges, an integer is within the range that is
// inferred for it.
#include "lib/claims/Claim.h"

#include "mlir/Analysis/DataFlow/IntegerRangeAnalysis.h"
#include "mlir/Analysis/DataFlow/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

using Predicate = arith::CmpIPredicate;
using Range = ConstantIntRanges;

/// The width of the range of a type that has constants, or else 0.
static unsigned widthOf(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  if (isa<BaseMemRefType>(type) || (tensor && !tensor.hasStaticShape()))
    return 0;
  Type element = getElementTypeOrSelf(type);
  return element.isSignlessIntOrIndex() ? Range::getStorageBitwidth(element)
                                        : 0;
}

static Value constant(ImplicitLocOpBuilder &builder, Type type,
                      const APInt &number) {
  TypedAttr value = builder.getIntegerAttr(getElementTypeOrSelf(type), number);
  if (auto shaped = dyn_cast<ShapedType>(type))
    value = DenseElementsAttr::get(shaped, Attribute(value));
  return arith::ConstantOp::create(builder, value);
}

static std::string describe(const Range &range) {
  auto interval = [](const APInt &low, const APInt &high, bool isSigned) {
    return "[" + llvm::toString(low, 10, isSigned) + ", " +
           llvm::toString(high, 10, isSigned) + "]";
  };
  std::string text = interval(range.smin(), range.smax(), true);
  return range == Range::fromSigned(range.smin(), range.smax())
             ? text
             : text + " (unsigned " +
                   interval(range.umin(), range.umax(), false) + ")";
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

/// The values that are within all four bounds, as one signed interval, or as a
/// negative one and another.
static SmallVector<Range, 2> intervalsOf(const Range &range) {
  unsigned width = range.umin().getBitWidth();
  APInt zero(width, 0), least = APInt::getSignedMinValue(width);
  SmallVector<Range, 2> intervals;
  for (const auto &[first, last] : {std::pair(least, ~zero), {zero, ~least}}) {
    APInt low = llvm::APIntOps::smax(first, range.smin()),
          high = llvm::APIntOps::smin(last, range.smax());
    if (low.sgt(high))
      continue;
    low = llvm::APIntOps::umax(low, range.umin());
    high = llvm::APIntOps::umin(high, range.umax());
    if (low.ule(high))
      intervals.push_back(Range::fromSigned(low, high));
  }
  if (intervals.empty())
    return {Range::maxRange(width)};
  if (intervals.size() == 2 && intervals[0].smax() + 1 == intervals[1].smin())
    return {Range::fromSigned(intervals[0].smin(), intervals[1].smax())};
  return intervals;
}

/// Makes `value` any of `intervals`, in a way that MLIR's analysis can follow.
static Value confine(ImplicitLocOpBuilder &builder, Value value,
                     ArrayRef<Range> intervals) {
  Type type = value.getType();
  SmallVector<Value> choices;
  for (const Range &interval : intervals) {
    Value &choice = choices.emplace_back(value);
    if (!interval.smin().isMinSignedValue())
      choice = arith::MaxSIOp::create(builder, choice,
                                      constant(builder, type, interval.smin()));
    if (!interval.smax().isMaxSignedValue())
      choice = arith::MinSIOp::create(builder, choice,
                                      constant(builder, type, interval.smax()));
  }
  if (choices.size() == 1)
    return choices.front();
  Value zero = constant(builder, type, APInt(widthOf(type), 0));
  return arith::SelectOp::create(
      builder, arith::CmpIOp::create(builder, Predicate::slt, value, zero),
      choices[0], choices[1]);
}

static APInt sampleNumber(unsigned width, Random &random) {
  auto number = [&](int64_t value) {
    return APInt(64, value, /*isSigned=*/true).sextOrTrunc(width);
  };
  APInt near = number(random.pick({0, 0, 0, -1, 1}));
  switch (random.below(6)) {
  case 0:
    return APInt::getSignedMinValue(width) + near;
  case 1:
    return APInt::getSignedMaxValue(width) + near;
  case 2: {
    // Narrowing casts and the two widths of `index` turn at these.
    APInt power = APInt::getOneBitSet(
        width, random.pick<uint64_t>({7, 8, 31, 32, random.next()}) % width);
    return (random.chance(30) ? -power : power) + near;
  }
  case 3:
    return number(random.chance(50) ? random.between(-70, 70) : random.next());
  default:
    return number(random.between(-4, 6));
  }
}

static Range sampleRange(unsigned width, Random &random) {
  APInt low = sampleNumber(width, random);
  APInt high =
      random.chance(40) ? low + random.below(4) : sampleNumber(width, random);
  bool isSigned = random.chance(60);
  if (isSigned ? low.sgt(high) : low.ugt(high))
    std::swap(low, high);
  return random.chance(10) ? Range::maxRange(width)
                           : Range::range(low, high, isSigned);
}

/// The range of a constant is not taken from its op, which may be wrong.
static IntegerValueRange plainRangeOf(Value value) {
  Attribute attribute;
  if (widthOf(value.getType()))
    matchPattern(value, m_Constant(&attribute));
  IntegerValueRange range;
  if (auto number = dyn_cast_if_present<IntegerAttr>(attribute))
    range = Range::constant(number.getValue());
  if (auto numbers = dyn_cast_if_present<DenseIntElementsAttr>(attribute))
    for (const APInt &number :
         llvm::make_range(numbers.begin(), numbers.isSplat() && !numbers.empty()
                                               ? std::next(numbers.begin())
                                               : numbers.end()))
      range = IntegerValueRange::join(range, Range::constant(number));
  return range.isUninitialized() ? IntegerValueRange::getMaxRange(value)
                                 : range;
}

namespace {

/// An op whose operands have been confined to ranges.
struct Confined : Standalone {
  /// `rangeOf` takes the number of an operand that is no constant.
  Confined(const Standalone &alone, function_ref<Range(unsigned)> rangeOf)
      : Standalone(alone.clone()) {
    ImplicitLocOpBuilder builder = beforeOp();
    for (OpOperand &operand : op->getOpOperands()) {
      Value value = operand.get();
      if (!isa<BlockArgument>(value) || !widthOf(value.getType())) {
        ranges.push_back(plainRangeOf(value));
        continue;
      }
      auto intervals = intervalsOf(rangeOf(operand.getOperandNumber()));
      Range range = intervals.front().rangeUnion(intervals.back());
      operand.set(confine(builder, value, intervals));
      ranges.push_back(range);
      if (operand.get() != value)
        premises.push_back("operand " +
                           std::to_string(operand.getOperandNumber()) +
                           " is in " + describe(range));
    }
  }

  SmallVector<IntegerValueRange> ranges;
  SmallVector<std::string> premises;
};

using Inferred = SmallVector<std::pair<Value, IntegerValueRange>>;

} // namespace

//===----------------------------------------------------------------------===//
// Claims
//===----------------------------------------------------------------------===//

/// Observes `value` and its comparison with each bound. The value shows what is
/// wrong, and a comparison is what a pass would fold.
static void observeRange(Standalone &side, Value value, const Range &range,
                         bool isTrusted) {
  ImplicitLocOpBuilder builder = side.whereKnown(value);
  Range any = Range::maxRange(range.umin().getBitWidth());
  Value clamped = value;
  SmallVector<Value> comparisons;
  for (const auto &[predicate, bound, loosest] :
       {std::tuple(Predicate::sge, range.smin(), any.smin()),
        {Predicate::sle, range.smax(), any.smax()},
        {Predicate::uge, range.umin(), any.umin()},
        {Predicate::ule, range.umax(), any.umax()}}) {
    if (bound == loosest)
      continue;
    Value limit = constant(builder, value.getType(), bound);
    comparisons.push_back(
        arith::CmpIOp::create(builder, predicate, value, limit));
    if (isTrusted)
      clamped =
          arith::SelectOp::create(builder, comparisons.back(), clamped, limit);
  }
  if (isa<OpResult>(value))
    side.addResults(clamped);
  for (Value holds : comparisons)
    side.observe(builder, holds,
                 isTrusted || !isa<OpResult>(value)
                     ? constant(builder, holds.getType(), APInt(1, 1))
                     : nullptr,
                 isTrusted);
}

/// Asserts that the block of `argument` does not run.
static void observeAbsence(Standalone &side, Value argument, bool isTrusted) {
  ImplicitLocOpBuilder builder = side.whereKnown(argument);
  Value runs = constant(builder, builder.getI1Type(), APInt(1, 1));
  side.observe(builder, runs, constant(builder, runs.getType(), APInt(1, 0)),
               isTrusted);
}

static bool fits(const IntegerValueRange &range, Value value) {
  return !range.isUninitialized() && widthOf(value.getType()) &&
         range.getValue().umin().getBitWidth() == widthOf(value.getType());
}

/// Returns false if the claim is refuted.
static bool judgeRange(const Confined &confined, Value value,
                       const IntegerValueRange &range, bool isSample,
                       ClaimJudge &judge) {
  // The analysis takes a value without a range for one that never exists.
  bool isAbsent = range.isUninitialized();
  if (isAbsent ? isa<OpResult>(value)
               : !fits(range, value) ||
                     range == IntegerValueRange::getMaxRange(value))
    return true;
  auto build = [&](bool isTrusted) {
    IRMapping mapping;
    Standalone side = confined.clone(mapping);
    if (isAbsent)
      observeAbsence(side, mapping.lookup(value), isTrusted);
    else
      observeRange(side, mapping.lookup(value), range.getValue(), isTrusted);
    return side;
  };
  std::string statement = confined.nameOf(value) +
                          (isAbsent ? " never has a value"
                                    : " is in " + describe(range.getValue()));
  if (!confined.premises.empty())
    statement += " if " + llvm::join(confined.premises, " and ");
  return judge.judge({.statement = statement,
                      .before = build(false),
                      .after = build(true),
                      .pass = "int-range-optimizations",
                      .isSample = isSample});
}

/// Judges what `infer` gives for the ranges that the operands have in their
/// program, and then for others.
static void judgeRanges(Operation *op, const Standalone &alone,
                        ClaimJudge &judge,
                        function_ref<Inferred(const Confined &)> infer) {
  Random random(judge.seed);
  for (unsigned sample = 0; sample <= judge.numSamples; ++sample) {
    bool hasChoice = false;
    Confined confined(alone, [&](unsigned number) {
      hasChoice = true;
      Value operand = op->getOperand(number);
      unsigned width = widthOf(operand.getType());
      return sample ? sampleRange(width, random)
                    : judge.ranges.lookup_or(operand, Range::maxRange(width));
    });
    Inferred inferred;
    judge.ask([&] { inferred = infer(confined); });
    for (auto &[value, range] : inferred) {
      if (auto result = dyn_cast<OpResult>(value);
          result && !sample && fits(range, value))
        judge.ranges.try_emplace(op->getResult(result.getResultNumber()),
                                 range.getValue());
      if (!judgeRange(confined, value, range, sample > 0, judge))
        return;
    }
    if (!hasChoice)
      return;
  }
}

void rangeClaims(Operation *op, const Standalone &alone, ClaimJudge &judge) {
  if (llvm::none_of(op->getResultTypes(), widthOf))
    return;
  judgeRanges(op, alone, judge, [](const Confined &confined) {
    Inferred inferred;
    cast<InferIntRangeInterface>(confined.op)
        .inferResultRangesFromOptional(
            confined.ranges, [&](Value value, const IntegerValueRange &range) {
              if (value.getDefiningOp() == confined.op)
                inferred.emplace_back(value, range);
            });
    return inferred;
  });
}

/// The analysis derives these itself, from the bounds that a loop gives.
void counterRangeClaims(Operation *op, const Standalone &alone,
                        ClaimJudge &judge) {
  judgeRanges(op, alone.hollowed(), judge, [](const Confined &confined) {
    Inferred inferred;
    auto counters =
        cast<LoopLikeOpInterface>(confined.op).getLoopInductionVars();
    DataFlowSolver solver;
    dataflow::loadBaselineAnalyses(solver);
    solver.load<dataflow::IntegerRangeAnalysis>();
    if (!counters || failed(solver.initializeAndRun(confined.function)))
      return inferred;
    for (Value counter : *counters)
      if (auto *lattice =
              solver.lookupState<dataflow::IntegerValueRangeLattice>(counter))
        inferred.emplace_back(counter, lattice->getValue());
    return inferred;
  });
}

} // namespace foldfuzz
