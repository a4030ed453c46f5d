// The parts of the `memref` dialect's recipes.
#pragma once

#include "generators/core/Recipe.h"

namespace foldfuzz {

/// Ops that allocate, free, read or write memory.
void registerMemRefMemoryRecipes(RecipeTable &table);
/// Ops that make another view of a buffer, or ask about one.
void registerMemRefViewRecipes(RecipeTable &table);

} // namespace foldfuzz
