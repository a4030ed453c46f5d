#include "fuzzers/campaign/RecipeWeights.h"

#include "gtest/gtest.h"

using namespace foldfuzz;

namespace {

/// A pass that changes a fixed share of the programs of each recipe.
class RecipeWeightsTest : public testing::Test {
protected:
  /// How often each recipe starts one of 2,000 batches; the last is no recipe.
  std::vector<unsigned> play(StringRef pass, ArrayRef<unsigned> changedOfTen) {
    RecipeWeights weights(llvm::to_vector(llvm::make_pointer_range(recipes)),
                          pass);
    std::vector<unsigned> draws(changedOfTen.size());
    Random random(1);
    for (unsigned batch = 0; batch < 2000; ++batch) {
      unsigned recipe = weights.draw(random);
      ++draws.at(recipe);
      weights.note(recipe, 10, changedOfTen[recipe], /*hasYielded=*/false);
    }
    return draws;
  }

  std::vector<Recipe> recipes{
      {"arith.sum", 10}, {"scf.for", 10}, {"tensor.pad", 10}};
};

TEST_F(RecipeWeightsTest, FollowWhatThePassChangesWhateverItsName) {
  EXPECT_GT(play("scf-for-loop-peeling", {0, 0, 5, 0})[2], 1900U);
}

TEST_F(RecipeWeightsTest, ARecipeThatAlwaysWorksLeavesRoomForOthers) {
  std::vector<unsigned> draws = play("cse", {10, 4, 0, 0});
  EXPECT_GT(draws[0], 800U);
  EXPECT_GT(draws[1], 800U);
}

TEST_F(RecipeWeightsTest, TheNameOfThePassBreaksATie) {
  std::vector<unsigned> draws = play("arith-expand", {5, 5, 5, 0});
  EXPECT_GT(draws[0], 2 * draws[1]);
}

TEST_F(RecipeWeightsTest, APassThatChangesNothingStillGetsEveryRecipe) {
  for (unsigned count : play("cse", {0, 0, 0, 0}))
    EXPECT_GT(count, 100U);
}

} // namespace
