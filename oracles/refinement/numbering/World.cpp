#include "oracles/refinement/numbering/World.h"

namespace foldfuzz::refinement::numbering {

constexpr uint64_t poison = scramble(0x706f'6973'6f6e);

Number World::add(Buffer buffer) {
  buffers.push_back(std::move(buffer));
  return {buffers.size() - 1, Number::Kind::Buffer};
}

uint64_t World::unwritten(const Buffer &buffer, int64_t address) const {
  return buffer.isShared ? mix(mix(state, buffer.name), address) : poison;
}

void World::settleOverlapping(const Buffer &buffer) {
  if (buffer.overlap && llvm::any_of(dirty, [&](const Buffer *other) {
        return other != &buffer && other->overlap == buffer.overlap;
      }))
    settle();
}

Number World::load(Buffer &buffer, int64_t address) {
  settleOverlapping(buffer);
  auto found = buffer.written.find(address);
  return found == buffer.written.end() ? Number{unwritten(buffer, address)}
                                       : found->second;
}

void World::store(Buffer &buffer, int64_t address, Number value) {
  settleOverlapping(buffer);
  if (buffer.isShared && buffer.written.empty())
    dirty.push_back(&buffer);
  numWritten += buffer.written.insert_or_assign(address, value).second;
}

void World::free(Buffer &buffer) {
  takeWrites(buffer);
  buffer.isFreed = true;
}

/// A hash of those that change anything, or zero if none does.
uint64_t World::takeWrites(Buffer &buffer) {
  uint64_t sum = 0;
  // Writing an element back spreads poison from a part of it, which shows
  // through an argument of another type.
  for (auto &[address, value] : buffer.written)
    if (buffer.overlap || value.hash() != unwritten(buffer, address))
      sum += mix(mix(buffer.name, address), value.hash());
  numWritten -= buffer.written.size();
  buffer.written.clear();
  return sum;
}

uint64_t World::settle() {
  uint64_t sum = 0;
  for (Buffer *buffer : dirty)
    sum += takeWrites(*buffer);
  dirty.clear();
  if (sum)
    state = mix(state, sum);
  return state;
}

uint64_t World::exchange(uint64_t next) {
  settle();
  return std::exchange(state, next);
}

uint64_t World::expose(Number number) {
  if (!number.isBuffer())
    return number.hash();
  Buffer &buffer = (*this)[number];
  if (!buffer.isShared) {
    uint64_t contents = takeWrites(buffer);
    buffer.name = note(mix(mix(buffer.name, buffer.isFreed), contents));
    buffer.isShared = true;
  }
  return buffer.name;
}

} // namespace foldfuzz::refinement::numbering
