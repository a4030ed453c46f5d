#include "generators/affine/Affine.h"

namespace foldfuzz {

void registerAffineRecipes(RecipeTable &table) {
  registerAffineIndexRecipes(table);
  registerAffineStatementRecipes(table);
}

} // namespace foldfuzz
