// Tells a user how much went without a verdict on its meaning, and why.
#pragma once

#include "lib/findings/CheckReport.h"

namespace foldfuzz {

class Unjudged {
public:
  void add(const FunctionVerdict &function);
  /// Whether nothing was unsupported, or only tested.
  bool isEmpty() const;
  /// Lines such as "not judged: 2 of 8 functions (25%)", with the commonest
  /// reasons and the flags that would help. `things` are what was counted.
  std::string describe(StringRef things) const;

  /// What may decide a verdict of Tested. Empty if no flag does.
  StringRef flagForTested = "--solver-steps";
  VerdictCounts verdicts = {};
  /// How often each note came with Verdict::Unsupported.
  std::map<std::string, uint64_t> reasons;
};

} // namespace foldfuzz
