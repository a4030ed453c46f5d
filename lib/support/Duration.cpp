// Lengths of time as people write them.
#include "lib/support/Duration.h"

#include <cmath>

namespace foldfuzz {

Expected<std::chrono::milliseconds> parseDuration(StringRef text) {
  // Ten years, which can still be added to the time of any clock.
  constexpr double maxSeconds = 10 * 365 * 24 * 3600.0;
  StringRef digits = text;
  double unit = digits.consume_back("h")   ? 3600
                : digits.consume_back("m") ? 60
                                           : (digits.consume_back("s"), 1);
  double number = 0;
  if (digits.getAsDouble(number) || !(number > 0) || number * unit > maxSeconds)
    return makeError("'" + text +
                     "' is not a length of time such as 90s, 10m or 8h");
  return std::chrono::milliseconds(
      std::llround(std::ceil(number * unit * 1e3)));
}

} // namespace foldfuzz
