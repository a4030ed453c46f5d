#include "fuzzers/commands/Inputs.h"

namespace foldfuzz {

void forEachChunk(ArrayRef<std::string> paths, bool split,
                  function_ref<void(StringRef file, const Chunk &)> visit,
                  function_ref<void(StringRef file, std::string why)> onError) {
  auto orNone = [&](StringRef name, auto read) {
    std::remove_reference_t<decltype(*read)> entries;
    if (Error error = std::move(read).moveInto(entries))
      onError(name, llvm::toString(std::move(error)));
    return entries;
  };
  for (const std::string &path : paths)
    for (const std::string &file : orNone(path, expandPath(path)))
      for (const Chunk &chunk : orNone(file, readChunks(file, split)))
        visit(file, chunk);
}

Error addFiles(ArrayRef<std::string> paths, std::vector<std::string> &files) {
  for (const std::string &path : paths)
    llvm::append_range(files, TRY(expandPath(path)));
  return Error::success();
}

} // namespace foldfuzz
