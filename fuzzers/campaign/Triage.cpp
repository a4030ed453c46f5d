#include "fuzzers/campaign/Triage.h"

#include "fuzzers/campaign/TriagePool.h"
#include "lib/input/Hints.h"
#include "lib/report/Ranking.h"

#include <thread>

namespace foldfuzz {

std::string TriagedInput::name() const {
  return chunk == 0 ? file : file + "#" + std::to_string(chunk);
}

void Triage::check(StringRef file, const Chunk &chunk) {
  CheckReport report = checker.check({chunk.text, file, chunk.firstLine});
  TriagedInput &input =
      seen.emplace_back(TriagedInput{file.str(), chunk.index});
  auto cost = [](const Finding &finding, StringRef text) {
    return std::tuple(finding.certainty, finding.input, finding.target.mode,
                      text.size());
  };
  for (Finding &finding : report.findings) {
    finding.input = classifier.classOf(finding, chunk.text);
    TriagedFinding &group = groups[finding.signature];
    if (group.inputs.empty() ||
        cost(finding, chunk.text) < cost(group.finding, group.text)) {
      group.text = chunk.text;
      group.finding = finding;
    }
    group.inputs.push_back(input.name());
    input.signatures.push_back(finding.signature);
  }

  if (!report.internalError.empty()) {
    input.outcome = InputStatus::InternalError;
    input.detail = input.name() + ": " + report.internalError;
  } else if (!report.error.empty()) {
    input.outcome = InputStatus::BadInput;
    input.detail = report.error;
  } else if (!report.findings.empty()) {
    input.outcome = InputStatus::Fails;
  } else if (!report.skipped.empty()) {
    input.outcome = InputStatus::Skipped;
    input.detail = report.skipped;
  } else if (!report.ignoredPipeline.empty()) {
    input.outcome = InputStatus::OtherPipeline;
    input.detail = reproducerPipeline(chunk.text).value_or("");
  } else {
    for (const FunctionVerdict &function : report.functions)
      if (function.verdict == Verdict::Unsupported)
        input.detail = "values were not compared: " + function.note;
  }
}

void Triage::refuse(StringRef file, std::string why) {
  seen.push_back({file.str(), 0, InputStatus::BadInput, std::move(why)});
}

Expected<std::vector<TriagedFinding>>
Triage::compile(double reduceSeconds, const KnownIssues &known,
                function_ref<Error(const TriagedFinding &)> done) {
  TriagePool pool(context, checker.options);
  for (auto &[signature, group] : groups)
    pool.add(group.finding, group.text);
  std::vector<TriagedFinding> ranked;
  auto keep = [&](Expected<BugReport> report, StringRef) {
    if (!report)
      return report.takeError();
    TriagedFinding &group =
        ranked.emplace_back(groups[report->stored.finding.signature]);
    group.report = std::move(*report);
    group.report.stored.hits = group.inputs.size();
    return done(group);
  };
  for (; pool.waiting();
       std::this_thread::sleep_for(std::chrono::milliseconds(2)))
    TRY(pool.work({.seconds = reduceSeconds}, keep));
  llvm::sort(ranked, [&](const TriagedFinding &a, const TriagedFinding &b) {
    return ranksBefore(a.report.stored, b.report.stored, known);
  });
  return ranked;
}

} // namespace foldfuzz
