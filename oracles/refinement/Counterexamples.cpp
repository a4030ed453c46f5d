// From a failing input to one that a person can check by eye.
#include "oracles/refinement/Counterexamples.h"

#include "lib/semantics/Attributes.h"
#include "lib/semantics/Shapes.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Confirmation.h"
#include "oracles/refinement/Hoisting.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz::refinement {
namespace {

using Role = Unknown::Role;

/// Remembers the answers of other inputs, so that they can be edited.
class EditableInputs : public Inputs {
public:
  struct Answer {
    Unknown unknown;
    APInt value;
  };

  explicit EditableInputs(Inputs &original) : original(&original) {}

  Term get(const Unknown &unknown, Indices at) override {
    auto [entry, isNew] = answers.try_emplace(mix(unknown.hash(), hashOf(at)));
    if (isNew) {
      bool ask = original && unknown.role != Role::Poison;
      entry->second = {unknown, ask || (original && keepsPoison)
                                    ? original->get(unknown, at).value()
                                    : APInt(unknown.width, 0)};
    }
    return Term(entry->second.value);
  }

  /// What has not been asked yet does not matter, and reads as zero from now.
  void close() { original = nullptr; }

  llvm::MapVector<uint64_t, Answer> answers;
  bool keepsPoison = true;

private:
  Inputs *original;
};

/// Values to try in place of an answer, simplest first.
SmallVector<APInt> simplerThan(const EditableInputs::Answer &answer) {
  const APInt &value = answer.value;
  SmallVector<APInt> simpler;
  auto offer = [&](const APInt &candidate) {
    if (!llvm::is_contained(simpler, candidate))
      simpler.push_back(candidate);
  };
  Term term(value);
  if (const Format *format = answer.unknown.format) {
    Float real{term, format};
    for (double number : {0.0, 1.0, 2.0, -1.0})
      offer(real.like(number).bits.value());
    offer(roundToIntegral(real, RoundingMode::TowardZero).bits.value());
  } else {
    Role role = answer.unknown.role;
    for (int64_t number : {0, 1, 2, -1})
      if (term.like(number).value().abs().ule(value.abs()) &&
          (number > 0 || role != Role::Vscale) &&
          (number >= 0 || value.isNegative()))
        offer(term.like(number).value());
    // Halve the distance to zero, and then ever less of it.
    for (unsigned shift = 1; shift < value.getSignificantBits(); shift *= 2)
      if (APInt step = value.ashr(shift); !step.isZero())
        offer(value - step);
    if (value.sgt(2))
      offer(value - 1);
  }
  simpler.erase(llvm::find(simpler, value), simpler.end());
  return simpler;
}

/// Only accepts inputs that show the same kind of difference.
class Shrinker {
public:
  Shrinker(const RefinementQuery &query, EditableInputs &inputs,
           const RunOptions &options, Confirmed &best)
      : query(query), inputs(inputs), options(options), best(best) {}

  void run() {
    attempt([](EditableInputs &) {});
    attempt([](EditableInputs &edited) {
      edited.keepsPoison = false;
      for (auto &[key, answer] : edited.answers)
        if (answer.unknown.role == Role::Poison)
          answer.value = 0;
    });
    for (bool progress = true; progress && attempts > 0;) {
      progress = false;
      for (size_t i = 0; i < inputs.answers.size() && attempts > 0; ++i)
        progress |=
            shrink(i, /*withEquals=*/true) || shrink(i, /*withEquals=*/false);
    }
  }

private:
  /// Sizes and indices that must agree can only shrink together.
  bool shrink(size_t i, bool withEquals) {
    EditableInputs::Answer old = (inputs.answers.begin() + i)->second;
    auto isExtent = [](const EditableInputs::Answer &answer) {
      return answer.unknown.role == Role::Size ||
             answer.unknown.role == Role::Index;
    };
    if (withEquals && !isExtent(old))
      return false;
    return llvm::any_of(simplerThan(old), [&](const APInt &value) {
      return attempt([&](EditableInputs &edited) {
        (edited.answers.begin() + i)->second.value = value;
        for (auto &[key, other] : edited.answers)
          if (withEquals && isExtent(other) && other.value == old.value)
            other.value = value;
      });
    });
  }

  bool attempt(function_ref<void(EditableInputs &)> edit) {
    if (attempts-- <= 0)
      return false;
    EditableInputs edited = inputs;
    edit(edited);
    Comparison comparison(query, edited, {options});
    uint64_t steps = comparison.source().steps + comparison.target().steps;
    std::optional<Confirmed> found =
        confirm(query, comparison, edited, options, steps);
    // A run that uses up its fuel costs as much as very many others.
    if (comparison.source().outOfFuel || comparison.target().outOfFuel)
      attempts -= 50;
    attempts -= int(steps / 4000);
    if (!found || found->difference.mismatch != best.difference.mismatch ||
        found->difference.certainty != best.difference.certainty)
      return false;
    best = *found;
    inputs = edited;
    return true;
  }

  const RefinementQuery &query;
  EditableInputs &inputs;
  RunOptions options;
  Confirmed &best;
  int attempts = 1500;
};

std::optional<BugKey> trustedClaim(const Difference &difference,
                                   const Comparison &seen,
                                   const RefinementQuery &query) {
  const Behaviour &run = seen.target();
  if (difference.mismatch != Mismatch::Undefined)
    return std::nullopt;
  return claimBehind(run.undefined.op ? run.undefined : run.unspecified, query);
}

std::string headline(const Difference &difference, const Comparison &seen) {
  if (seen.target().diverges.holds.isTrue())
    return "the rewrite never ends";
  switch (difference.mismatch) {
  case Mismatch::Undefined:
    return difference.certainty == Certainty::Definite ||
                   seen.target().undefined.holds.isTrue()
               ? "the rewrite adds undefined behaviour"
               : "the rewrite adds a case that MLIR leaves open";
  case Mismatch::Shape:
    return "the rewrite changes a shape";
  case Mismatch::Poison:
    return "the rewrite adds poison";
  case Mismatch::Memory:
    return "the rewrite changes memory or other effects";
  default:
    return "the rewrite changes a value";
  }
}

} // namespace

void describeArguments(const RefinementQuery &query, Inputs &inputs,
                       const RunOptions &options, Counterexample &example,
                       SmallVectorImpl<std::string> &notes) {
  State state(inputs, options);
  ArrayRef<Type> types = FunctionOpInterface(query.before).getArgumentTypes();
  Vals arguments = makeArguments(state, types);
  for (auto [i, value, type] : llvm::enumerate(arguments, types)) {
    Counterexample::Argument argument{"%arg" + llvm::utostr(i), textOf(type),
                                      describe(state, value, type)};
    if (value.isView() || value.isArray())
      argument.isEmpty =
          llvm::any_of(value.isView() ? ArrayRef<Term>(value.view().sizes)
                                      : value.array().sizes(),
                       std::mem_fn(&Term::isFalse));
    auto memref = dyn_cast<MemRefType>(type);
    bool isPlain =
        !value.isView() || (memref && memref.getLayout().isIdentity());
    for (unsigned earlier = 0; value.isView() && earlier < i; ++earlier) {
      if (arguments[earlier].isView() &&
          identical(arguments[earlier].view().block, value.view().block)) {
        const View &view = value.view();
        int64_t shift =
            *(view.start() - arguments[earlier].view().start()).asInt();
        std::string note = argument.name +
                           " is a view of the same memory as %arg" +
                           llvm::utostr(earlier);
        bool countsBytes =
            (view.ofBytes | arguments[earlier].view().ofBytes).isTrue();
        if (shift)
          note += llvm::formatv(", {0} {1}{2} {3}", std::abs(shift),
                                countsBytes ? "byte" : "element",
                                std::abs(shift) == 1 ? "" : "s",
                                shift > 0 ? "later" : "earlier");
        notes.push_back(note);
        isPlain = false;
        break;
      }
    }
    if (Attribute constant = attributeOf(state, value, type);
        constant && isPlain)
      argument.attribute = textOf(constant);
    example.arguments.push_back(std::move(argument));
  }
}

namespace {

void explain(const RefinementQuery &query, Inputs &original,
             const RunOptions &options, Confirmed best,
             RefinementResult &result) {
  EditableInputs inputs(original);
  Shrinker(query, inputs, options, best).run();
  best.options.describe = true;
  Comparison comparison(query, inputs, best.options);
  const Difference *difference = comparison.firstDifference();
  // Describing takes fuel too, so it can end a run that only just had enough.
  if (!difference)
    difference = &best.difference;
  result.trustedClaim = trustedClaim(*difference, comparison, query);
  result.note = headline(*difference, comparison);

  SmallVector<std::string> notes;
  if (options.indexWidth != 64)
    notes.push_back("index has " + llvm::utostr(options.indexWidth) + " bits");
  if (llvm::any_of(comparison.source().events, std::mem_fn(&Event::seesMemory)))
    notes.push_back("it may depend on what opaque ops return");
  if ((comparison.source().halted & !comparison.source().aborted.holds)
          .isTrue())
    notes.push_back("a call never returns");
  bool chose = false;
  for (auto &[key, answer] : inputs.answers) {
    if (answer.unknown.role == Role::Vscale)
      notes.push_back("vscale is " + llvm::toString(answer.value, 10, false));
    chose |= answer.unknown.role == Role::Choice && !answer.value.isZero();
  }
  if (chose && comparison.target().chose.isTrue())
    notes.push_back(std::string("the rewritten function is free to choose ") +
                    comparison.target().choice);
  Counterexample example{
      {}, difference->place, difference->before, difference->after};
  inputs.close();
  describeArguments(query, inputs, options, example, notes);
  example.note = llvm::join(notes, "; ");
  if (difference->mismatch == Mismatch::Undefined)
    result.note += ": " + example.place + " is " + example.after;
  else
    result.note += ": " + example.place + " was " + example.before +
                   " and is " + example.after;
  result.counterexample = std::move(example);
  result.inputs = std::make_shared<EditableInputs>(std::move(inputs));
}

} // namespace

std::optional<RefinementResult> refute(const RefinementQuery &query,
                                       const Comparison &seen, Inputs &inputs,
                                       const RunOptions &options) {
  uint64_t steps = 0;
  std::optional<Confirmed> found = confirm(query, seen, inputs, options, steps);
  if (!found)
    return std::nullopt;
  const Difference &difference = found->difference;
  RefinementResult result{Verdict::Refuted, headline(difference, seen),
                          difference.mismatch, difference.certainty};
  result.trustedClaim = trustedClaim(difference, seen, query);
  if (query.explain)
    explain(query, inputs, options, *found, result);
  if (query.isOfPass) {
    State state(result.inputs ? *result.inputs : inputs, options);
    result.hasOverlap =
        shareBlock(
            makeArguments(state,
                          FunctionOpInterface(query.before).getArgumentTypes()))
            .isTrue();
  }
  return result;
}

} // namespace foldfuzz::refinement
