// What a campaign shows while it runs.
#pragma once

#include "fuzzers/campaign/Manager.h"
#include "lib/support/Stopwatch.h"

namespace foldfuzz {

/// One line that is kept up to date on a terminal; elsewhere, plain lines at
/// growing intervals.
class StatusLine : public CampaignListener {
public:
  explicit StatusLine(raw_ostream &os = llvm::outs()) : os(os) {}
  ~StatusLine() override { clear(); }

  void onProgress(const Snapshot &snapshot) override;
  void onNewFinding(const Finding &finding, double seconds) override;
  void onWarning(const Twine &warning) override;
  void clear();

private:
  raw_ostream &os;
  bool showing = false;
  Stopwatch sincePlainLine;
};

} // namespace foldfuzz
