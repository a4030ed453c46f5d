#include "lib/semantics/FastMath.h"

#include "lib/semantics/Registry.h"
#include "lib/semantics/llvm/Hooks.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz::semantics {

using namespace arith;
using Role = Unknown::Role;

FastMathFlags flagsOf(Operation *op) {
  auto fast = dyn_cast<ArithFastMathInterface>(op);
  if (!fast)
    return FastMathFlags(llvmir::fastMathOf(op));
  auto attribute = fast.getFastMathFlagsAttr();
  return attribute ? attribute.getValue() : FastMathFlags::none;
}

StringRef meaningOf(Operation *op) {
  const Registry::Entry *entry = registry().find(op->getName());
  return entry && !entry->twin.empty() ? entry->twin
                                       : op->getName().getStringRef();
}

Term breaksFlags(FastMathFlags flags, const Float &value) {
  Term breaks;
  if (bitEnumContainsAny(flags, FastMathFlags::nnan))
    breaks |= isNaN(value);
  if (bitEnumContainsAny(flags, FastMathFlags::ninf))
    breaks |= isInfinite(value);
  return breaks;
}

static bool takes(State &state, FastMathFlags flag) {
  return state.options().liberties.fastMath & uint32_t(flag);
}

Scalar withEitherSign(State &state, const Term &condition, const Scalar &usual,
                      const Format &format) {
  if (condition.isFalse())
    return usual;
  return state.choose(condition, usual, (-Float{usual.bits, &format}).bits,
                      "the sign of a zero", takes(state, FastMathFlags::nsz));
}

Scalar loosen(State &state, FastMathFlags flags, Scalar usual,
              ArrayRef<Float> others, bool isComplete) {
  if (!bitEnumContainsAny(flags, looseFlags))
    return usual;
  constexpr const char *what = "a result under fastmath";
  Term always = Term::boolean(true), free = state.release(always, what);
  if (!isComplete)
    usual.poison |= free;
  bool isAsked = state.options().choosing == Choosing::Asked;
  for (const Float &other : others)
    usual = state.choose(always, usual, other.bits, what, !state.isSymbolic());
  // A run that reads no input would pass for the only one.
  if (!state.isSymbolic() && isAsked)
    state.inputs().get({Role::Choice, 0, 0, 1});
  for (FastMathFlags flag : {FastMathFlags::reassoc, FastMathFlags::arcp,
                             FastMathFlags::contract, FastMathFlags::afn})
    if (state.isSymbolic() && bitEnumContainsAny(flags, flag) &&
        takes(state, flag))
      usual.bits = state.inputs().get({Role::Choice, uint64_t(flag),
                                       usual.bits.width(), usual.bits.width()},
                                      usual.bits);
  return usual;
}

namespace {

bool isSum(Operation *op) { return means<AddFOp, SubFOp>(op); }

/// Whether `afn` lets the op be approximated.
bool isFunction(Operation *op) {
  using namespace math;
  return means<DivFOp>(op) ||
         (meaningOf(op).starts_with("math.") &&
          !means<AbsFOp, CopySignOp, CeilOp, FloorOp, TruncOp, RoundOp,
                 RoundEvenOp, FmaOp, ClampFOp>(op));
}

/// Whether `value` may be computed from the result of an op with one of
/// `flags`. The ops between the two do not count, since they may fold away.
bool mayFollowFlags(Value value, FastMathFlags flags, Operation *user) {
  auto isFlagged = [&](Operation *op) {
    return bitEnumContainsAny(flagsOf(op), flags);
  };
  llvm::SetVector<Value> values;
  values.insert(value);
  bool isLost = false;
  for (size_t i = 0; i < values.size(); ++i) {
    Operation *producer = values[i].getDefiningOp();
    if (producer && isFlagged(producer))
      return true;
    if (producer && producer->getNumRegions() == 0 &&
        isMemoryEffectFree(producer)) {
      values.insert_range(producer->getOperands());
      continue;
    }
    mlir::Block *block = Value(values[i]).getParentBlock();
    auto function = dyn_cast<FunctionOpInterface>(block->getParentOp());
    isLost |=
        producer || !function || !block->isEntryBlock() ||
        !function->getParentOp() ||
        !SymbolTable::symbolKnownUseEmpty(function, function->getParentOp());
  }
  // Through memory, a loop or a call, it may come from anywhere.
  Operation *root = user;
  while (root->getParentOp())
    root = root->getParentOp();
  bool runsOnce = user->getBlock()->isEntryBlock() &&
                  isa<FunctionOpInterface>(user->getParentOp());
  return isLost && root->walk([&](Operation *op) {
                         return isFlagged(op) && (op != user || !runsOnce)
                                    ? WalkResult::interrupt()
                                    : WalkResult::advance();
                       })
                       .wasInterrupted();
}

bool fuses(Operation *op, Operation *producer) {
  return bitEnumContainsAny(flagsOf(op) & flagsOf(producer),
                            FastMathFlags::contract) &&
         ((isSum(op) && means<MulFOp>(producer)) ||
          (means<ExtFOp, TruncFOp>(op) && means<TruncFOp>(producer)));
}

bool regroups(Operation *op, Operation *producer) {
  return bitEnumContainsAny(flagsOf(op) & flagsOf(producer),
                            FastMathFlags::reassoc) &&
         ((isSum(op) && isSum(producer)) ||
          (means<MulFOp>(op) && means<MulFOp>(producer)));
}

} // namespace

Leeway::Leeway(State &state, Operation *op)
    : state(&state), op(op), flags(flagsOf(op) & looseFlags) {
  if (flags == FastMathFlags::none)
    return;
  for (OpOperand &operand : op->getOpOperands()) {
    Operation *producer = operand.get().getDefiningOp();
    if (!producer || !(fuses(op, producer) || regroups(op, producer)))
      continue;
    feeds.push_back({operand.getOperandNumber(),
                     unsigned(op->getNumOperands() + inner.size()), producer});
    llvm::append_range(inner, producer->getOperands());
  }
  isComplete = state.coversChoices() && isModelled();
}

/// Whether `apply` knows every result that the op may give.
bool Leeway::isModelled() const {
  if (isFunction(op) && (has(FastMathFlags::afn) || !means<DivFOp>(op)))
    return false;
  FastMathFlags joining = bitEnumClear(flags, FastMathFlags::afn);
  auto follows = [&](Value value) {
    return mayFollowFlags(value, joining, op);
  };
  return llvm::none_of(op->getOperands(), [&](Value operand) {
    Operation *producer = operand.getDefiningOp();
    if (joining == FastMathFlags::contract && producer && fuses(op, producer))
      return llvm::any_of(producer->getOperands(), follows);
    return follows(operand);
  });
}

Scalar Leeway::apply(ArrayRef<Val> operands, const Scalar &usual,
                     const Format &format) const {
  if (flags == FastMathFlags::none)
    return usual;
  auto at = [&](unsigned i) {
    return Float{operands[i].scalar().bits, &format};
  };
  // As a term of a sum.
  auto signedAt = [](Operation *sum, unsigned i, const Float &value) {
    return means<SubFOp>(sum) && i == 1 ? -value : value;
  };
  SmallVector<Float, 2> others;
  bool mayChoose =
      isStandard(format) &&
      (!state->isSymbolic() || state->options().choosing != Choosing::Asked);
  if (!mayChoose)
    return loosen(*state, flags, usual);

  for (auto [i, first, producer] : feeds) {
    if (means<TruncFOp>(producer)) {
      auto wide =
          cast<FloatType>(getElementTypeOrSelf(producer->getOperand(0)));
      others.push_back(convert(
          {operands[first].scalar().bits, &wide.getFloatSemantics()}, format));
      continue;
    }
    Float x = signedAt(op, i, at(first)), y = at(first + 1);
    Float z = signedAt(op, 1 - i, at(1 - i));
    if (fuses(op, producer)) {
      others.push_back(fma(x, y, z));
      continue;
    }
    y = signedAt(op, i, signedAt(producer, 1, y));
    if (i == 1)
      std::swap(x, y);
    others.push_back(isSum(op) ? x + (y + z) : x * (y * z));
  }
  if (has(FastMathFlags::arcp) && means<DivFOp>(op))
    others.push_back(at(0) * (at(1).like(1) / at(1)));
  if (has(FastMathFlags::afn) && isFunction(op) && !state->isSymbolic()) {
    // An approximation that is good to half of the precision.
    Float exact{usual.bits, &format};
    int64_t bit = int64_t(1) << APFloat::semanticsPrecision(format) / 2;
    others.push_back(
        ite(isNormal(exact), Float{usual.bits ^ bit, &format}, exact));
  }
  return loosen(*state, flags, usual, others, isComplete);
}

} // namespace foldfuzz::semantics
