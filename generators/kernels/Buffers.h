// The few buffers that a kernel works on, and their other names.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

class Buffers {
public:
  /// Makes arguments, allocations and globals of one type, and views of
  /// `aliased` in a hundred of them.
  Buffers(BuildContext &ctx, MemRefType type, unsigned aliased);

  /// Mostly one that was written lately, so that statements depend on each
  /// other.
  Value toRead();
  Value toWrite();
  /// Copies one buffer, or a part of it, to another.
  void emitCopy();
  /// Makes the contents of the local buffers part of the function's result.
  void observe();

private:
  struct Buffer {
    /// Its own comes first.
    SmallVector<Value, 2> names;
    bool isLocal = false, hasContents = true;
  };

  Buffer make();
  Value viewOf(Value buffer);
  Value nameOf(const Buffer &buffer);

  BuildContext &ctx;
  MemRefType type;
  SmallVector<Buffer, 3> buffers;
  size_t lastWritten = 0;
};

} // namespace foldfuzz
