// What a run, or a whole campaign, has done: the contents of stats.json.
#include "lib/store/Stats.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>

namespace foldfuzz {

template <typename Map>
static void addByKey(Map &to, const Map &from) {
  for (const auto &[key, amount] : from)
    to[key] += amount;
}

void Stats::add(const FocusStats &more) {
  auto entry = std::ranges::find(focus, more.name, &FocusStats::name);
  if (entry == focus.end())
    return focus.push_back(more);
  entry->programs += more.programs;
  for (auto [sum, count] : llvm::zip(entry->verdicts, more.verdicts))
    sum += count;
  addByKey(entry->varied, more.varied);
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
    for (auto level : {&TimelinePoint::edges, &TimelinePoint::rules,
                       &TimelinePoint::corpus, &TimelinePoint::findings})
      point.*level = std::max(point.*level, last.*level);
  }
  return point;
}

Stats total(ArrayRef<Stats> runs) {
  Stats sum;
  std::vector<double> times;
  for (const Stats &run : runs) {
    sum += run;
    addByKey(sum.verdicts, run.verdicts);
    addByKey(sum.stepVerdicts, run.stepVerdicts);
    addByKey(sum.unjudgedReasons, run.unjudgedReasons);
    addByKey(sum.ruleCounts, run.ruleCounts);
    addByKey(sum.stageSeconds, run.stageSeconds);
    addByKey(sum.yields, run.yields);
    addByKey(sum.passes, run.passes);
    for (const FocusStats &focus : run.focus)
      sum.add(focus);
    if (run.setup && (!sum.setup || sum.setup->started < run.setup->started))
      sum.setup = run.setup;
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

bool Stats::hasSoundTimes() const {
  return isSeconds(seconds) && isSeconds(startSeconds) &&
         llvm::all_of(llvm::make_second_range(stageSeconds), isSeconds) &&
         std::ranges::all_of(timeline, isSeconds, &TimelinePoint::seconds) &&
         std::ranges::is_sorted(timeline, {}, &TimelinePoint::seconds);
}

} // namespace foldfuzz
