// How the checker makes a finding of a candidate: by the reruns that give it
// its key.
#include "oracles/Checker.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/target/Doubt.h"
#include "oracles/identity/CommonCause.h"
#include "oracles/identity/Evidence.h"
#include "oracles/identity/RuleKey.h"
#include "oracles/identity/SharedRule.h"

namespace foldfuzz {

/// Two assertions are two faults, unless shared code is to blame for both.
static Finding withAssertion(Finding finding) {
  std::string condition = atAssertion.str() + finding.diagnostic;
  if (finding.kind != Kind::Crash || finding.diagnostic.empty() ||
      finding.key.isShared ||
      llvm::is_contained(finding.key.conditions, condition))
    return finding;
  if (finding.formerSignature.empty())
    finding.formerSignature = finding.signature;
  BugKey key = finding.key;
  key.conditions.push_back(std::move(condition));
  finding.setKey(std::move(key));
  return finding;
}

/// Gives `candidate` and its `key` the cause that the step has alone.
static void adoptCauseAlone(Candidate &candidate, BugKey &key) {
  if (key.isShared || candidate.causeAlone.empty() ||
      candidate.causeAlone == key.cause)
    return;
  candidate.key.cause = key.cause = candidate.causeAlone;
  // These told of the other cause.
  key.through.clear();
  candidate.evidence = {};
}

/// A dead executor could not tell of the IR that it had; a rerun can.
Candidate Checker::recoverIR(Candidate candidate, const Source &source,
                             RunPlan plan) {
  if (!candidate.isDeath() || !candidate.before.empty() ||
      (candidate.op.empty() && !candidate.site.isPass))
    return candidate;
  plan.checkRefinement = false;
  plan.probe = {candidate.site.attempt};
  RunResult probed = executor.runConfirmed(source, plan);
  candidate.before = probed.probedIR;
  candidate.address = probed.address;
  for (const std::string &trait : probed.traits)
    if (mayNeed(candidate, trait))
      candidate.evidence.traits.push_back(trait);
  dispute(candidate, probed.doubt);
  if (!probed.misread.empty())
    candidate.helper = BugKey::shared(probed.misread, "reader");
  return candidate;
}

Finding Checker::identify(const Candidate &seen, const Source &source,
                          const RunPlan &plan) {
  Candidate found = recoverIR(seen, source, plan);
  return withAssertion(found.site.isPass
                           ? identifyOfPass(std::move(found), source, plan)
                           : identifyOfRule(std::move(found), source, plan));
}

Finding Checker::identifyOfRule(Candidate found, const Source &source,
                                const RunPlan &plan) {
  found.source = sources.find(found, found.address);
  BugKey former = keyByTriggers(found, executor, source, plan);
  BugKey key = former;
  adoptCauseAlone(found, key);
  found.setKey(found.helper
                   ? *found.helper
                   : keyByEvidence(found, key, executor, source, plan));
  // Earlier releases knew no evidence, no helpers and no branches of a rule.
  llvm::erase_if(former.conditions, isBranch);
  if (former != found.key)
    found.formerSignature = former.signature();
  if (plan.target.mode == Mode::OnePattern)
    found.certainty = Certainty::Disputed;
  return std::move(found);
}

std::function<std::vector<Finding>(StringRef, StringRef)>
Checker::plainCheckOn(const TargetSpec &target) {
  return [this, target](StringRef text, StringRef onlyRule) {
    return check({text}, {.target = target, .onlyRule = onlyRule.str()},
                 /*withVariants=*/true)
        .findings;
  };
}

Finding Checker::identifyOfPass(Candidate found, const Source &source,
                                const RunPlan &plan) {
  found.setKey(found.key);
  // Only the first pass can have been given bytecode.
  if (found.step == 1 && !json::isUTF8(source.text) &&
      found.standing == Standing::Whole)
    found.before = source.text;
  if (executor.targets[plan.target].seesInsidePasses())
    return identifyInPass(found);
  Finding whole =
      cores.run(found, CoreSearch::Depth::Reduce, found.site.function);
  if (trustsClaim(found)) {
    whole.formerSignature = whole.signature;
    nameAfterClaim(whole, *found.helper);
    return whole;
  }
  if (found.target.opt.empty())
    return whole;
  TargetSpec ours{.allowUnregistered = found.target.allowUnregistered};
  if (auto plain = plainFindingOfProgram(whole, executor, plainCheckOn(ours))) {
    whole.formerSignature = whole.signature;
    nameAfterRule(whole, *plain);
  } else if (std::optional<BugKey> key = keyOfGenericPattern(whole, context)) {
    whole.formerSignature = whole.signature;
    whole.setKey(std::move(*key));
  }
  return whole;
}

Finding Checker::identifyInPass(const Candidate &found) {
  // What the result alone tells was its name in earlier releases, and may be
  // that under another program.
  Candidate named = found;
  if (found.standing == Standing::Whole) {
    Finding whole =
        cores.run(found, CoreSearch::Depth::Reduce, found.site.function);
    named.formerSignature = whole.signature;
    named.core = whole.core;
  }
  auto checkPlainly = plainCheckOn(found.target.inMode(Mode::Canonicalize));
  std::optional<Finding> plain = plainFindingOfStep(named, checkPlainly);
  if (!plain && trustsClaim(named)) {
    nameAfterClaim(named, *named.helper);
    return std::move(named);
  }
  Finding finding =
      plain || named.key.isShared ? named : cores.runForStep(named);
  if (!plain)
    plain = findingOfSpoilingFold(named, finding, executor);
  if (!plain)
    plain = plainFindingOfCore(finding, executor, checkPlainly);
  if (!plain) {
    nameAfterCommonCause(
        finding, named, executor, [&](StringRef text, StringRef claim) {
          TargetSpec claims{.mode = Mode::Claims};
          claims.allowUnregistered = found.target.allowUnregistered;
          // Only our own ops can be asked.
          return found.target.opt.empty()
                     ? check({text}, claims, claim).findings
                     : std::vector<Finding>();
        });
    return finding;
  }
  if (finding.formerSignature.empty())
    finding.formerSignature = plain->formerSignature;
  nameAfterRule(finding, *plain);
  return finding;
}

void Checker::recallNameWithoutAgent(Finding &finding, const Source &source) {
  if (finding.target.mode != Mode::Canonicalize || finding.target.opt.empty() ||
      !options.findCores || !options.target.spec.isStepwise())
    return;
  RunPlan plan{.target = finding.target.inMode(Mode::Pipeline),
               .rigor = Rigor::Local,
               .checkRefinement = finding.kind == Kind::Miscompile,
               .patience = 0.1};
  plan.target.pipeline = canonicalizePipeline;
  for (const Candidate &seen : executor.run(source, plan).candidates) {
    if (!seen.function.empty() && seen.function != finding.function)
      continue;
    Candidate found = recoverIR(seen, source, plan);
    found.setKey(found.key);
    Finding whole =
        cores.run(found, CoreSearch::Depth::Reduce, found.site.function);
    // The program may hold another fault too.
    if (!whole.core.empty() && reproduce(whole.core, finding)) {
      finding.formerSignature = whole.signature;
      return;
    }
  }
}

} // namespace foldfuzz
