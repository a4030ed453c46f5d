// A finding with what a campaign knows about it: the contents of finding.json.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/store/History.h"

#include <map>

namespace foldfuzz {

struct StoredFinding {
  Finding finding;
  /// The MLIR that `finding` was taken from.
  std::string mlirVersion;
  /// How many programs have shown it.
  uint64_t hits = 1;
  /// Seconds into the campaign when it was first found. The date is in
  /// `history`.
  double firstSeconds = 0;
  /// How often it was rerun in a fresh process, and how often it showed then.
  uint64_t reruns = 0;
  uint64_t reproduced = 0;
  /// The command with which stock `mlir-opt` shows it, if there is one.
  std::string command;
  /// The `foldfuzz check` that shows it. Older folders have none.
  std::string checkCommand;
  /// Whether plain `-canonicalize` shows it.
  bool plainCanonicalize = false;
  /// What it takes for stock `mlir-opt` to show it, and what that then does.
  json::Object stock;
  /// `finding.before` in the generic form, where `after` is in that form.
  std::string genericBefore;
  bool reduced = false;
  History history;
  /// `hits` by the id of the run, so that a merge counts none twice. Campaign
  /// keeps it up to date.
  std::map<std::string, uint64_t> hitsByRun;
  /// Fields that this version does not know, which it writes back.
  json::Object unknownFields;

  bool isFlaky() const { return reproduced < reruns; }
  uint64_t hitsOfRuns() const {
    return llvm::sum_of(llvm::make_second_range(hitsByRun));
  }
  /// Of two accounts of one finding, the lower is the better.
  auto weakness() const {
    return std::tuple(finding.certainty, !reduced, !plainCanonicalize,
                      isFlaky(), command.empty());
  }
};

json::Value toJSON(const StoredFinding &stored);
bool fromJSON(const json::Value &value, StoredFinding &stored, json::Path path);

} // namespace foldfuzz
