#include "fuzzers/campaign/FuzzRun.h"

#include "lib/edit/Symbols.h"
#include "lib/support/IR.h"
#include "oracles/identity/PassKey.h"

namespace foldfuzz {

/// RunPlan::economy for the steps in focus.
constexpr unsigned focusedEconomy = 10;

/// The function of `step` before it, with the symbols that it needs. Empty if
/// `mustShrink` and that is all of the module.
static std::string isolateFunction(const Step &step, bool mustShrink) {
  Block *body = ModuleOp(step.before).getBody();
  Operation *outermost = body->findAncestorOpInBlock(*step.root);
  if (!outermost->hasTrait<OpTrait::IsIsolatedFromAbove>())
    return "";
  OwningOpRef<ModuleOp> module = cloneWithSymbols(outermost);
  bool shrinks =
      module->getBody()->getOperations().size() < body->getOperations().size();
  return shrinks || !mustShrink ? printIR(*module) : "";
}

void FuzzExecutor::Run::flush() {
  for (Candidate &candidate : result.candidates) {
    // The result of the pass will tell, unless only the slice shows it.
    bool isTentative = candidate.standing == Standing::Tentative;
    if (isTentative && candidate.slice.empty() && candidate.kind != Kind::Hang)
      continue;
    // In focus or in a pass the function was judged too, and was not refuted.
    owner.record.fitToKeep &= (owner.record.focus.isRunning() || isTentative) &&
                              !candidate.slice.empty();
    // Or else the most frequent fault of a pass would stand for all.
    if (plan.tracesPasses && candidate.kind == Kind::Miscompile &&
        !isFold(candidate.pattern))
      addTraits(candidate, judged);
    // A cycle or a broken result may be blamed on any rule that took part.
    bool isOfWholeRun = (candidate.kind == Kind::Hang || hasEnded) &&
                        owner.record.focus.hasFired();
    // The step alone would not show that a rule in focus leads to it.
    if (owner.focus && !owner.record.focus.isRunning())
      candidate.slice.clear();
    if ((!isOfWholeRun && !owner.isOfInterest()) ||
        !owner.wantsConfirming(candidate))
      continue;
    send(encode(Message{std::move(candidate)}));
    sentCandidate = true;
  }
  result.candidates.clear();
}

OracleResult FuzzExecutor::Run::askOracles(const Rewrite &rewrite) {
  judged = rewrite.before;
  OracleResult answer =
      owner.focus ? askInFocus(rewrite) : owner.oracles.ask(rewrite, *this);
  if (!rewrite.step)
    return answer;
  const Step &step = *rewrite.step;
  if ((!step.root && step.rule.sort != Rule::Sort::Pass) || step.declined)
    return answer;
  rewritten = true;
  Counters::RuleEntry &entry = owner.counters.rules[step.rule.id];
  if (!entry.fired)
    entry.key.assign(step.rule.key);
  // That helper works only on ops without results.
  entry.hasOwnCode |=
      step.rule.absorbedByHelper.empty() || step.root->getNumResults() > 0;
  ++entry.fired;
  bool isAside = plan.tracesPasses &&
                 (step.rule.sort == Rule::Sort::Fold ||
                  owner.borrowedPatterns.contains(step.rule.debugName));
  hasOwnStep |= !isAside && step.rule.sort != Rule::Sort::Driver;
  if (answer.verdict != Verdict::Failed && wantsFeatures && !owner.focus &&
      !isAside)
    features.noteStep(step);
  return answer;
}

OracleResult FuzzExecutor::Run::askInFocus(const Rewrite &rewrite) {
  const Step &step = *rewrite.step;
  FocusRecord &record = owner.record.focus;
  owner.focus->noteReturn(step);
  bool isFirst = record.isRunning() && !record.hasFired();
  plan.checkRefinement = owner.isOfInterest();
  plan.economy = record.isRunning() ? focusedEconomy : RunPlan().economy;
  OracleResult answer = owner.oracles.ask(rewrite, *this);
  owner.focus->noteStep(step, answer.verdict);
  if (!record.isRunning() || !step.root || owner.options.isGuided())
    return answer;
  // A test of many functions is a poor parent, and each of them a good one.
  if (owner.isGiven)
    if (std::string alone = isolateFunction(step, true); !alone.empty())
      send(encode(Message{.seed = alone}));
  if (isFirst && rewritten &&
      owner.shared.isNovel(owner.record.features.list()))
    owner.shortcut = isolateFunction(step, false);
  return answer;
}

/// A crash costs as much as several programs, so a known one is mostly not
/// run into again.
bool FuzzExecutor::Run::onAttempt(const Rule &rule, Operation *op,
                                  const TraceSite &site) {
  if (owner.focus)
    owner.focus->noteAttempt(rule, op);
  if (!site.triggers || !owner.isQuick ||
      !owner.shared.knownCrashes.find(
          crashKey(rule.op, rule.name, site.triggers)) ||
      random.chance(3))
    return true;
  owner.record.fitToKeep = false;
  result.verdict = Verdict::Failed;
  return false;
}

void FuzzExecutor::Run::onMatchFailure(
    const Rule &rule, function_ref<void(Diagnostic &)> reason) {
  if (owner.focus ? owner.record.focus.isRunning() : wantsFeatures)
    features.noteMatchFailure(rule, reason, context);
}

} // namespace foldfuzz
