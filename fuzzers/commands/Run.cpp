// foldfuzz run: a campaign.
#include "fuzzers/commands/BaselineFlags.h"
#include "fuzzers/commands/CampaignFlags.h"
#include "fuzzers/commands/Inputs.h"
#include "fuzzers/commands/StatusLine.h"
#include "generators/examples/Examples.h"
#include "lib/findings/Unjudged.h"
#include "lib/isolation/Process.h"
#include "lib/report/Html.h"
#include "lib/report/Quoting.h"
#include "lib/report/Ranking.h"
#include "lib/report/Tools.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

static void announce(const Campaign &campaign, const CampaignSettings &settings,
                     bool choseFeedback) {
  raw_ostream &os = llvm::outs();
  TargetSpec target = settings.fuzz.check.target.spec;
  os << (campaign.stats().programs ? "resuming in " : "fuzzing into ")
     << campaign.path() << ": MLIR " << target.testedVersion() << ", ";
  if (size_t count = settings.fuzz.check.target.passes.size())
    target.pipeline =
        std::to_string(count) + (count == 1 ? " pass" : " passes");
  for (const std::string &part : {target.opt, target.pipeline})
    os << part << (part.empty() ? "" : ", ");
  os << settings.jobs << (settings.jobs == 1 ? " job" : " jobs") << ", seed "
     << settings.seed << '\n';
  const GeneratorOptions &generator = settings.fuzz.generator;
  for (const auto &[name, dialect] : generator.examples->dialects())
    if (generator.dialects.empty() ||
        llvm::is_contained(generator.dialects, name))
      os << "building " << name << " from the examples of "
         << dialect.byOp.size() << " of its ops\n";
  if (settings.fuzz.feedback == Feedback::Edges && EdgeCounters().size() == 0 &&
      (choseFeedback || !settings.fuzz.check.plugins.empty()))
    os << (settings.fuzz.check.plugins.empty()
               ? "this build has no edge counters (configure it with "
                 "-DFOLDFUZZ_EDGES=ON)"
               : "no plugin has edge counters (compile it with "
                 "-fsanitize-coverage=inline-8bit-counters)")
       << ", so feedback comes from rules alone\n";
}

static std::string describeUnjudged(const Stats &run, bool isStepwise) {
  // A campaign rations the solver, so most of what it tests is never asked.
  Unjudged unjudged{.flagForTested = isStepwise ? "--solver-share" : "",
                    .reasons = run.unjudgedReasons};
  const Stats::Counts &counts = isStepwise ? run.stepVerdicts : run.verdicts;
  for (auto [verdict, name] : llvm::enumerate(namesOf<Verdict>))
    if (auto count = counts.find(name.str()); count != counts.end())
      unjudged.verdicts[Verdict(verdict)] = count->second;
  return unjudged.describe(isStepwise ? "steps" : "changed programs");
}

/// Prints the table of findings, and returns how many of them fail the run.
static Expected<size_t> summarize(const Campaign &campaign,
                                  const CampaignResult &result,
                                  const KnownIssues &known,
                                  const CheckOptions &options,
                                  bool hasBaseline) {
  std::vector<StoredFinding> findings = TRY(campaign.findings());
  llvm::sort(findings, [&](const StoredFinding &a, const StoredFinding &b) {
    return ranksBefore(a, b, known);
  });

  raw_ostream &os = llvm::outs();
  constexpr const char *row = "{0,-11}{1,-10}{2,8}  {3}\n";
  if (!findings.empty())
    os << '\n'
       << llvm::formatv(row, "KIND", "CERTAINTY", "HITS", "TO REPRODUCE");
  size_t definite = 0, fixed = 0, unknown = 0;
  for (const StoredFinding &stored : findings) {
    const Finding &finding = stored.finding;
    std::vector<std::string> command{ownCommandName(), "check"};
    llvm::append_range(command, flagsOf(options, finding.target));
    command.push_back(campaign.findingPath(
        finding.signature, stored.reduced ? reducedFile : inputFile));
    bool isKnown = known.match(finding);
    bool isFixed = stored.history.status == Status::Fixed;
    std::string remark = isFixed ? "  # fixed" : isKnown ? "  # known" : "";
    if (finding.input == InputClass::Degenerate && !isFixed && !isKnown &&
        !hasBaseline)
      remark = "  # degenerate input";
    if (hasBaseline && finding.baseline)
      remark += (remark.empty() ? "  # " : ", ") +
                ("baseline: " + nameOf(*finding.baseline)).str();
    os << llvm::formatv(row, nameOf(finding.kind), nameOf(finding.certainty),
                        stored.hits, shellWords(command) + remark);
    fixed += isFixed;
    definite += finding.isDefinite() && !isFixed;
    unknown += result.hit.contains(finding.signature) && !isKnown &&
               (hasBaseline ? finding.isRegression() : finding.isDefinite());
  }

  const Stats &run = result.stats;
  os << llvm::formatv("\n{0} programs in {1:f0} s, ", run.programs,
                      run.seconds);
  if (!run.passes.empty())
    os << llvm::formatv("{0} rewritten, {1} by the pass itself, {2} declined",
                        run.rewritten, run.changedByPass, run.declined);
  else if (!options.target.spec.isStepwise())
    os << llvm::formatv("{0} rewritten, {1} skipped, {2} declined",
                        run.rewritten, run.skipped, run.declined);
  else
    os << run.rules() << " rules fired";
  os << llvm::formatv("; {0} definite and {1} disputed findings", definite,
                      findings.size() - definite - fixed);
  if (fixed)
    os << ", and " << fixed << " fixed";
  if (hasBaseline)
    os << "; " << unknown << " definite and new";
  else if (!known.entries().empty())
    os << "; " << unknown << " definite and not known";
  os << '\n'
     << describeUnjudged(run, options.target.spec.isStepwise() ||
                                  !run.passes.empty());
  for (const FocusStats &focus : run.focus) {
    os << "focus " << focus.name << ": ";
    if (focus.fired())
      os << llvm::formatv("fired in {0:p0} of the programs; {1}\n",
                          double(focus.programs) / run.programs,
                          VerdictCounts{focus.verdicts}.describe());
    else
      os << "never fired; give a program that fires it with --corpus\n";
  }
  os.flush();
  if (!options.target.spec.isStepwise() && run.programs == 0)
    printWarning("no program was judged in so short a time");
  TargetSpec tested = options.target.spec;
  if (llvm::any_of(findings, [&](const StoredFinding &stored) {
        const TargetSpec &target = stored.finding.target;
        return target.opt != tested.opt ||
               (target.pipeline != tested.pipeline &&
                llvm::none_of(options.target.passes, [&](const auto &pass) {
                  return llvm::is_contained(pass, target.pipeline);
                }));
      }))
    printWarning(
        "the folder also holds findings of another program or pipeline");
  if (run.generatorCrashes)
    printWarning("generating or mutating a program crashed or hung " +
                 Twine(run.generatorCrashes) +
                 " times; a recipe, or the verifier of an op, is at fault");
  if (2 * run.skipped > run.programs)
    printWarning(
        "most programs were skipped, since " + options.target.spec.opt +
        " cannot read them; choose --dialects or a --corpus that it knows");
  if (2 * run.declined > run.programs)
    printWarning("the pipeline declined most programs; choose --dialects or a "
                 "--corpus that it takes");
  for (const std::string &sentence : known.overlyBroad(llvm::map_to_vector<0>(
           findings, std::mem_fn(&StoredFinding::finding))))
    printWarning(sentence);
  if (result.unreduced)
    os << result.unreduced
       << " are not yet reduced; the next run in this folder goes on with "
          "them\n";
  os << "report: " << campaign.path() << "/report/index.html\n";
  return unknown;
}

Expected<ExitStatus> runCommand(const Invocation &invocation) {
  cl::opt<std::string> out("out", cl::value_desc("DIR"),
                           cl::init("foldfuzz-out"),
                           cl::desc("The campaign's folder; one that exists is "
                                    "resumed (default foldfuzz-out)"));
  cl::list<std::string> corpus("corpus", cl::value_desc("PATH"),
                               cl::desc("Programs to start from; may repeat"));
  cl::opt<std::string> knownFile("known", cl::value_desc("FILE"),
                                 cl::desc("The issues that you know of"));
  cl::opt<bool> failOnNew(
      "fail-on-new",
      cl::desc("Exit 1 on a definite finding that is not known"));
  cl::opt<std::string> share(
      "share", cl::value_desc("DIR"),
      cl::desc("Exchange corpus entries with other campaigns through DIR"));
  cl::opt<bool> noWait(
      "no-wait",
      cl::desc("When the time is up, leave unreduced findings to the "
               "next run"));
  CampaignFlags campaignFlags;
  BaselineFlags baselineFlags;
  TargetFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz run\n"
          "  foldfuzz run --time 10m --dialects tensor,memref\n"
          "  foldfuzz run --time 8h --known known.txt --fail-on-new\n"
          "  foldfuzz run --focus DimOfCastOp --focus tensor.pad\n"
          "  foldfuzz run --baseline base/bin/mlir-opt --fail-on-new\n"
          "  foldfuzz run --corpus my-tests/ --no-seeds\n"
          "  foldfuzz run --load-dialect-plugin=Mine.so --corpus my-tests/ "
          "--dialects mine\n"
          "  foldfuzz run --passes=simplify --out passes\n"
          "  foldfuzz run --opt mlir-opt-19 --out mlir-19\n"
          "  foldfuzz run --pass-pipeline='builtin.module(sccp)' --out sccp\n"))
    return *status;
  TestSetup setup = TRY(flags.prepare(invocation.registry));

  std::vector<std::string> files;
  TRY(addFiles(corpus, files));
  CampaignSettings settings =
      TRY(campaignFlags.settings(invocation, setup, files));
  settings.shareFolder = share;
  settings.finishReductions = !noWait;
  KnownIssues known = TRY(KnownIssues::read(knownFile));
  std::unique_ptr<Baseline> baseline = TRY(baselineFlags.prepare(setup));
  TRY(share.empty() ? Error::success() : makeFolder(share));

  const std::atomic<bool> &interrupted = catchInterrupts();
  Campaign campaign = TRY(Campaign::open(out, Access::Create));
  settings.fuzz.needsNamesWithoutAgent =
      llvm::any_of(known.entries(),
                   [](const KnownIssue &issue) {
                     return StringRef(issue.key).contains("canonicalize-");
                   }) ||
      (setup.options().target.hasAgent() &&
       llvm::any_of(TRY(campaign.findings()), [](const StoredFinding &stored) {
         return !stored.finding.target.isStepwise();
       }));
  announce(campaign, settings, campaignFlags.choseFeedback());
  StatusLine status;
  CampaignResult result =
      TRY(runCampaign(*setup.context, campaign, settings, interrupted, status));
  status.clear();
  if (baseline) {
    llvm::outs() << "trying the findings on " << baseline->program.name << '\n';
    llvm::outs().flush();
    TRY(baseline->mark(campaign, settings.fuzz.focuses, interrupted));
  }
  TRY(writeHtmlReport(campaign, known));
  size_t unknown = TRY(
      summarize(campaign, result, known, setup.options(), baseline != nullptr));
  if (!result.failure.empty())
    return fail(result.failure, ExitStatus::Internal);
  const Stats &run = result.stats;
  if (setup.options().target.opt && !interrupted &&
      run.skipped + run.declined >= run.programs && result.hit.empty())
    return fail("nothing was judged: " + setup.options().target.spec.opt +
                " gave no result for any program");
  return failOnNew && unknown ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz
