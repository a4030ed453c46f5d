// The one place that reads users' programs. It never parses MLIR.
#pragma once

#include "lib/support/LLVM.h"

#include <cstddef>
#include <string>
#include <vector>

namespace foldfuzz {

constexpr size_t maxInputBytes = size_t{64} << 20;
/// MLIR's parser recurses on brackets, and has no limit of its own.
constexpr unsigned maxNestingDepth = 1000;

/// One module of clean text, or of bytecode.
struct Chunk {
  std::string text;
  /// The line of the file that `text` starts on.
  unsigned firstLine = 1;
  /// Its place among the chunks of the file, from 0.
  unsigned index = 0;
};

/// The files that a PATH of the command line stands for. A folder means every
/// `.mlir` and `.mlirbc` file, corpus entry and libFuzzer artifact under it, in
/// sorted order and without hidden ones; it is an error if there is none. A
/// subfolder that cannot be listed is given as a file, so that reading it fails
/// and the rest go on. Anything else that exists, and "-", stands for itself.
Expected<std::vector<std::string>> expandPath(StringRef path);

/// The chunks of a file, or of standard input for "-"; there is at least one.
/// Each fenced block of a Markdown file is a chunk, and with `split` so is each
/// part between `// -----` markers. An error starts with the file's name.
Expected<std::vector<Chunk>> readChunks(StringRef file, bool split);

/// The same, for a file that must hold exactly one module.
Expected<Chunk> readOneChunk(StringRef file);

/// What `readChunks` makes of the bytes of the file `name`: UTF-8 with Unix
/// line ends and the same line numbers, within the limits above. Bytecode is
/// passed through.
Expected<std::vector<Chunk>> cleanUp(StringRef bytes, StringRef name,
                                     bool split);

} // namespace foldfuzz
