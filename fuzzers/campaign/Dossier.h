// From a raw finding to the contents of its folder.
#pragma once

#include "lib/reduce/Reducer.h"
#include "lib/report/Tools.h"
#include "lib/store/Campaign.h"
#include "oracles/Checker.h"

namespace foldfuzz {

struct Dossier {
  /// The finding as it shows on the reduced program. Its hits and history are
  /// not set.
  StoredFinding stored;
  /// reduced.mlir, report.md, test.mlir, and run.mlir where there is one.
  FindingFiles files;
};

/// So that the process that compiles a dossier need not be the one that stores
/// it.
json::Value toJSON(const Dossier &dossier);
bool fromJSON(const json::Value &value, Dossier &dossier, json::Path path);

/// The stock tools, set to read the ops that `options` bring.
Tools toolsFor(const CheckOptions &options);

/// What a dossier is compiled with. `options` are those of `checker`, and
/// `tools` come from toolsFor.
struct Workbench {
  MLIRContext &context;
  Checker &checker;
  const CheckOptions &options;
  const Tools &tools;
};

/// Reduces `input` within `limits`, reruns the result in fresh processes, finds
/// its stock command and writes its reports. What follows the reduction takes a
/// second or two more, and longer for a hang.
///
/// This parses and verifies IR, so call it in a process that may die.
Dossier compileDossier(const Workbench &bench, StringRef input,
                       const Finding &finding, const ReduceLimits &limits);

/// Stores `dossier`, with `input` as input.mlir, and counts `newHits`. A
/// finding that is stored already keeps its history, and keeps its files too if
/// they are better.
Error storeDossier(Campaign &campaign, const Dossier &dossier, StringRef input,
                   uint64_t newHits = 0);

} // namespace foldfuzz
