// The outcome of a review, and the comment that tells it.
#pragma once

#include "fuzzers/campaign/Focus.h"
#include "fuzzers/review/ChangedRules.h"
#include "lib/store/Stats.h"

namespace foldfuzz {

struct ReviewedFinding {
  Finding finding;
  /// Reduced, if there was time.
  std::string program;
  /// The path of its folder.
  std::string folder;
  /// For one that the baseline has too: the baseline does not come to it from
  /// the program that it was found in.
  bool isLedTo = false;
};

struct Review {
  /// Its name and version. Empty if there is none.
  std::string baseline;
  ChangedRules changed;
  bool wasFocusGiven = false;
  std::vector<Focus> focuses;
  /// Rules do not show, so each focus is an op, and counts whole programs.
  bool isBlind = false;
  Stats stats;
  uint64_t seed = 0;
  /// The gravest first.
  std::vector<ReviewedFinding> findings;

  size_t numRegressions() const;
  /// Why the lack of a finding would say little, as sentences of Markdown.
  std::vector<std::string> doubts() const;
};

/// A short comment for a pull request, in Markdown.
std::string commentOn(const Review &review);

} // namespace foldfuzz
