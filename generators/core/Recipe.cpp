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
    // The build may have left a dialect's recipes out.
    std::erase_if(dialects, [](const DialectRecipes &dialect) {
      return dialect.table.rows().empty();
    });
    return dialects;
  }();
  return all;
}

} // namespace foldfuzz
