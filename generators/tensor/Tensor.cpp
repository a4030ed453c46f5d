#include "generators/tensor/Tensor.h"

namespace foldfuzz {

void registerTensorRecipes(RecipeTable &table) {
  registerTensorElementRecipes(table);
  registerTensorShapeRecipes(table);
  registerTensorSliceRecipes(table);
}

} // namespace foldfuzz
