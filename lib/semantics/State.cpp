// The values of a run, and the conditions that it raises.
#include "lib/semantics/State.h"

#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/Solver.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {

using Role = Unknown::Role;

State::State(Inputs &inputs, const RunOptions &options)
    : source(inputs), settings(options), symbolic(inputs.solver()),
      heap(*this) {}

Val State::get(Value value) {
  auto found = frame.find(value);
  if (found != frame.end())
    return found->second;
  if (isLive())
    abandon("a value that is used before it is defined");
  return poisonOf(*this, value.getType());
}

Vals State::get(ValueRange values) {
  Vals contents;
  for (Value value : values)
    contents.push_back(get(value));
  return contents;
}

Term State::defined(const Scalar &scalar) {
  undefinedIf(scalar.poison, "an operand that must be defined is poison");
  return scalar.bits;
}

Term State::defined(OpFoldResult value) {
  auto attribute = dyn_cast<Attribute>(value);
  if (!attribute)
    return defined(cast<Value>(value));
  // Some accessors put the attribute of any constant in its place, poison too.
  auto number = dyn_cast<IntegerAttr>(attribute);
  return defined(Scalar{index(number ? number.getValue().getSExtValue() : 0),
                        Term::boolean(!number)});
}

Terms State::defined(ValueRange values) {
  return llvm::map_to_vector<4>(values, [&](Value v) { return defined(v); });
}

Terms State::defined(ArrayRef<OpFoldResult> values) {
  return llvm::map_to_vector<4>(values,
                                [&](OpFoldResult v) { return defined(v); });
}

Val State::conform(Val content, ShapedType type) {
  ArrayRef<Term> sizes =
      content.isView() ? content.view().sizes : content.array().sizes();
  if (int64_t(sizes.size()) != type.getRank()) {
    undefinedIf(Term::boolean(true),
                "the rank is not the one that the type claims");
    return poisonOf(*this, type);
  }
  Terms claimed = sizesOf(*this, type, [&](unsigned i) { return sizes[i]; });
  bool same = identical(claimed, sizes);
  if (!same)
    undefinedIf(!allEqual(claimed, sizes),
                "a size is not the one that the type claims");
  if (content.isView()) {
    View view = content.view();
    view.sizes = claimed;
    return claimLayout(*this, std::move(view), cast<MemRefType>(type));
  }
  if (same)
    return content;
  return content.array().reshape(claimed, [](Indices at) { return Terms(at); });
}

void State::bind(Value value, Val content) {
  if (content.isArray() || content.isView())
    if (auto type = dyn_cast<ShapedType>(value.getType());
        type && type.hasRank())
      content = conform(std::move(content), type);
  frame.insert_or_assign(value, std::move(content));
}

void State::bind(ValueRange values, const Yield &contents) {
  if (!contents)
    return;
  for (auto [value, content] : llvm::zip(values, *contents))
    bind(value, content);
}

Terms State::indices(ArrayRef<int64_t> values) const {
  return llvm::map_to_vector<4>(values, [&](int64_t v) { return index(v); });
}

unsigned State::widthOf(Type type) {
  if (type.isIndex())
    return settings.indexWidth;
  if (auto quantized = dyn_cast<quant::QuantizedType>(type))
    return quantized.getStorageTypeIntegralWidth();
  if (!type.isIntOrFloat())
    return 64;
  unsigned width =
      isa<FloatType>(type)
          ? APFloat::getSizeInBits(cast<FloatType>(type).getFloatSemantics())
          : type.getIntOrFloatBitWidth();
  constexpr unsigned maxWidth = 4096;
  // An i0 is a bit that is never set.
  if (width <= maxWidth)
    return std::max(width, 1U);
  abandon(textOf(type));
  return 1;
}

Term State::vscale() {
  return source.get({Role::Vscale, 0, 0, settings.indexWidth});
}

Terms State::witness(unsigned rank) {
  Terms indices;
  for (unsigned i = 0; i < rank; ++i)
    indices.push_back(
        source.get({Role::Witness, rank, i, settings.indexWidth}));
  return indices;
}

void State::raise(Condition &kind, const Term &condition, const char *reason) {
  ++tests;
  if (condition.isFalse() || !isLive())
    return;
  if (!muted) {
    if (kind.holds.isFalse()) {
      kind.reason = reason;
      kind.op = current;
    }
    kind.holds |= running() & condition;
  }
  if (condition.isTrue())
    reach = Term();
}

void State::undefinedIf(const Term &condition, const char *reason) {
  raise(result.undefined, condition, reason);
}

void State::unspecifiedIf(const Term &condition, const char *reason) {
  raise(result.unspecified, condition, reason);
}

void State::ignoreIf(const Term &condition, const char *reason) {
  raise(result.ignored, condition, reason);
}

void State::cutIf(const Term &condition, const char *bound) {
  raise(result.cut, condition, bound);
}

void State::cutEndlessIf(const Term &condition, const char *bound) {
  if (!muted)
    result.runsOn |= running() & condition;
  cutIf(condition, bound);
}

void State::abortIf(const Term &condition, const char *reason) {
  raise(result.aborted, condition, reason);
  result.halted |= result.aborted.holds;
}

void State::failIf(const Term &condition, const char *reason) {
  llvm::SaveAndRestore restore(reach);
  raise(result.failed, condition, reason);
}

void State::abandon(const Twine &what) {
  if (result.unsupported.empty() && !result.abandoned)
    result.unsupported = what.str();
  result.abandoned = true;
}

void State::noteBound(StringRef bound) {
  if (result.bound.empty())
    result.bound = bound;
}

Term State::release(const Term &condition, const char *what) {
  if (result.chose.isFalse())
    result.choice = what;
  result.chose |= condition;
  return coversChoices() ? condition : Term();
}

void State::releaseAll(const Term &condition, const char *what) {
  (void)release(condition, what);
  result.adrift |= condition;
}

Scalar State::choose(const Term &condition, const Scalar &usual,
                     const Term &other, const char *what, bool isAsked) {
  if (condition.isFalse() || identical(usual.bits, other))
    return usual;
  Term free = release(condition, what), takesOther;
  switch (settings.choosing) {
  case Choosing::Asked:
    if (isAsked)
      takesOther = source.get(
          {Role::Choice, llvm::xxh3_64bits(StringRef(what)), other.width(), 1},
          usual.bits);
    break;
  case Choosing::Usual:
  case Choosing::Other:
    takesOther = Term::boolean(settings.choosing == Choosing::Other);
    break;
  case Choosing::Listed:
    if (symbolic || result.numChoices == maxListed)
      return {usual.bits, usual.poison | free};
    takesOther = Term::boolean(settings.listed >> result.numChoices++ & 1);
  }
  return {ite(condition & takesOther, other, usual.bits), usual.poison};
}

Float State::approximate(StringRef name, ArrayRef<Float> operands,
                         const Format &format,
                         function_ref<double(ArrayRef<double>)> compute) {
  Terms bits = llvm::map_to_vector<4>(
      operands, [](const Float &operand) { return operand.bits; });
  if (Solver *solver = solverOf(bits))
    return {solver->apply(name + ".format" +
                              Twine(unsigned(APFloat::SemanticsToEnum(format))),
                          bits, APFloat::getSizeInBits(format)),
            &format};
  if (APFloat::getSizeInBits(format) > 64)
    abandon(name + " beyond the precision of f64");
  result.approximated = true;
  auto arguments = llvm::map_to_vector<2>(operands, [](const Float &operand) {
    return convert(operand, APFloat::IEEEdouble()).value().convertToDouble();
  });
  APFloat value(compute(arguments));
  releaseAll(Term::boolean(!isRepresentable(value, format)),
             "a result that its format cannot hold");
  value = convert(Float::of(value), format).value();
  for (int i = 0; i < std::abs(settings.nudge) && value.isFiniteNonZero() &&
                  isStandard(format);
       ++i)
    value.next(/*nextDown=*/settings.nudge < 0);
  return Float::of(value);
}

bool State::spend(unsigned amount) {
  constexpr unsigned maxDepth = 400;
  result.steps += amount;
  if ((result.steps > settings.fuel || depth > maxDepth) && !result.abandoned)
    result.outOfFuel = result.abandoned = true;
  return !result.abandoned;
}

} // namespace foldfuzz::semantics
