// Puts a bug report into a campaign's folder, unless a better one is there.
#include "fuzzers/campaign/BugReport.h"

namespace foldfuzz {

/// Lower is better.
static auto weaknessOf(const StoredFinding &stored, StringRef program,
                       StringRef version) {
  return std::tuple(stored.mlirVersion != version, stored.finding.certainty,
                    program.empty(), !stored.reduced,
                    stored.finding.input == InputClass::Degenerate,
                    stored.weakness(), program.size());
}

Error storeBugReport(Campaign &campaign, const BugReport &report,
                     StringRef input, uint64_t newHits) {
  const std::string &signature = report.stored.finding.signature;
  std::optional<StoredFinding> known = TRY(campaign.finding(signature));
  FindingFiles files = report.files;
  files[inputFile] = input;
  StoredFinding stored = report.stored;
  if (!known) {
    stored.hits = std::max<uint64_t>(newHits, 1);
    stored.firstSeconds =
        std::max(stored.firstSeconds, campaign.stats().seconds);
    return campaign.saveFinding(stored, files);
  }

  StoredFinding &old = *known;
  std::string oldProgram =
      campaign.readFindingFile(signature, reducedFile).value_or("");
  std::string program = files.contains(reducedFile) ? files[reducedFile] : "";
  std::string version = stored.finding.target.testedVersion();
  if (weaknessOf(stored, program, version) <=
      weaknessOf(old, oldProgram, version)) {
    stored.hits = old.hits;
    stored.hitsByRun = old.hitsByRun;
    stored.firstSeconds = old.firstSeconds;
    stored.history = old.history;
    for (const auto &[key, value] : old.unknownFields)
      stored.unknownFields.try_emplace(key, value);
    std::vector<std::string> samples = TRY(campaign.samples(signature));
    // All at once, so that no file of the older reduction stays behind.
    TRY(campaign.replaceFinding(stored, files, samples));
    old = std::move(stored);
  }
  old.hits += newHits;
  return newHits > 0 ? campaign.saveFinding(old) : Error::success();
}

} // namespace foldfuzz
