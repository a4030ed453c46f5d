// Memory and the order of effects, as value numbers.
#pragma once

#include "lib/support/LLVM.h"
#include "lib/support/Random.h"

#include "llvm/ADT/DenseMap.h"

#include <deque>

namespace foldfuzz::refinement::numbering {

struct Number {
  enum class Kind : uint8_t {
    /// A hash of how the value was computed.
    Hash,
    /// An index or a condition, which is not poison.
    Known,
    /// All of one of the World's buffers.
    Buffer,
  };
  uint64_t bits = 0;
  Kind kind = Kind::Hash;

  static Number of(int64_t value) { return {uint64_t(value), Kind::Known}; }
  bool isKnown() const { return kind == Kind::Known; }
  bool isBuffer() const { return kind == Kind::Buffer; }
  int64_t value() const { return int64_t(bits); }
  /// For what is no buffer.
  uint64_t hash() const { return isKnown() ? scramble(~bits) : bits; }
};

/// A dense block of known sizes.
struct Buffer {
  SmallVector<int64_t, 4> sizes;
  int64_t numElements = 1;
  /// Of a private buffer, its allocation; of a shared one, which it is.
  uint64_t name = 0;
  /// Whether anything but this run's loads and stores may reach it.
  bool isShared = false;
  bool isOnHeap = false, isFreed = false;
  /// Arguments that have the same one, other than zero, may overlap.
  uint64_t overlap = 0;
  /// All that a private buffer holds; for a shared one, the writes that the
  /// state does not tell of yet.
  DenseMap<int64_t, Number> written;
};

/// Its state is a hash of the effects so far and of all shared memory. Writes
/// join it only when something may see them, and then in no order. So two runs
/// that write the same, in whichever order, come to the same state.
class World {
public:
  Number add(Buffer buffer);
  Buffer &operator[](Number buffer) { return buffers[buffer.bits]; }

  Number load(Buffer &buffer, int64_t address);
  void store(Buffer &buffer, int64_t address, Number value);
  void free(Buffer &buffer);

  /// The hash of any number. A buffer is shared from then on.
  uint64_t expose(Number number);
  /// The state, with every write in it.
  uint64_t settle();
  /// Goes on from another state, and returns the one that it had.
  uint64_t exchange(uint64_t next);
  /// Returns the state after the effect.
  uint64_t note(uint64_t effect) { return state = mix(settle(), effect); }

  /// How many buffers and elements it holds.
  size_t size() const { return numWritten + 8 * buffers.size(); }

private:
  uint64_t unwritten(const Buffer &buffer, int64_t address) const;
  uint64_t takeWrites(Buffer &buffer);
  void settleOverlapping(const Buffer &buffer);

  uint64_t state = 0;
  std::deque<Buffer> buffers;
  /// The shared buffers that have writes.
  SmallVector<Buffer *> dirty;
  size_t numWritten = 0;
};

} // namespace foldfuzz::refinement::numbering
