// What it means for values, memory and effects to refine each other.
#include "oracles/refinement/Comparison.h"

#include "lib/semantics/Attributes.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/support/IR.h"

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

bool isSameKind(const Val &a, const Val &b) {
  if (a.isScalar() && b.isScalar())
    return a.scalar().bits.width() == b.scalar().bits.width();
  if (a.isView() && b.isView())
    return a.view().elementType == b.view().elementType;
  if (a.isArray() && b.isArray())
    return a.array().elementType() == b.array().elementType();
  return a.isTuple() && b.isTuple() &&
         llvm::equal(a.parts(), b.parts(), isSameKind);
}

auto text(const char *words) {
  return [words] { return std::string(words); };
}

std::string nameOf(const Event &event) {
  if (auto callee = event.op->getAttrOfType<FlatSymbolRefAttr>("callee"))
    return "the call of " + textOf(callee);
  return textOf(event.op->getName());
}

std::string describeAddress(const Memory::Block &block, const Term &address) {
  std::string name = "the memory of " + block.name;
  const View &view = *block.view;
  if (knownCount(view.sizes, 1024)) {
    std::string element;
    forEachIndex(view.sizes, [&](Indices indices) {
      if (identical(view.addressOf(indices), address))
        element = describe(indices);
      return element.empty();
    });
    if (!element.empty())
      return view.rank() ? name + ", element " + element : name;
  }
  return name + ", at offset " + std::to_string(*address.asInt());
}

std::string describePlace(State &state, const View &view, Indices indices) {
  for (const Memory::Block &block : state.memory().blocks())
    if (block.view && identical(block.id, view.block))
      return describeAddress(block, view.addressOf(indices));
  return "newly allocated memory";
}

} // namespace

Comparison::Comparison(const RefinementQuery &query, Inputs &inputs,
                       const Options &options)
    : options(options), before(inputs, options.run),
      after(inputs, {options.run.indexWidth, options.run.unroll,
                     options.run.fuel, /*nudge=*/0, options.run.onDemand}),
      found{{Mismatch::Undefined}, {Mismatch::Shape},
            {Mismatch::Poison},    {Mismatch::Value},
            {Mismatch::Memory},    {Mismatch::Undefined, Certainty::Disputed}} {
  FunctionOpInterface function = query.before;
  ArrayRef<Type> types = function.getArgumentTypes();
  Yield was = before.call(function, makeArguments(before, types));
  if (!was || sourceIsDefined().isFalse())
    return;
  Yield is = after.call(query.after, makeArguments(after, types));

  if (is && after.isLive()) {
    Subject subject{Term::boolean(true), nullptr, std::nullopt,
                    before.memory().now(), after.memory().now()};
    for (auto [i, a, b, type] : llvm::zip(llvm::seq<size_t>(was->size()), *was,
                                          *is, function.getResultTypes())) {
      auto name = [&] { return "result " + std::to_string(i); };
      subject.name = name;
      compare(a, b, type, subject);
    }
    subject.name = nullptr;
    compareMemory(subject);
    compareEvents();
  }
  recordUndefined(found.front(), target().undefined);
  recordUndefined(found.back(), target().unspecified);
}

Term Comparison::sourceIsDefined() const {
  const Outcome &run = source();
  return !(run.undefined.holds | run.unspecified.holds | run.ignored.holds |
           run.cut.holds | Term::boolean(run.abandoned));
}

Term Comparison::isJudged() const {
  const Outcome &run = target();
  return sourceIsDefined() &
         !(run.ignored.holds | run.cut.holds | Term::boolean(run.abandoned));
}

const Difference *Comparison::firstDifference() const {
  const Difference *first = llvm::find_if(
      found, [](const Difference &d) { return d.holds.isTrue(); });
  return first != found.end() && isJudged().isTrue() ? first : nullptr;
}

const Difference *Comparison::refutation() const {
  return source().chose.isFalse() && !source().sampled ? firstDifference()
                                                       : nullptr;
}

void Comparison::recordUndefined(Difference &difference,
                                 const Condition &condition) {
  difference.holds = condition.holds;
  if (!options.describe || !condition.holds.isTrue())
    return;
  difference.place = condition.op ? textOf(condition.op->getName()) : "entry";
  difference.before = "defined";
  difference.after = std::string("undefined: ") + condition.reason;
}

void Comparison::record(Mismatch mismatch, const Term &holds,
                        const Subject &subject, function_ref<std::string()> was,
                        function_ref<std::string()> is) {
  if (holds.isFalse())
    return;
  Difference &difference = *llvm::find_if(found, [&](const Difference &d) {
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
    Subject part = subject;
    part.name = name;
    compare(a.parts()[i], b.parts()[i], partType, part);
  }
}

void Comparison::compareScalars(const Scalar &a, const Scalar &b, Type type,
                                const Subject &subject) {
  auto was = [&] { return describe(before, a, type); };
  auto is = [&] { return describe(after, b, type); };
  record(Mismatch::Poison, (!a.poison) & b.poison, subject, was, is);
  Term bothDefined = !(a.poison | b.poison);
  if (bothDefined.isFalse())
    return;

  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return record(Mismatch::Value, bothDefined & (a.bits != b.bits), subject,
                  was, is);
  Float x{a.bits, &real.getFloatSemantics()}, y{b.bits, x.format};
  Term same = isSame(x, y);
  if (same.isFalse() && a.bits.isKnown() && b.bits.isKnown() &&
      (source().approximated || target().approximated) && isClose(x, y)) {
    tolerated = true;
    return;
  }
  record(Mismatch::Value, bothDefined & !same, subject, was, is);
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
    Subject element = subject;
    element.matters &= inBounds(indices, a.sizes());
    element.name = name;
    compare(a.at(indices), b.at(indices), a.elementType(), element);
  });
}

void Comparison::compareViews(const View &a, const View &b,
                              const Subject &subject) {
  Subject whole = subject;
  whole.matters &= !a.poison;
  record(Mismatch::Poison, b.poison, whole, text("a memref"), text("poison"));
  whole.matters &= !b.poison;
  whole.matters &= compareSizes(a.sizes, b.sizes, whole);
  whole.matters &=
      before.memory().isLive(a.block, subject.beforeTime) & !isEmpty(a.sizes);
  if (whole.matters.isFalse())
    return;
  record(Mismatch::Memory, !after.memory().isLive(b.block, subject.afterTime),
         whole, text("allocated"), text("freed"));

  // A new allocation has no identity but its contents.
  Subject fresh = whole;
  fresh.matters &= Memory::isFresh(a.block);
  if (!fresh.matters.isFalse())
    compareArrays(before.memory().contents(a, subject.beforeTime),
                  after.memory().contents(b, subject.afterTime), fresh);

  // Other memory is compared as a whole, so the view need only be the same.
  // Its first element and one step along each dimension fix it.
  whole.matters &= !Memory::isFresh(a.block);
  Term zero = before.index(0);
  Terms indices(a.rank(), zero);
  auto differsAt = [&](const Term &differs) {
    auto name = [&] {
      return subject.name() + ", element " + describe(indices);
    };
    Subject element = whole;
    element.name = name;
    record(
        Mismatch::Value, differs, element,
        [&] { return describePlace(before, a, indices); },
        [&] { return describePlace(after, b, indices); });
  };
  differsAt((a.block != b.block) | (a.offset != b.offset) |
            (a.firstByte.value_or(zero) != b.firstByte.value_or(zero)));
  for (unsigned i = 0; i < a.rank(); ++i) {
    indices[i] = before.index(1);
    differsAt((a.sizes[i] != 1) & (a.strides[i] != b.strides[i]));
    indices[i] = zero;
  }
}

void Comparison::compareMemory(const Subject &subject) {
  if (!before.memory().hasChanged(subject.beforeTime) &&
      !after.memory().hasChanged(subject.afterTime))
    return;
  // A global that only one function names is in the memory of both.
  for (auto [from, to] : {std::pair(&before, &after), {&after, &before}})
    for (const Memory::Block &block : from->memory().blocks())
      if (block.storage == Memory::Storage::Visible)
        to->memory().addVisible(block);
  for (const Memory::Block &block : before.memory().blocks())
    if (block.storage == Memory::Storage::Visible)
      compareBlock(block, subject);
}

void Comparison::compareBlock(const Memory::Block &block,
                              const Subject &subject) {
  auto when = [&] { return subject.name ? ", at " + subject.name() : ""; };
  auto blockName = [&] { return "the memory of " + block.name + when(); };
  Subject whole = subject;
  whole.kind = Mismatch::Memory;
  whole.name = blockName;
  whole.matters &= before.memory().isLive(block.id, subject.beforeTime);
  record(Mismatch::Memory, !after.memory().isLive(block.id, subject.afterTime),
         whole, text("allocated"), text("freed"));

  auto compareAt = [&](const Term &address) {
    auto name = [&] { return describeAddress(block, address) + when(); };
    Subject element = whole;
    element.name = name;
    Type type = block.elementType;
    compare(before.memory().read(block.id, type, address, subject.beforeTime),
            after.memory().read(block.id, type, address, subject.afterTime),
            type, element);
  };
  if (!before.isSymbolic()) {
    exhaustive &= before.memory().forWrittenAddresses(
        block.id, subject.beforeTime, compareAt);
    exhaustive &= after.memory().forWrittenAddresses(
        block.id, subject.afterTime, compareAt);
  }
  if (before.isSymbolic() || !exhaustive)
    compareAt(before.witness(1)[0]);
}

void Comparison::compareEvents() {
  for (const Event &a : source().events) {
    for (const Event &b : target().events) {
      Term paired = a.reached & b.reached & (a.position == b.position);
      if (paired.isFalse() || !before.spend())
        continue;
      auto effect = [&] {
        return "effect " + std::to_string(*a.position.asInt());
      };
      Subject subject{paired, effect, std::nullopt, a.time, b.time};
      if (a.identity != b.identity ||
          !llvm::equal(a.contents, b.contents, isSameKind)) {
        record(
            Mismatch::Memory, paired, subject, [&] { return nameOf(a); },
            [&] { return nameOf(b); });
        continue;
      }
      for (auto [i, x, y] : llvm::enumerate(a.contents, b.contents)) {
        auto name = [&] {
          return "operand " + std::to_string(i) + " of " + nameOf(a);
        };
        subject.name = name;
        compare(x, y, a.operands[i].getType(), subject);
      }
      auto name = [&] { return nameOf(a); };
      subject.name = name;
      compareMemory(subject);
    }
  }
  auto name = text("the number of opaque ops that run");
  auto count = [](const Outcome &run) {
    return [&run] { return std::to_string(*run.numEvents.asInt()); };
  };
  record(Mismatch::Memory, source().numEvents != target().numEvents,
         {Term::boolean(true), name}, count(source()), count(target()));
}

} // namespace foldfuzz::refinement
