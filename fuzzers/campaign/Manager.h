// The campaign loop: runs the workers, and is the only one to store findings.
#pragma once

#include "fuzzers/campaign/Settings.h"
#include "lib/store/Campaign.h"

#include <set>

namespace foldfuzz {

/// Where a campaign stands.
struct Snapshot {
  const Stats &run;
  size_t corpus;
  size_t findings;
  /// Findings that wait to be reduced.
  size_t waiting;
  bool fuzzing;
};

class CampaignListener {
public:
  virtual ~CampaignListener() = default;
  /// Called about twice a second.
  virtual void onProgress(const Snapshot &) {}
  /// The folder had no such finding, or had it only as disputed.
  virtual void onNewFinding(const Finding &, double /*seconds*/) {}
  virtual void onWarning(const Twine &warning) { printWarning(warning); }
};

struct CampaignResult {
  /// Of this run alone.
  Stats stats;
  /// The signatures that this run hit.
  std::set<std::string> hit;
  size_t unreduced = 0;
  /// Why foldfuzz itself could not go on, if it could not.
  std::string failure;
};

/// Fuzzes until the time or the runs are used up, or `stop` is set. An error
/// means that the folder could not be written.
Expected<CampaignResult> runCampaign(MLIRContext &context, Campaign &campaign,
                                     const CampaignSettings &settings,
                                     const std::atomic<bool> &stop,
                                     CampaignListener &listener);

} // namespace foldfuzz
