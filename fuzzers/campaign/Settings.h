// What a campaign is asked to do.
#pragma once

#include "fuzzers/campaign/FuzzExecutor.h"

namespace foldfuzz {

struct CampaignSettings {
  FuzzOptions fuzz;
  double seconds = 60;
  /// Stop after this many programs, if it is not zero.
  uint64_t runs = 0;
  unsigned jobs = 1;
  uint64_t seed = 0;
  /// Files of programs to start from, beside the campaign's own corpus.
  std::vector<std::string> startingFiles;
  /// A folder through which campaigns exchange corpus entries, if not empty.
  std::string shareFolder;
  /// A folder that gets one program in every few hundred, if not empty.
  std::string sampleFolder;
  /// After the time is up, reduce the findings that are still waiting.
  bool finishReductions = true;
  /// How it was asked for, as RunSetup records that.
  std::string subcommand;
  std::string command;
};

} // namespace foldfuzz
