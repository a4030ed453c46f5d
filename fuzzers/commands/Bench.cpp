// foldfuzz bench: how fast foldfuzz is, beside one mlir-opt process a program.
#include "fuzzers/campaign/Manager.h"
#include "fuzzers/commands/CheckFlags.h"
#include "fuzzers/commands/FeedbackFlag.h"
#include "fuzzers/commands/GeneratorFlags.h"
#include "fuzzers/commands/Inputs.h"
#include "lib/isolation/Process.h"
#include "lib/report/Tools.h"
#include "lib/support/Duration.h"
#include "lib/support/IR.h"
#include "lib/support/Stopwatch.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <sched.h>

namespace foldfuzz {

constexpr size_t mostSamples = 100;

static double medianOf(std::vector<double> values) {
  llvm::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

/// Keeps this process and all that it starts on `count` cores, so that no work
/// hides on another.
static void confineTo(unsigned count) {
  cpu_set_t cores;
  sched_getaffinity(0, sizeof(cores), &cores);
  for (unsigned core = 0, kept = 0; core < CPU_SETSIZE; ++core)
    if (CPU_ISSET(core, &cores) && ++kept > count)
      CPU_CLR(core, &cores);
  sched_setaffinity(0, sizeof(cores), &cores);
}

/// The time of one `mlir-opt -canonicalize` on `file`, if that succeeds.
static std::optional<double> timeStock(const Tools &tools, StringRef file) {
  Stopwatch watch;
  int status = llvm::sys::ExecuteAndWait(
      tools.opt,
      {tools.opt, "-canonicalize", "-allow-unregistered-dialect", file},
      std::nullopt, {StringRef(), StringRef(), StringRef()},
      ToolLimits().seconds);
  return status == 0 ? std::optional(watch.seconds()) : std::nullopt;
}

/// The mean time to clone, canonicalize and verify one of `programs`.
static double timeFloor(MLIRContext &context, ArrayRef<std::string> programs) {
  PassManager passes(&context);
  passes.addPass(createCanonicalizerPass());
  constexpr unsigned rounds = 10;
  IsolatedFunction timeOne([&](StringRef text) {
    auto module = tryParse(context, text);
    Stopwatch watch;
    for (unsigned round = 0; module && round <= rounds; ++round) {
      // The first round fills the caches.
      if (round == 1)
        watch.lap();
      OwningOpRef<ModuleOp> copy = module->clone();
      (void)passes.run(*copy);
    }
    return std::to_string(watch.seconds() * 1e6 / rounds);
  });
  std::vector<double> microseconds;
  for (const std::string &text : programs)
    if (auto reply = llvm::expectedToOptional(timeOne(text)))
      microseconds.push_back(std::stod(*reply));
  return llvm::sum_of(microseconds) / 1e6 / microseconds.size();
}

static void printCampaign(const Stats &run, double stock, double floor) {
  raw_ostream &os = llvm::outs();
  double each = run.seconds / run.valid;
  os << llvm::formatv(
      "campaign   {0,8:f0} programs/s  ({1} valid programs of {2:f1} ops on "
      "average, {3} jobs, {4:f0} s, {5} executors lost)\n"
      "floor      {6,8:f0} programs/s  (clone, canonicalize and verify)\n"
      "mlir-opt   {7,8:f1} programs/s  (one process each)\n"
      "ratio      {8,8:f1} times mlir-opt; a program takes {9:f1} times the "
      "floor\n"
      "steps      {10,8} judged for meaning; {11:P1} reached the solver or its "
      "cache, or needed neither ({12:P1} from the cache)\n",
      1 / each, run.valid, run.meanOps(), run.jobs, run.seconds, run.crashes,
      1 / floor, 1 / stock, stock / each, each / floor, run.steps,
      double(run.solverSteps) / run.steps, double(run.cacheHits) / run.steps);
  double rest = run.seconds * run.jobs;
  auto printStage = [&](StringRef name, double seconds) {
    os << llvm::formatv("  {0,-10}{1,6:f0} us {2,7:P1}\n", name,
                        seconds * 1e6 / run.valid,
                        seconds / run.seconds / run.jobs);
  };
  os << "time for each program, by stage (reducing findings takes its share of "
        "each):\n";
  for (const auto &[name, seconds] : run.stageSeconds) {
    printStage(name, seconds);
    rest -= seconds;
  }
  printStage("libFuzzer", rest);
}

static Expected<ExitStatus> benchCampaign(MLIRContext &context,
                                          const Tools &tools, StringRef scratch,
                                          CampaignSettings settings) {
  settings.sampleFolder = (scratch + "/samples").str();
  TRY(makeFolder(settings.sampleFolder));
  Campaign campaign =
      TRY(Campaign::open((scratch + "/out").str(), Access::Create));
  CampaignListener quiet;
  CampaignResult result =
      TRY(runCampaign(context, campaign, settings, catchInterrupts(), quiet));
  if (!result.failure.empty())
    return fail(result.failure, ExitStatus::Internal);

  std::vector<std::string> programs;
  std::vector<double> stockSeconds;
  forEachChunk(
      {settings.sampleFolder}, /*split=*/false,
      [&](StringRef file, const Chunk &chunk) {
        if (programs.size() == mostSamples)
          return;
        if (std::optional<double> seconds = timeStock(tools, file)) {
          programs.push_back(chunk.text);
          stockSeconds.push_back(*seconds);
        }
      },
      [](StringRef, const std::string &) {});
  if (programs.empty())
    return fail("the campaign was too short to take samples from");
  printCampaign(result.stats, medianOf(stockSeconds),
                timeFloor(context, programs));
  return ExitStatus::Clean;
}

static Expected<ExitStatus> benchVerdicts(MLIRContext &context,
                                          const Tools &tools, StringRef scratch,
                                          ArrayRef<std::string> paths,
                                          const CheckOptions &options) {
  Checker checker(context, options);
  std::vector<double> ours, stock;
  std::pair<double, std::string> slowest;
  std::string copy = (scratch + "/chunk.mlir").str();
  ExitStatus status = ExitStatus::Clean;
  VerdictCounts verdicts = {};
  forEachChunk(
      paths, /*split=*/true,
      [&](StringRef file, const Chunk &chunk) {
        Stopwatch watch;
        CheckReport report = checker.check({chunk.text, file, chunk.firstLine});
        double seconds = watch.seconds();
        size_t changed = 0;
        for (const FunctionVerdict &function : report.functions) {
          ++verdicts[function.verdict];
          changed += function.verdict != Verdict::Unchanged;
        }
        if (!changed)
          return;
        ours.insert(ours.end(), changed, seconds / changed);
        slowest =
            std::max(slowest, {seconds / changed,
                               file.str() + ':' + textOf(chunk.firstLine)});
        if (stock.size() < mostSamples &&
            !llvm::errorToBool(writeAtomically(copy, chunk.text)))
          if (std::optional<double> time = timeStock(tools, copy))
            stock.push_back(*time);
      },
      [&](StringRef, const std::string &why) { status = fail(why); });
  if (ours.empty() || stock.empty())
    return fail("no function in these files changes under -canonicalize");

  uint64_t decided = 0;
  for (Verdict verdict :
       {Verdict::Proved, Verdict::Bounded, Verdict::Vacuous, Verdict::Refuted})
    decided += verdicts[verdict];
  llvm::outs() << llvm::formatv(
      "functions  {0} change, and {1:P1} of them are decided\n"
      "median     {2:f1} ms for a verdict, in every mode\n"
      "slowest    {3:f1} ms, at {4}\n"
      "mlir-opt   {5:f1} ms for one process\n"
      "ratio      the median is 1/{6:f1} of that\n",
      ours.size(), double(decided) / ours.size(), medianOf(ours) * 1e3,
      slowest.first * 1e3, slowest.second, medianOf(stock) * 1e3,
      medianOf(stock) / medianOf(ours));
  return status;
}

Expected<ExitStatus> benchCommand(const Invocation &invocation) {
  cl::list<std::string> paths(cl::Positional, cl::desc("[PATH...]"));
  cl::opt<std::string> time("time", cl::value_desc("90s|10m"), cl::init("2m"),
                            cl::desc("How long the campaign is (default 2m)"));
  cl::opt<unsigned> jobs("jobs", cl::value_desc("N"), cl::init(1),
                         cl::desc("Jobs, and the cores for them (default 1)"));
  cl::opt<uint64_t> seed("seed", cl::value_desc("N"), cl::init(1),
                         cl::desc("Seed of the choices (default 1)"));
  GeneratorFlags generatorFlags;
  FeedbackFlag feedback;
  CheckFlags checkFlags;
  if (auto status = invocation.parse(
          "  foldfuzz bench            # a campaign from an empty corpus\n"
          "  foldfuzz bench --jobs 2\n"
          "  foldfuzz bench my-tests/  # the time to a verdict on each "
          "chunk\n"))
    return *status;
  auto [context, setups] = TRY(checkFlags.prepare(invocation.registry));

  auto duration = TRY(withPrefix("--time: ", parseDuration(time)));
  if (jobs < 1 || jobs > CPU_SETSIZE)
    return fail("--jobs: must be from 1 to " + Twine(CPU_SETSIZE));
  GeneratorOptions generator =
      TRY(generatorFlags.options(invocation, *context));
  Tools tools = findTools();
  if (tools.opt.empty())
    return fail("there is no mlir-opt of this version to compare with");
  SmallString<128> scratch;
  if (std::error_code code =
          llvm::sys::fs::createUniqueDirectory("foldfuzz-bench", scratch))
    return fail("cannot make a temporary folder: " + code.message());
  llvm::scope_exit cleanUp([&] {
    if (llvm::sys::fs::remove_directories(scratch))
      printWarning("could not remove " + scratch);
  });

  confineTo(jobs);
  if (!paths.empty())
    return benchVerdicts(*context, tools, scratch, paths, setups.front());
  return benchCampaign(*context, tools, scratch,
                       {.fuzz = {.check = setups.front(),
                                 .generator = generator,
                                 .feedback = feedback.value},
                        .seconds = duration.count() / 1000.0,
                        .jobs = jobs,
                        .seed = seed,
                        .finishReductions = false});
}

} // namespace foldfuzz
