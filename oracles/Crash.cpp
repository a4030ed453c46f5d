#include "oracles/Crash.h"

#include <csignal>

namespace foldfuzz {

bool isMLIRsFault(const Death &death) {
  // A kill comes from outside: from a person, or a kernel short of memory.
  if (death.cause == Death::Cause::Signal && death.code == SIGKILL)
    return false;
  if (death.phase == Phase::Validate)
    return death.cause != Death::Cause::OutOfTime;
  return death.phase == Phase::Rule || death.phase == Phase::Driver;
}

Sighting sightingOf(const Death &death) {
  Finding finding{.kind = Kind::Crash,
                  .rule = death.rule,
                  .op = death.op,
                  .cause = plainCrash,
                  .step = death.site.step};
  bool spins = death.cause == Death::Cause::OutOfTime;
  if (spins)
    finding.kind = Kind::Hang;
  if (death.cause == Death::Cause::Signal && death.code == SIGFPE)
    finding.cause = "division";

  switch (death.phase) {
  case Phase::Rule:
    finding.message = spins ? "the rule does not return"
                            : "the rule crashes: " + death.describe();
    break;
  case Phase::Driver:
    finding.message = spins ? "the driver does not return"
                            : "the driver crashes: " + death.describe();
    break;
  default:
    finding.message =
        "the rule leaves IR that cannot be read without a crash: " +
        death.describe();
  }
  if (!death.lastWords.empty())
    finding.message += " (" + death.lastWords + ")";
  return {std::move(finding), death.site};
}

} // namespace foldfuzz
