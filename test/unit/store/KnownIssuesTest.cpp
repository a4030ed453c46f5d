// The known-issue file, as people write it.
#include "lib/store/KnownIssues.h"

#include "test/unit/store/Fixture.h"

namespace foldfuzz {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST(KnownIssues, ReadsWhatEditorsWrite) {
  KnownIssues known = must(KnownIssues::parse(
      "\xEF\xBB\xBF# comment\r\n\r\n"
      "  A\thttps://example.org/1#c  see #2 \r\nB no link\r\nC # why\r\nD",
      "known"));
  EXPECT_THAT(
      known.entries(),
      ElementsAre(FieldsAre("A", "https://example.org/1#c", "see #2", 3, false),
                  FieldsAre("B", "", "no link", 4, false),
                  FieldsAre("C", "", "why", 5, false),
                  FieldsAre("D", "", "", 6, false)));
}

TEST(KnownIssues, NamesEveryBadLine) {
  std::string error = errorOf(
      KnownIssues::parse("A\nhttps://example.org A\nB, note\n", "known"));
  EXPECT_THAT(error, HasSubstr("known:2: expected a signature or a rule"));
  EXPECT_THAT(error,
              HasSubstr("known:3: a signature or a rule cannot hold ','"));
  EXPECT_THAT(errorOf(KnownIssues::parse(StringRef("\xFF\xFE"
                                                   "A\0",
                                                   4),
                                         "k")),
              HasSubstr("save the file as UTF-8"));
}

TEST(KnownIssues, MatchesWholeNamesAndPrefersTheSignature) {
  Finding pattern = sampleFinding("DimOfCast");
  Finding fold = sampleFinding("tensor.dim::fold");
  Finding unnamed = sampleFinding("pattern#2");
  KnownIssues known = must(KnownIssues::parse(
      "DimOfCast\n" + pattern.signature +
          "\ntensor.dim/fold\nmemref.dim/pattern#2\nDimOf\ntensor.dim\n",
      "known"));
  EXPECT_EQ(known.match(pattern), &known.entries()[1]);
  EXPECT_EQ(known.match(fold), &known.entries()[2]);
  EXPECT_EQ(known.match(unnamed), nullptr);
  EXPECT_EQ(known.match(sampleFinding("")), nullptr);
  std::vector<unsigned> lines;
  for (const KnownIssue &issue : known.unmatched({pattern, fold, unnamed}))
    lines.push_back(issue.line);
  EXPECT_THAT(lines, ElementsAre(4, 5, 6));
}

} // namespace
} // namespace foldfuzz
