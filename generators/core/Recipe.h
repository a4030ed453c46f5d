// Recipes: the rows that say how to build one family of ops.
#pragma once

#include "lib/support/LLVM.h"

#include <functional>
#include <vector>

namespace foldfuzz {

class BuildContext;

struct Recipe {
  /// Where a recipe may be drawn.
  enum Kind : uint8_t {
    /// Anywhere but in the body of an element or of a parallel loop.
    Plain,
    /// Anywhere: it computes numbers, and has no effects and no regions.
    Scalar,
    /// As `Plain`, until regions are nested too deep: it draws more recipes.
    Nests,
    /// As `Plain`, and also when another recipe needs a new tensor or memref.
    Producer,
    /// As `Plain`, and also just after another recipe made a tensor or memref:
    /// nearly every op has rules for a cast, a size or an element of its
    /// result.
    Consumer,
  };

  /// "dialect.family".
  StringRef name;
  /// How often it is drawn among those of its dialect; 10 is ordinary. With 0
  /// it is built only on request, as for a pass that turns out to feed on it.
  unsigned weight;
  /// Builds at least one op, and always valid ones. It makes whatever operands
  /// the pool lacks.
  std::function<void(BuildContext &)> build;
  Kind kind = Plain;
};

class RecipeTable {
public:
  void add(std::initializer_list<Recipe> rows) {
    recipes.insert(recipes.end(), rows);
  }
  ArrayRef<Recipe> rows() const { return recipes; }

private:
  std::vector<Recipe> recipes;
};

struct DialectRecipes {
  StringRef name;
  unsigned weight;
  RecipeTable table;
  /// It is generated only if it is named, and is not loaded before that.
  bool isOptIn = false;
};

/// Every dialect that has recipes, in the order of cmake/Dialects.cmake.
ArrayRef<DialectRecipes> allRecipes();

} // namespace foldfuzz
