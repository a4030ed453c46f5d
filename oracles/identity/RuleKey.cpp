#include "oracles/identity/RuleKey.h"

#include "lib/semantics/Registry.h"
#include "lib/tracing/Traits.h"
#include "oracles/identity/Evidence.h"

#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace foldfuzz {

/// The operands of `producer`, and what the structs and arrays among them were
/// put together from: a folder follows such a chain to any depth.
static SetVector<Value> sourcesOf(Operation *producer) {
  SetVector<Value> sources(llvm::from_range, producer->getOperands());
  for (size_t i = 0; i < sources.size(); ++i) {
    Type type = sources[i].getType();
    if (Operation *earlier = sources[i].getDefiningOp();
        earlier && !isa<ComplexType>(type) &&
        semantics::registry().partsOf(type))
      sources.insert_range(earlier->getOperands());
  }
  return sources;
}

/// A folder is often many folds, one for each op that it sees through. Gives
/// the op that this step saw through, if there is just one.
static StringRef opSeenThrough(const Step &step) {
  if (step.rule.sort != Rule::Sort::Fold || !step.root)
    return {};
  SmallVector<Value> used;
  for (auto [was, now] : step.change.uses)
    used.push_back(step.shadow.twin(now->get()));
  for (Operation *op : step.change.after)
    for (Value operand : op->getOperands())
      used.push_back(step.shadow.twin(operand));
  SmallVector<Operation *> seen;
  for (Value operand : step.root->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    if (producer && !llvm::is_contained(used, operand) &&
        llvm::any_of(sourcesOf(producer), [&](Value source) {
          return llvm::is_contained(used, source) &&
                 !llvm::is_contained(step.root->getOperands(), source);
        }))
      seen.push_back(producer);
  }
  // In a + (b - a), the fold does not care what made a.
  for (Operation *producer : seen)
    if (llvm::none_of(producer->getUsers(), [&](Operation *user) {
          return llvm::is_contained(seen, user);
        }))
      return producer->getName().getStringRef();
  return {};
}

/// Whether the step looked through what its rule leaves to a helper. `seen` is
/// empty where the op already had the source of that one as an operand.
static bool isHelpersWork(const Step &step, StringRef seen) {
  StringRef absorbed = step.rule.absorbedByHelper;
  if (absorbed.empty() || !seen.empty())
    return !absorbed.empty() && seen == absorbed;
  return llvm::any_of(step.root->getOperands(), [&](Value operand) {
    Operation *producer = operand.getDefiningOp();
    return producer && producer->getName().getStringRef() == absorbed;
  });
}

void narrowKey(Candidate &candidate, const Step &step) {
  BugKey &key = candidate.key;
  StringRef seen = key.cause == cause::wrong ? opSeenThrough(step) : "";
  if (!seen.empty())
    key.through.push_back(seen.str());
  // A flag such as `unsigned` mostly takes a path of its own through a rule.
  if (candidate.kind == Kind::Miscompile && step.root)
    if (auto properties = dyn_cast_if_present<DictionaryAttr>(
            step.root->getPropertiesAsAttribute()))
      for (NamedAttribute property : properties)
        if (isa<UnitAttr>(property.getValue()))
          key.conditions.push_back("with " + property.getName().str());
  if (key.cause == cause::wrong && step.root && key.conditions.empty() &&
      isHelpersWork(step, seen))
    candidate.helper =
        BugKey::shared(step.root->getName().getDialectNamespace(),
                       step.rule.absorbedByHelper + " folder");
  // A constant op that knows its own type was built with another. The dialect
  // does that, for all its folders.
  if (candidate.kind == Kind::Invalid && key.cause == cause::wrong)
    if (Operation *constant = misfitConstantOf(step);
        isa_and_present<InferTypeOpInterface>(constant))
      candidate.helper =
          BugKey::shared(constant->getName().getStringRef(), "materializer");
}

BugKey keyByTriggers(const Candidate &candidate, TargetExecutor &executor,
                     const Source &source, RunPlan plan) {
  const BugKey &key = candidate.key;
  plan.checkRefinement = false;
  // A probe only asks whether a known spin is still there.
  plan.patience = 0.25;
  auto failsWithout = [&](unsigned triggers) {
    for (Substitute with : {Substitute::ConstantOne, Substitute::Argument}) {
      plan.probe = {candidate.site.attempt, triggers, with};
      TargetExecutor::Reply reply = executor.runConfirmed(source, plan);
      if (reply.death && isTargetsFault(*reply.death)
              ? candidate.isDeath()
              : !reply.candidates.empty() && reply.candidates.back().key == key)
        return true;
    }
    return false;
  };

  unsigned present = candidate.site.triggers;
  // A negative size may come from an operand or from a sum: one fault.
  if (key.cause == cause::reparse)
    present &= ~unsigned(Trigger::NegativeIndex);
  bool tellsLittle = llvm::is_contained<StringRef>(
      {cause::crash, cause::reparse, cause::wrong}, key.cause);
  if (!present || !candidate.isFatal() || !tellsLittle || failsWithout(present))
    return key;
  auto suspects = llvm::filter_to_vector(
      allTriggers, [&](Trigger each) { return present & unsigned(each); });
  const Trigger *needed = llvm::find_if(suspects, [&](Trigger each) {
    return suspects.size() == 1 || failsWithout(present & ~unsigned(each));
  });
  return {.cause = causeOf(needed == suspects.end() ? suspects[0] : *needed),
          .op = key.op,
          .rule = key.rule};
}

namespace {

/// Runs the guilty step again, with less that is unusual about it.
class Ablation {
public:
  Ablation(const Candidate &candidate, TargetExecutor &executor,
           const Source &source, RunPlan plan)
      : evidence(candidate.evidence), candidate(candidate), executor(executor),
        source(source), plan(std::move(plan)) {
    this->plan.onlyRule = candidate.rule;
    this->plan.checkRefinement = candidate.kind == Kind::Miscompile ||
                                 candidate.key.cause == cause::wrong;
    this->plan.patience = 0.25;
  }

  /// If not, the trait stays away in later runs.
  bool needs(const std::string &trait) {
    plan.probe = {.attempt = candidate.site.attempt, .without = removed};
    plan.probe->without.push_back(trait);
    // There are many terms, and the solver is slow on them.
    plan.useSolver = !isTerm(trait);
    TargetExecutor::Reply reply = executor.runConfirmed(source, plan);
    if (!reply.candidates.empty()) {
      evidence = reply.candidates.back().evidence;
    } else if (!reply.death || !isTargetsFault(*reply.death)) {
      // Where the step was not judged, nothing is known.
      return !reply.death &&
             (candidate.isFatal() || reply.verdict != Verdict::Unsupported);
    } else if (isTerm(trait)) {
      return true;
    }
    removed.push_back(trait);
    return false;
  }

  /// Of the plainest step that has failed.
  StepEvidence evidence;

private:
  const Candidate &candidate;
  TargetExecutor &executor;
  const Source &source;
  RunPlan plan;
  std::vector<std::string> removed;
};

} // namespace

/// For a fault that needs an unusual operand.
static BugKey refineTrigger(const Candidate &candidate, BugKey key,
                            Ablation &ablation) {
  // One check of the sign then mends both.
  if (key.cause == causeOf(Trigger::DynamicMarker) &&
      !ablation.needs(trait::marker))
    key.cause = causeOf(Trigger::NegativeIndex);
  // A folder that takes poison for a number crashes on the fenced one.
  if (key.cause == causeOf(Trigger::Poison) &&
      candidate.kind == Kind::Invalid && isFold(key.rule))
    key.conditions.emplace_back("that is not read");
  return key;
}

BugKey keyByEvidence(const Candidate &candidate, BugKey key,
                     TargetExecutor &executor, const Source &source,
                     RunPlan plan) {
  if (key.isShared)
    return key;
  Ablation ablation(candidate, executor, source, std::move(plan));
  if (key.cause != candidate.key.cause)
    return refineTrigger(candidate, std::move(key), ablation);
  if (llvm::is_contained(candidate.evidence.traits, trait::misfit) &&
      ablation.needs(trait::misfit))
    return BugKey::shared("constant", "width");
  if (!candidate.evidence.cause.empty())
    return {.cause = candidate.evidence.cause, .op = key.op, .rule = key.rule};

  // These are the flags that the op merely has.
  llvm::erase_if(key.conditions, [&](StringRef each) {
    return each.consume_front("with ") &&
           llvm::is_contained(candidate.evidence.traits, each);
  });
  std::string needed;
  for (const std::string &trait : candidate.evidence.traits)
    if (trait != trait::misfit && (needed.empty() || isTerm(trait)) &&
        ablation.needs(trait) && !isTerm(trait))
      needed = trait;

  const StepEvidence &evidence = ablation.evidence;
  if (!evidence.manner.empty())
    key.conditions.push_back(evidence.manner);
  // With a trait to name it, it does not matter that one branch builds many
  // ops.
  if (!needed.empty())
    key.conditions.push_back("with " + needed);
  else if (!evidence.product.empty())
    key.conditions.push_back(evidence.product);
  return key;
}

} // namespace foldfuzz
