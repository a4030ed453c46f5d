// The parts of the `tensor` dialect's recipes.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// Ops that make a tensor, or read or write its elements.
void registerTensorElementRecipes(RecipeTable &table);
/// Ops that ask about a tensor's shape, or change it.
void registerTensorShapeRecipes(RecipeTable &table);
/// Ops that take part of a tensor, or make it part of a larger one.
void registerTensorSliceRecipes(RecipeTable &table);

/// Gives the region of a `generate` or a `pad` of this type a block that yields
/// `element` or, if that is null, a value that it computes.
void fillElementBody(BuildContext &ctx, Region &body, RankedTensorType type,
                     Value element = {});

} // namespace foldfuzz
