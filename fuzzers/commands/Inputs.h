// Walking over the PATHs of a command line.
#pragma once

#include "lib/input/Input.h"

namespace foldfuzz {

/// Visits every chunk of every file that `paths` stand for. A path or file that
/// cannot be read goes to `onError`, and the rest are still visited.
void forEachChunk(ArrayRef<std::string> paths, bool split,
                  function_ref<void(StringRef file, const Chunk &)> visit,
                  function_ref<void(StringRef file, std::string why)> onError);

/// Adds the files that `paths` stand for.
Error addFiles(ArrayRef<std::string> paths, std::vector<std::string> &files);

} // namespace foldfuzz
