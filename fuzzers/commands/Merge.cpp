// `foldfuzz merge`: joins campaign folders.
#include "lib/store/Merge.h"

#include "fuzzers/commands/Command.h"
#include "lib/report/Html.h"

namespace foldfuzz {

Expected<ExitStatus> mergeCommand(const Invocation &invocation) {
  cl::list<std::string> inputs(cl::Positional, cl::OneOrMore,
                               cl::desc("DIR..."));
  cl::opt<std::string> out(
      "out", cl::Required, cl::value_desc("DIR"),
      cl::desc("The campaign to add to; it is made if need be"));
  cl::opt<std::string> knownFile(
      "known", cl::value_desc("FILE"),
      cl::desc("The file of known issues, for the report"));
  if (auto status =
          invocation.parse("  foldfuzz merge --out all shards/*\n"
                           "  foldfuzz merge --out foldfuzz-out from-laptop\n"))
    return *status;

  KnownIssues known = TRY(KnownIssues::read(knownFile));
  Campaign campaign = TRY(Campaign::open(out, Access::Create));

  size_t skipped = 0;
  if (Error error = merge(campaign, inputs, [&](Error reason) {
        fail(std::move(reason));
        ++skipped;
      }))
    return fail(std::move(error));
  TRY(writeHtmlReport(campaign, known));
  auto findings = TRY(campaign.findings());
  llvm::outs() << "merged " << inputs.size() - skipped << " of "
               << inputs.size() << " folders into " << out << ": "
               << findings.size() << " findings, " << campaign.stats().programs
               << " programs\n";
  return skipped ? ExitStatus::BadInput : ExitStatus::Clean;
}

} // namespace foldfuzz
