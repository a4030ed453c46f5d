// All that is known of one finding, and the files that tell it to a maintainer.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/report/CheckLines.h"
#include "lib/report/Demonstration.h"
#include "lib/report/StockCommand.h"

namespace foldfuzz {

struct Case {
  /// The contents of reduced.mlir, and the finding as it shows there.
  std::string text;
  Finding finding;
  /// In how many of how many fresh processes the input showed it.
  unsigned shown = 0;
  unsigned reruns = 0;
  /// What `foldfuzz check` needs to see it.
  std::vector<std::string> checkFlags;
  StockCommand stock;
  /// The program to give that command to, which may be built with the library.
  std::string program = "foldfuzz";
  /// For a miscompile: the program that runs it, or why there is none.
  std::optional<Demonstration> demonstration;
  std::string whyNoDemonstration;
  /// For degenerate input: what makes it so, such as "poison".
  std::string oddity;
  /// What the stock command would print without the faulty rule, if known.
  std::string expected;
  /// Variants of the program that have the same fault.
  std::vector<TestCase> variants;

  bool isFlaky() const { return shown < reruns; }
  /// The stock command where one shows the fault, and `foldfuzz check`
  /// otherwise. `file` is put in as it is.
  std::string command(StringRef file) const;
};

/// report.md: an issue that is ready to paste.
std::string markdownReport(const Case &found);

/// test.mlir: a lit test that fails for as long as the fault is there.
std::string litTest(const Case &found);

} // namespace foldfuzz
