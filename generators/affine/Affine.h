// The parts of the `affine` dialect's recipes.
#pragma once

#include "generators/core/Recipe.h"

namespace foldfuzz {

/// Ops that compute an index.
void registerAffineIndexRecipes(RecipeTable &table);
/// Loops, branches and accesses to memory.
void registerAffineStatementRecipes(RecipeTable &table);

} // namespace foldfuzz
