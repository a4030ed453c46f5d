#include "fuzzers/campaign/Outbox.h"

#include "fuzzers/campaign/Engine.h"

namespace foldfuzz {

constexpr size_t largestBatch = 512;
constexpr size_t mostSuspects = 1000;
constexpr double confirmShare = 0.5;
/// Leads get what confirming leaves of this share.
constexpr double leadShare = 0.25;

void Outbox::addLead(std::string text) {
  if (leads.size() < mostSuspects)
    leads.push_back(std::move(text));
}

void Outbox::work() {
  if (waiting.size() < batchSize)
    return;
  batchSize = std::min(2 * batchSize, largestBatch);
  screen(std::exchange(waiting, {}), Stage::Trace);
  while (confirmSeconds < confirmShare * clock.seconds()) {
    Stopwatch watch;
    if (!suspects.empty()) {
      confirmNext();
    } else if (!leads.empty() && confirmSeconds < leadShare * clock.seconds()) {
      screen(leads.front(), Stage::Confirm);
      leads.pop_front();
    } else {
      break;
    }
    confirmSeconds += watch.seconds();
  }
}

void Outbox::finish() {
  screen(std::exchange(waiting, {}), Stage::Trace);
  while (!suspects.empty())
    confirmNext();
}

void Outbox::screen(ArrayRef<std::string> texts, Stage stage) {
  Stopwatch watch;
  checker.screen(texts, [&](const Screening &result) {
    ++tally.programs;
    tally.valid += !result.skipped;
    tally.ops += result.ops;
    tally.crashes += result.died;
    tally.skipped += result.skipped;
    tally.declined += result.declined;
    ++tally.verdicts[unsigned(result.verdict)];
    tally.rewritten += !result.skipped && !result.declined &&
                       result.verdict != Verdict::Unchanged;
    if (result.lead.empty())
      return;
    Suspect &suspect = ledger.suspects[result.key];
    bool isFirst = suspect.hits == 0;
    if (!suspect.hit() || suspects.size() >= mostSuspects)
      return;
    // What has never been seen comes before another look at the rest.
    if (isFirst)
      suspects.push_front(result);
    else
      suspects.push_back(result);
  });
  tally.secondsIn(stage) += watch.seconds();
}

void Outbox::confirmNext() {
  Screening next = std::move(suspects.front());
  suspects.pop_front();
  Stopwatch watch;
  CheckReport report = confirm(next.lead);
  if (next.isCut && !report.findings.empty())
    ledger.suspects[next.key].confirmAs(
        report.findings.front(), report.findings.front().kind == Kind::Hang);
  tally.secondsIn(Stage::Confirm) += watch.seconds();
}

CheckReport Outbox::confirm(StringRef text) {
  CheckReport report = checker.check({text}, driver);
  listener.onReport(report, text);
  return report;
}

bool Outbox::passThrough(StringRef text) {
  ++tally.programs;
  CheckReport report = confirm(text);
  bool wasRead = report.error.empty() && report.skipped.empty();
  ++(wasRead ? tally.valid : tally.skipped);
  return wasRead;
}

} // namespace foldfuzz
