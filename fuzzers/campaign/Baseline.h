// Asks another build whether it has a fault too.
#pragma once

#include "fuzzers/campaign/BugReport.h"
#include "fuzzers/campaign/Focus.h"

namespace foldfuzz {

class Baseline {
public:
  /// `options` are those of the build under test.
  Baseline(MLIRContext &context, const CheckOptions &options,
           OptProgram program);

  /// Whether the baseline has the fault that `text` shows as `finding`. Unless
  /// `text` is reduced, that is done first: it may have other faults too.
  Presence presenceOf(const Finding &finding, StringRef text, bool isReduced);
  /// Whether the build under test, given all of `text`, gets it wrong, and the
  /// baseline does not.
  bool isRegression(const Finding &finding, StringRef text);

  /// Marks every finding of `campaign`. Once `stop` is set, the rest are
  /// Presence::Unknown.
  Error mark(Campaign &campaign, ArrayRef<Focus> focuses,
             const std::atomic<bool> &stop);

  const OptProgram program;

private:
  enum class Question : uint8_t { Reduced, Unreduced, IsRegression };
  struct Request;

  Presence ask(Question question, const Finding &finding, StringRef text);
  /// These run in the child.
  Presence answer(Request request);
  Presence compare(Case found);
  Presence tryCommands(Case &found);
  Error preferRegression(Campaign &campaign, StoredFinding &stored);

  MLIRContext &context;
  const CheckOptions &options;
  Checker checker;
  Tools ownTools, baseTools;
  IsolatedFunction child;
};

} // namespace foldfuzz
