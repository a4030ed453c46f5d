// Drawing recipes, and filling blocks with them.
#pragma once

#include "generators/core/Site.h"

namespace foldfuzz {

/// Draws one recipe that is allowed at the site, if there is one, and builds
/// it.
void growOnce(Site &site);

/// Grows the body of a region by a few recipes, or by none.
void growBody(Site &site);

/// Moves the site into a block, before its terminator if it has one, and offers
/// the block's arguments. What is built there is out of scope afterwards.
class BlockScope {
public:
  /// `Scalar` is for bodies that must have no effects.
  enum Contents : uint8_t { Any, Scalar };

  BlockScope(Site &site, Block *block, Contents contents = Any);
  ~BlockScope();
  BlockScope(const BlockScope &) = delete;
  BlockScope &operator=(const BlockScope &) = delete;

private:
  Site &site;
  OpBuilder::InsertionGuard insertion;
  size_t outerValues;
  bool outerScalarOnly;
};

/// Adds an empty block to the end of a region. The site stays where it is.
Block *addBlock(Site &site, Region &region, TypeRange arguments = {});

/// Between `least` and `most` values of any types, often with repeats: what a
/// loop carries, or a model for what a region yields.
SmallVector<Value> pickSeveral(Site &site, unsigned least, unsigned most);

/// For each model, a value in scope with its type and sizes.
SmallVector<Value> valuesLike(Site &site, ValueRange models);

/// Records that each of `to` holds what its counterpart in `from` does.
void copyWitnesses(Site &site, ValueRange from, ValueRange to);

/// Grows the block, and ends it with a `Yield` of values like `models`.
template <typename Yield>
Yield fillBlock(Site &site, Block *block, ValueRange models,
                BlockScope::Contents contents = BlockScope::Any) {
  BlockScope scope(site, block, contents);
  growBody(site);
  return site.create<Yield>(valuesLike(site, models));
}

/// The results among the pool's values, from the `first` on, that are worth
/// keeping alive: nearly all that are unused, and a few that are not.
SmallVector<Value> looseEnds(Site &site, size_t first = 0);

/// A name that no symbol of the module has.
std::string freshSymbol(Site &site, StringRef stem);

/// The buffer that a memref is a view or a cast of, as far as its ops tell.
Value underlyingBuffer(Value memref);

} // namespace foldfuzz
