// Seeded fuzzing of the readers of campaign folders and known-issue files.
#include "lib/store/KnownIssues.h"
#include "lib/store/Merge.h"
#include "lib/support/Random.h"
#include "test/unit/store/Fixture.h"

#include "llvm/Support/Path.h"

namespace foldfuzz {
namespace {

using testing::IsEmpty;

std::string mutate(std::string text, Random &random) {
  for (int64_t edits = random.between(1, 3); edits > 0; --edits) {
    size_t at = random.below(text.size() + 1);
    std::string token =
        random.pick({"null", "-1", "1e999", "-1e999", "18446744073709551615",
                     "[]", "{}", "0.5", "\"\"", "\"../..\"", "\"\\ud800\"",
                     "\"", "\\", "\r", "#", "://"});
    switch (random.below(5)) {
    case 0:
      text.resize(at);
      break;
    case 1:
      text.replace(at, 1, 1, static_cast<char>(random.next()));
      break;
    case 2:
      text.insert(at, token);
      break;
    default:
      // Replacing one value mostly keeps JSON well formed.
      if (size_t colon = text.find(": ", at); colon != std::string::npos)
        text.replace(colon + 2, text.find_first_of(",\n", colon) - colon - 2,
                     token);
    }
  }
  return text;
}

TEST(ReaderFuzz, AKnownIssueFileIsReadOrRefusedByLine) {
  Random random(1);
  unsigned read = 0, refused = 0;
  for (unsigned i = 0; i < 20000; ++i) {
    std::string text = mutate(
        "# known: 2\r\nA https://example.org/1 why: this\n\nx.y/pattern#2\n",
        random);
    Expected<KnownIssues> known = KnownIssues::parse(text, "k");
    if (!known) {
      ++refused;
      ASSERT_THAT(errorOf(std::move(known)), testing::StartsWith("k:"));
      continue;
    }
    ++read;
    for (const KnownIssue &issue : known->entries())
      ASSERT_TRUE(known->match(sampleFinding(issue.key))) << text;
  }
  EXPECT_GT(read, 1000U);
  EXPECT_GT(refused, 1000U);
}

class FolderFuzz : public StoreTest {
protected:
  void makeCampaign() {
    Campaign campaign = open("seed");
    must(campaign.corpus().add("program"));
    for (StringRef rule : {"A", "B"}) {
      Finding finding = sampleFinding(rule);
      finding.counterexample = Counterexample{.arguments = {{"%a", "i8", "1"}}};
      must(addFinding(campaign, finding, 1, {}));
      must(campaign.addSample(finding.signature, "sample"));
    }
    Stats run{.seconds = 2, .jobs = 1, .ruleCounts = {{"a/fold", 1}}};
    run.yields["recipe"].uses = 1;
    run.stageSeconds["judge"] = 1;
    run.record({.seconds = 1});
    run.record({.seconds = 2});
    must(campaign.saveStats(run));
  }

  /// Reads everything, and writes back what was read.
  Error useCampaign() {
    Expected<Campaign> campaign = tryOpen("out");
    if (!campaign)
      return campaign.takeError();
    for (const std::string &name : must(campaign->corpus().list()))
      campaign->corpus().read(name);
    return merge(*campaign, {at("seed")},
                 [](Error error) { must(std::move(error)); });
  }
};

TEST_F(FolderFuzz, DamageIsRepairedInOneOpening) {
  makeCampaign();
  FindingFiles files = snapshot("seed");
  Random random(1);
  unsigned repaired = 0;
  for (unsigned i = 0; i < 200; ++i) {
    std::ignore = llvm::sys::fs::remove_directories(at("out"));
    auto [victim, sound] = random.pick(files);
    std::string damaged = mutate(sound, random);
    SCOPED_TRACE((Twine(victim) + ":\n" + damaged).str());
    for (const auto &[name, text] : files) {
      must(makeFolder(llvm::sys::path::parent_path(at("out" + name))));
      put("out" + name, name == victim ? damaged : text);
    }
    if (std::string error = llvm::toString(useCampaign()); !error.empty()) {
      ASSERT_THAT(error, testing::HasSubstr("use a newer foldfuzz"));
      continue;
    }
    repaired += !warnings.empty();
    warnings.clear();
    must(useCampaign());
    ASSERT_THAT(warnings, IsEmpty());
    ASSERT_THAT(list("out/findings"), testing::SizeIs(2));
  }
  EXPECT_GT(repaired, 50U);
}

} // namespace
} // namespace foldfuzz
