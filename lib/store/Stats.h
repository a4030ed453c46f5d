// What a run, or a whole campaign, has done: the contents of stats.json.
#pragma once

#include "lib/findings/TargetSpec.h"
#include "lib/findings/Verdict.h"
#include "lib/store/History.h"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace foldfuzz {

/// Whether a number read from a file can be a length of time.
inline bool isSeconds(double seconds) { return seconds >= 0 && seconds < 1e15; }

/// What came of the programs that one recipe or mutator had a part in.
struct Yield {
  uint64_t uses = 0;
  uint64_t valid = 0;
  uint64_t rewritten = 0;
  uint64_t kept = 0;

  void operator+=(const Yield &more) {
    uses += more.uses;
    valid += more.valid;
    rewritten += more.rewritten;
    kept += more.kept;
  }
  void mapFields(auto &fields) {
    fields.optional("uses", uses);
    fields.optional("valid", valid);
    fields.optional("rewritten", rewritten);
    fields.optional("kept", kept);
  }
};

/// What came of the programs that one pass was given.
struct PassCounts {
  uint64_t programs = 0;
  /// As Totals::changedByPass.
  uint64_t changed = 0;
  double seconds = 0;

  void operator+=(const PassCounts &more) {
    programs += more.programs;
    changed += more.changed;
    seconds += more.seconds;
  }
  void mapFields(auto &fields) {
    fields.optional("programs", programs);
    fields.optional("changed", changed);
    fields.optional("seconds", seconds);
    fields.check(isSeconds(seconds), "a time is out of range");
  }
};

/// What came of the rules that one name of `--focus` stands for.
struct FocusStats {
  std::string name;
  /// The programs in which they fired.
  uint64_t programs = 0;
  /// Their steps, by verdict.
  std::array<uint64_t, numVerdicts> verdicts = {};
  /// Those of the programs that each mutator had a part in.
  std::map<std::string, uint64_t> varied;

  uint64_t count(Verdict verdict) const { return verdicts[unsigned(verdict)]; }
  uint64_t fired() const { return llvm::sum_of(verdicts); }
  void mapFields(auto &fields) {
    fields.required("name", name);
    fields.derived("fired", fired());
    fields.optional("programs", programs);
    for (auto [verdict, steps] : llvm::enumerate(verdicts))
      fields.optional(nameOf(Verdict(verdict)), steps);
    fields.optional("varied", varied);
  }
};

struct TimelinePoint {
  /// These two count from the start of what the Stats describe.
  double seconds = 0;
  uint64_t programs = 0;
  /// These are the levels that the campaign had reached.
  uint64_t edges = 0;
  uint64_t rules = 0;
  uint64_t corpus = 0;
  uint64_t findings = 0;

  void mapFields(auto &fields) {
    fields.required("seconds", seconds);
    fields.required("programs", programs);
    fields.optional("edges", edges);
    fields.optional("rules", rules);
    fields.optional("corpus", corpus);
    fields.optional("findings", findings);
  }
};

/// What a run tested, and when.
struct RunSetup {
  Moment started;
  std::string foldfuzzVersion;
  /// Such as "run" or "review", and the whole line for a shell.
  std::string subcommand;
  std::string command;
  TargetSpec target;
  /// If passes were tested in turn: how many. `target` has the first.
  uint64_t numPasses = 0;
  /// Empty for the default ones.
  std::vector<std::string> dialects;
  uint64_t seed = 0;

  void mapFields(auto &fields) {
    fields.required("started", started);
    fields.optional("foldfuzz_version", foldfuzzVersion);
    fields.optional("subcommand", subcommand);
    fields.optional("command", command);
    fields.required("driver", target);
    fields.optional("num_passes", numPasses, numPasses != 0);
    fields.optional("dialects", dialects, !dialects.empty());
    fields.optional("seed", seed);
  }
};

/// The counts that add up over workers and over runs.
struct Totals {
  uint64_t programs = 0;
  uint64_t valid = 0;
  uint64_t rewritten = 0;
  /// The ops of all valid programs together.
  uint64_t ops = 0;
  uint64_t steps = 0;
  /// Steps that reached the solver or its cache, and those that the cache knew.
  uint64_t solverSteps = 0;
  uint64_t cacheHits = 0;
  uint64_t crashes = 0;
  /// Those of them that came while a program was generated or mutated.
  uint64_t generatorCrashes = 0;
  /// Programs that the program under test could not read, and that a pass
  /// declined.
  uint64_t skipped = 0;
  uint64_t declined = 0;
  /// Programs that the pass under test changed, beyond folding and dead code.
  uint64_t changedByPass = 0;

  /// The counts, by their names in JSON.
  static constexpr std::pair<StringLiteral, uint64_t Totals::*> summedFields[] =
      {{"programs", &Totals::programs},
       {"valid", &Totals::valid},
       {"rewritten", &Totals::rewritten},
       {"ops", &Totals::ops},
       {"steps", &Totals::steps},
       {"solver_steps", &Totals::solverSteps},
       {"cache_hits", &Totals::cacheHits},
       {"crashes", &Totals::crashes},
       {"skipped", &Totals::skipped},
       {"declined", &Totals::declined},
       {"changed_by_pass", &Totals::changedByPass},
       {"generator_crashes", &Totals::generatorCrashes}};

  void operator+=(const Totals &more) {
    for (auto [name, count] : summedFields)
      this->*count += more.*count;
  }
};

struct Stats : Totals {
  using Counts = std::map<std::string, uint64_t>;
  static constexpr size_t maxTimelinePoints = 240;

  /// Wall time.
  double seconds = 0;
  /// For a run: the seconds that its campaign had behind it at its start.
  double startSeconds = 0;
  uint64_t jobs = 0;
  uint64_t edges = 0;
  /// Programs, and steps, by the name of their verdict.
  Counts verdicts;
  Counts stepVerdicts;
  /// Why they were unsupported. A verdict from the cache has no reason.
  Counts unjudgedReasons;
  /// Times fired, for every registered rule, by a key such as
  /// "tensor.dim/DimOfCastOp" or "tensor.dim/fold".
  Counts ruleCounts;
  /// By the name of the recipe or mutator.
  std::map<std::string, Yield> yields;
  /// By the name of the pass, if passes ran in this process.
  std::map<std::string, PassCounts> passes;
  std::map<std::string, double> stageSeconds;
  std::vector<TimelinePoint> timeline;
  std::vector<FocusStats> focus;
  /// For a total: that of the latest run. Older folders have none.
  std::optional<RunSetup> setup;

  /// Adds to the entry of that name, or makes one.
  void add(const FocusStats &more);

  double meanOps() const;
  /// The number of rules that fired.
  uint64_t rules() const;
  /// Appends to the timeline, which stays bounded and evenly spread.
  void record(const TimelinePoint &point);
  /// Whether every time is finite and not negative, and the timeline in order.
  bool hasSoundTimes() const;

  void mapFields(auto &fields) {
    for (auto [name, count] : summedFields)
      fields.optional(name, this->*count);
    fields.required("seconds", seconds);
    fields.optional("start_seconds", startSeconds);
    fields.required("jobs", jobs);
    fields.optional("edges", edges);
    fields.optional("verdicts", verdicts);
    fields.optional("step_verdicts", stepVerdicts);
    fields.optional("unjudged_reasons", unjudgedReasons);
    fields.optional("rule_counts", ruleCounts);
    fields.optional("yields", yields);
    fields.optional("passes", passes, !passes.empty());
    fields.optional("stage_seconds", stageSeconds);
    fields.optional("timeline", timeline);
    fields.optional("focus", focus, !focus.empty());
    fields.optional("setup", setup, bool(setup));
    fields.derived("mean_ops", meanOps());
    fields.derived("rules", rules());
    fields.check(hasSoundTimes(), "a time is out of range or out of order");
  }
};

/// The total of runs, each placed in time by its `startSeconds`. Counts add up.
/// `seconds` is the end of the last run, `jobs` the most that ran at once, and
/// `edges` the most that one run saw.
Stats total(ArrayRef<Stats> runs);

} // namespace foldfuzz
