// A checker over MLIR with the planted rules.
#pragma once

#include "lib/support/IR.h"
#include "oracles/Checker.h"
#include "test/planted/Planted.h"

#include <gmock/gmock.h>

namespace foldfuzz {

inline CheckReport checkPlanted(StringRef text, bool faulty,
                                CheckOptions options = {}) {
  DialectRegistry registry;
  registerUpstreamDialects(registry);
  registerPlantedRules(registry, faulty);
  std::unique_ptr<MLIRContext> context = makeContext(registry);
  CheckReport report = Checker(*context, options).check({text});
  EXPECT_EQ(report.error, "");
  EXPECT_EQ(report.internalError, "");
  return report;
}

inline CheckReport checkStock(StringRef text, CheckOptions options = {}) {
  return checkPlanted(text, /*faulty=*/false, std::move(options));
}

/// "kind certainty rule" for each finding.
inline std::vector<std::string> blameOf(const CheckReport &report) {
  std::vector<std::string> lines;
  lines.reserve(report.findings.size());
  for (const Finding &finding : report.findings)
    lines.push_back((nameOf(finding.kind) + " " + nameOf(finding.certainty) +
                     " " + finding.rule)
                        .str());
  return lines;
}

/// A function that doubles its argument with an op marked for `rule`.
inline std::string doubling(StringRef rule, StringRef name = "f") {
  return ("func.func @" + name + "(%x: i8) -> i8 {\n" +
          "  %a = arith.addi %x, %x {planted = \"" + rule + "\"} : i8\n" +
          "  %b = arith.muli %a, %x : i8\n  return %b : i8\n}\n")
      .str();
}

} // namespace foldfuzz
