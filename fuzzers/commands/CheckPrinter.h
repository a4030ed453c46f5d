// What `foldfuzz check` prints, as text or as JSON.
#pragma once

#include "fuzzers/commands/Command.h"
#include "lib/findings/Unjudged.h"
#include "lib/input/Input.h"
#include "oracles/CheckOptions.h"

namespace foldfuzz {

/// Prints what is found as it comes, and keeps the totals.
class CheckPrinter {
public:
  /// `setups` has one entry for each thing under test.
  CheckPrinter(ArrayRef<CheckOptions> setups, bool asJson, bool showSteps)
      : setups(setups), asJson(asJson), showSteps(showSteps) {}

  /// `reports` has one entry for each of them, or one error for all.
  void print(StringRef file, const Chunk &chunk, ArrayRef<CheckReport> reports);
  ExitStatus finish() const;

private:
  void count(StringRef file, const CheckReport &report);
  void printJson(StringRef file, const Chunk &chunk, const CheckReport &report,
                 ArrayRef<CheckReport> reports) const;
  void printText(StringRef place, const CheckReport &report) const;
  void printPrograms(StringRef place, ArrayRef<CheckReport> reports) const;

  ArrayRef<CheckOptions> setups;
  bool asJson;
  bool showSteps;
  ExitStatus status = ExitStatus::Clean;
  unsigned inputs = 0, unreadable = 0, untried = 0, skipped = 0, definite = 0,
           disputed = 0, inBaseline = 0;
  Unjudged functions;
};

} // namespace foldfuzz
