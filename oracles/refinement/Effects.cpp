// What it means for the effects of a run, and for its end, to refine others.
#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Comparison.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::refinement {
namespace {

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

std::string nameOf(const Event &event) {
  if (auto callee = event.op->getAttrOfType<FlatSymbolRefAttr>("callee"))
    return "the call of " + textOf(callee);
  return textOf(event.op->getName());
}

/// The part of the stack object `is` that stands for `was`. It may have grown,
/// since no defined callee looks past the old end.
View cutTo(const View &was, View is) {
  is.sizes[0] = umin(is.sizes[0], was.sizes[0]);
  return is;
}

/// In concrete runs: whether `b` may be `a` at another position.
bool mayStandFor(const Event &a, const Event &b) {
  auto refines = [](const Val &x, const Val &y) {
    return !x.isScalar() || x.scalar().poison.isTrue() || isPlainlySame(x, y);
  };
  return a.identity == b.identity &&
         llvm::equal(a.contents, b.contents, refines);
}

} // namespace

/// Whoever knows an op may drop, add or move it.
void Comparison::requireSameUnregistered() {
  auto unregistered = [](const Behaviour &run) {
    return llvm::make_filter_range(run.events, [](const Event &event) {
      return !event.op->isRegistered();
    });
  };
  for (auto [a, b] :
       llvm::zip_longest(llvm::make_pointer_range(unregistered(source())),
                         llvm::make_pointer_range(unregistered(target())))) {
    // A run that ends early has not dropped the rest.
    if (!b && !after.isLive())
      return;
    if (!a || !b || (*a)->identity != (*b)->identity ||
        !identical((*a)->position, (*b)->position))
      return after.abandon((a ? *a : *b)->op->getName().getStringRef());
  }
}

void Comparison::compareEvents() {
  bool coversOrders = before.coversChoices() && !before.isSymbolic();
  for (const Event &a : source().events) {
    if (coversOrders && a.isShuffled &&
        llvm::any_of(target().events,
                     [&](const Event &b) { return mayStandFor(a, b); }))
      continue;
    // In a concrete run they are in order.
    ArrayRef<Event> others = target().events;
    if (!before.isSymbolic()) {
      auto [first, last] = std::ranges::equal_range(
          others, *a.position.asInt(), {},
          [](const Event &b) { return *b.position.asInt(); });
      others = ArrayRef(first, last);
    }
    for (const Event &b : others) {
      Term paired = a.position == b.position;
      if (!paired.isFalse())
        paired &= a.reached & b.reached;
      if (!paired.isFalse() && before.spend())
        compareEvent(a, b, paired);
    }
  }
}

void Comparison::compareEvent(const Event &a, const Event &b,
                              const Term &paired) {
  auto effect = [&] { return "effect " + std::to_string(*a.position.asInt()); };
  Subject subject{paired, effect, std::nullopt, a.time, b.time};
  subject.root = scramble(hashOf(a.position) + 1);
  if (a.identity != b.identity ||
      !llvm::equal(a.contents, b.contents, isSameKind))
    return record(
        Mismatch::Memory, paired, subject, [&] { return nameOf(a); },
        [&] { return nameOf(b); });

  size_t numKept = exposed.size();
  llvm::SaveAndRestore restore(isKeeping, true);
  for (auto [i, x, y] : llvm::enumerate(a.contents, b.contents)) {
    bool isOperand = i < a.operands.size();
    auto name = [&] {
      return isOperand ? "operand " + std::to_string(i) + " of " + nameOf(a)
                       : "an object that is given to " + nameOf(a);
    };
    if (isOperand)
      compare(x, y, a.operands[i].getType(), subject.part(i, name));
    else
      compareViews(x.view(), cutTo(x.view(), y.view()), subject.part(i, name));
  }
  // What an iteration sees depends on which others have run.
  if (!a.seesMemory || (a.isShuffled && before.coversChoices()))
    return;
  auto name = [&] { return nameOf(a); };
  compareMemory(subject.part(a.contents.size(), name));
  compareKept(subject.part(a.contents.size(), name), numKept);
}

void Comparison::compareEndings() {
  const Behaviour &was = source(), &is = target();
  auto ending = [](const Behaviour &run) {
    return [&run] {
      for (const Condition *end : {&run.aborted, &run.failed})
        if (end->holds.isTrue())
          return "at " + textOf(end->op->getName()) + ", where " + end->reason;
      return std::string("normal");
    };
  };
  // A constraint that fails may abort at any time, or never.
  Term mayAbort = was.aborted.holds | was.failed.holds;
  auto end = text("the end of the run");
  record(Mismatch::Memory,
         (was.aborted.holds & !is.aborted.holds) |
             ((is.aborted.holds | is.failed.holds) & !mayAbort),
         {Term::boolean(true), end}, ending(was), ending(is));

  auto name = text("the number of opaque ops that run");
  auto count = [](const Behaviour &run) {
    return [&run] { return std::to_string(*run.numEvents.asInt()); };
  };
  record(Mismatch::Memory,
         ite(was.failed.holds & is.aborted.holds,
             ult(was.numEvents, is.numEvents), was.numEvents != is.numEvents),
         {Term::boolean(true), name}, count(was), count(is));
}

} // namespace foldfuzz::refinement
