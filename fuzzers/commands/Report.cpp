// `foldfuzz report`: writes the HTML report of a campaign folder.
#include "fuzzers/commands/Command.h"

#include "lib/report/Html.h"

namespace foldfuzz {

Expected<ExitStatus> reportCommand(const Invocation &invocation) {
  cl::opt<std::string> folder(cl::Positional, cl::Required, cl::desc("DIR"));
  cl::opt<std::string> knownFile("known", cl::value_desc("FILE"),
                                 cl::desc("Mark the known issues in FILE"));
  if (auto status = invocation.parse(
          "  foldfuzz report foldfuzz-out\n"
          "  foldfuzz report --known known-issues.txt foldfuzz-out\n"))
    return *status;

  KnownIssues known = TRY(KnownIssues::read(knownFile));
  Campaign campaign = TRY(Campaign::open(folder, Access::Read));
  TRY(writeHtmlReport(campaign, known));
  llvm::outs() << "wrote " << campaign.path() << "/report/index.html\n";
  return ExitStatus::Clean;
}

} // namespace foldfuzz
