// foldfuzz review: a campaign on the rules that a patch changes.
#include "fuzzers/commands/BaselineFlags.h"
#include "fuzzers/commands/CampaignFlags.h"
#include "fuzzers/commands/Inputs.h"
#include "fuzzers/commands/StatusLine.h"
#include "fuzzers/review/Comment.h"
#include "lib/report/Html.h"
#include "lib/report/Ranking.h"

#include "llvm/Support/FileSystem.h"

#include <deque>

namespace foldfuzz {

/// The rules that differ on the tests. If none does, those that plugins add.
static Expected<std::vector<Focus>> chooseFocuses(TestSetup &setup,
                                                  const Baseline *baseline,
                                                  ArrayRef<Source> tests,
                                                  Review &review) {
  const CheckOptions &options = setup.options();
  review.changed = findChangedRules(
      *setup.context, options, baseline ? &baseline->program : nullptr, tests);
  if (review.changed.functions == 0 && !options.target.opt)
    return makeError(review.changed.errors.empty()
                         ? "the tests hold no program"
                         : review.changed.errors.front());
  std::vector<std::string> names = review.changed.names;
  if (!options.plugins.empty() && !review.isBlind &&
      (names.empty() || !baseline)) {
    std::vector<std::string> added = addedPatterns(*setup.context);
    llvm::erase_if(names, [&](const std::string &name) {
      return !llvm::is_contained(added, name);
    });
    if (names.empty())
      names = added.empty() ? review.changed.names : added;
  }
  if (names.size() > mostFocuses)
    return makeError(Twine(names.size()) +
                     " rules differ on these tests; give fewer tests, or "
                     "choose rules with --focus");
  return findFocuses(*setup.context, names, options.target.opt,
                     /*takesForeignOps=*/true);
}

static Error collectFindings(const Campaign &campaign,
                             const CampaignResult &result, Baseline *baseline,
                             Review &review) {
  std::vector<StoredFinding> findings = TRY(campaign.findings());
  llvm::sort(findings, [](const StoredFinding &a, const StoredFinding &b) {
    return ranksBefore(a, b, {});
  });
  for (StoredFinding &stored : findings) {
    Finding &finding = stored.finding;
    if (!result.hit.contains(finding.signature))
      continue;
    if (!baseline)
      finding.baseline.reset();
    std::string input =
        campaign.readFindingFile(finding.signature, inputFile).value_or("");
    review.findings.push_back(
        {finding,
         campaign.readFindingFile(finding.signature, reducedFile)
             .value_or(input),
         campaign.findingPath(finding.signature),
         finding.baseline == Presence::Present && !review.isBlind &&
             !isInFocus(review.focuses, finding) &&
             baseline->isRegression(finding, input)});
  }
  return Error::success();
}

Expected<ExitStatus> reviewCommand(const Invocation &invocation) {
  cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                              cl::desc("TEST..."));
  cl::opt<std::string> out(
      "out", cl::value_desc("DIR"), cl::init("foldfuzz-review"),
      cl::desc("The campaign's folder (default foldfuzz-review)"));
  CampaignFlags campaignFlags;
  BaselineFlags baselineFlags;
  TargetFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz review --baseline base/bin/mlir-opt canonicalize.mlir\n"
          "  foldfuzz review --load-dialect-plugin=Patch.so --baseline "
          "mlir-opt-22 test.mlir\n"
          "  foldfuzz review --opt new/my-opt --baseline old/my-opt tests/\n"))
    return *status;

  std::vector<std::string> files;
  TRY(addFiles(paths, files));
  std::deque<Chunk> chunks;
  std::vector<Source> tests;
  bool wantsUnregistered = false;
  for (const std::string &file : files) {
    if (!llvm::sys::fs::is_regular_file(file))
      return fail(file + ": a test must be a file, since it is read twice");
    for (Chunk &read : TRY(readChunks(file, /*split=*/true))) {
      const Chunk &chunk = chunks.emplace_back(std::move(read));
      tests.push_back({chunk.text, file, chunk.firstLine});
      // As its RUN line asks.
      wantsUnregistered |=
          StringRef(chunk.text).contains("-allow-unregistered-dialect");
    }
  }
  if (wantsUnregistered)
    flags.allowUnregistered();
  TestSetup setup = TRY(flags.prepare(invocation.registry));
  if (!setup.options().target.passes.empty())
    return fail("--passes: name the patched pass with --pass-pipeline");
  CampaignSettings settings =
      TRY(campaignFlags.settings(invocation, setup, files));
  std::unique_ptr<Baseline> baseline = TRY(baselineFlags.prepare(setup));

  Review review{.wasFocusGiven = !settings.fuzz.focuses.empty(),
                .isBlind = !setup.options().target.spec.isStepwise(),
                .seed = settings.seed};
  if (baseline)
    review.baseline =
        baseline->program.name + " (MLIR " + baseline->program.version + ")";
  if (!review.wasFocusGiven)
    campaignFlags.setFocuses(
        invocation, *setup.context,
        TRY(chooseFocuses(setup, baseline.get(), tests, review)), settings);
  review.focuses = settings.fuzz.focuses;

  const std::atomic<bool> &interrupted = catchInterrupts();
  Campaign campaign = TRY(Campaign::open(out, Access::Create));
  // What an earlier version of the patch got wrong is tried again.
  for (const StoredFinding &stored : TRY(campaign.findings()))
    settings.startingFiles.push_back(
        campaign.findingPath(stored.finding.signature, inputFile));
  CampaignResult result;
  if (!review.focuses.empty()) {
    for (const Focus &focus : review.focuses)
      llvm::errs() << "focus: " << focus.name << '\n';
    StatusLine status(llvm::errs());
    result = TRY(
        runCampaign(*setup.context, campaign, settings, interrupted, status));
  }
  if (baseline)
    TRY(baseline->mark(campaign, review.focuses, interrupted));
  review.stats = result.stats;
  review.wasInterrupted = interrupted;
  TRY(collectFindings(campaign, result, baseline.get(), review));

  std::string comment = commentOn(review);
  TRY(campaign.writeReportFile("review.md", comment));
  TRY(writeHtmlReport(campaign, {}));
  llvm::outs() << comment;
  if (!result.failure.empty())
    return fail(result.failure, ExitStatus::Internal);
  if (review.numRegressions())
    return ExitStatus::Finding;
  return review.doubts().empty() ? ExitStatus::Clean : ExitStatus::BadInput;
}

} // namespace foldfuzz
