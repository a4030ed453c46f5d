#include "fuzzers/campaign/LibFuzzer.h"

extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*test)(const uint8_t *, size_t));

namespace foldfuzz {

/// libFuzzer reads this section after each run, and clears it before the next.
[[gnu::section("__libfuzzer_extra_counters"), gnu::retain,
  gnu::aligned(64)]] static uint8_t counters[numFeatures];

/// The hooks take no context.
static Fuzzer *current = nullptr;

static StringRef textAt(const uint8_t *data, size_t size) {
  return {reinterpret_cast<const char *>(data), size};
}

void Fuzzer::run(std::vector<std::string> arguments) {
  current = this;
  auto pointers = llvm::map_to_vector(
      arguments, [](std::string &word) { return word.data(); });
  int argc = pointers.size();
  pointers.push_back(nullptr);
  char **argv = pointers.data();
  exit(LLVMFuzzerRunDriver(&argc, &argv, [](const uint8_t *data, size_t size) {
    return current->test(textAt(data, size)) ? 0 : -1;
  }));
}

std::string Fuzzer::next(StringRef text, StringRef donor, size_t maxSize,
                         unsigned seed) {
  while (!loop.slices.empty()) {
    std::string slice = std::move(loop.slices.front());
    loop.slices.pop_front();
    if (slice.size() <= maxSize)
      return slice;
  }
  while (std::optional<std::string> given = nextGiven()) {
    if (!given->empty() && given->size() <= maxSize)
      return *given;
    test(*given);
  }

  unsigned count = batchSize();
  FuzzRequest request{count == 1 ? FuzzRequest::Task::One
                                 : FuzzRequest::Task::Batch,
                      scramble(seed ^ ++requests << 32),
                      count,
                      freshPercent,
                      maxSize,
                      text,
                      donor};
  aim(request);
  StringRef made = loop.make(std::move(request));
  // libFuzzer asks again at once if it gets nothing, for the same parent.
  return made.empty() && count > 1 ? "\n" : made.str();
}

bool Fuzzer::test(StringRef text) {
  // libFuzzer starts with a blank input, which is no program of anyone's.
  if (text.trim().empty())
    return true;
  std::optional<ArrayRef<uint32_t>> features = loop.test(text);
  onTested(text, features);
  for (uint32_t feature : features.value_or(ArrayRef<uint32_t>()))
    counters[feature % numFeatures] = 1;
  return features.has_value();
}

static size_t writeNext(StringRef text, StringRef donor, uint8_t *out,
                        size_t maxSize, unsigned seed) {
  std::string program = current->next(text, donor, maxSize, seed);
  llvm::copy(program, out);
  return program.size();
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  return writeNext(textAt(data, size), "", data, maxSize, seed);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,
                                            const uint8_t *donor,
                                            size_t donorSize, uint8_t *out,
                                            size_t maxSize, unsigned seed) {
  return writeNext(textAt(data, size), textAt(donor, donorSize), out, maxSize,
                   seed);
}

} // namespace foldfuzz
