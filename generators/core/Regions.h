// Drawing recipes, and filling blocks with them.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// Draws one recipe that is allowed here, if there is one, and builds it.
void growOnce(BuildContext &ctx);
/// The same with a given recipe.
void growWith(BuildContext &ctx, const Recipe &recipe);

/// Builds one of the recipes with these names, whichever dialects were chosen.
/// It is for rules that match the op just built together with another
/// dialect's: the recipe is likely to take the latest value as its operand.
void growOneOf(BuildContext &ctx, std::initializer_list<StringRef> names);

/// Builds a recipe of this dialect and kind, if one is allowed here.
void growOfKind(BuildContext &ctx, StringRef dialectName, Recipe::Kind kind);

/// Grows the body of a region by a few recipes, or by none.
void growBody(BuildContext &ctx);

/// Moves the insertion point into a block, before its terminator if it has one,
/// and offers the block's arguments. What is built there is out of scope
/// afterwards.
class BlockScope {
public:
  /// `Scalar` is for bodies that must have no effects.
  enum Contents : uint8_t { Any, Scalar };

  BlockScope(BuildContext &ctx, Block *block, Contents contents = Any);
  ~BlockScope();
  BlockScope(const BlockScope &) = delete;
  BlockScope &operator=(const BlockScope &) = delete;

private:
  BuildContext &ctx;
  OpBuilder::InsertionGuard insertion;
  size_t outerValues;
  bool outerScalarOnly;
};

/// Adds an empty block to the end of a region. The insertion point stays.
Block *addBlock(BuildContext &ctx, Region &region, TypeRange arguments = {});

/// Between `least` and `most` values of any types, often with repeats: what a
/// loop carries, or a model for what a region yields.
SmallVector<Value> pickSeveral(BuildContext &ctx, unsigned least,
                               unsigned most);

/// For each model, a value in scope with its type and sizes.
SmallVector<Value> valuesLike(BuildContext &ctx, ValueRange models);

/// Records that each of `to` holds what its counterpart in `from` does.
void copyConcreteValues(BuildContext &ctx, ValueRange from, ValueRange to);

/// Stores the latest scalar to an argument, so that the body has an effect.
void storeLatestScalar(BuildContext &ctx);

/// Grows a body from `models`, and returns values like them for it to yield. A
/// body that yields nothing gets a store instead, if it may have effects.
SmallVector<Value> growResults(BuildContext &ctx, ValueRange models);
/// The same for a loop. What it yields often depends on the counter, and on how
/// many trips there were.
SmallVector<Value> growIteration(BuildContext &ctx, Value counter,
                                 ValueRange carried);

/// The bounds of a loop, in the concrete run.
struct LoopBounds {
  int64_t lower, upper, step;
};

/// Small bounds for no trip, one or a few. They are not negative.
LoopBounds drawLoopBounds(BuildContext &ctx);
/// A few long strides between two edge values of `width` bits, up to 64. The
/// counter does not overflow, although the distance may.
LoopBounds drawWideBounds(Random &random, unsigned width, bool isUnsigned);

/// Grows the block, and ends it with a `Yield` of values like `models`.
template <typename Yield>
Yield fillBlock(BuildContext &ctx, Block *block, ValueRange models,
                BlockScope::Contents contents = BlockScope::Any) {
  BlockScope scope(ctx, block, contents);
  return ctx.create<Yield>(growResults(ctx, models));
}

/// Grows the empty body of a counted loop whose counter starts at `lower`, and
/// offers the loop's results.
template <typename Yield, typename Loop>
void fillLoop(BuildContext &ctx, Loop loop, int64_t lower) {
  ctx.concrete.setNumber(loop.getInductionVar(), lower);
  copyConcreteValues(ctx, loop.getInits(), loop.getRegionIterArgs());
  copyConcreteValues(ctx, loop.getInits(), loop.getResults());
  {
    BlockScope scope(ctx, loop.getBody());
    ctx.create<Yield>(
        growIteration(ctx, loop.getInductionVar(), loop.getRegionIterArgs()));
  }
  ctx.offer(loop.getResults());
}

/// The results among the pool's values, from the `first` on, that are worth
/// keeping alive: nearly all that are unused, and a few that are not.
SmallVector<Value> resultsToKeep(BuildContext &ctx, size_t first = 0);

/// Ends the function by returning its `resultsToKeep`, and sets its type.
void returnResults(BuildContext &ctx);

/// A name that no symbol of the module has.
std::string freshSymbol(BuildContext &ctx, StringRef stem);

/// The buffer that a memref is a view or a cast of, as far as its ops tell.
Value underlyingBuffer(Value memref);

/// Withdraws a buffer that was freed, and its views, from the pool.
void withdrawBuffer(BuildContext &ctx, Value buffer);

} // namespace foldfuzz
