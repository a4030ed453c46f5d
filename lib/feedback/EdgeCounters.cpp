#include "lib/feedback/EdgeCounters.h"

#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdio>
#include <link.h>
#include <unistd.h>

// The linker names the ends of the section that sanitizer coverage fills.
extern uint8_t sanitizerBegin[] asm("__start___sancov_cntrs")
    __attribute__((weak));
extern uint8_t sanitizerEnd[] asm("__stop___sancov_cntrs")
    __attribute__((weak));

namespace foldfuzz {

/// BOLT's counters fill whole pages at the start of their section.
static MutableArrayRef<uint64_t> findBoltCounters() {
  auto program = llvm::expectedToOptional(
      llvm::object::ObjectFile::createObjectFile("/proc/self/exe"));
  if (!program)
    return {};
  for (llvm::object::SectionRef section : program->getBinary()->sections()) {
    if (llvm::expectedToOptional(section.getName()) != ".bolt.instr.counters")
      continue;
    constexpr uint64_t page = 4096;
    uintptr_t address = _r_debug.r_map->l_addr + section.getAddress();
    return {reinterpret_cast<uint64_t *>(address),
            section.getSize() / page * page / sizeof(uint64_t)};
  }
  return {};
}

EdgeCounters::EdgeCounters()
    : bolt(findBoltCounters()), sanitizer(+sanitizerBegin, +sanitizerEnd) {}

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
  drainCounters(sanitizer, bolt.size(), features);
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
