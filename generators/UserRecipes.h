// The recipes that users have added, as rows like ours.
#pragma once

#include "generators/core/Recipe.h"

#include "mlir/IR/MLIRContext.h"

namespace foldfuzz {

/// `allRecipes()`, and those of the context's extensions.
std::vector<DialectRecipes> recipesOf(MLIRContext &context);

/// Tries each added recipe, and names the first that builds invalid IR.
Error tryUserRecipes(MLIRContext &context);

} // namespace foldfuzz
