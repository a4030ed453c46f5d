// `foldfuzz summary`: what is new, still there, fixed and back again.
#include "lib/summary/Summary.h"

#include "fuzzers/commands/Command.h"
#include "lib/store/Campaign.h"

namespace foldfuzz {

ExitStatus summaryCommand(const Invocation &invocation) {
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

  Expected<KnownIssues> known = KnownIssues::read(knownFile);
  if (!known)
    return fail(known.takeError());
  Expected<Campaign> campaign = Campaign::open(folder, Access::Read);
  if (!campaign)
    return fail(campaign.takeError());
  auto findings = campaign->findings();
  if (!findings)
    return fail(findings.takeError());

  std::string markdown = markdownSummary(*findings, *known, campaign->stats());
  llvm::outs() << markdown;
  if (Error error = campaign->writeReportFile("summary.md", markdown))
    return fail(std::move(error));
  if (Error error = campaign->writeReportFile(
          "junit.xml", junitSummary(*findings, *known, campaign->stats())))
    return fail(std::move(error));
  bool failed = llvm::any_of(*findings, [&](const StoredFinding &stored) {
    return failsTheNight(stored, *known);
  });
  return failOnNew && failed ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz
