// The campaign folder: corpus, findings and statistics.
// docs/campaign-folder.md describes the format.
#pragma once

#include "lib/store/Corpus.h"
#include "lib/store/Folder.h"
#include "lib/store/Stats.h"
#include "lib/store/StoredFinding.h"

namespace foldfuzz {

/// The text of files, by their names in a finding's folder.
using FindingFiles = std::map<std::string, std::string>;
constexpr char inputFile[] = "input.mlir";
constexpr char reducedFile[] = "reduced.mlir";
constexpr char reportFile[] = "report.md";
constexpr char testFile[] = "test.mlir";

/// Forked processes may all use the corpus, but only one of them may write
/// findings and statistics. A write that fails harms nothing stored. Whatever
/// is found damaged is set aside with a warning, and then counts as absent.
class Campaign {
public:
  static constexpr size_t maxSamples = 8;

  static Expected<Campaign> open(StringRef path, Access access,
                                 Warn warn = printWarning);

  StringRef path() const { return folder->path(); }
  Corpus corpus() const { return Corpus(*folder); }

  /// Every finding, sorted by signature.
  Expected<std::vector<StoredFinding>> findings() const;
  Expected<std::optional<StoredFinding>> finding(StringRef signature) const;
  /// Writes `files` beside those that are there, and then finding.json. A
  /// finding that is not yet stored appears all at once. If `stored.hits` has
  /// grown, the hits are put down to this run and the history is updated.
  Error saveFinding(StoredFinding &stored, const FindingFiles &files = {});
  /// Stores exactly this, in place of whatever had the signature.
  Error replaceFinding(const StoredFinding &stored, const FindingFiles &files,
                       ArrayRef<std::string> samples);

  /// The folder of a finding, or one file in it.
  std::string findingPath(StringRef signature, StringRef name = "") const;
  std::optional<std::string> readFindingFile(StringRef signature,
                                             StringRef name) const;
  /// All but finding.json and the samples.
  Expected<FindingFiles> readFindingFiles(StringRef signature) const;

  /// Keeps one more program that shows the finding, if there is room.
  Error addSample(StringRef signature, StringRef text);
  Expected<std::vector<std::string>> samples(StringRef signature) const;

  /// The total of all runs, as of opening or of the last save. Before the first
  /// `saveStats`, its `seconds` is how far into the campaign this run starts.
  const Stats &stats() const { return allRuns; }
  /// Stores what this run alone has done so far, and adds that to the earlier
  /// runs in stats.json. Each call supersedes the last.
  Error saveStats(const Stats &run);
  /// The statistics of each run, by its id.
  using Runs = std::map<std::string, Stats>;
  Expected<Runs> runs() const;
  /// Stores runs from elsewhere, in place of any with the same ids.
  Error saveRuns(Runs runs);

  /// Writes report/NAME. Reports are derived, so any Access allows it.
  Error writeReportFile(StringRef name, StringRef text) const;

private:
  explicit Campaign(std::unique_ptr<Folder> folder)
      : folder(std::move(folder)) {}
  Error loadStats();
  Error addUpRuns();
  Error writeFinding(StringRef into, const StoredFinding &stored,
                     const FindingFiles &files);

  std::unique_ptr<Folder> folder;
  std::string runId = uniqueName();
  Stats earlierRuns;
  Stats allRuns;
};

} // namespace foldfuzz
