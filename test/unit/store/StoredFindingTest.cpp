// What release 0.1.0 stored only in words is data again once it is read.
#include "lib/store/StoredFinding.h"

#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

namespace foldfuzz {
namespace {

Finding withoutItsData(const Finding &finding) {
  StoredFinding stored;
  stored.finding = finding;
  json::Value value = toJSON(stored);
  value.getAsObject()->erase("bug_key");
  value.getAsObject()->erase("diagnostic");
  return decode<StoredFinding>(llvm::formatv("{0}", value).str())
      .value_or(StoredFinding())
      .finding;
}

TEST(StoredFinding, RecoversItsKeyFromItsCause) {
  const BugKey keys[] = {
      {"wrong", {}, {}, "arith.addi", "canonicalize"},
      {"crash", {}, {}, "arith", "canonicalize"},
      {"wrong",
       {"a computed constant", "arith.muli"},
       {},
       "arith.addi",
       "canonicalize"},
      {"wrong",
       {"arith.muli"},
       {"with mod of floordiv"},
       "arith.addi",
       "canonicalize"},
      {"wrong", {}, {"of constants"}, "arith.addi", "canonicalize"},
      BugKey::shared("cf.switch", "printer")};
  for (const BugKey &key : keys) {
    Finding finding{.rule = "canonicalize", .op = "arith.addi"};
    finding.setKey(key);
    EXPECT_EQ(withoutItsData(finding).key, key) << finding.cause;
  }
}

TEST(StoredFinding, RecoversItsDiagnosticFromItsMessage) {
  Finding finding{.message = "the output does not parse and verify: no type"};
  EXPECT_EQ(withoutItsData(finding).diagnostic, "no type");
  finding.message = "the rewrite changes a value";
  EXPECT_EQ(withoutItsData(finding).diagnostic, "");
}

} // namespace
} // namespace foldfuzz
