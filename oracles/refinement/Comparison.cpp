// Runs the two functions, and says what it means for values to refine others.
#include "oracles/refinement/Comparison.h"

#include "lib/semantics/Attributes.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/affine/Expressions.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Hoisting.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldfuzz::refinement {
namespace {

bool isWithin(uint64_t ulps, const Float &a, const Float &b) {
  if (a.value().isNaN() || b.value().isNaN() ||
      a.value().isNegative() != b.value().isNegative())
    return false;
  return llvm::APIntOps::abdu(a.bits.value(), b.bits.value()).ule(ulps);
}

bool isClose(const Float &a, const Float &b) {
  // A short format has so few values that the full tolerance would hide much.
  return isWithin(
      APFloat::semanticsPrecision(*a.format) > 11 ? ulpTolerance : 1, a, b);
}

/// A complex function is a chain of real ones, which magnifies their errors. So
/// parts of its result are close if half of their precision agrees.
bool areCloseParts(const Val &a, const Val &b, Type type) {
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return false;
  const Scalar &x = a.scalar(), &y = b.scalar();
  const Format &format = real.getFloatSemantics();
  return x.bits.isKnown() && y.bits.isKnown() &&
         (x.poison | y.poison).isFalse() && !identical(x.bits, y.bits) &&
         isWithin(uint64_t(1) << APFloat::semanticsPrecision(format) / 2,
                  {x.bits, &format}, {y.bits, &format});
}

/// Whether `function` only moves numbers and does arithmetic that wraps. An
/// affine expression in its place cannot overflow merely by the order of its
/// terms.
bool isPlainArithmetic(FunctionOpInterface function) {
  return llvm::all_of(function.getFunctionBody().getOps(), [](Operation &op) {
    StringRef dialect = op.getName().getDialectNamespace();
    return dialect == "arith" || dialect == "index" ||
           op.hasTrait<OpTrait::ReturnLike>() ||
           isa<memref::LoadOp, memref::StoreOp, tensor::ExtractOp,
               tensor::InsertOp>(op);
  });
}

/// Stock passes turn arithmetic that wraps into affine ops on purpose.
bool isIndexOverflow(const Condition &fault) {
  return fault.holds.isTrue() && StringRef(fault.reason) == affineOverflow;
}

RunOptions sourceOptions(const RefinementQuery &query,
                         const Comparison::Options &options) {
  RunOptions run = options.run;
  run.unregisteredHaveMeaning = query.mayKnowUnregistered;
  if (options.sourceUnroll)
    run.unroll = options.sourceUnroll;
  return run;
}

/// The rewritten function takes every liberty, as the inputs say.
RunOptions targetOptions(const RefinementQuery &query, RunOptions run) {
  run.nudge = 0;
  run.choosing = Choosing::Asked;
  run.liberties = {};
  run.unregisteredHaveMeaning = query.mayKnowUnregistered;
  run.affineMayNotOverflow = isPlainArithmetic(query.before);
  return run;
}

Yield callOnInputs(State &state, FunctionOpInterface function,
                   bool areApart = false) {
  Vals arguments = makeArguments(state, function.getArgumentTypes());
  if (areApart)
    state.ignoreIf(shareBlock(arguments), "two arguments overlap");
  Yield results = state.call(function, arguments);
  // An effect is modelled as reaching every argument, but cannot reach one that
  // is noalias unless it is given it.
  const std::vector<Event> &events = state.outcome().events;
  if (state.isSymbolic() || !function.getAllArgAttrs() ||
      llvm::none_of(events, std::mem_fn(&Event::seesMemory)))
    return results;
  for (auto [i, argument] : llvm::enumerate(arguments)) {
    auto isIt = [&](const Val &given) {
      return given.isView() &&
             identical(given.view().block, argument.view().block);
    };
    if (argument.isView() && function.getArgAttr(i, "llvm.noalias") &&
        llvm::any_of(events, [&](const Event &event) {
          return event.seesMemory && llvm::none_of(event.contents, isIt);
        }))
      state.releaseAll(Term::boolean(true),
                       "what a call does to a noalias argument");
  }
  return results;
}

} // namespace

Term shareBlock(ArrayRef<Val> values) {
  Term any;
  for (auto [i, a] : llvm::enumerate(values))
    for (const Val &b : values.take_front(i))
      if (a.isView() && b.isView())
        any |= a.view().block == b.view().block;
  return any;
}

Comparison::Subject
Comparison::Subject::part(uint64_t step,
                          function_ref<std::string()> partName) const {
  Subject inner = *this;
  inner.path = mix(path + 1, step);
  inner.name = partName;
  return inner;
}

Comparison::Comparison(const RefinementQuery &query, Inputs &inputs,
                       const Options &options)
    : options(options), before(inputs, sourceOptions(query, options)),
      after(inputs, targetOptions(query, options.run)),
      found{{Mismatch::Undefined},
            {Mismatch::Shape},
            {Mismatch::Poison},
            {Mismatch::Value},
            {Mismatch::Memory},
            {Mismatch::Memory, Certainty::Disputed},
            {Mismatch::Undefined, Certainty::Disputed}} {
  FunctionOpInterface function = query.before;
  Yield was = callOnInputs(before, function, query.argumentsAreApart);
  if ((!was && source().halted.isFalse()) || sourceIsDefined().isFalse())
    return;
  Yield is = callOnInputs(after, query.after);
  if (query.mayKnowUnregistered && !before.isSymbolic())
    requireSameUnregistered();
  // A DMA is no effect to keep or to avoid: it may stand for loads and stores.
  for (const Event &event : target().events)
    if (event.op->isRegistered() &&
        event.op->getName().stripDialect().starts_with("dma_"))
      before.releaseAll(event.reached, "the timing of a DMA");

  bool returns = is && after.isLive();
  if (returns || !target().halted.isFalse()) {
    compareEvents();
    compareEndings();
    compareInitializers();
  }
  if (was && returns) {
    Subject subject{!(source().halted | target().halted), nullptr, std::nullopt,
                    before.memory().now(), after.memory().now()};
    size_t numKept = exposed.size();
    for (auto [i, a, b, type] : llvm::zip(llvm::seq<size_t>(was->size()), *was,
                                          *is, function.getResultTypes())) {
      auto name = [&] { return "result " + std::to_string(i); };
      subject.name = name;
      subject.root = i + 1;
      compare(a, b, type, subject);
    }
    subject.name = nullptr;
    subject.root = 0;
    compareMemory(subject);
    compareKept(subject, numKept);
  }
  bool isArguable = claimBehind(target().undefined, query) ||
                    (query.isOfPass && isIndexOverflow(target().undefined));
  recordUndefined(isArguable ? found.back() : found.front(), target().undefined,
                  "undefined");
  recordUndefined(found.front(), target().diverges, "endless");
  recordUndefined(found.back(), target().unspecified, "undefined");
}

Term Comparison::sourceIsDefined() const {
  const Behaviour &run = source();
  return !(run.undefined.holds | run.unspecified.holds | run.ignored.holds |
           run.cut.holds | run.diverges.holds | Term::boolean(run.abandoned));
}

Term Comparison::isJudged() const {
  const Behaviour &run = target();
  return sourceIsDefined() &
         !(run.ignored.holds | run.cut.holds | Term::boolean(run.abandoned));
}

Term Comparison::runsOn() const {
  if (target().runsOn.isFalse())
    return Term();
  return sourceIsDefined() & target().runsOn & !target().ignored.holds;
}

const Difference *Comparison::firstDifference() const {
  const Difference *first = llvm::find_if(
      found, [](const Difference &d) { return d.holds.isTrue(); });
  return first != found.end() && isJudged().isTrue() ? first : nullptr;
}

const Difference *Comparison::refutation() const {
  return source().adrift.isFalse() && !source().sampled ? firstDifference()
                                                        : nullptr;
}

void Comparison::recordUndefined(Difference &difference,
                                 const Condition &condition, StringRef what) {
  difference.holds |= condition.holds;
  if (!options.describe || !condition.holds.isTrue())
    return;
  difference.place = condition.op ? textOf(condition.op->getName()) : "entry";
  difference.before = "defined";
  difference.after = (what + ": " + condition.reason).str();
}

void Comparison::record(Mismatch mismatch, const Term &holds,
                        const Subject &subject, function_ref<std::string()> was,
                        function_ref<std::string()> is) {
  if (holds.isFalse())
    return;
  Difference &difference = *llvm::find_if(found, [&](const Difference &d) {
    if (subject.certainty == Certainty::Disputed)
      return d.certainty == Certainty::Disputed;
    return d.mismatch == subject.kind.value_or(mismatch);
  });
  bool isFirst = difference.holds.isFalse();
  difference.holds |= subject.matters & holds;
  if (options.describe && isFirst && difference.holds.isTrue()) {
    difference.place = subject.name();
    difference.before = was();
    difference.after = is();
  }
}

void Comparison::compare(const Val &a, const Val &b, Type type,
                         const Subject &subject) {
  if (subject.matters.isFalse())
    return;
  if (a.isScalar())
    return compareScalars(a.scalar(), b.scalar(), type, subject);
  if (a.isArray())
    return compareArrays(a.array(), b.array(), subject);
  if (a.isView())
    return compareViews(a.view(), b.view(), subject);
  SmallVector<Type> types = *registry().partsOf(type);
  for (auto [i, partType] : llvm::enumerate(types)) {
    auto name = [&] {
      if (isa<ComplexType>(type))
        return subject.name() + (i ? ", imaginary part" : ", real part");
      return subject.name() + ", part " + std::to_string(i);
    };
    if (isa<ComplexType>(type) &&
        (source().approximated || target().approximated) &&
        areCloseParts(a.parts()[i], b.parts()[i], partType)) {
      tolerated = true;
      continue;
    }
    compare(a.parts()[i], b.parts()[i], partType, subject.part(i, name));
  }
}

void Comparison::compareScalars(const Scalar &a, const Scalar &b, Type type,
                                const Subject &subject) {
  uint64_t place = mix(subject.root, subject.path) | 1;
  if (options.focus && place != *options.focus)
    return;
  auto real = dyn_cast<FloatType>(type);
  const Format *format = real ? &real.getFloatSemantics() : nullptr;
  Term addsPoison = (!a.poison) & b.poison;
  Term differs = !(a.poison | b.poison);
  if (a.undef == Undef::Wholly) {
    if (before.coversChoices())
      addsPoison = b.poison;
    differs = Term();
  }
  if (!differs.isFalse())
    differs &=
        real ? !isSame({a.bits, format}, {b.bits, format}) : a.bits != b.bits;
  if (real && differs.isTrue() && a.bits.isKnown() && b.bits.isKnown() &&
      (source().approximated || target().approximated) &&
      isClose({a.bits, format}, {b.bits, format})) {
    tolerated = true;
    return;
  }
  if ((addsPoison.isTrue() || differs.isTrue()) && subject.matters.isTrue() &&
      (differing.empty() || lastRoot != subject.root)) {
    differing.push_back({place, a, b, format});
    lastRoot = subject.root;
  }
  auto was = [&] { return describe(before, a, type); };
  auto is = [&] { return describe(after, b, type); };
  record(Mismatch::Poison, addsPoison, subject, was, is);
  record(Mismatch::Value, differs, subject, was, is);
}

Term Comparison::compareSizes(ArrayRef<Term> a, ArrayRef<Term> b,
                              const Subject &subject) {
  Term same = allEqual(a, b);
  record(
      Mismatch::Shape, !same, subject, [&] { return "sizes " + describe(a); },
      [&] { return "sizes " + describe(b); });
  return same;
}

void Comparison::compareArrays(const Array &a, const Array &b,
                               const Subject &subject) {
  Subject whole = subject;
  whole.matters &= !a.shapeIsPoison();
  record(
      Mismatch::Poison, b.shapeIsPoison(), whole,
      [&] { return "sizes " + describe(a.sizes()); }, text("poison"));
  whole.matters &= !b.shapeIsPoison();
  whole.matters &= compareSizes(a.sizes(), b.sizes(), whole);
  if (whole.matters.isFalse())
    return;

  // Two reshapings of one shape to another move their elements alike.
  if (before.isSymbolic() &&
      identical(a.unshaped().sizes(), b.unshaped().sizes()))
    return compareElements(a.unshaped(), b.unshaped(), whole);
  compareElements(a, b, whole);
}

void Comparison::compareElements(const Array &a, const Array &b,
                                 const Subject &subject) {
  uint64_t limit =
      before.isSymbolic() ? 8 : std::min(256U, options.run.fuel / 32);
  exhaustive &= forSomeIndices(before, a.sizes(), limit, [&](Indices indices) {
    auto name = [&] {
      return indices.empty()
                 ? subject.name()
                 : subject.name() + ", element " + describe(indices);
    };
    Subject element = subject.part(hashOf(indices), name);
    element.matters &= inBounds(indices, a.sizes());
    compare(a.at(indices), b.at(indices), a.elementType(), element);
  });
}

} // namespace foldfuzz::refinement
