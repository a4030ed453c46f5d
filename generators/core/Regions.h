// Drawing recipes, and filling blocks with them.
#pragma once

#include "generators/core/Site.h"

namespace foldfuzz {

/// Draws one recipe that is allowed at the site, if there is one, and builds
/// it.
void growOnce(Site &site);

/// Builds one of the recipes with these names, whichever dialects were chosen.
/// It is for rules that match the op just built together with another
/// dialect's: the recipe is likely to take the latest value as its operand.
void growOneOf(Site &site, std::initializer_list<StringRef> names);

/// Builds a recipe of this dialect and kind, if the site allows one.
void growOfKind(Site &site, StringRef dialectName, Recipe::Kind kind);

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

/// Stores the latest scalar to an argument, so that the body has an effect.
void observe(Site &site);

/// Grows a body from `models`, and returns values like them for it to yield. A
/// body that yields nothing is observed instead, if it may have effects.
SmallVector<Value> growResults(Site &site, ValueRange models);
/// The same for a loop. What it yields often depends on the counter, and on how
/// many trips there were.
SmallVector<Value> growIteration(Site &site, Value counter, ValueRange carried);

/// The bounds of a loop, in the witness run.
struct LoopBounds {
  int64_t lower, upper, step;
};

/// Small bounds for no trip, one or a few. They are not negative.
LoopBounds drawLoopBounds(Site &site);
/// A few long strides between two edge values of `width` bits, up to 64. The
/// counter does not overflow, although the distance may.
LoopBounds drawWideBounds(Random &random, unsigned width, bool isUnsigned);

/// Grows the block, and ends it with a `Yield` of values like `models`.
template <typename Yield>
Yield fillBlock(Site &site, Block *block, ValueRange models,
                BlockScope::Contents contents = BlockScope::Any) {
  BlockScope scope(site, block, contents);
  return site.create<Yield>(growResults(site, models));
}

/// Grows the empty body of a counted loop whose counter starts at `lower`, and
/// offers the loop's results.
template <typename Yield, typename Loop>
void fillLoop(Site &site, Loop loop, int64_t lower) {
  site.witness.setNumber(loop.getInductionVar(), lower);
  copyWitnesses(site, loop.getInits(), loop.getRegionIterArgs());
  copyWitnesses(site, loop.getInits(), loop.getResults());
  {
    BlockScope scope(site, loop.getBody());
    site.create<Yield>(
        growIteration(site, loop.getInductionVar(), loop.getRegionIterArgs()));
  }
  site.offer(loop.getResults());
}

/// The results among the pool's values, from the `first` on, that are worth
/// keeping alive: nearly all that are unused, and a few that are not.
SmallVector<Value> looseEnds(Site &site, size_t first = 0);

/// Ends the site's function by returning its loose ends, and sets its type.
void returnLooseEnds(Site &site);

/// A name that no symbol of the module has.
std::string freshSymbol(Site &site, StringRef stem);

/// The buffer that a memref is a view or a cast of, as far as its ops tell.
Value underlyingBuffer(Value memref);

/// Withdraws a buffer that was freed, and its views, from the pool.
void retire(Site &site, Value buffer);

} // namespace foldfuzz
