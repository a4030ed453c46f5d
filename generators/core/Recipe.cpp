#include "generators/core/Recipe.h"

namespace foldfuzz {

#define RECIPES(NAME, WEIGHT, OPT_IN, FUNCTION)                                \
  void FUNCTION(RecipeTable &table);
#include "DialectRecipes.inc"
#undef RECIPES

ArrayRef<DialectRecipes> allRecipes() {
  static const std::vector<DialectRecipes> all = [] {
    std::vector<DialectRecipes> dialects;
#define RECIPES(NAME, WEIGHT, OPT_IN, FUNCTION)                                \
  dialects.push_back({NAME, WEIGHT, {}, OPT_IN});                              \
  FUNCTION(dialects.back().table);
#include "DialectRecipes.inc"
#undef RECIPES
    return dialects;
  }();
  return all;
}

} // namespace foldfuzz
