#include "fuzzers/commands/Inputs.h"

namespace foldfuzz {

void forEachChunk(ArrayRef<std::string> paths, bool split,
                  function_ref<void(StringRef file, const Chunk &)> visit,
                  function_ref<void(StringRef file, std::string why)> onError) {
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> files = expandPath(path);
    if (!files) {
      onError(path, llvm::toString(files.takeError()));
      continue;
    }
    for (const std::string &file : *files) {
      Expected<std::vector<Chunk>> chunks = readChunks(file, split);
      if (!chunks) {
        onError(file, llvm::toString(chunks.takeError()));
        continue;
      }
      for (const Chunk &chunk : *chunks)
        visit(file, chunk);
    }
  }
}

Error addFiles(ArrayRef<std::string> paths, std::vector<std::string> &files) {
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> more = expandPath(path);
    if (!more)
      return more.takeError();
    llvm::append_range(files, *more);
  }
  return Error::success();
}

} // namespace foldfuzz
