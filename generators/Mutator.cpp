// Chooses a mutation, and the op to apply it to.
#include "generators/Mutator.h"

#include "generators/mutators/Mutation.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

#include "mlir/IR/Diagnostics.h"

namespace foldfuzz {
namespace {

enum class Size : uint8_t { Stays, Grows };
enum class Check : uint8_t { Trusted, Verified };

struct Mutation {
  StringLiteral name;
  unsigned weight;
  Size size;
  Check check;
  bool (*appliesTo)(Operation *);
  LogicalResult (*apply)(Workshop &, Operation *);
};

#define MUTATION(NAME, CLASS, WEIGHT, SIZE, CHECK)                             \
  Mutation{NAME,         WEIGHT,           Size::SIZE,                         \
           Check::CHECK, CLASS::appliesTo, CLASS::apply},
constexpr Mutation mutations[] = {
#include "generators/mutators/Mutations.def"
};
constexpr Mutation splice{"splice",          0,
                          Size::Grows,       Check::Verified,
                          Splice::appliesTo, Splice::apply};
constexpr Mutation trim{
    "trim", 0, Size::Stays, Check::Verified, Trim::appliesTo, Trim::apply};

} // namespace

static const Mutation &draw(Random &random) {
  unsigned total = 0;
  for (const Mutation &mutation : mutations)
    total += mutation.weight;
  uint64_t ticket = random.below(total);
  const Mutation *drawn = mutations;
  for (; ticket >= drawn->weight; ++drawn)
    ticket -= drawn->weight;
  return *drawn;
}

static LogicalResult applyVerified(const Mutation &mutation, Workshop &shop,
                                   Operation *site) {
  OwningOpRef<ModuleOp> backup = shop.module.clone();
  if (succeeded(mutation.apply(shop, site)) && isWellFormed(shop.module))
    return success();
  shop.module.getBodyRegion().takeBody(backup->getBodyRegion());
  return failure();
}

/// Applies what `choose` gives at one of its sites, until that works.
static LogicalResult applyOne(Workshop &shop, unsigned attempts,
                              function_ref<const Mutation &()> choose) {
  // Trying an edit and taking it back is no error of the program's.
  ScopedDiagnosticHandler quiet(shop.context(), [](Diagnostic &) {});
  SmallVector<Operation *> ops = opsUnder(shop.module);
  size_t numContributors = shop.contributors.size();
  while (attempts--) {
    const Mutation &chosen = choose();
    const Mutation &mutation =
        chosen.size == Size::Grows && ops.size() >= maxMutatedOps ? trim
                                                                  : chosen;
    auto sites = llvm::filter_to_vector<32>(ops, mutation.appliesTo);
    if (sites.empty())
      continue;
    Operation *site = shop.random.pick(sites);
    if (succeeded(mutation.check == Check::Verified
                      ? applyVerified(mutation, shop, site)
                      : mutation.apply(shop, site))) {
      shop.contributors.push_back(mutation.name);
      return success();
    }
    shop.contributors.truncate(numContributors);
    if (mutation.check == Check::Verified)
      ops = opsUnder(shop.module);
  }
  return failure();
}

struct Mutator::Impl {
  Generator &generator;
  GeneratorOptions options;
  SiblingCache siblings;

  Workshop workshop(ModuleOp module, ModuleOp donor, Random &random,
                    Contributors &contributors) {
    return {module, random, generator, options, contributors, siblings, donor};
  }
};

Mutator::Mutator(MLIRContext &context, Generator &generator,
                 const GeneratorOptions &options)
    : impl(new Impl{generator, options, SiblingCache()}) {
  for (const char *dialect : {"arith", "memref", "scf", "tensor", "ub"})
    context.getOrLoadDialect(dialect);
}

Mutator::~Mutator() = default;

std::vector<StringRef> Mutator::names() {
  std::vector<StringRef> names{splice.name, trim.name};
  for (const Mutation &mutation : mutations)
    names.push_back(mutation.name);
  return names;
}

LogicalResult Mutator::mutate(ModuleOp module, Random &random,
                              Contributors &contributors) {
  Workshop shop = impl->workshop(module, nullptr, random, contributors);
  return applyOne(shop, /*attempts=*/24,
                  [&]() -> const Mutation & { return draw(random); });
}

LogicalResult Mutator::crossOver(ModuleOp module, ModuleOp donor,
                                 Random &random, Contributors &contributors) {
  Workshop shop = impl->workshop(module, donor, random, contributors);
  return applyOne(shop, /*attempts=*/4,
                  []() -> const Mutation & { return splice; });
}

} // namespace foldfuzz
