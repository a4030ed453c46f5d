// The campaign folder keeps what it is given, whatever goes wrong.
#include "test/unit/store/Fixture.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class CampaignFolder : public StoreTest {};

TEST_F(CampaignFolder, NamesCorpusEntriesAsLibFuzzerDoes) {
  Campaign campaign = open("a/b");
  Corpus corpus = campaign.corpus();
  std::string name = must(corpus.add("abc"));
  EXPECT_EQ(name, "a9993e364706816aba3e25717850c26c9cd0d89d");
  EXPECT_EQ(must(corpus.add("abc")), name);
  put("a/b/corpus/notes.txt", "mine");
  EXPECT_THAT(must(corpus.list()), ElementsAre(name));
  EXPECT_EQ(corpus.read(name), "abc");
  must(corpus.remove(name));
  EXPECT_EQ(corpus.read(name), std::nullopt);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(CampaignFolder, ForkedProcessesAddEntriesAtOnce) {
  Campaign campaign = open("out");
  std::vector<pid_t> children;
  for (unsigned child = 0; child < 4; ++child) {
    children.push_back(fork());
    if (children.back() != 0)
      continue;
    for (unsigned i = 0; i < 100; ++i)
      must(campaign.corpus().add(std::to_string(child * 50 + i)));
    _exit(0);
  }
  for (pid_t child : children) {
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_THAT(must(campaign.corpus().list()), SizeIs(250));
}

TEST_F(CampaignFolder, TheLockRefusesAWriterUntilItsHolderDies) {
  std::optional<Campaign> first = open("out");
  pid_t child = fork();
  if (child == 0)
    _exit(static_cast<int>(sleep(60)));
  first.reset();
  EXPECT_THAT(errorOf(tryOpen("out")), HasSubstr("in use by another campaign"));
  Campaign reader = open("out", Access::Read);
  EXPECT_THAT(errorOf(reader.corpus().add("x")), HasSubstr("reading only"));
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  EXPECT_EQ(errorOf(tryOpen("out")), "");
}

TEST_F(CampaignFolder, RefusesANewerFormatAndTouchesNothing) {
  must(makeFolder(at("out")));
  put("out/campaign.json", R"({"format_version": 2})");
  for (Access access : {Access::Read, Access::Create})
    EXPECT_THAT(errorOf(tryOpen("out", access)), HasSubstr("format version 2"));
  EXPECT_THAT(list("out"), ElementsAre("campaign.json"));

  Campaign campaign = open("other");
  must(makeFolder(at("other/findings/x")));
  put("other/findings/x/finding.json", R"({"format_version": 2})");
  EXPECT_THAT(errorOf(campaign.findings()), HasSubstr("format version 2"));
  EXPECT_THAT(list("other/findings"), ElementsAre("x"));
}

TEST_F(CampaignFolder, NeverTouchesOtherPeoplesFiles) {
  must(makeFolder(at("out")));
  put("out/stats.json", "mine");
  EXPECT_THAT(errorOf(tryOpen("out")), HasSubstr("could be overwritten"));
  EXPECT_THAT(list("out"), ElementsAre("stats.json"));
  EXPECT_THAT(errorOf(tryOpen("out/stats.json")), HasSubstr("is a file"));
  EXPECT_THAT(errorOf(tryOpen("none", Access::Write)),
              HasSubstr("does not exist"));

  must(makeFolder(at("logged")));
  put("logged/log.txt", "mine");
  open("logged");
  EXPECT_EQ(get("logged/log.txt"), "mine");
}

TEST_F(CampaignFolder, KeepsAFindingWithFieldsThatItDoesNotKnow) {
  Finding finding = sampleFinding("Rule");
  std::string json = "out/findings/" + finding.signature + "/finding.json";
  must(addFinding(open("out"), finding, 2.5, {{inputFile, "input"}}));
  put(json, R"({"later": [1],)" + get(json).substr(1));

  Campaign campaign = open("out");
  StoredFinding stored = must(campaign.findings()).at(0);
  stored.hits += 4;
  must(campaign.saveFinding(stored, {{reducedFile, "small"}}));
  stored = must(campaign.findings()).at(0);
  EXPECT_EQ(stored.hits, 5U);
  EXPECT_THAT(stored.hitsByRun, SizeIs(2));
  EXPECT_EQ(stored.firstSeconds, 2.5);
  EXPECT_THAT(stored.history.firstSeen.date,
              testing::MatchesRegex("[0-9-]{10}T[0-9:]{8}\\.[0-9]{6}Z"));
  EXPECT_LT(stored.history.firstSeen, stored.history.lastSeen);
  EXPECT_THAT(get(json), HasSubstr("\"later\""));
  EXPECT_EQ(must(campaign.readFindingFiles(finding.signature)),
            (FindingFiles{{inputFile, "input"}, {reducedFile, "small"}}));
}

TEST_F(CampaignFolder, BoundsTheSamples) {
  Campaign campaign = open("out");
  Finding finding = sampleFinding("Rule");
  must(addFinding(campaign, finding, 0, {}));
  for (unsigned i = 0; i < 20; ++i)
    must(campaign.addSample(finding.signature, std::to_string(i)));
  EXPECT_THAT(must(campaign.samples(finding.signature)),
              SizeIs(Campaign::maxSamples));
}

TEST_F(CampaignFolder, RefusesNamesThatLeaveTheFolder) {
  Campaign campaign = open("out");
  Finding finding = sampleFinding("Rule");
  EXPECT_THAT(errorOf(addFinding(campaign, finding, 0, {{"../x", ""}})),
              HasSubstr("cannot name a file"));
  finding.signature = "..";
  EXPECT_THAT(errorOf(addFinding(campaign, finding, 0, {})),
              HasSubstr("cannot name a file"));
  EXPECT_THAT(list("out/findings"), IsEmpty());
}

TEST_F(CampaignFolder, AFailedWriteNamesItsCauseAndHarmsNothing) {
  Campaign campaign = open("out");
  Finding finding = sampleFinding("Rule");
  StoredFinding stored =
      must(addFinding(campaign, finding, 0, {{inputFile, "input"}}));
  std::string big(8192, 'x');
  rlimit old{};
  getrlimit(RLIMIT_FSIZE, &old);
  rlimit small{4096, old.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  std::vector<std::string> errors{
      errorOf(campaign.corpus().add(big)),
      errorOf(addFinding(campaign, sampleFinding("B"), 0, {{inputFile, big}})),
      llvm::toString(campaign.saveFinding(stored, {{inputFile, big}})),
      llvm::toString(campaign.replaceFinding(stored, {{inputFile, big}}, {}))};
  setrlimit(RLIMIT_FSIZE, &old);
  EXPECT_THAT(errors, testing::Each(HasSubstr("File too large")));
  EXPECT_THAT(list("out/corpus"), IsEmpty());
  EXPECT_THAT(list("out/findings"), ElementsAre(finding.signature));
  EXPECT_EQ(campaign.readFindingFile(finding.signature, inputFile), "input");
}

TEST_F(CampaignFolder, SetsDamagedFilesAside) {
  std::string entry;
  Finding finding = sampleFinding("Rule");
  {
    Campaign campaign = open("out");
    entry = must(campaign.corpus().add("program"));
    must(addFinding(campaign, finding, 0, {}));
    must(campaign.saveStats(statsOf({.programs = 7})));
  }
  put("out/corpus/" + entry, "prog");
  put("out/findings/" + finding.signature + "/finding.json",
      std::string(200000, '['));
  put("out/stats.json", "{");
  put("out/campaign.json", "");

  EXPECT_THAT(must(open("out", Access::Read).findings()), IsEmpty());
  EXPECT_THAT(list("out/damaged"), IsEmpty());
  warnings.clear();
  Campaign campaign = open("out");
  EXPECT_EQ(campaign.corpus().read(entry), std::nullopt);
  EXPECT_THAT(must(campaign.findings()), IsEmpty());
  EXPECT_EQ(campaign.stats().programs, 7U);
  EXPECT_THAT(warnings, testing::Each(HasSubstr("set aside as")));
  EXPECT_THAT(list("out/damaged"), SizeIs(4));
}

TEST_F(CampaignFolder, NoNameSetsAsideMoreThanOneEntry) {
  Campaign campaign = open("out");
  must(campaign.corpus().add("program"));
  must(addFinding(campaign, sampleFinding("Rule"), 0, {}));
  std::string unreadable(40, 'a');
  must(makeFolder(at("out/corpus/" + unreadable)));
  put("out/corpus/notes", "mine");
  FindingFiles before = snapshot("out");
  for (StringRef name : {"", ".", "..", "notes", "../findings"})
    EXPECT_EQ(campaign.corpus().read(name), std::nullopt);
  for (StringRef signature : {"", ".", ".."})
    EXPECT_FALSE(must(campaign.finding(signature)));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(campaign.corpus().read(unreadable), std::nullopt);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("cannot read")));
  EXPECT_EQ(snapshot("out"), before);
  EXPECT_THAT(list("out/damaged"), IsEmpty());
}

TEST_F(CampaignFolder, ACorpusThatWasSetAsideWholeComesBack) {
  std::string lost = must(open("out").corpus().add("lost"));
  must(makeFolder(at("out/damaged")));
  ASSERT_FALSE(llvm::sys::fs::rename(
      at("out/corpus"), at("out/damaged/corpus-.0123456789abcdef")));
  must(makeFolder(at("out/corpus")));
  std::string later = Corpus::nameOf("later");
  put("out/corpus/" + later, "later");
  std::string damaged = "corpus-" + Corpus::nameOf("x") + ".0123456789abcdef";
  put("out/damaged/" + damaged, "y");

  EXPECT_THAT(must(open("out").corpus().list()),
              testing::UnorderedElementsAre(lost, later));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("is back in its place")));
  EXPECT_THAT(list("out/damaged"), ElementsAre(damaged));
}

TEST_F(CampaignFolder, OpeningFinishesWhatAKillLeft) {
  Finding finding = sampleFinding("Rule");
  must(addFinding(open("out"), finding, 0, {}));
  put("out/.foldfuzz-tmp/half", "x");
  ASSERT_FALSE(llvm::sys::fs::rename(
      at("out/findings/" + finding.signature),
      at("out/.foldfuzz-tmp/parked/" + finding.signature)));
  EXPECT_THAT(must(open("out").findings()), SizeIs(1));
  EXPECT_THAT(list("out/.foldfuzz-tmp"), IsEmpty());
}

TEST_F(CampaignFolder, AResumedRunAddsToTheStats) {
  for (uint64_t jobs : {2, 1}) {
    Campaign campaign = open("out");
    Stats run = statsOf({.programs = 5}, {.seconds = 1, .jobs = jobs});
    must(campaign.saveStats(run));
    run = statsOf({.programs = 10, .valid = 4, .ops = 10},
                  {.seconds = 3,
                   .jobs = jobs,
                   .ruleCounts = {{"a/fold", 2}, {"b/fold", 0}}});
    run.record({.seconds = 3, .programs = 10, .corpus = jobs});
    must(campaign.saveStats(run));
  }
  for (Access access : {Access::Read, Access::Write}) {
    Stats stats = open("out", access).stats();
    EXPECT_EQ(stats.programs, 20U);
    EXPECT_EQ(stats.seconds, 6);
    EXPECT_EQ(stats.jobs, 2U);
    EXPECT_EQ(stats.meanOps(), 2.5);
    EXPECT_EQ(stats.rules(), 1U);
    EXPECT_THAT(stats.timeline,
                ElementsAre(testing::FieldsAre(3, 10, 0, 0, 2, 0),
                            testing::FieldsAre(6, 20, 0, 0, 1, 0)));
  }
}

TEST(Stats, TheTimelineStaysBoundedAndEven) {
  Stats stats;
  for (unsigned second = 0; second <= 28800; ++second)
    stats.record({.seconds = static_cast<double>(second)});
  ASSERT_THAT(stats.timeline, SizeIs(Stats::maxTimelinePoints));
  EXPECT_EQ(stats.timeline.front().seconds, 0);
  EXPECT_EQ(stats.timeline.back().seconds, 28800);
  for (size_t i = 1; i < stats.timeline.size(); ++i)
    EXPECT_LT(stats.timeline[i].seconds - stats.timeline[i - 1].seconds, 300);
}

} // namespace
} // namespace foldfuzz
