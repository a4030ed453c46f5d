#include "lib/target/Death.h"

#include "lib/target/Doubt.h"
#include "lib/target/Trigger.h"

#include <csignal>

namespace foldfuzz {

/// What a failed `assert` checked, without its file and function, which differ
/// from build to build.
static std::string assertionIn(StringRef lastWords) {
  StringRef rest = lastWords.split("Assertion `").second;
  return rest.rsplit("' failed").first.take_front(200).str();
}

Candidate candidateOf(const Death &death) {
  bool spins = death.cause == Death::Cause::OutOfTime;
  bool isPass = death.phase == Phase::Pass;
  std::string who = isPass                         ? "the pass"
                    : death.phase == Phase::Driver ? "the driver"
                                                   : "the rule";
  std::string message = who + " crashes";
  if (!isPass && death.phase != Phase::Rule && death.phase != Phase::Driver)
    message = who + " leaves IR that cannot be read without a crash";
  else if (spins)
    message = who + (isPass ? " does not finish" : " does not return");
  // A wrapper may hide the signal.
  bool isSignal = death.cause == Death::Cause::Signal;
  if (!spins && (!isSignal || death.code))
    message += ": " + death.describe();
  if (!death.lastWords.empty())
    message += " (" + death.lastWords + ")";
  bool divides = isSignal && death.code == SIGFPE && !isPass;
  Candidate candidate(spins ? Kind::Hang : Kind::Crash, message,
                      {divides ? "division" : cause::crash});
  if (!spins)
    candidate.diagnostic = assertionIn(death.lastWords);
  // As where that verifier only complains.
  if (death.phase == Phase::Validate && !death.bystander.empty()) {
    candidate.helper = BugKey::shared(death.bystander, "verifier");
    dispute(candidate, "only the verifier of " + death.bystander +
                           " fails, on an operand that was replaced");
  }
  return candidate;
}

void explainOverread(Overread overread, Candidate &candidate) {
  if (overread == Overread::Poison) {
    candidate.message = "the folder casts #ub.poison";
  } else if (overread == Overread::OfLLVM) {
    candidate.message = "the folder casts an undef, poison or zero of llvm";
    // The same cast would take ub.poison too, unless it asks for that first.
    candidate.evidence.cause = causeOf(Trigger::Poison);
  } else {
    return;
  }
  candidate.message += FencedConstants::misreading;
}

} // namespace foldfuzz
