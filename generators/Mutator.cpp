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
  LogicalResult (*apply)(MutationContext &, Operation *);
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

static LogicalResult applyVerified(const Mutation &mutation,
                                   MutationContext &ctx, Operation *site) {
  OwningOpRef<ModuleOp> backup = ctx.module.clone();
  if (succeeded(mutation.apply(ctx, site)) && isWellFormed(ctx.module))
    return success();
  ctx.module.getBodyRegion().takeBody(backup->getBodyRegion());
  return failure();
}

/// Applies what `choose` gives at one of its sites, until that works.
static LogicalResult applyOne(MutationContext &ctx, unsigned attempts,
                              function_ref<const Mutation &()> choose) {
  // Trying an edit and taking it back is no error of the program's.
  ScopedDiagnosticHandler quiet(ctx.context(), [](Diagnostic &) {});
  SmallVector<Operation *> ops = opsUnder(ctx.module);
  size_t numContributors = ctx.contributors.size();
  while (attempts--) {
    const Mutation &chosen = choose();
    const Mutation &mutation =
        chosen.size == Size::Grows && ops.size() >= maxMutatedOps ? trim
                                                                  : chosen;
    auto sites = llvm::filter_to_vector<32>(ops, mutation.appliesTo);
    if (sites.empty())
      continue;
    Operation *site = ctx.random.pick(sites);
    if (succeeded(mutation.check == Check::Verified
                      ? applyVerified(mutation, ctx, site)
                      : mutation.apply(ctx, site))) {
      ctx.contributors.push_back(mutation.name);
      return success();
    }
    ctx.contributors.truncate(numContributors);
    if (mutation.check == Check::Verified)
      ops = opsUnder(ctx.module);
  }
  return failure();
}

struct Mutator::Impl {
  Generator &generator;
  GeneratorOptions options;
  SiblingCache siblings;

  MutationContext contextFor(ModuleOp module, ModuleOp donor, Random &random,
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
  MutationContext ctx = impl->contextFor(module, nullptr, random, contributors);
  return applyOne(ctx, /*attempts=*/24,
                  [&]() -> const Mutation & { return draw(random); });
}

LogicalResult Mutator::crossOver(ModuleOp module, ModuleOp donor,
                                 Random &random, Contributors &contributors) {
  MutationContext ctx = impl->contextFor(module, donor, random, contributors);
  return applyOne(ctx, /*attempts=*/4,
                  []() -> const Mutation & { return splice; });
}

} // namespace foldfuzz
