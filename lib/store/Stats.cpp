// What a run, or a whole campaign, has done: the contents of stats.json.
#include "lib/store/Stats.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>

namespace foldfuzz {

namespace {
/// A member of T and its name in JSON.
template <typename T>
struct Field {
  StringLiteral name;
  uint64_t T::*member;
};
} // namespace

constexpr Field<Stats> summedFields[] = {
    {"programs", &Stats::programs},    {"valid", &Stats::valid},
    {"rewritten", &Stats::rewritten},  {"ops", &Stats::ops},
    {"steps", &Stats::steps},          {"solver_steps", &Stats::solverSteps},
    {"cache_hits", &Stats::cacheHits}, {"crashes", &Stats::crashes},
    {"skipped", &Stats::skipped},      {"declined", &Stats::declined}};
constexpr Field<Yield> yieldFields[] = {{"uses", &Yield::uses},
                                        {"valid", &Yield::valid},
                                        {"rewritten", &Yield::rewritten},
                                        {"kept", &Yield::kept}};
constexpr Field<TimelinePoint> levelFields[] = {
    {"edges", &TimelinePoint::edges},
    {"rules", &TimelinePoint::rules},
    {"corpus", &TimelinePoint::corpus},
    {"findings", &TimelinePoint::findings}};

template <typename T, size_t N>
static json::Object writeFields(json::Object object, const T &from,
                                const Field<T> (&fields)[N]) {
  for (const Field<T> &field : fields)
    object[field.name] = from.*field.member;
  return object;
}

template <typename T, size_t N>
static bool readFields(json::ObjectMapper &in, T &to,
                       const Field<T> (&fields)[N]) {
  return in && llvm::all_of(fields, [&](const Field<T> &field) {
           return in.mapOptional(field.name, to.*field.member);
         });
}

template <typename T, size_t N>
static void addFields(T &to, const T &from, const Field<T> (&fields)[N]) {
  for (const Field<T> &field : fields)
    to.*field.member += from.*field.member;
}

template <typename Map>
static void addByKey(Map &to, const Map &from) {
  for (const auto &[key, amount] : from)
    to[key] += amount;
}

double Stats::meanOps() const {
  return valid ? static_cast<double>(ops) / static_cast<double>(valid) : 0;
}

uint64_t Stats::rules() const {
  return llvm::count_if(llvm::make_second_range(ruleCounts),
                        [](uint64_t count) { return count > 0; });
}

void Stats::record(const TimelinePoint &point) {
  timeline.push_back(point);
  if (timeline.size() <= maxTimelinePoints)
    return;
  // Drops the inner point that leaves the smallest gap.
  auto gap = [&](size_t i) {
    return timeline[i + 1].seconds - timeline[i - 1].seconds;
  };
  size_t best = 1;
  for (size_t i = 2; i + 1 < timeline.size(); ++i)
    if (gap(i) < gap(best))
      best = i;
  timeline.erase(timeline.begin() + static_cast<ptrdiff_t>(best));
}

static double endOf(const Stats &run) { return run.startSeconds + run.seconds; }

static uint64_t mostJobsAtOnce(ArrayRef<Stats> runs) {
  uint64_t most = 0;
  for (const Stats &run : runs) {
    uint64_t jobs = run.jobs;
    for (const Stats &other : runs)
      if (&other != &run && other.startSeconds <= run.startSeconds &&
          run.startSeconds < endOf(other))
        jobs += other.jobs;
    most = std::max(most, jobs);
  }
  return most;
}

/// The programs of all runs at a time, and the highest levels of those that
/// were still running.
static TimelinePoint pointAt(double seconds, ArrayRef<Stats> runs) {
  TimelinePoint point{.seconds = seconds};
  for (const Stats &run : runs) {
    auto after = llvm::partition_point(run.timeline, [&](const auto &p) {
      return run.startSeconds + p.seconds <= seconds;
    });
    if (after == run.timeline.begin())
      continue;
    const TimelinePoint &last = *std::prev(after);
    if (seconds > std::max(endOf(run), run.startSeconds + last.seconds)) {
      point.programs += run.programs;
      continue;
    }
    point.programs += last.programs;
    for (const auto &field : levelFields)
      point.*field.member = std::max(point.*field.member, last.*field.member);
  }
  return point;
}

Stats total(ArrayRef<Stats> runs) {
  Stats sum;
  std::vector<double> times;
  for (const Stats &run : runs) {
    addFields(sum, run, summedFields);
    addByKey(sum.verdicts, run.verdicts);
    addByKey(sum.stepVerdicts, run.stepVerdicts);
    addByKey(sum.ruleCounts, run.ruleCounts);
    addByKey(sum.stageSeconds, run.stageSeconds);
    for (const auto &[name, yield] : run.yields)
      addFields(sum.yields[name], yield, yieldFields);
    sum.seconds = std::max(sum.seconds, endOf(run));
    sum.edges = std::max(sum.edges, run.edges);
    for (const TimelinePoint &point : run.timeline)
      times.push_back(run.startSeconds + point.seconds);
  }
  sum.jobs = mostJobsAtOnce(runs);
  llvm::sort(times);
  times.erase(llvm::unique(times), times.end());
  for (double seconds : times)
    sum.record({.seconds = seconds});
  for (TimelinePoint &point : sum.timeline)
    point = pointAt(point.seconds, runs);
  return sum;
}

json::Value toJSON(const Yield &yield) {
  return writeFields({}, yield, yieldFields);
}

bool fromJSON(const json::Value &value, Yield &yield, json::Path path) {
  json::ObjectMapper in(value, path);
  return readFields(in, yield, yieldFields);
}

json::Value toJSON(const TimelinePoint &point) {
  return writeFields(
      json::Object{{"seconds", point.seconds}, {"programs", point.programs}},
      point, levelFields);
}

bool fromJSON(const json::Value &value, TimelinePoint &point, json::Path path) {
  json::ObjectMapper in(value, path);
  return readFields(in, point, levelFields) &&
         in.map("seconds", point.seconds) && in.map("programs", point.programs);
}

json::Value toJSON(const Stats &stats) {
  return writeFields(
      json::Object{{"mean_ops", stats.meanOps()},
                   {"seconds", stats.seconds},
                   {"start_seconds", stats.startSeconds},
                   {"jobs", stats.jobs},
                   {"rules", stats.rules()},
                   {"edges", stats.edges},
                   {"verdicts", jsonObject(stats.verdicts)},
                   {"step_verdicts", jsonObject(stats.stepVerdicts)},
                   {"rule_counts", jsonObject(stats.ruleCounts)},
                   {"yields", jsonObject(stats.yields)},
                   {"stage_seconds", jsonObject(stats.stageSeconds)},
                   {"timeline", stats.timeline}},
      stats, summedFields);
}

/// Whether every time is finite and not negative, and the timeline in order.
static bool hasSoundTimes(const Stats &stats) {
  return isSeconds(stats.seconds) && isSeconds(stats.startSeconds) &&
         llvm::all_of(llvm::make_second_range(stats.stageSeconds), isSeconds) &&
         std::ranges::all_of(stats.timeline, isSeconds,
                             &TimelinePoint::seconds) &&
         std::ranges::is_sorted(stats.timeline, {}, &TimelinePoint::seconds);
}

bool fromJSON(const json::Value &value, Stats &stats, json::Path path) {
  json::ObjectMapper in(value, path);
  if (!readFields(in, stats, summedFields) ||
      !in.map("seconds", stats.seconds) ||
      !in.mapOptional("start_seconds", stats.startSeconds) ||
      !in.map("jobs", stats.jobs) || !in.mapOptional("edges", stats.edges) ||
      !in.mapOptional("verdicts", stats.verdicts) ||
      !in.mapOptional("step_verdicts", stats.stepVerdicts) ||
      !in.mapOptional("rule_counts", stats.ruleCounts) ||
      !in.mapOptional("yields", stats.yields) ||
      !in.mapOptional("stage_seconds", stats.stageSeconds) ||
      !in.mapOptional("timeline", stats.timeline))
    return false;
  if (hasSoundTimes(stats))
    return true;
  path.report("a time is out of range or out of order");
  return false;
}

} // namespace foldfuzz
