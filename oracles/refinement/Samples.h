// Concrete inputs that often leave a function defined, and often expose it.
#pragma once

#include "lib/semantics/Inputs.h"
#include "oracles/refinement/Refinement.h"

namespace foldfuzz::refinement {

using namespace semantics;

/// The numbers that two functions mention.
struct Mentions {
  explicit Mentions(const RefinementQuery &query);

  SmallVector<APInt, 8> integers;
  SmallVector<APFloat, 4> reals;
  /// The static sizes of their types.
  SmallVector<int64_t, 8> sizes;
  SmallVector<unsigned, 4> ranks;
  /// The bits of significand of each float type that an op gives.
  SmallVector<unsigned, 4> precisions;
};

/// Every answer is a function of the question and the seed.
class Sample : public Inputs {
public:
  enum class Style : uint8_t {
    /// Small, distinct values, and indices that are likely in range.
    Tame,
    /// Boundary values for the data, with tame sizes and indices.
    Edgy,
    /// Boundary values everywhere, poison and overlap.
    Wild,
  };

  Sample(const Mentions &mentions, uint64_t seed, Style style);

  Term get(const Unknown &unknown, Indices at) override;
  /// Keeps the layout of `other`, and most of its indices. If it left the
  /// source defined, this probably does too.
  void follow(const Sample &other) { layoutSeed = other.layoutSeed; }
  /// Whether a run asked for anything that could have changed its course.
  bool wasUsed() const { return used; }

private:
  int64_t size(uint64_t key) const;
  int64_t tameIndex(uint64_t key) const;
  std::optional<APInt> nearTie(uint64_t key, unsigned width) const;
  APInt edgeInteger(uint64_t key, unsigned width) const;
  APFloat real(uint64_t key, const Format &format, int64_t distinct) const;

  const Mentions *mentions;
  /// The seed as it was given.
  uint64_t serial;
  uint64_t seed;
  /// Decides sizes, strides and tame indices.
  uint64_t layoutSeed;
  Style style;
  bool used = false;
};

} // namespace foldfuzz::refinement
