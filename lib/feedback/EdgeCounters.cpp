#include "lib/feedback/EdgeCounters.h"

#include "lib/support/OwnFile.h"

#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdio>
#include <link.h>
#include <unistd.h>

namespace foldfuzz {

/// The memory of the section `name` of the program or of a loaded library.
static MutableArrayRef<uint8_t> findSection(const link_map &object,
                                            StringRef name) {
  auto file =
      llvm::expectedToOptional(llvm::object::ObjectFile::createObjectFile(
          *object.l_name ? object.l_name : ownFile()));
  if (!file)
    return {};
  for (llvm::object::SectionRef section : file->getBinary()->sections())
    if (llvm::expectedToOptional(section.getName()) == name)
      return {reinterpret_cast<uint8_t *>(object.l_addr + section.getAddress()),
              section.getSize()};
  return {};
}

/// BOLT's counters fill whole pages at the start of their section.
static MutableArrayRef<uint64_t> findBoltCounters() {
  constexpr size_t page = 4096;
  MutableArrayRef<uint8_t> bytes =
      findSection(*_r_debug.r_map, ".bolt.instr.counters");
  return {reinterpret_cast<uint64_t *>(bytes.data()),
          bytes.size() / page * page / sizeof(uint64_t)};
}

EdgeCounters::EdgeCounters() : bolt(findBoltCounters()) {
  for (link_map *object = _r_debug.r_map; object; object = object->l_next)
    if (auto counters = findSection(*object, "__sancov_cntrs");
        !counters.empty())
      sanitizer.push_back(counters);
}

size_t EdgeCounters::size() const {
  size_t total = bolt.size();
  for (MutableArrayRef<uint8_t> counters : sanitizer)
    total += counters.size();
  return total;
}

/// Nearly all counters are zero, so they are tested a cache line at a time.
template <typename Counter>
static void drainCounters(MutableArrayRef<Counter> counters, size_t first,
                          FeatureList &features) {
  constexpr size_t block = 64 / sizeof(Counter);
  auto drainRange = [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i)
      if (std::exchange(counters[i], 0))
        features.add(numRuleFeatures + (first + i) % numEdgeFeatures);
  };
  size_t begin = 0;
  for (; begin + block <= counters.size(); begin += block) {
    Counter any = 0;
    for (size_t i = 0; i < block; ++i)
      any |= counters[begin + i];
    if (any)
      drainRange(begin, begin + block);
  }
  drainRange(begin, counters.size());
}

void EdgeCounters::drain(FeatureList &features) {
  drainCounters(bolt, 0, features);
  size_t first = bolt.size();
  for (MutableArrayRef<uint8_t> counters : sanitizer) {
    drainCounters(counters, first, features);
    first += counters.size();
  }
}

void EdgeCounters::clear() {
  llvm::fill(bolt, 0);
  for (MutableArrayRef<uint8_t> counters : sanitizer)
    llvm::fill(counters, 0);
}

void exitWithoutProfile() {
  if (findBoltCounters().empty())
    return;
  // Handlers run in reverse, so these streams outlive the one below.
  llvm::outs();
  llvm::errs();
  on_exit(
      [](int status, void *) {
        llvm::outs().flush();
        fflush(nullptr);
        _exit(status);
      },
      nullptr);
}

} // namespace foldfuzz
