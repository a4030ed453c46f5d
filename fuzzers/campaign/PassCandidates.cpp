#include "fuzzers/campaign/PassCandidates.h"

#include "fuzzers/campaign/FuzzLoop.h"
#include "lib/support/Random.h"
#include "oracles/identity/StepBlame.h"

#include "llvm/Support/xxhash.h"

#include <bit>
#include <cmath>

namespace foldfuzz {

constexpr size_t mostWaiting = 500;
/// Of the time: for the first of a sort, and for all. What gives a new finding
/// is free.
constexpr double shareOfFirsts = 0.3, shareOfRest = 0.12;
/// In seconds. One slow candidate must not hold back the others for minutes.
constexpr double longestCharge = 2;
/// The faults of folds are easier to find without a pass, so they count as
/// this many sightings more.
constexpr uint64_t foldPenalty = 8;

static CandidateRecord &recordOf(const Candidate &candidate,
                                 SharedState &shared) {
  Finding sort = candidate;
  if (isFold(candidate.pattern))
    sort.rule.clear();
  // What shows only on a step alone is mostly no fault, and must not hide one.
  return shared.candidates[mix(candidateKey(sort, candidate.site.triggers),
                               llvm::xxh3_64bits(candidate.pattern) +
                                   2 * candidate.slice.empty())];
}

bool PassCandidates::sample(const Candidate &candidate, SharedState &shared) {
  CandidateRecord &record = recordOf(candidate, shared);
  if (isFold(candidate.pattern) || record.slow)
    return record.hit();
  uint64_t count = ++record.hits;
  return count <= 4 || count % uint64_t(std::sqrt(count)) == 0;
}

bool PassCandidates::add(const Candidate &candidate, StringRef text) {
  if (!candidate.slice.empty())
    text = candidate.slice;
  uint64_t rank = recordOf(candidate, shared).hits - 1;
  if (isFold(candidate.pattern))
    rank += foldPenalty;
  waiting.insert({{rank, text.size()}, {candidate, text.str()}});
  if (waiting.size() > mostWaiting)
    waiting.erase(std::prev(waiting.end()));
  return rank == 0;
}

void PassCandidates::work() {
  while (!waiting.empty() &&
         spent < clock.seconds() * (waiting.begin()->first.first == 0
                                        ? shareOfFirsts
                                        : shareOfRest))
    confirmNext();
}

void PassCandidates::finish() {
  while (!waiting.empty() && waiting.begin()->first.first <= foldPenalty)
    confirmNext();
}

void PassCandidates::confirmNext() {
  auto [candidate, text] = std::move(waiting.extract(waiting.begin()).mapped());
  Stopwatch watch;
  CandidateRecord &record = recordOf(candidate, shared);
  // A cut is cheap, and often shows that the fault is one that has been seen.
  bool isWanted = true;
  if (!isFold(candidate.pattern) && candidate.kind != Kind::Hang &&
      candidate.standing != Standing::Tentative && !candidate.key.isShared) {
    Finding cut = checker.cutOut(candidate, text);
    if (!cut.core.empty()) {
      text = cut.core;
      uint64_t key = mix(candidateKey(cut, /*triggers=*/0),
                         llvm::xxh3_64bits(cut.target.pipeline));
      isWanted = std::has_single_bit(++shared.candidates[key].hits);
    }
  }
  bool isNew = false;
  if (isWanted) {
    CheckReport report = checker.check({text}, candidate.target);
    listener.onReport(report, text);
    for (const Finding &finding : report.findings)
      isNew |= !shared.confirmedInPasses[llvm::xxh3_64bits(finding.signature)]
                    .exchange(true);
    if (!report.findings.empty())
      record.confirmAs(report.findings.back(),
                       report.findings.back().kind == Kind::Hang);
  }
  if (!isNew)
    spent += std::min(watch.seconds(), longestCharge);
  counters.secondsIn(Stage::Confirm) += watch.seconds();
}

} // namespace foldfuzz
