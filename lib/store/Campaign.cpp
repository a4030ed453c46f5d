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
  auto folder = Folder::open(path, access, std::move(warn));
  if (!folder)
    return folder.takeError();
  Campaign campaign(std::move(*folder));
  if (Error error = campaign.loadStats())
    return error;
  return campaign;
}

Expected<std::optional<StoredFinding>>
Campaign::finding(StringRef signature) const {
  StoredFinding stored;
  Expected<bool> read = folder->readJSON(
      "findings/" + signature + "/" + findingFile, "findings/" + signature,
      [&](const json::Value &value, json::Path path) {
        if (!fromJSON(value, stored, path))
          return false;
        if (stored.finding.signature == signature)
          return true;
        path.field("signature").report("not the name of the folder");
        return false;
      });
  if (!read)
    return read.takeError();
  return *read ? std::optional(std::move(stored)) : std::nullopt;
}

Expected<std::vector<StoredFinding>> Campaign::findings() const {
  auto names = listFolder(folder->path("findings"));
  if (!names)
    return names.takeError();
  std::vector<StoredFinding> all;
  for (const std::string &name : llvm::make_filter_range(*names, isPlainName)) {
    auto stored = finding(name);
    if (!stored)
      return stored.takeError();
    if (std::optional<StoredFinding> &sound = *stored)
      all.push_back(std::move(*sound));
  }
  return all;
}

Expected<StoredFinding> Campaign::addFinding(const Finding &finding,
                                             double seconds,
                                             const FindingFiles &files) {
  StoredFinding stored{.finding = finding, .firstSeconds = seconds};
  if (Error error = saveFinding(stored, files))
    return error;
  return stored;
}

Error Campaign::writeFinding(StringRef into, const StoredFinding &stored,
                             const FindingFiles &files) {
  for (const auto &[name, text] : files) {
    if (Error error = checkName(name))
      return error;
    if (Error error = folder->write(into + "/" + name, text, Sync::Yes))
      return error;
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
  if (Error error = makeFolder(folder.path(into + "/samples")))
    return error;
  return folder.write(into + "/samples/" + Corpus::nameOf(text) + ".mlir", text,
                      Sync::No);
}

Error Campaign::replaceFinding(const StoredFinding &stored,
                               const FindingFiles &files,
                               ArrayRef<std::string> samples) {
  StringRef signature = stored.finding.signature;
  if (Error error = checkName(signature))
    return error;
  return folder->writeFindingFolder(signature, [&](StringRef draft) -> Error {
    for (StringRef text : samples)
      if (Error error = writeSample(*folder, draft, text))
        return error;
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
  auto names = listFolder(path);
  if (!names)
    return names.takeError();
  FindingFiles files;
  for (StringRef name : *names) {
    if (!isPlainName(name) || name == findingFile ||
        fs::get_file_type(path + "/" + name, /*Follow=*/false) !=
            fs::file_type::regular_file)
      continue;
    if (Error error =
            readWholeFile(path + "/" + name).moveInto(files[name.str()]))
      return error;
  }
  return files;
}

Expected<FindingFiles> Campaign::readFindingFiles(StringRef signature) const {
  return readFilesIn(findingPath(signature));
}

Error Campaign::addSample(StringRef signature, StringRef text) {
  if (!isPlainName(signature) || !fs::exists(findingPath(signature)))
    return makeError("'" + path() + "' has no finding '" + signature + "'");
  auto names = listFolder(findingPath(signature, "samples"));
  if (!names || names->size() >= maxSamples)
    return names.takeError();
  return writeSample(*folder, "findings/" + signature, text);
}

Expected<std::vector<std::string>>
Campaign::samples(StringRef signature) const {
  auto files = readFilesIn(findingPath(signature, "samples"));
  if (!files)
    return files.takeError();
  std::vector<std::string> texts;
  for (auto &[name, text] : *files) {
    if (name == Corpus::nameOf(text) + ".mlir")
      texts.push_back(std::move(text));
    else
      folder->setAside("findings/" + signature + "/samples/" + name,
                       "its name is not the SHA-1 of its text");
  }
  return texts;
}

static Expected<bool> readStats(const Folder &folder, const Twine &name,
                                Stats &stats) {
  return folder.readJSON(name, name,
                         [&](const json::Value &value, json::Path path) {
                           return fromJSON(value, stats, path);
                         });
}

Expected<Campaign::Runs> Campaign::runs() const {
  auto names = listFolder(folder->path("runs"));
  if (!names)
    return names.takeError();
  Runs all;
  for (StringRef id : *names) {
    if (!isPlainName(id) || !id.consume_back(".json"))
      continue;
    Stats run;
    Expected<bool> read = readStats(*folder, "runs/" + id + ".json", run);
    if (!read)
      return read.takeError();
    if (*read)
      all[id.str()] = std::move(run);
  }
  return all;
}

Error Campaign::loadStats() {
  Expected<bool> read = readStats(*folder, statsFile, allRuns);
  if (!read)
    return read.takeError();
  // stats.json is only a sum, which a kill may have left behind its parts.
  return *read && !folder->isWritable() ? Error::success() : addUpRuns();
}

Error Campaign::addUpRuns() {
  Expected<Runs> stored = runs();
  if (!stored)
    return stored.takeError();
  std::vector<Stats> parts;
  for (Stats &run : llvm::make_second_range(*stored))
    parts.push_back(std::move(run));
  allRuns = earlierRuns = total(parts);
  return folder->isWritable() ? folder->writeJSON(statsFile, allRuns, Sync::No)
                              : Error::success();
}

Error Campaign::saveStats(const Stats &run) {
  Stats parts[] = {earlierRuns, run};
  parts[1].startSeconds = earlierRuns.seconds;
  if (Error error =
          folder->writeJSON("runs/" + runId + ".json", parts[1], Sync::Yes))
    return error;
  allRuns = total(parts);
  return folder->writeJSON(statsFile, allRuns, Sync::No);
}

Error Campaign::saveRuns(Runs runs) {
  for (const auto &[id, run] : runs) {
    if (Error error = checkName(id))
      return error;
    if (Error error = folder->writeJSON("runs/" + id + ".json", run, Sync::No))
      return error;
  }
  runs.clear();
  return addUpRuns();
}

Error Campaign::writeReportFile(StringRef name, StringRef text) const {
  if (Error error = makeFolder(folder->path("report")))
    return error;
  return folder->isWritable()
             ? folder->write("report/" + name, text, Sync::No)
             : writeAtomically(folder->path("report/" + name), text);
}

} // namespace foldfuzz
