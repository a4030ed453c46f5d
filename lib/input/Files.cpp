// Finding users' files, and reading their bytes.
#include "lib/input/Input.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <set>
#include <tuple>

namespace foldfuzz {

namespace fs = llvm::sys::fs;

static bool isInputName(StringRef name) {
  // libFuzzer puts its -artifact_prefix before these words.
  static const std::string artifact =
      "(crash|timeout|oom|leak|slow-unit|minimized-from)-";
  static const llvm::Regex fromLibFuzzer("^" + artifact + "[^.]*$|(^|" +
                                         artifact + ")[[:xdigit:]]{40}$");
  return name.ends_with_insensitive(".mlir") ||
         name.ends_with_insensitive(".mlirbc") || fromLibFuzzer.match(name);
}

/// `visited` keeps a link from leading into a folder for a second time.
static void collect(const std::string &folder, std::set<fs::UniqueID> &visited,
                    std::vector<std::string> &files) {
  fs::UniqueID id;
  if (!fs::getUniqueID(folder, id) && !visited.insert(id).second)
    return;
  std::vector<std::string> entries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end;
       it.increment(error))
    entries.push_back(it->path());
  if (error)
    files.push_back(folder);
  llvm::sort(entries);
  for (const std::string &entry : entries) {
    StringRef name = llvm::sys::path::filename(entry);
    if (name.starts_with("."))
      continue;
    fs::file_type type = fs::get_file_type(entry);
    if (type == fs::file_type::directory_file)
      collect(entry, visited, files);
    // Reading a pipe could wait for ever. A broken link is worth its error.
    else if (isInputName(name) && type != fs::file_type::fifo_file)
      files.push_back(entry);
  }
}

Expected<std::vector<std::string>> expandPath(StringRef path) {
  fs::file_status status;
  if (path != "-")
    if (std::error_code error = fs::status(path, status))
      return makeError(path + ": " + error.message());
  if (!fs::is_directory(status))
    return std::vector{path.str()};
  std::set<fs::UniqueID> visited;
  std::vector<std::string> files;
  collect(path.str(), visited, files);
  if (files.empty())
    return makeError(path + ": the folder has no .mlir file, corpus entry or "
                            "libFuzzer artifact");
  return files;
}

/// Stops just past the size limit, since a pipe or a device may never end.
static Expected<std::string> readBounded(fs::file_t file) {
  constexpr size_t block = size_t{1} << 16;
  std::string bytes;
  std::vector<char> buffer(block);
  while (bytes.size() <= maxInputBytes) {
    size_t count = TRY(fs::readNativeFile(file, buffer));
    if (count == 0)
      break;
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

static Expected<std::string> readBytes(StringRef path) {
  if (path == "-")
    return readBounded(fs::getStdinHandle());
  fs::file_t file = TRY(fs::openNativeFileForRead(path));
  llvm::scope_exit close([&] { std::ignore = fs::closeFile(file); });
  return readBounded(file);
}

Expected<std::vector<Chunk>> readChunks(StringRef file, bool split) {
  return cleanUp(TRY(withPrefix(file + ": ", readBytes(file))), file, split);
}

Expected<Chunk> readOneChunk(StringRef file) {
  std::vector<Chunk> chunks = TRY(readChunks(file, /*split=*/false));
  if (chunks.size() > 1)
    return makeError(file + ": has " + Twine(chunks.size()) +
                     " fenced blocks of IR, where one is needed");
  return std::move(chunks.front());
}

} // namespace foldfuzz
