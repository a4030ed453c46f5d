#include "fuzzers/campaign/ProgramBatch.h"

#include "fuzzers/campaign/FuzzLoop.h"

#include <cmath>

namespace foldfuzz {

constexpr size_t largestBatch = 512;
constexpr size_t mostCandidates = 1000;
constexpr double confirmShare = 0.5;
/// Faulty programs get what confirming leaves of this share.
constexpr double faultyShare = 0.25;

void ProgramBatch::addFaulty(std::string text) {
  if (faulty.size() < mostCandidates)
    faulty.push_back(std::move(text));
}

void ProgramBatch::work() {
  if (waiting.size() < batchSize)
    return;
  batchSize = std::min(2 * batchSize, largestBatch);
  screen(std::exchange(waiting, {}), Stage::Trace);
  while (confirmSeconds < confirmShare * clock.seconds()) {
    Stopwatch watch;
    if (!candidates.empty()) {
      confirmNext();
    } else if (!faulty.empty() &&
               confirmSeconds < faultyShare * clock.seconds()) {
      screen(faulty.front(), Stage::Confirm);
      faulty.pop_front();
    } else {
      break;
    }
    confirmSeconds += watch.seconds();
  }
}

void ProgramBatch::finish() {
  screen(std::exchange(waiting, {}), Stage::Trace);
  while (!candidates.empty())
    confirmNext();
}

/// Cutting a program costs as much as screening fifty, so that is done ever
/// less often for one symptom.
bool ProgramBatch::isRoutine(const Candidate &candidate) {
  std::string symptom = candidate.fingerprint;
  for (char c : StringRef(candidate.diagnostic).take_front(50))
    symptom.append(llvm::isAlpha(c), c);
  if (symptom.size() < 10)
    return false;
  unsigned count = ++symptoms[symptom];
  return count > 3 && count % static_cast<unsigned>(std::sqrt(count) * 2) != 0;
}

void ProgramBatch::enqueue(const Candidate &candidate, StringRef text) {
  Finding cut = checker.cutOut(candidate, text);
  Unconfirmed next{candidateKey(cut, /*triggers=*/0),
                   cut.core.empty() ? text.str() : cut.core, !cut.core.empty()};
  CandidateRecord &record = shared.candidates[next.key];
  bool isFirst = record.hits == 0;
  // What has never been seen comes before another look at the rest.
  if (record.hit() && candidates.size() < mostCandidates)
    candidates.insert(isFirst ? candidates.begin() : candidates.end(), next);
}

void ProgramBatch::screen(ArrayRef<std::string> texts, Stage stage) {
  Stopwatch watch;
  checker.screen(texts, [&](StringRef text, RunResult &result) {
    bool wasRead =
        result.error.empty() && result.skipped.empty() && !result.programFailed;
    bool isFatal = result.outcome != Outcome::Finished && wasRead;
    ++counters.programs;
    ++(wasRead ? counters.valid : counters.skipped);
    counters.ops += wasRead ? result.ops : 0;
    counters.declined += result.declined;
    Verdict verdict = isFatal ? Verdict::Failed : result.verdict;
    ++counters.verdicts[verdict];
    for (const FunctionVerdict &function : result.functions)
      counters.noteReason(function.verdict, function.note);
    bool wasRewritten =
        wasRead && !result.declined && verdict != Verdict::Unchanged;
    counters.rewritten += wasRewritten;
    // No rule shows, so a program counts for the ops that it has.
    for (auto [focus, entry] : llvm::zip(focuses, counters.focus))
      if (wasRewritten && llvm::any_of(focus.roots, [&](StringRef op) {
            return text.contains(op);
          })) {
        ++entry.programs;
        ++entry.verdicts[verdict];
      }
    listener.onReport(result, text);
    auto best =
        std::ranges::min_element(result.candidates, {}, &Candidate::certainty);
    if (best == result.candidates.end())
      return;
    counters.crashes += best->isDeath();
    if (!isRoutine(*best))
      enqueue(*best, text);
  });
  counters.secondsIn(stage) += watch.seconds();
}

void ProgramBatch::confirmNext() {
  Unconfirmed next = std::move(candidates.front());
  candidates.pop_front();
  Stopwatch watch;
  CheckReport report = confirm(next.text);
  if (next.isCut && !report.findings.empty())
    shared.candidates[next.key].confirmAs(
        report.findings.front(), report.findings.front().kind == Kind::Hang);
  counters.secondsIn(Stage::Confirm) += watch.seconds();
}

CheckReport ProgramBatch::confirm(StringRef text) {
  CheckReport report = checker.check({text}, checker.options.target.spec);
  listener.onReport(report, text);
  return report;
}

bool ProgramBatch::passThrough(StringRef text) {
  ++counters.programs;
  CheckReport report = confirm(text);
  bool wasRead =
      report.error.empty() && report.skipped.empty() && !report.programFailed;
  ++(wasRead ? counters.valid : counters.skipped);
  return wasRead;
}

} // namespace foldfuzz
