// The campaign folder: corpus, findings and statistics.
#include "lib/store/Campaign.h"

#include "llvm/Support/FileSystem.h"

namespace foldfuzz {

namespace fs = llvm::sys::fs;

constexpr StringLiteral findingFile = "finding.json";
constexpr StringLiteral statsFile = "stats.json";

static Error checkName(StringRef name) {
  return isPlainName(name)
             ? Error::success()
             : makeError("'" + name + "' cannot name a file in a campaign");
}

Expected<Campaign> Campaign::open(StringRef path, Access access, Warn warn) {
  Campaign campaign(TRY(Folder::open(path, access, std::move(warn))));
  TRY(campaign.loadStats());
  return campaign;
}

Expected<std::optional<StoredFinding>>
Campaign::finding(StringRef signature) const {
  StoredFinding stored;
  bool read = TRY(folder->readJSON(
      "findings/" + signature + "/" + findingFile, "findings/" + signature,
      [&](const json::Value &value, json::Path path) {
        if (!fromJSON(value, stored, path))
          return false;
        if (stored.finding.signature == signature)
          return true;
        path.field("signature").report("not the name of the folder");
        return false;
      }));
  return read ? std::optional(std::move(stored)) : std::nullopt;
}

Expected<std::vector<StoredFinding>> Campaign::findings() const {
  auto names = TRY(listFolder(folder->path("findings")));
  std::vector<StoredFinding> all;
  for (const std::string &name : llvm::make_filter_range(names, isPlainName))
    if (std::optional<StoredFinding> sound = TRY(finding(name)))
      all.push_back(std::move(*sound));
  return all;
}

Error Campaign::writeFinding(StringRef into, const StoredFinding &stored,
                             const FindingFiles &files) {
  for (const auto &[name, text] : files) {
    TRY(checkName(name));
    TRY(folder->write(into + "/" + name, text, Sync::Yes));
  }
  return folder->writeJSON(into + "/" + findingFile, stored, Sync::Yes);
}

Error Campaign::saveFinding(StoredFinding &stored, const FindingFiles &files) {
  if (uint64_t counted = stored.hitsOfRuns(); stored.hits > counted) {
    stored.hitsByRun[runId] += stored.hits - counted;
    stored.history.recordHit(
        Moment::now(stored.finding.target.testedVersion()));
  }
  if (stored.mlirVersion.empty())
    stored.mlirVersion = stored.finding.target.testedVersion();
  StringRef signature = stored.finding.signature;
  if (!isPlainName(signature) || !fs::exists(findingPath(signature)))
    return replaceFinding(stored, files, {});
  return writeFinding(("findings/" + signature).str(), stored, files);
}

static Error writeSample(const Folder &folder, const Twine &into,
                         StringRef text) {
  TRY(makeFolder(folder.path(into + "/samples")));
  return folder.write(into + "/samples/" + Corpus::nameOf(text) + ".mlir", text,
                      Sync::No);
}

Error Campaign::replaceFinding(const StoredFinding &stored,
                               const FindingFiles &files,
                               ArrayRef<std::string> samples) {
  StringRef signature = stored.finding.signature;
  TRY(checkName(signature));
  return folder->writeFindingFolder(signature, [&](StringRef draft) -> Error {
    for (StringRef text : samples)
      TRY(writeSample(*folder, draft, text));
    return writeFinding(draft, stored, files);
  });
}

std::string Campaign::findingPath(StringRef signature, StringRef name) const {
  return folder->path("findings/" + signature + (name.empty() ? "" : "/") +
                      name);
}

std::optional<std::string> Campaign::readFindingFile(StringRef signature,
                                                     StringRef name) const {
  return llvm::expectedToOptional(readWholeFile(findingPath(signature, name)));
}

/// The regular files directly in a folder. Links are left out, so that a merge
/// copies nothing from outside its inputs.
static Expected<FindingFiles> readFilesIn(const std::string &path) {
  FindingFiles files;
  for (StringRef name : TRY(listFolder(path))) {
    if (!isPlainName(name) || name == findingFile ||
        fs::get_file_type(path + "/" + name, /*Follow=*/false) !=
            fs::file_type::regular_file)
      continue;
    files[name.str()] = TRY(readWholeFile(path + "/" + name));
  }
  return files;
}

Expected<FindingFiles> Campaign::readFindingFiles(StringRef signature) const {
  return readFilesIn(findingPath(signature));
}

Error Campaign::addSample(StringRef signature, StringRef text) {
  if (!isPlainName(signature) || !fs::exists(findingPath(signature)))
    return makeError("'" + path() + "' has no finding '" + signature + "'");
  if (TRY(listFolder(findingPath(signature, "samples"))).size() >= maxSamples)
    return Error::success();
  return writeSample(*folder, "findings/" + signature, text);
}

Expected<std::vector<std::string>>
Campaign::samples(StringRef signature) const {
  std::vector<std::string> texts;
  for (auto &[name, text] :
       TRY(readFilesIn(findingPath(signature, "samples")))) {
    if (name == Corpus::nameOf(text) + ".mlir")
      texts.push_back(std::move(text));
    else
      folder->setAside("findings/" + signature + "/samples/" + name,
                       "its name is not the SHA-1 of its text");
  }
  return texts;
}

Expected<Campaign::Runs> Campaign::runs() const {
  Runs all;
  for (StringRef id : TRY(listFolder(folder->path("runs")))) {
    if (!isPlainName(id) || !id.consume_back(".json"))
      continue;
    Stats run;
    if (TRY(folder->readJSON("runs/" + id + ".json", run)))
      all[id.str()] = std::move(run);
  }
  return all;
}

Error Campaign::loadStats() {
  bool read = TRY(folder->readJSON(statsFile, allRuns));
  // stats.json is only a sum, which a kill may have left behind its parts.
  return read && !folder->isWritable() ? Error::success() : addUpRuns();
}

Error Campaign::addUpRuns() {
  std::vector<Stats> parts;
  for (auto &[id, run] : TRY(runs()))
    parts.push_back(std::move(run));
  allRuns = earlierRuns = total(parts);
  return folder->isWritable() ? folder->writeJSON(statsFile, allRuns, Sync::No)
                              : Error::success();
}

Error Campaign::saveStats(const Stats &run) {
  Stats parts[] = {earlierRuns, run};
  parts[1].startSeconds = earlierRuns.seconds;
  TRY(folder->writeJSON("runs/" + runId + ".json", parts[1], Sync::Yes));
  allRuns = total(parts);
  return folder->writeJSON(statsFile, allRuns, Sync::No);
}

Error Campaign::saveRuns(Runs runs) {
  for (const auto &[id, run] : runs) {
    TRY(checkName(id));
    TRY(folder->writeJSON("runs/" + id + ".json", run, Sync::No));
  }
  runs.clear();
  return addUpRuns();
}

Error Campaign::writeReportFile(StringRef name, StringRef text) const {
  TRY(makeFolder(folder->path("report")));
  return folder->isWritable()
             ? folder->write("report/" + name, text, Sync::No)
             : writeAtomically(folder->path("report/" + name), text);
}

} // namespace foldfuzz
