// `foldfuzz summary`: what is new, still there, fixed and back again.
#include "lib/summary/Summary.h"
#include "lib/report/Ranking.h"

#include "fuzzers/commands/Command.h"
#include "lib/store/Campaign.h"

namespace foldfuzz {

Expected<ExitStatus> summaryCommand(const Invocation &invocation) {
  cl::opt<std::string> folder(cl::Positional, cl::Required, cl::desc("DIR"));
  cl::opt<std::string> knownFile("known", cl::value_desc("FILE"),
                                 cl::desc("The file of known issues"));
  cl::opt<bool> failOnNew(
      "fail-on-new",
      cl::desc("Exit with 1 for a new definite finding that is not known"));
  if (auto status = invocation.parse(
          "  Print the summary, and write summary.md and junit.xml in "
          "DIR/report:\n"
          "    foldfuzz summary foldfuzz-out\n"
          "    foldfuzz summary --known known-issues.txt --fail-on-new "
          "foldfuzz-out\n"))
    return *status;

  KnownIssues known = TRY(KnownIssues::read(knownFile));
  Campaign campaign = TRY(Campaign::open(folder, Access::Read));
  auto findings = TRY(campaign.findings());
  llvm::sort(findings, [&](const StoredFinding &a, const StoredFinding &b) {
    return ranksBefore(a, b, known);
  });

  std::string markdown = markdownSummary(findings, known, campaign.stats());
  llvm::outs() << markdown;
  TRY(campaign.writeReportFile("summary.md", markdown));
  TRY(campaign.writeReportFile(
      "junit.xml", junitSummary(findings, known, campaign.stats())));
  bool failed = llvm::any_of(findings, [&](const StoredFinding &stored) {
    return failsTheNight(stored, known);
  });
  return failOnNew && failed ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz
