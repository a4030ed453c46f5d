// The parts of the `scf` dialect's recipes.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// Ops that run one of their regions once.
void registerScfBranchRecipes(RecipeTable &table);
/// `for` and `while`.
void registerScfLoopRecipes(RecipeTable &table);
/// `parallel` and `forall`.
void registerScfParallelRecipes(RecipeTable &table);
/// Loops whose every trip shows in their result.
void registerScfReductionRecipes(RecipeTable &table);

/// Builds and offers an `scf.if` on `test` whose results are like `models`.
ValueRange emitIf(BuildContext &ctx, Value test, ValueRange models);

} // namespace foldfuzz
