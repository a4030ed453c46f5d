// Inputs that a line of text describes, however large they are.
#pragma once

#include "oracles/refinement/Samples.h"

namespace foldfuzz::refinement {

/// Small whole numbers, so that sums of products are exact in any order.
/// Nothing is poison, and no memrefs overlap.
class Pattern : public Inputs {
public:
  enum class Style : uint8_t {
    /// Every element is 1.
    Uniform,
    /// An element is a linear function of its indices, modulo a small prime.
    Periodic,
    /// The same near the corners and zero elsewhere, which keeps sums exact in
    /// short floats.
    Sparse,
  };

  Pattern(const RefinementQuery &query, const Mentions &mentions, uint64_t seed,
          Style style);

  /// Indices must be known, unless the style is Uniform.
  Term get(const Unknown &unknown, Indices at) override;
  /// Adds the rule to an argument that was too large to be described in full.
  void describe(unsigned number, Counterexample::Argument &argument) const;

private:
  struct Rule {
    int64_t modulus, constant;
    /// Of the argument, or one dynamic size if its elements go by address.
    SmallVector<int64_t, 4> shape;
    SmallVector<int64_t, 4> factors;
    bool isByAddress;
    /// How far from a corner a sparse pattern reaches.
    int64_t reach() const { return shape.size() > 2 ? 2 : 4; }
  };

  int64_t element(const Unknown &unknown, Indices at) const;

  SmallVector<Rule> rules;
  int64_t size, index;
  uint64_t seed;
  Style style;
};

} // namespace foldfuzz::refinement
