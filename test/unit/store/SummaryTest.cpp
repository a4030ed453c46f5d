// The night's summary fails for the right findings, and keeps text as text.
#include "lib/summary/Summary.h"

#include "test/unit/store/Fixture.h"

namespace foldfuzz {
namespace {

using testing::HasSubstr;
using testing::Not;

StoredFinding withStatus(StringRef rule, Status status) {
  return {.finding = sampleFinding(rule),
          .history = {.status = status,
                      .firstSeen = {"2026-01-01T00:00:00.000000Z", "22.1.0"},
                      .lastSeen = {"2026-02-02T00:00:00.000000Z", "22.1.8"}}};
}

TEST(Summary, OnlyANewDefiniteUnknownFindingFails) {
  std::vector findings{
      withStatus("Known", Status::New),  withStatus("Disputed", Status::New),
      withStatus("Fresh", Status::New),  withStatus("Old", Status::StillThere),
      withStatus("Gone", Status::Fixed), withStatus("Back", Status::BackAgain)};
  findings[1].finding.certainty = Certainty::Disputed;
  KnownIssues known = must(
      KnownIssues::parse("Known https://example.org/1 filed\nGone\n", "k"));
  for (const StoredFinding &stored : findings)
    EXPECT_EQ(failsTheNight(stored, known), stored.finding.rule == "Fresh");

  std::string markdown = markdownSummary(findings, known, {});
  for (StringRef part :
       {"3 new, 1 back again, 1 fixed, 1 still there", "not known: **1**",
        "## New (3)\n\n- `tensor.dim-Fresh-",
        "First seen in MLIR `22.1.0` on `2026-01-01`",
        "last seen in MLIR `22.1.8` on `2026-02-02`",
        "Known issue <https://example.org/1> `filed`",
        "did not reproduce (1)\n\n- Line 2: `Gone`"})
    EXPECT_THAT(markdown, HasSubstr(part));
  EXPECT_THAT(junitSummary(findings, known, {}),
              HasSubstr(R"(tests="7" failures="1" errors="0" skipped="4")"));
}

TEST(Summary, TextFromProgramsStaysText) {
  StoredFinding stored = withStatus("Rule", Status::New);
  stored.finding.message = "<script>`\n# ]]>&\x01\xFF\xEF\xBF\xBF{0}";
  KnownIssues known =
      must(KnownIssues::parse("Other https://example.org/><b> <img>\n", "k"));
  std::string markdown = markdownSummary(stored, known, {});
  EXPECT_THAT(markdown, testing::ContainsRegex("- `` ?<script>`[^\n]*``\n"));
  EXPECT_THAT(markdown, HasSubstr("`https://example.org/><b>` `<img>`"));
  EXPECT_THAT(markdown, Not(HasSubstr("\xFF")));
  EXPECT_THAT(
      junitSummary(stored, known, {}),
      HasSubstr("&#60;script&#62;`\n# ]]&#62;&#38;\uFFFD\uFFFD\uFFFD{0}"));
}

} // namespace
} // namespace foldfuzz
