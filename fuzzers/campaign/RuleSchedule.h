// Gives the rules turns in a campaign without a focus. Left to chance, a
// hundred common rules would take most of the time.
#pragma once

#include "fuzzers/campaign/ProgramMaker.h"
#include "fuzzers/campaign/SharedState.h"

#include <deque>

namespace foldfuzz {

class RuleSchedule {
public:
  explicit RuleSchedule(const Counters &counters) : counters(counters) {}

  /// `text` has been kept for its `features`.
  void add(StringRef text, ArrayRef<uint32_t> features);
  /// Has some requests start from a program that fires a rare rule, and stay
  /// near that rule's op.
  void aim(FuzzRequest &request);

private:
  const Counters &counters;
  std::deque<std::string> programs;
  /// By the feature of a rule's firing.
  DenseMap<uint32_t, SmallVector<const std::string *>> parents;
  /// Those that have fired: with code of their own, and without.
  std::vector<const Counters::RuleEntry *> rules, alike;
};

} // namespace foldfuzz
