// The flags of the subcommands that run a campaign.
#pragma once

#include "fuzzers/campaign/Settings.h"
#include "fuzzers/commands/FeedbackFlag.h"
#include "fuzzers/commands/GeneratorFlags.h"
#include "fuzzers/commands/TargetFlags.h"
#include "lib/isolation/Process.h"

namespace foldfuzz {

class CampaignFlags {
public:
  /// The campaign starts from `files`, and from the seeds where they suit.
  Expected<CampaignSettings> settings(const Invocation &invocation,
                                      TestSetup &setup,
                                      std::vector<std::string> files) const;
  /// Also brings in the opt-in dialects that their rules belong to.
  void setFocuses(const Invocation &invocation, MLIRContext &context,
                  std::vector<Focus> focuses, CampaignSettings &settings) const;

  bool choseFeedback() const { return feedback.value.getNumOccurrences() > 0; }

private:
  cl::opt<std::string> time{"time", cl::value_desc("90s|10m|8h"),
                            cl::init("60s"),
                            cl::desc("How long to fuzz (default 60s)")};
  cl::opt<uint64_t> runs{"runs", cl::value_desc("N"),
                         cl::desc("Stop early, after N programs")};
  cl::opt<unsigned> jobs{"jobs", cl::value_desc("N"),
                         cl::init(availableCores()),
                         cl::desc("Programs at once (default: every core)")};
  cl::opt<uint64_t> seed{"seed", cl::value_desc("N"),
                         cl::desc("Seed of the choices (default: random)")};
  cl::opt<bool> noSeeds{"no-seeds", cl::desc("Leave out the built-in seeds")};
  cl::list<std::string> focus{
      "focus", cl::value_desc("NAME"), cl::CommaSeparated,
      cl::desc("Spend the campaign on this rule, or on all rules of this op; "
               "may repeat")};
  cl::opt<unsigned> solverShare{"solver-share", cl::value_desc("PERCENT"),
                                cl::init(100 * FuzzOptions().solverShare),
                                cl::desc("The most time that Z3 gets; 100 asks "
                                         "it about every step (default 15)")};
  GeneratorFlags generatorFlags;
  FeedbackFlag feedback;
};

} // namespace foldfuzz
