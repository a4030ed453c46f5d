#include "fuzzers/campaign/Manager.h"

#include "fuzzers/campaign/InputClassifier.h"
#include "fuzzers/campaign/TriagePool.h"
#include "fuzzers/campaign/Worker.h"
#include "lib/agent/Agent.h"
#include "lib/report/CheckCommand.h"
#include "lib/store/Damage.h"
#include "lib/tracing/Folders.h"

#include "llvm/Support/xxhash.h"

#include <random>
#include <thread>

namespace foldfuzz {

using namespace std::chrono_literals;

constexpr unsigned mostWorkerDeaths = 10;
constexpr unsigned mostInternalErrorsKept = 10;
constexpr unsigned mostWarnings = 20;
constexpr size_t mostSharedEntries = 200000;
/// How long the program under test may fail on every input: before it has ever
/// answered, and after.
constexpr double secondsToFirstAnswer = 5, longestOutage = 300;
/// How long a campaign goes on past its time to hear from that program at all.
constexpr double mostOvertime = 30;

static RunSetup setupOf(const CampaignSettings &settings) {
  const auto &target = settings.fuzz.check.target;
  return {.started = Moment::now(target.spec.testedVersion()),
          .foldfuzzVersion = foldfuzzVersion(),
          .subcommand = settings.subcommand,
          .command = settings.command,
          .target = target.spec,
          .numPasses = target.passes.size(),
          .dialects = settings.fuzz.generator.dialects,
          .seed = settings.seed};
}

namespace {

class Manager {
public:
  Manager(MLIRContext &context, Campaign &campaign,
          const CampaignSettings &settings, const std::atomic<bool> &stop,
          CampaignListener &listener)
      : context(context), campaign(campaign), settings(settings), stop(stop),
        listener(listener), triage(context, settings.fuzz.check),
        classifier(context, settings.fuzz.check), jobs(settings.jobs),
        startSeconds(campaign.stats().seconds) {}

  Expected<CampaignResult> run() {
    TRY(resume());
    Error error = fuzz();
    for (Job &job : jobs)
      job.worker.reset();
    gatherStats();
    // Whatever went wrong, try to keep what was done.
    Error saving = save();
    if (error)
      llvm::consumeError(std::exchange(saving, std::move(error)));
    TRY(std::move(saving));
    if (settings.finishReductions)
      TRY(finishReductions());
    result.unreduced = triage.waiting();
    return std::move(result);
  }

private:
  struct Job {
    Shared<Counters> counters;
    std::unique_ptr<Child> worker;
  };
  struct Known {
    Certainty certainty;
    Kind kind;
    /// An earlier release gave it its signature.
    bool isOld = false;
    /// The hits of this run that are stored.
    uint64_t savedHits = 0;
    /// Its report has been written, and no ordinary input was found for that.
    bool lacksOrdinaryInput = false;
  };

  Error resume() {
    storedEntries = TRY(campaign.corpus().list());
    feed->corpusSize = storedEntries.size();
    for (StoredFinding &stored : TRY(campaign.findings())) {
      TRY(mend(campaign, stored, [&](const Twine &text) { warn(text); }));
      const Finding &finding = stored.finding;
      known[finding.signature] = {
          finding.certainty, finding.kind,
          finding.signatureVersion < currentSignatureVersion, 0,
          stored.reduced && finding.input == InputClass::Degenerate};
      if (!campaign.readFindingFile(finding.signature, reportFile))
        if (auto input = campaign.readFindingFile(finding.signature, inputFile);
            input && isWholeProgram(*input))
          triage.add(finding, *input);
    }
    if (!settings.fuzz.check.target.spec.isStepwise())
      return Error::success();
    const std::optional<OptProgram> &program = settings.fuzz.check.target.opt;
    std::unique_ptr<Optimizer> optimizer = makeOptimizer(context, program);
    for (const Rule *rule : optimizer->patterns())
      noRulesFired[rule->key] = 0;
    for (OperationName op : opsWithFolders(context))
      if (!program || program->agent->greeting.ops.contains(op.getStringRef()))
        noRulesFired[foldRuleOf(op).key] = 0;
    return Error::success();
  }

  Error startWorker(unsigned index) {
    // A resumed campaign must not make the same programs again.
    uint64_t seed = mix(mix(settings.seed, campaign.stats().programs),
                        mix(index, workerDeaths));
    WorkerSetup setup{context, settings, campaign.corpus(),     storedEntries,
                      *shared, *feed,    *jobs[index].counters, index,
                      seed};
    return Child::start(
               [&](Channel &channel) -> int { runWorker(setup, channel); })
        .moveInto(jobs[index].worker);
  }

  Error fuzz() {
    for (unsigned index = 0; index < jobs.size(); ++index)
      TRY(startWorker(index));
    Stopwatch sinceSave, sinceImport;
    importShared();
    for (bool going = true; going;) {
      std::this_thread::sleep_for(20ms);
      bool awaitsProgram = settings.fuzz.check.target.opt &&
                           programFailure.empty() && numAnswers() == 0;
      going = !stop &&
              clock.seconds() < settings.seconds + awaitsProgram * mostOvertime;
      TRY(attendWorkers());
      going &= result.failure.empty() &&
               llvm::any_of(jobs, [](const Job &job) { return !!job.worker; });
      TRY(reduceFindings({1 + settings.jobs / 8, 40, /*isBackground=*/true}));
      report(/*fuzzing=*/true);
      // Both are done often at first, when a kill would lose the most.
      double interval = std::clamp(clock.seconds() / 4, 1.0, 60.0);
      if (sinceImport.seconds() >= interval) {
        importShared();
        sinceImport.lap();
      }
      if (sinceSave.seconds() >= interval) {
        TRY(save());
        sinceSave.lap();
      }
    }
    return programFailure.empty() || numAnswers() > 0
               ? Error::success()
               : makeError("nothing was judged: " + programFailure);
  }

  /// The inputs that the program under test has read.
  uint64_t numAnswers() const {
    uint64_t sum = 0;
    for (const Job &job : jobs)
      sum += job.counters->valid;
    return sum;
  }

  Error noteProgramFailure(const std::string &why) {
    if (std::exchange(programFailure, why) != why)
      warn(why);
    uint64_t answers = numAnswers();
    if (std::exchange(answersAtFailure, answers) != answers)
      outage.lap();
    if (outage.seconds() < (answers ? longestOutage : secondsToFirstAnswer))
      return Error::success();
    return makeError(
        (answers ? "nothing is judged any more: " : "nothing was judged: ") +
        why);
  }

  Error attendWorkers() {
    for (auto [index, job] : llvm::enumerate(jobs)) {
      if (!job.worker)
        continue;
      std::vector<WorkerMessage> messages;
      bool alive = job.worker->drain([&](StringRef message) {
        messages.push_back(decode<WorkerMessage>(message).value());
      });
      for (const WorkerMessage &message : messages)
        TRY(handle(message, index));
      if (alive)
        continue;
      std::optional<std::string> failure = job.worker->failure();
      job.worker.reset();
      if (!failure)
        continue;
      if (++workerDeaths > mostWorkerDeaths) {
        result.failure = "workers keep dying: " + *failure;
        break;
      }
      warn("a worker died (" + *failure + "), and is replaced");
      TRY(startWorker(index));
    }
    return Error::success();
  }

  Error handle(const WorkerMessage &message, int worker) {
    switch (message.sort) {
    case WorkerMessage::Sort::Finding:
      return keep(*message.finding, message.input);
    case WorkerMessage::Sort::InternalError:
      return keepInternalError(message.text, message.input);
    case WorkerMessage::Sort::ProgramFailure:
      return noteProgramFailure(message.text);
    case WorkerMessage::Sort::Error:
      return makeError(message.text);
    case WorkerMessage::Sort::Warning:
      warn(message.text);
      break;
    case WorkerMessage::Sort::Kept:
      ++feed->corpusSize;
      feed->post(message.text, worker);
    }
    return Error::success();
  }

  Error reduceFindings(const TriagePool::Limits &limits) {
    return triage.work(limits, [&](Expected<BugReport> report,
                                   StringRef input) {
      if (report) {
        const Finding &finding = report->stored.finding;
        if (auto entry = known.find(finding.signature); entry != known.end())
          entry->second.lacksOrdinaryInput =
              finding.input == InputClass::Degenerate;
        return storeBugReport(campaign, *report, input);
      }
      warn(llvm::toString(report.takeError()));
      return Error(Error::success());
    });
  }

  void warn(const Twine &warning) {
    if (++warnings <= mostWarnings)
      listener.onWarning(warning);
    if (warnings == mostWarnings)
      listener.onWarning("further warnings are not shown");
  }

  Error keepInternalError(StringRef error, StringRef input) {
    if (++internalErrors > mostInternalErrorsKept)
      return Error::success();
    std::string name = "foldfuzz-failed-" + Corpus::nameOf(input) + ".txt";
    warn("foldfuzz itself failed on the program in " + campaign.path() +
         "/report/" + name + ", " + error.split('\n').first);
    return campaign.writeReportFile(name, input);
  }

  /// Has `finding` go by the name that an earlier run stored its fault under.
  void adoptStoredName(Finding &finding) const {
    // What needs more than the stored finding did, and shows in another way, is
    // another fault.
    if (auto former = known.find(finding.formerSignature);
        former != known.end() && !known.contains(finding.signature) &&
        (former->second.isOld ||
         finding.hasSignature(finding.formerSignature)) &&
        (finding.key.conditions.empty() || former->second.kind == finding.kind))
      finding.signature = finding.formerSignature;
    if (auto stored = known.find(finding.signature);
        stored != known.end() && stored->second.isOld)
      finding.signatureVersion = 1;
  }

  Error keep(Finding finding, StringRef input) {
    adoptStoredName(finding);
    result.hit.insert(finding.signature);
    auto [entry, isNew] = known.try_emplace(
        finding.signature,
        Known{finding.certainty, finding.kind, /*isOld=*/false, 1});
    if (!isNew && finding.certainty >= entry->second.certainty) {
      if (entry->second.lacksOrdinaryInput &&
          finding.certainty == entry->second.certainty &&
          classifier.classOf(finding, input) == InputClass::Ordinary) {
        entry->second.lacksOrdinaryInput = false;
        triage.add(finding, input);
      }
      return campaign.addSample(finding.signature, input);
    }

    finding.input = classifier.classOf(finding, input);
    entry->second.certainty = finding.certainty;
    listener.onNewFinding(finding, clock.seconds());
    triage.add(finding, input, isInFocus(settings.fuzz.focuses, finding));
    StoredFinding stored{finding, finding.target.testedVersion()};
    stored.firstSeconds = startSeconds + clock.seconds();
    stored.checkCommand =
        checkCommandLine(ownCommandName(), inputFile,
                         flagsOf(settings.fuzz.check, finding.target));
    return storeBugReport(campaign, {stored}, input);
  }

  /// Posts the entries that other campaigns have shared since the last look.
  void importShared() {
    if (settings.shareFolder.empty())
      return;
    std::vector<std::string> names =
        llvm::expectedToOptional(listFolder(settings.shareFolder))
            .value_or(std::vector<std::string>());
    feed->shareIsFull = names.size() >= mostSharedEntries;
    // Where there are too many to take at once, each shard takes others.
    std::shuffle(names.begin(), names.end(), std::mt19937_64(settings.seed));
    size_t posted = 0;
    for (const std::string &name : names) {
      if (posted == 4096)
        break;
      if (!Corpus::isEntryName(name) || !imported.insert(name).second ||
          campaign.corpus().contains(name))
        continue;
      feed->post(name, CorpusFeed::elsewhere);
      ++posted;
    }
  }

  void gatherStats() {
    Stats stats{.seconds = clock.seconds(),
                .jobs = jobs.size(),
                .edges = shared->edges,
                .ruleCounts = noRulesFired,
                .timeline = std::move(result.stats.timeline),
                .setup = runSetup};
    for (const Job &job : jobs)
      job.counters->addTo(stats, settings.fuzz.focuses);
    stats.record({stats.seconds, stats.programs, stats.edges, stats.rules(),
                  feed->corpusSize, known.size()});
    result.stats = std::move(stats);
  }

  void report(bool fuzzing) {
    if (sinceReport.seconds() < 0.5)
      return;
    sinceReport.lap();
    if (fuzzing)
      gatherStats();
    listener.onProgress({result.stats, feed->corpusSize, known.size(),
                         triage.waiting(), fuzzing});
  }

  Error save() {
    std::map<uint64_t, uint64_t> hits;
    shared->candidates.forEach([&](const CandidateRecord &record) {
      hits[record.signatureHash] += record.hits;
    });
    for (const std::string &signature : result.hit) {
      uint64_t &saved = known[signature].savedHits;
      uint64_t count =
          std::max<uint64_t>(hits[llvm::xxh3_64bits(signature)], 1);
      if (count <= saved)
        continue;
      std::optional<StoredFinding> stored = TRY(campaign.finding(signature));
      if (!stored)
        continue;
      stored->hits += count - std::exchange(saved, count);
      TRY(campaign.saveFinding(*stored));
    }
    return campaign.saveStats(result.stats);
  }

  /// With every job's processor. Disputed findings get at most as long again as
  /// the campaign took (but between ten seconds and five minutes).
  Error finishReductions() {
    double limit = std::clamp(clock.seconds(), 10.0, 300.0);
    Stopwatch spent;
    while (triage.waiting() && !stop &&
           (spent.seconds() < limit || triage.awaitsDefinite())) {
      TRY(reduceFindings({settings.jobs, 5}));
      report(/*fuzzing=*/false);
      std::this_thread::sleep_for(5ms);
    }
    return Error::success();
  }

  MLIRContext &context;
  Campaign &campaign;
  const CampaignSettings &settings;
  const RunSetup runSetup = setupOf(settings);
  const std::atomic<bool> &stop;
  CampaignListener &listener;

  Shared<SharedState> shared;
  Shared<CorpusFeed> feed;
  TriagePool triage;
  InputClassifier classifier;
  std::vector<Job> jobs;
  Stopwatch clock, sinceReport;
  double startSeconds;

  std::vector<std::string> storedEntries;
  Stats::Counts noRulesFired;
  std::map<std::string, Known> known;
  llvm::StringSet<> imported;
  unsigned workerDeaths = 0, internalErrors = 0, warnings = 0;
  /// The last failure of the program under test, and since when it has given no
  /// answer.
  std::string programFailure;
  uint64_t answersAtFailure = 0;
  Stopwatch outage;
  CampaignResult result;
};

} // namespace

Expected<CampaignResult> runCampaign(MLIRContext &context, Campaign &campaign,
                                     const CampaignSettings &settings,
                                     const std::atomic<bool> &stop,
                                     CampaignListener &listener) {
  return Manager(context, campaign, settings, stop, listener).run();
}

} // namespace foldfuzz
