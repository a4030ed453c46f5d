// `foldfuzz merge`: joins campaign folders.
#include "lib/store/Merge.h"

#include "fuzzers/commands/Command.h"
#include "lib/report/Html.h"

namespace foldfuzz {

ExitStatus mergeCommand(const Invocation &invocation) {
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

  Expected<KnownIssues> known = KnownIssues::read(knownFile);
  if (!known)
    return fail(known.takeError());
  Expected<Campaign> campaign = Campaign::open(out, Access::Create);
  if (!campaign)
    return fail(campaign.takeError());

  size_t skipped = 0;
  if (Error error = merge(*campaign, inputs, [&](Error reason) {
        fail(std::move(reason));
        ++skipped;
      }))
    return fail(std::move(error));
  if (Error error = writeHtmlReport(*campaign, *known))
    return fail(std::move(error));
  auto findings = campaign->findings();
  if (!findings)
    return fail(findings.takeError());
  llvm::outs() << "merged " << inputs.size() - skipped << " of "
               << inputs.size() << " folders into " << out << ": "
               << findings->size() << " findings, "
               << campaign->stats().programs << " programs\n";
  return skipped ? ExitStatus::BadInput : ExitStatus::Clean;
}

} // namespace foldfuzz
