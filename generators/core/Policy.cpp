#include "generators/core/Policy.h"

#include "generators/core/Attributes.h"

namespace foldfuzz {

/// One of `items`, each as likely as `weightOf` says. Some weight is positive.
template <typename Range, typename Weigh>
static auto &pickWeighted(Random &random, const Range &items, Weigh weightOf) {
  unsigned total = 0;
  for (auto &item : items)
    total += weightOf(item);
  unsigned ticket = random.below(total);
  auto *item = items.begin();
  for (; ticket >= weightOf(*item); ++item)
    ticket -= weightOf(*item);
  return *item;
}

static const Recipe *drawRecipe(Random &random, const DialectRecipes &dialect) {
  return &pickWeighted(random, dialect.table.rows(),
                       [](const Recipe &recipe) { return recipe.weight; });
}

static void drawRecipes(Policy &policy, Random &random) {
  for (int dialects = random.pick({1, 1, 1, 2, 2, 3}); dialects; --dialects) {
    const DialectRecipes *dialect = pickWeighted(
        random, policy.dialects, [](auto *one) { return one->weight; });
    for (int count = random.pick({2, 2, 3, 3, 4, 6}); count; --count)
      policy.recipes.push_back(drawRecipe(random, *dialect));
  }
  // Regions need something to compute, whichever dialects were drawn.
  for (const DialectRecipes *dialect : policy.dialects) {
    for (int count = dialect->name == "arith" ? 3 : random.chance(15); count;
         --count)
      if (const Recipe *recipe = drawRecipe(random, *dialect);
          recipe->kind == Recipe::Scalar)
        policy.scalarRecipes.push_back(recipe);
  }
}

static void drawTypes(Policy &policy, MLIRContext &context, Random &random) {
  for (int count = random.pick({1, 2, 2, 3}); count; --count) {
    policy.integers.push_back(randomIntegerType(random, context));
    policy.floats.push_back(randomFloatType(random, context));
  }
  for (int count = random.pick({1, 1, 1, 2}); count; --count) {
    Type element = random.chance(12)   ? IndexType::get(&context)
                   : random.chance(65) ? random.pick(policy.integers)
                                       : random.pick(policy.floats);
    if (random.chance(5))
      element = VectorType::get({random.between(1, 3)}, element);
    else if (random.chance(2))
      element = random.pick<Type>(
          {ComplexType::get(Float32Type::get(&context)),
           IntegerType::get(&context, 8, IntegerType::Unsigned)});
    policy.elements.push_back(element);
  }
}

Policy Policy::draw(MLIRContext &context, Random &random,
                    ArrayRef<const DialectRecipes *> dialects,
                    ArrayRef<Attribute> extraEncodings) {
  // The chance of a feature that is on in `share` programs of a hundred.
  auto feature = [&](unsigned share, unsigned chance) {
    return random.chance(share) ? chance : 0;
  };
  Policy policy{.dialects = dialects,
                .extraEncodings = extraEncodings,
                .ops = random.pick({4u, 5u, 7u, 10u, 15u}),
                .maxDepth = random.pick({1u, 2u, 2u, 3u}),
                .maxRank = random.pick({1u, 2u, 2u, 3u, 3u, 4u}),
                .maxSize = random.pick({3u, 4u, 4u, 6u, 8u}),
                .repeat = random.pick({0u, 15u, 40u}),
                .producer = random.pick({0u, 25u, 70u}),
                .consumer = random.pick({0u, 15u, 45u}),
                .fresh = random.pick({5u, 12u, 30u}),
                .constant = random.pick({5u, 5u, 20u, 20u, 65u}),
                .poison = feature(12, 10),
                .resource = feature(8, 40),
                .illegal = feature(24, random.pick({5u, 12u, 22u})),
                .staticIndex = random.pick({15u, 50u, 70u, 90u}),
                .foldedIndex = feature(40, 30),
                .argumentIndex = random.pick({0u, 20u, 40u, 75u}),
                .flags = random.pick({0u, 0u, 30u, 85u}),
                .shaped = feature(30, 80),
                .cast = random.pick({0u, 15u, 45u}),
                .dynamic = random.pick({0u, 25u, 50u, 90u}),
                .unit = random.pick({5u, 15u, 50u}),
                .empty = feature(10, 20),
                .unranked = feature(15, 30),
                .encoded = feature(25, 75),
                .strided = feature(45, 70),
                .spaced = feature(20, 75),
                .scalable = feature(12, 35),
                .masked = feature(55, 40),
                .fallible = random.pick({0u, 0u, 30u, 85u})};
  policy.guarded = policy.allows("scf") ? feature(10, 35) : 0;
  policy.effects = policy.allows("memref") ? feature(10, 60) : 0;
  if (!dialects.empty())
    drawRecipes(policy, random);
  drawTypes(policy, context, random);
  return policy;
}

void Policy::favourRareFeature(Random &random) {
  std::pair<unsigned *, unsigned> features[] = {
      {&poison, 10},
      {&resource, 40},
      {&illegal, 20},
      {&empty, 20},
      {&unranked, 30},
      {&encoded, 75},
      {&scalable, 50},
      {&unit, 60},
      {&guarded, allows("scf") ? 50 : 0},
      {&effects, allows("memref") ? 60 : 0}};
  for (unsigned count = random.pick({0, 1, 1, 2, 3}); count; --count) {
    auto [feature, chance] = random.pick(features);
    *feature = chance;
  }
}

void Policy::makeOrdinary() {
  poison = resource = illegal = empty = unranked = foldedIndex = 0;
  fresh = 3;
  constant = std::min(constant, 20U);
}

bool Policy::allows(StringRef dialect) const {
  return llvm::any_of(dialects,
                      [&](auto *one) { return one->name == dialect; });
}

} // namespace foldfuzz
