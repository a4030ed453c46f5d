// A small, fast source of choices that is the same on every platform.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace foldfuzz {

/// SplitMix64's finalizer: spreads every bit of `x` over the whole result.
constexpr uint64_t scramble(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31);
}

/// Combines two hashes, with the same result in every process.
constexpr uint64_t mix(uint64_t a, uint64_t b) {
  return scramble(a * 0x9e3779b97f4a7c15ULL + b + 1);
}

class Random {
public:
  explicit Random(uint64_t seed) : state(scramble(seed)) {}

  uint64_t next() { return scramble(state += 0x9e3779b97f4a7c15ULL); }
  /// A number in [0, bound), for a bound above zero.
  uint64_t below(uint64_t bound) { return next() % bound; }
  /// A number in [low, high].
  int64_t between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(below(high - low + 1));
  }
  /// True `percent` times in a hundred.
  bool chance(unsigned percent) { return below(100) < percent; }

  /// One element of a range that is not empty.
  template <typename Range>
  auto pick(Range &&range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <typename T>
  T pick(std::initializer_list<T> list) {
    return list.begin()[below(list.size())];
  }
  template <typename Range>
  void shuffle(Range &range) {
    for (auto i = std::size(range); i > 1; --i)
      if (auto other = below(i); other != i - 1)
        std::swap(range[i - 1], range[other]);
  }

private:
  uint64_t state;
};

} // namespace foldfuzz
