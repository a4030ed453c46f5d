// libFuzzer's hooks, and what they drive.
#pragma once

#include "fuzzers/campaign/FuzzLoop.h"

namespace foldfuzz {

/// libFuzzer chooses which programs to go on from; the fuzz loop does the rest.
class Fuzzer {
public:
  explicit Fuzzer(FuzzLoop &loop) : loop(loop) {}
  virtual ~Fuzzer() = default;

  /// Runs libFuzzer with these arguments, the first of which names the program.
  /// It ends the process.
  [[noreturn]] void run(std::vector<std::string> arguments);

  /// The next program, from `text` and perhaps `donor`. Empty if there is none.
  std::string next(StringRef text, StringRef donor, size_t maxSize,
                   unsigned seed);
  /// Returns whether the program may be kept.
  bool test(StringRef text);

  /// How many programs in a hundred are generated afresh, not mutated.
  unsigned freshPercent = 60;

protected:
  /// A program to try as it is, before any other.
  virtual std::optional<std::string> nextGiven() { return std::nullopt; }
  /// How many programs to try before libFuzzer is shown one. It then sees only
  /// those that are novel or show a candidate, which spares the rest its
  /// overhead.
  virtual unsigned batchSize() { return 1; }
  /// May replace what libFuzzer chose to go on from.
  virtual void aim(FuzzRequest &) {}
  /// Called for each program, with what FuzzLoop::test gave.
  virtual void onTested(StringRef, std::optional<ArrayRef<uint32_t>>) {}

  FuzzLoop &loop;

private:
  /// libFuzzer's seeds have only 31 bits, which a long night would repeat.
  uint64_t requests = 0;
};

} // namespace foldfuzz
