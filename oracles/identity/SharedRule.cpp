#include "oracles/identity/SharedRule.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/tracing/RuleSet.h"
#include "oracles/identity/CoreSearch.h"
#include "oracles/identity/PassKey.h"
#include "oracles/identity/StepBlame.h"

namespace foldfuzz {

/// Each run numbers the patterns without a name in its own way.
static bool isUnnamed(StringRef rule) { return rule.starts_with("pattern#"); }

std::optional<Finding> plainFindingOfStep(const Candidate &candidate,
                                          PlainCheck check) {
  StringRef rule = candidate.pattern;
  if (rule.empty() || candidate.stepBefore.empty())
    return std::nullopt;
  std::optional<Finding> best;
  auto rankOf = [&](const Finding &finding) {
    return std::tuple(finding.kind != candidate.kind,
                      finding.key.cause != candidate.stepCause,
                      finding.certainty);
  };
  for (Finding &plain :
       check(candidate.stepBefore, isUnnamed(rule) ? "" : rule))
    if (plain.op == candidate.op &&
        (plain.rule == rule || (isUnnamed(rule) && isUnnamed(plain.rule))) &&
        (!best || rankOf(plain) < rankOf(*best)))
      best = std::move(plain);
  return best;
}

/// What the pass of `finding` makes of `text` without the rules whose names end
/// in `rules`, or nothing if it still fails.
static std::string outputWithout(StringRef rules, StringRef text,
                                 const Finding &finding,
                                 TargetExecutor &executor) {
  RunPlan plan = planToSift(finding);
  plan.target = guiltyPassOf(finding);
  plan.keepsOutput = true;
  plan.skippedRules = rules;
  RunResult result = executor.run({text}, plan);
  blameSteps(result, executor, {text}, plan);
  return result.candidates.empty() ? result.probedIR : "";
}

std::optional<Finding> findingOfSpoilingFold(const Candidate &candidate,
                                             const Finding &named,
                                             TargetExecutor &executor) {
  if (!isFold(candidate.pattern) || candidate.stepCause != cause::declined ||
      outputWithout(candidate.pattern,
                    named.core.empty() ? named.before : named.core, named,
                    executor)
          .empty())
    return std::nullopt;
  Finding plain{.rule = candidate.pattern, .op = candidate.op};
  plain.setKey({.cause = cause::declined, .op = plain.op, .rule = plain.rule});
  return plain;
}

std::optional<Finding> plainFindingOfCore(const Finding &finding,
                                          TargetExecutor &executor,
                                          PlainCheck check) {
  if (finding.core.empty())
    return std::nullopt;
  auto runWithout = [&](StringRef rules, StringRef text) {
    return outputWithout(rules, text, finding, executor);
  };
  // The op that is folded wrongly may be one that the pass has built. And in
  // the core it may be unused, so that canonicalization only removes it.
  std::vector<std::string> texts{finding.core};
  if (std::string unfolded = runWithout("::fold", finding.core);
      !unfolded.empty())
    llvm::append_values(texts, unfolded, finding.before,
                        runWithout("::fold", finding.before));
  for (const std::string &text : texts) {
    if (text.empty())
      continue;
    for (Finding &plain : check(text, ""))
      if (!runWithout(plain.rule, finding.core).empty())
        return std::move(plain);
  }
  return std::nullopt;
}

bool canonicalizationFailsAlike(const Finding &finding,
                                TargetExecutor &executor) {
  Finding plain = finding;
  plain.target.pipeline = canonicalizePipeline;
  return llvm::is_contained(
      sift(executor, finding.core, plain, /*tryGeneric=*/false), true);
}

std::optional<Finding> plainFindingOfProgram(const Finding &finding,
                                             TargetExecutor &executor,
                                             PlainCheck check) {
  if (finding.core.empty())
    return std::nullopt;
  auto hasItsRule = [&](const Finding &plain) {
    if (!finding.pattern.empty())
      return plain.rule == finding.pattern;
    // A program's log names neither folds nor patterns without a name.
    if (plain.op != finding.op)
      return false;
    if (finding.rule == "canonicalize")
      return isFold(plain.rule) || isUnnamed(plain.rule);
    return isFold(plain.rule) && plain.kind == finding.kind &&
           canonicalizationFailsAlike(finding, executor);
  };
  for (Finding &plain : check(finding.core, "")) {
    // A wild access may crash, hang or leave invalid IR from build to build.
    bool isAlike = plain.kind == finding.kind ||
                   std::max(plain.kind, finding.kind) <= Kind::Invalid;
    if (!isAlike || !hasItsRule(plain))
      continue;
    // Known issues name the op of the core. Only the ops that are in the core
    // can tell the fault again while it is reduced.
    plain.op = finding.op;
    if (hasOpsOf(plain, finding.core))
      return std::move(plain);
  }
  return std::nullopt;
}

std::optional<BugKey> keyOfGenericPattern(const Finding &finding,
                                          MLIRContext &context) {
  if (finding.kind != Kind::Encoding || finding.pattern.empty())
    return std::nullopt;
  RuleSet rules(context);
  for (const Rule *rule : rules.patternRules())
    if (rule->name == finding.pattern && rule->op.empty())
      return BugKey{.cause = finding.key.cause,
                    .op = rule->dialect.str(),
                    .rule = rule->name};
  return std::nullopt;
}

void nameAfterRule(Finding &finding, const Finding &plain) {
  finding.pattern = plain.rule;
  finding.op = plain.op;
  finding.source = plain.source;
  finding.setKey(plain.key);
  if (plain.target.mode != Mode::OnePattern)
    finding.certainty = std::max(finding.certainty, plain.certainty);
}

} // namespace foldfuzz
