// From a raw finding to the contents of its folder.
#pragma once

#include "lib/reduce/Reducer.h"
#include "lib/report/Case.h"
#include "lib/report/Tools.h"
#include "lib/store/Campaign.h"
#include "oracles/Checker.h"

namespace foldfuzz {

struct BugReport {
  /// The finding as it shows on the reduced program. Its hits and history are
  /// not set.
  StoredFinding stored;
  /// reduced.mlir, report.md, test.mlir, and run.mlir where there is one.
  FindingFiles files;

  void mapFields(auto &fields) { fields.unnamed(stored, files); }
};

/// The stock tools, set to read the ops that `options` bring.
Tools toolsFor(const CheckOptions &options);

/// What a bug report is written with. `tools` come from toolsFor.
struct ReportSetup {
  MLIRContext &context;
  Checker &checker;
  const Tools &tools;
  const CheckOptions &options = checker.options;
};

/// Whether `output`, which an opt program made of `found`, fails to refine it.
bool isMiscompiled(const ReportSetup &setup, const Case &found,
                   StringRef output);

/// Reduces `input` within `limits`, reruns the result in fresh processes, finds
/// its stock command and writes its reports. What follows the reduction takes a
/// second or two more, and longer for a hang.
///
/// This parses and verifies IR, so call it in a process that may die.
BugReport writeBugReport(const ReportSetup &setup, StringRef input,
                         const Finding &finding, const ReduceLimits &limits);

/// Stores `bug report`, with `input` as input.mlir, and counts `newHits`. A
/// finding that is stored already keeps its history, and keeps its files too if
/// they are better.
Error storeBugReport(Campaign &campaign, const BugReport &report,
                     StringRef input, uint64_t newHits = 0);

} // namespace foldfuzz
