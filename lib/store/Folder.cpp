// The folder under a campaign: its lock, its format version and its damage.
#include "lib/store/Folder.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <chrono>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace foldfuzz {

namespace fs = llvm::sys::fs;

constexpr StringLiteral markerName = "campaign.json";
constexpr StringLiteral lockName = ".foldfuzz-lock";
constexpr StringLiteral tempName = ".foldfuzz-tmp";
constexpr StringLiteral parkedName = ".foldfuzz-tmp/parked";

struct Marker {
  int64_t version;
  void mapFields(auto &fields) { fields.required("format_version", version); }
};

/// LLVM's parser recurses without a limit, so depth is checked before it runs.
static bool nestsTooDeeply(StringRef text) {
  constexpr int maxDepth = 64;
  int depth = 0;
  bool inString = false;
  for (size_t i = 0; i < text.size() && depth <= maxDepth; ++i) {
    char c = text[i];
    if (c == '"')
      inString = !inString;
    else if (inString)
      i += c == '\\';
    else
      depth += (c == '[' || c == '{') - (c == ']' || c == '}');
  }
  return depth > maxDepth;
}

static Error checkVersion(const json::Value &value, const Twine &path) {
  const json::Object *object = value.getAsObject();
  auto version = object ? object->getInteger("format_version") : std::nullopt;
  if (!version || *version <= formatVersion)
    return Error::success();
  return makeError("'" + path + "' has format version " + Twine(*version) +
                   ", but this foldfuzz reads up to version " +
                   Twine(formatVersion) + "; use a newer foldfuzz");
}

static Expected<json::Value> parseJSON(StringRef text) {
  if (nestsTooDeeply(text))
    return makeError("the JSON nests too deeply");
  return json::parse(text);
}

Expected<std::unique_ptr<Folder>> Folder::open(StringRef path, Access access,
                                               Warn warn) {
  if (path.empty())
    return makeError("the name of the campaign folder is empty");
  std::unique_ptr<Folder> folder(new Folder(path, std::move(warn)));
  TRY(folder->checkIsOurs(access));
  if (access == Access::Read)
    return folder;
  std::signal(SIGXFSZ, SIG_IGN);
  TRY(makeFolder(path));
  TRY(folder->takeLock());
  TRY(folder->prepare());
  return folder;
}

Folder::~Folder() {
  // An explicit unlock would take the lock from forked processes as well.
  if (lock >= 0)
    ::close(lock);
}

std::string Folder::path(const Twine &name) const {
  SmallString<128> result(root);
  llvm::sys::path::append(result, name);
  return result.str().str();
}

/// Changes nothing, so that a folder which is refused stays as it was.
Error Folder::checkIsOurs(Access access) const {
  if (fs::exists(root) && !fs::is_directory(root))
    return makeError("'" + root + "' is a file, not a campaign folder");
  bool isOurs = fs::exists(path(lockName));
  for (StringRef name : {markerName, StringLiteral("stats.json")}) {
    std::string text =
        llvm::expectedToOptional(readWholeFile(path(name))).value_or("");
    auto value = llvm::expectedToOptional(parseJSON(text));
    const json::Object *object = value ? value->getAsObject() : nullptr;
    if (!object || !object->get("format_version"))
      continue;
    TRY(checkVersion(*value, path(name)));
    isOurs = true;
  }
  if (isOurs)
    return Error::success();
  if (access != Access::Create)
    return makeError("'" + root + "' is not a campaign folder: " +
                     (fs::exists(root) ? "it has no readable campaign.json"
                                       : "it does not exist"));
  // Other files may stay, as long as a campaign would never touch them.
  for (StringRef name : {"campaign.json", "stats.json", "corpus", "findings",
                         "runs", "report", "damaged"}) {
    auto entries = llvm::expectedToOptional(listFolder(path(name)));
    if (fs::exists(path(name)) && (!entries || !entries->empty()))
      return makeError("'" + root + "' is not a campaign folder, and its '" +
                       name + "' could be overwritten; choose another folder");
  }
  return Error::success();
}

Error Folder::takeLock() {
  lock = ::open(path(lockName).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock < 0)
    return fileError("write to", root, llvm::errnoAsErrorCode());
  // The children of a campaign that was just killed need a moment to die.
  for (unsigned tries = 0; ::flock(lock, LOCK_EX | LOCK_NB) != 0; ++tries) {
    if (errno != EWOULDBLOCK) {
      warn(llvm::toString(fileError("lock", root, llvm::errnoAsErrorCode())) +
           "; nothing keeps a second campaign out of it");
      break;
    }
    if (tries == 100)
      return makeError("'" + root +
                       "' is in use by another campaign; wait for it to end, "
                       "or choose another folder");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return Error::success();
}

/// Release 0.1.0 could take the whole corpus for one damaged entry, which had
/// no name.
void Folder::restoreCorpus() const {
  auto list = [&](const Twine &name) {
    return llvm::expectedToOptional(listFolder(path(name)))
        .value_or(std::vector<std::string>());
  };
  for (const std::string &name : list("damaged")) {
    std::string lost = path("damaged/" + name);
    if (!StringRef(name).starts_with("corpus-.") ||
        fs::get_file_type(lost, /*Follow=*/false) !=
            fs::file_type::directory_file)
      continue;
    for (const std::string &entry : list("damaged/" + name))
      std::ignore = fs::rename(lost + "/" + entry, path("corpus/" + entry));
    if (!fs::remove(lost))
      warn("'" + lost + "' was a sound corpus, and is back in its place");
  }
}

Error Folder::prepare() const {
  // Puts back a finding whose replacement was cut short. Where that was
  // complete, the rename fails.
  if (auto parked = llvm::expectedToOptional(listFolder(path(parkedName))))
    for (const std::string &name : *parked)
      std::ignore =
          fs::rename(path(parkedName + "/" + name), path("findings/" + name));
  std::ignore = fs::remove_directories(path(tempName));
  for (StringRef name : {tempName.data(), "corpus", "findings", "runs"}) {
    if (fs::exists(path(name)) && !fs::is_directory(path(name)))
      setAside(name, "not a folder");
    TRY(makeFolder(path(name)));
  }
  restoreCorpus();
  if (Marker marker; TRY(readJSON(markerName, marker)))
    return Error::success();
  return writeJSON(markerName, json::Object{}, Sync::Yes);
}

Error Folder::checkWritable() const {
  return isWritable() ? Error::success()
                      : makeError("'" + root + "' is open for reading only");
}

Error Folder::write(const Twine &name, StringRef text, Sync sync) const {
  TRY(checkWritable());
  return writeAtomically(path(name), text, path(tempName), sync);
}

Error Folder::writeJSON(const Twine &name, json::Value object,
                        Sync sync) const {
  (*object.getAsObject())["format_version"] = formatVersion;
  return write(name, llvm::formatv("{0:2}\n", object).str(), sync);
}

Error Folder::remove(const Twine &name) const {
  TRY(checkWritable());
  std::error_code failure = fs::remove(path(name));
  return failure ? fileError("remove", path(name), failure) : Error::success();
}

/// Leaves at `from` whatever was at `to`. That waits at `parked` in between, on
/// a file system that cannot exchange two names, such as NFS.
static std::error_code replaceFolder(const std::string &from,
                                     const std::string &to,
                                     const std::string &parked) {
  if (!fs::exists(to))
    return fs::rename(from, to);
  if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(),
                  RENAME_EXCHANGE) == 0)
    return {};
  if (std::error_code failure = fs::rename(to, parked))
    return failure;
  std::error_code failure = fs::rename(from, to);
  std::ignore = fs::rename(parked, failure ? to : from);
  return failure;
}

Error Folder::writeFindingFolder(StringRef signature,
                                 function_ref<Error(StringRef)> fill) const {
  TRY(checkWritable());
  std::string draft = (tempName + "/" + uniqueName()).str();
  llvm::scope_exit clean(
      [&] { std::ignore = fs::remove_directories(path(draft)); });
  for (StringRef folder : {StringRef(draft), StringRef(parkedName)})
    TRY(makeFolder(path(folder)));
  TRY(fill(draft));
  std::error_code failure =
      replaceFolder(path(draft), path("findings/" + signature),
                    path(parkedName + "/" + signature));
  return failure ? fileError("write", path("findings/" + signature), failure)
                 : Error::success();
}

Expected<bool> Folder::readJSON(
    const Twine &name, const Twine &unit,
    function_ref<bool(const json::Value &, json::Path)> parse) const {
  auto damaged = [&](Error reason) {
    setAside(unit, llvm::toString(std::move(reason)));
    return false;
  };
  if (!fs::is_regular_file(path(name)))
    return fs::exists(path(unit)) &&
           damaged(makeError("there is no file '" + name + "'"));
  // A file that cannot be read may be sound, so it is not set aside.
  std::string text = TRY(readWholeFile(path(name)));
  Expected<json::Value> value = parseJSON(text);
  if (!value)
    return damaged(value.takeError());
  TRY(checkVersion(*value, path(name)));
  json::Path::Root top;
  return parse(*value, top) || damaged(top.getError());
}

void Folder::setAside(const Twine &name, const Twine &reason,
                      const Warn &instead) const {
  std::string flat = name.str();
  auto [parent, entry] = StringRef(flat).split('/');
  bool holdsMany = llvm::is_contained({"corpus", "findings", "runs"}, parent) &&
                   (entry.empty() || entry.starts_with("."));
  if (holdsMany && fs::is_directory(path(name)))
    return;
  llvm::replace(flat, '/', '-');
  std::string target =
      path("damaged/" + flat.substr(0, 200) + "." + uniqueName());
  bool moved = isWritable() &&
               !llvm::errorToBool(makeFolder(path("damaged"))) &&
               !fs::rename(path(name), target);
  const Warn &tell = instead ? instead : warn;
  tell("'" + path(name) + "' is damaged (" + reason + "); " +
       (moved ? "set aside as '" + target + "'" : "skipped"));
}

} // namespace foldfuzz
