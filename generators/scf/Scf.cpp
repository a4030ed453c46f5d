#include "generators/scf/Scf.h"

namespace foldfuzz {

void registerScfRecipes(RecipeTable &table) {
  registerScfBranchRecipes(table);
  registerScfLoopRecipes(table);
  registerScfParallelRecipes(table);
}

} // namespace foldfuzz
