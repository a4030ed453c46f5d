// Seconds on the clock.
#pragma once

#include <chrono>
#include <utility>

namespace foldfuzz {

class Stopwatch {
public:
  double seconds() const { return Seconds(Clock::now() - start).count(); }
  /// The same, and starts again.
  double lap() {
    Clock::time_point was = std::exchange(start, Clock::now());
    return Seconds(start - was).count();
  }

private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  Clock::time_point start = Clock::now();
};

} // namespace foldfuzz
