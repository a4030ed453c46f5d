#include "fuzzers/campaign/Triage.h"

#include "lib/input/Hints.h"
#include "lib/isolation/Executor.h"
#include "lib/report/Ranking.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

using Outcome = TriagedInput::Outcome;

StringRef nameOf(Outcome outcome) {
  constexpr StringLiteral names[] = {"fails",          "passes",
                                     "other-pipeline", "bad-input",
                                     "internal-error", "skipped"};
  return names[static_cast<unsigned>(outcome)];
}

std::string TriagedInput::name() const {
  return chunk == 0 ? file : file + "#" + std::to_string(chunk);
}

void Triage::check(StringRef file, const Chunk &chunk) {
  CheckReport report = checker.check({chunk.text, file, chunk.firstLine});
  TriagedInput &input =
      seen.emplace_back(TriagedInput{file.str(), chunk.index});
  auto cost = [](const Finding &finding, StringRef text) {
    return std::tuple(finding.certainty, finding.driver.mode, text.size());
  };
  for (const Finding &finding : report.findings) {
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
    input.outcome = Outcome::InternalError;
    input.detail = input.name() + ": " + report.internalError;
  } else if (!report.error.empty()) {
    input.outcome = Outcome::BadInput;
    input.detail = report.error;
  } else if (!report.findings.empty()) {
    input.outcome = Outcome::Fails;
  } else if (!report.skipped.empty()) {
    input.outcome = Outcome::Skipped;
    input.detail = report.skipped;
  } else if (!report.ignoredPipeline.empty()) {
    input.outcome = Outcome::OtherPipeline;
    input.detail = reproducerPipeline(chunk.text).value_or("");
  } else {
    for (const FunctionVerdict &function : report.functions)
      if (function.verdict == Verdict::Unsupported)
        input.detail = "values were not compared: " + function.note;
  }
}

void Triage::refuse(StringRef file, std::string why) {
  seen.push_back({file.str(), 0, Outcome::BadInput, std::move(why)});
}

Expected<Dossier> Triage::compileApart(const TriagedFinding &group,
                                       const Tools &tools,
                                       double reduceSeconds) {
  using Clock = ReduceLimits::Clock;
  Executor executor(
      [&](StringRef, Progress &, Executor::Send) -> std::string {
        Checker own(context, options);
        ReduceLimits limits{Clock::now() +
                            std::chrono::duration_cast<Clock::duration>(
                                std::chrono::duration<double>(reduceSeconds))};
        return llvm::formatv(
            "{0}", toJSON(compileDossier({context, own, options, tools},
                                         group.text, group.finding, limits)));
      },
      2 * options.memoryMegabytes);
  auto replies =
      executor.ask("", {.other = reduceSeconds + TimeLimits().other});
  if (!replies)
    return replies.takeError();
  const auto &[messages, death] = *replies;
  if (!death)
    return json::parse<Dossier>(messages.back());
  // MLIR's verifier may die on a candidate; the input itself is known to pass.
  if (reduceSeconds > 0)
    return compileApart(group, tools, 0);
  return makeError("cannot write the report of " + group.finding.signature +
                   ": " + death->describe());
}

Expected<std::vector<TriagedFinding>>
Triage::compile(double reduceSeconds, const KnownIssues &known,
                function_ref<Error(const TriagedFinding &)> done) {
  Tools tools = groups.empty() ? Tools() : toolsFor(options);
  std::vector<TriagedFinding> ranked;
  for (auto &[signature, group] : groups) {
    Expected<Dossier> dossier = compileApart(group, tools, reduceSeconds);
    if (!dossier)
      return dossier.takeError();
    group.dossier = std::move(*dossier);
    group.dossier.stored.hits = group.inputs.size();
    if (Error error = done(group))
      return error;
    ranked.push_back(group);
  }
  llvm::sort(ranked, [&](const TriagedFinding &a, const TriagedFinding &b) {
    return ranksBefore(a.dossier.stored, b.dossier.stored, known);
  });
  return ranked;
}

} // namespace foldfuzz
