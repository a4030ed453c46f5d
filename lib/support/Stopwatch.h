// Seconds on the clock.
#pragma once

#include <chrono>
#include <utility>

namespace foldfuzz {

class Stopwatch {
public:
  double seconds() const { return secondsTo(Clock::now()); }
  /// The same, and starts again.
  double lap() {
    Clock::time_point now = Clock::now();
    double result = secondsTo(now);
    start = now;
    return result;
  }

private:
  using Clock = std::chrono::steady_clock;
  double secondsTo(Clock::time_point end) const {
    return std::chrono::duration<double>(end - start).count();
  }
  Clock::time_point start = Clock::now();
};

} // namespace foldfuzz
