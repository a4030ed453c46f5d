#include "fuzzers/campaign/Worker.h"

#include "fuzzers/campaign/FocusPool.h"
#include "fuzzers/campaign/LibFuzzer.h"
#include "fuzzers/campaign/RuleSchedule.h"
#include "lib/input/Input.h"
#include "lib/pipeline/ForeignDialects.h"

#include <fcntl.h>
#include <unistd.h>

namespace foldfuzz {

constexpr size_t mostCorpusEntries = 50000;
constexpr size_t longestProgram = 1 << 15;
constexpr uint64_t mostPerRequest = 24;
constexpr unsigned sampleEvery = 32;

namespace {

class Messenger : public FuzzListener {
public:
  explicit Messenger(Channel &manager) : manager(manager) {}

  using Sort = WorkerMessage::Sort;
  void send(const WorkerMessage &message) {
    if (!manager.send(encode(message)))
      _exit(1);
  }
  void onFinding(const Finding &finding, StringRef text) override {
    send({Sort::Finding, "", text, finding});
  }
  void onInternalError(StringRef error, StringRef text) override {
    send({Sort::InternalError, error.str(), text});
  }
  void onProgramFailure(StringRef error) override {
    send({Sort::ProgramFailure, error.str()});
  }
  void onGeneratorCrash(ArrayRef<std::string> stack) override {
    if (!stack.empty())
      warn("a generator first died in " +
           llvm::join(stack.take_front(3), ", from "));
  }
  void warn(const Twine &warning) { send({Sort::Warning, warning.str()}); }
  void check(Error error) {
    if (!error)
      return;
    send({Sort::Error, llvm::toString(std::move(error))});
    _exit(0);
  }

private:
  Channel &manager;
};

class Worker : public Fuzzer {
public:
  Worker(const WorkerSetup &setup, FuzzLoop &loop, Messenger &messenger)
      : Fuzzer(loop), setup(setup), settings(setup.settings),
        messenger(messenger), nextEntry(setup.index), nextFile(setup.index) {
    if (settings.fuzz.feedback == Feedback::None)
      freshPercent = settings.startingFiles.empty() ? 100 : 50;
    if (!settings.fuzz.focuses.empty())
      pool.emplace(settings.fuzz.focuses, setup.counters,
                   /*isBlind=*/settings.fuzz.isGuided());
    else if (settings.fuzz.schedulesRules())
      schedule.emplace(setup.counters);
  }

private:
  /// Each worker takes its share of what there was at the start, and then all
  /// that the others find.
  std::optional<std::string> nextGiven() override {
    if (programsLeft() == 0) {
      loop.finish();
      _exit(0);
    }
    sampling = false;
    while (chunks.empty() && nextFile < settings.startingFiles.size()) {
      readFile(settings.startingFiles[nextFile]);
      nextFile += settings.jobs;
    }
    if (!chunks.empty()) {
      std::string text = std::move(chunks.back().text);
      // A test of diagnostics is meant to be invalid, and needs no warning.
      origin = StringRef(text).contains("expected-error")
                   ? ""
                   : file + ':' + std::to_string(chunks.back().firstLine);
      chunks.pop_back();
      return text;
    }
    origin.clear();
    while (nextEntry < setup.storedEntries.size())
      if (auto text = readEntry(setup.storedEntries[std::exchange(
              nextEntry, nextEntry + settings.jobs)]))
        return text;
    // However many workers there are, most of the time goes to new programs.
    return ++turn % 2 == 0 ? nextNotice() : std::nullopt;
  }

  uint64_t programsLeft() const {
    if (!settings.runs)
      return UINT64_MAX;
    uint64_t share =
        (settings.runs + settings.jobs - 1 - setup.index) / settings.jobs;
    return share - std::min(share, setup.counters.programs + loop.backlog());
  }

  unsigned batchSize() override {
    sampling = !settings.sampleFolder.empty() && ++batches % sampleEvery == 0;
    return sampling ? 1 : std::min(programsLeft(), mostPerRequest);
  }

  void aim(FuzzRequest &request) override {
    if (pool)
      pool->aim(request);
    else if (schedule)
      schedule->aim(request);
  }

  std::optional<std::string> readEntry(StringRef name) {
    return setup.corpus.read(
        name, [&](const Twine &warning) { messenger.warn(warning); });
  }

  void readFile(const std::string &name) {
    file = name;
    if (Error error = readChunks(name, /*split=*/true).moveInto(chunks))
      messenger.warn(llvm::toString(std::move(error)));
    makeGeneric(chunks, setup.context);
    std::reverse(chunks.begin(), chunks.end());
  }

  std::optional<std::string> nextNotice() {
    while (std::optional<CorpusFeed::Notice> notice =
               setup.feed.notices.read(cursor)) {
      StringRef name(notice->name.data(), notice->name.size());
      if (notice->origin == CorpusFeed::elsewhere) {
        if (cursor % settings.jobs == setup.index)
          if (auto text = llvm::expectedToOptional(
                  readWholeFile(settings.shareFolder + "/" + name)))
            return text;
      } else if (notice->origin != int(setup.index)) {
        if (auto text = readEntry(name))
          return text;
      }
    }
    return std::nullopt;
  }

  void onTested(StringRef text,
                std::optional<ArrayRef<uint32_t>> features) override {
    if (!origin.empty() && !loop.wasValid())
      messenger.warn(origin + ": left out, since it does not parse or verify; "
                              "'foldfuzz check' says why");
    if (sampling)
      messenger.check(writeAtomically(
          settings.sampleFolder + "/" + Corpus::nameOf(text), text));
    if (text.size() > longestProgram)
      return;
    bool isNovel = features && setup.shared.see(*features);
    using Merit = FocusPool::Merit;
    if (pool && loop.wasValid() && (isNovel || loop.wasGiven || !features))
      pool->add(text, loop.focus(),
                isNovel    ? Merit::Novel
                : features ? Merit::Given
                           : Merit::Faulty);
    if (schedule && features && (isNovel || loop.wasGiven))
      schedule->add(text, *features);
    if (!isNovel || setup.feed.corpusSize >= mostCorpusEntries)
      return;
    std::string name = Corpus::nameOf(text);
    if (setup.corpus.contains(name))
      return;
    messenger.check(setup.corpus.add(text).takeError());
    if (!settings.shareFolder.empty() && !setup.feed.shareIsFull)
      messenger.check(writeAtomically(settings.shareFolder + "/" + name, text));
    messenger.send({Messenger::Sort::Kept, name});
    loop.noteKept();
  }

  const WorkerSetup &setup;
  const CampaignSettings &settings;
  Messenger &messenger;
  std::optional<FocusPool> pool;
  std::optional<RuleSchedule> schedule;
  size_t nextEntry;
  size_t nextFile;
  /// What is left of the file that is being read, last chunk first.
  std::string file;
  std::vector<Chunk> chunks;
  /// Where the program under test came from, if it is from such a file.
  std::string origin;
  uint64_t cursor = 0;
  uint64_t turn = 0;
  uint64_t batches = 0;
  bool sampling = false;
};

} // namespace

void runWorker(const WorkerSetup &setup, Channel &manager) {
  // The manager does the talking.
  int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);

  Messenger messenger(manager);
  FuzzLoop loop(setup.context, setup.settings.fuzz, setup.shared,
                setup.counters, messenger);
  // Limits and deaths are the executor's business. Replacing entries by smaller
  // ones would drift toward programs in which no two rules meet. The entropic
  // schedule took a sixth of the time, and sees too few runs to judge by.
  std::vector<std::string> arguments = {
      "foldfuzz",
      "-seed=" + std::to_string(setup.seed % 0x7fffffff + 1),
      "-max_len=" + std::to_string(longestProgram),
      "-reduce_inputs=0",
      "-mutate_depth=1",
      "-report_slow_units=1000000"};
  for (const char *off :
       {"verbosity", "entropic", "timeout", "rss_limit_mb", "malloc_limit_mb",
        "reload", "len_control", "detect_leaks", "handle_segv", "handle_bus",
        "handle_abrt", "handle_ill", "handle_fpe", "handle_int", "handle_term",
        "handle_xfsz", "handle_usr1", "handle_usr2"})
    arguments.push_back(std::string("-") + off + "=0");
  Worker(setup, loop, messenger).run(std::move(arguments));
}

} // namespace foldfuzz
