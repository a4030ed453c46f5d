#include "generators/memref/MemRef.h"

namespace foldfuzz {

void registerMemRefRecipes(RecipeTable &table) {
  registerMemRefMemoryRecipes(table);
  registerMemRefViewRecipes(table);
}

} // namespace foldfuzz
