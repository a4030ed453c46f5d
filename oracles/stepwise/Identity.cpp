#include "oracles/stepwise/Identity.h"

#include "oracles/Crash.h"

namespace foldfuzz {

static bool isDeadly(const Finding &finding) {
  return finding.kind == Kind::Crash ||
         (finding.kind == Kind::Hang && finding.cause == plainCrash);
}

TraceReply Identity::rerun(Probe probe) {
  TraceRequest request{plan};
  probe.attempt = sighting.site.attempt;
  request.plan.probe = probe;
  request.plan.judgeMeaning = false;
  return tracer.traceSurely(source, request);
}

/// Whether the rule fails alike with `triggers` taken out of its operands.
bool Identity::failsWithout(uint8_t triggers) {
  return llvm::any_of(
      std::array{Stand::ConstantOne, Stand::Argument}, [&](Stand stand) {
        TraceReply reply = rerun({.task = Probe::Task::Replace,
                                  .triggers = triggers,
                                  .stand = stand});
        if (reply.death && isMLIRsFault(*reply.death))
          return isDeadly(sighting.finding);
        return !reply.sightings.empty() &&
               reply.sightings.back().finding.cause == sighting.finding.cause;
      });
}

/// The unusual operand that the fault needs, if there is one.
std::optional<Trigger> Identity::neededTrigger() {
  uint8_t present = sighting.site.triggers;
  StringRef cause = sighting.finding.cause;
  // A negative size may come from an operand or from a sum: one fault.
  if (cause == unparsable)
    present &= ~uint8_t(Trigger::NegativeIndex);
  bool tellsLittle = cause == plainCrash || cause == unparsable ||
                     cause.starts_with(wrongRewrite);
  if (!present || !sighting.isFatal() || !tellsLittle || failsWithout(present))
    return std::nullopt;
  std::optional<Trigger> first;
  for (Trigger trigger : allTriggers) {
    uint8_t others = present & ~uint8_t(trigger);
    if (others == present)
      continue;
    if (!others || failsWithout(others))
      return trigger;
    first = first.value_or(trigger);
  }
  return first;
}

/// The shared cause, if the fault is in code that many rules call.
std::optional<std::string> Identity::faultyHelper() {
  const Finding &seen = sighting.finding;
  // The folders of linalg's many structured ops are one generated call.
  if (StringRef(seen.rule).starts_with("linalg.") &&
      seen.cause == wrongRewrite + std::string(" through memref.cast"))
    return (sharedCause + "linalg memref.cast folder").str();

  if (!isDeadly(seen) || !StringRef(seen.rule).ends_with("::fold"))
    return std::nullopt;
  std::string kind = rerun({.task = Probe::Task::Read}).probed;
  if (kind.empty())
    return std::nullopt;
  return (sharedCause + kind + " reader").str();
}

Finding Identity::establish() {
  Finding finding = sighting.finding;
  if (std::optional<Trigger> trigger = neededTrigger())
    finding.cause = nameOf(*trigger);
  if (plan.driver.mode == Mode::OnePattern)
    finding.certainty = Certainty::Disputed;
  // Unnamed patterns cannot be told to be one function. But it is rare to fail
  // after a change, and several of one dialect that do are one helper.
  sign(finding, sighting.site.ruleIsGeneric ||
                    (finding.cause == changedAndDeclined &&
                     StringRef(finding.rule).starts_with("pattern#")));
  if (std::optional<std::string> helper = faultyHelper()) {
    finding.formerSignature = finding.signature;
    finding.cause = *helper;
    sign(finding);
  }
  return finding;
}

void Identity::recoverBefore(Finding &finding) {
  if (isDeadly(sighting.finding) && !sighting.finding.op.empty())
    finding.before = rerun({.task = Probe::Task::Print}).probed;
}

} // namespace foldfuzz
