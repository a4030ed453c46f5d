// Chooses a mutation, and the op to apply it to.
#include "generators/Mutator.h"

#include "generators/mutators/Mutation.h"
#include "generators/mutators/Neighbours.h"
#include "lib/edit/ImpliedBodies.h"
#include "lib/edit/Infer.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/support/IR.h"

#include "mlir/IR/Diagnostics.h"

namespace foldfuzz {
namespace {

enum class Size : uint8_t { Stays, Grows };
enum class Check : uint8_t { Trusted, Verified, Joint };

struct Mutation {
  StringLiteral name;
  unsigned weight;
  unsigned focusedWeight;
  Size size;
  Check check;
  bool (*appliesTo)(Operation *);
  LogicalResult (*apply)(MutationContext &, Operation *);
};

#define MUTATION(NAME, CLASS, WEIGHT, FOCUSED, SIZE, CHECK)                    \
  Mutation{NAME,         WEIGHT,           FOCUSED,     Size::SIZE,            \
           Check::CHECK, CLASS::appliesTo, CLASS::apply},
constexpr Mutation splice[] = {
    MUTATION("splice", Splice, 0, 0, Grows, Verified)};
constexpr Mutation trim[] = {MUTATION("trim", Trim, 0, 0, Stays, Verified)};
constexpr Mutation mutations[] = {
#include "generators/mutators/Mutations.def"
};

using Sites = function_ref<SmallVector<Operation *>()>;

} // namespace

static const Mutation &draw(Random &random,
                            function_ref<unsigned(const Mutation &)> weightOf) {
  uint64_t ticket =
      random.below(llvm::sum_of(llvm::map_range(mutations, weightOf)));
  const Mutation *drawn = mutations;
  for (; ticket >= weightOf(*drawn); ++drawn)
    ticket -= weightOf(*drawn);
  return *drawn;
}

/// After a Joint mutation: infers types, and adds others of its kind, until the
/// program is valid again.
static bool settle(MutationContext &ctx, Sites findSites) {
  for (unsigned more = ctx.random.pick({0, 1, 1, 2});; --more) {
    inferAllTypes(ctx.module);
    if (isWorthRunning(ctx.module))
      return true;
    // Only these two can do with any IR.
    auto [appliesTo, apply] = ctx.random.pick(
        {std::pair(&ChangeEntry::appliesTo, &ChangeEntry::apply),
         std::pair(&Renumber::appliesTo, &Renumber::apply)});
    auto sites = llvm::filter_to_vector<32>(findSites(), appliesTo);
    if (!more || sites.empty() || failed(apply(ctx, ctx.random.pick(sites))))
      return false;
  }
}

static LogicalResult applyVerified(const Mutation &mutation,
                                   MutationContext &ctx, Operation *site,
                                   Sites findSites) {
  OwningOpRef<ModuleOp> backup = ctx.module.clone();
  if (succeeded(mutation.apply(ctx, site)) &&
      (mutation.check == Check::Joint ? settle(ctx, findSites)
                                      : isWorthRunning(ctx.module)))
    return success();
  ctx.module.getBodyRegion().takeBody(backup->getBodyRegion());
  return failure();
}

/// Applies what `choose` gives at one of the sites, until that works. A site
/// that is listed twice is twice as likely.
static LogicalResult applyOne(MutationContext &ctx, unsigned attempts,
                              Sites findSites,
                              function_ref<const Mutation &()> choose) {
  // Trying an edit and taking it back is no error of the program's.
  ScopedDiagnosticHandler quiet(ctx.context(), [](Diagnostic &) {});
  SmallVector<Operation *> ops = findSites();
  size_t numContributors = ctx.contributors.size();
  while (attempts--) {
    const Mutation &mutation = choose();
    auto sites = llvm::filter_to_vector<32>(ops, mutation.appliesTo);
    if (sites.empty())
      continue;
    Operation *site = ctx.random.pick(sites);
    if (succeeded(mutation.check == Check::Trusted
                      ? mutation.apply(ctx, site)
                      : applyVerified(mutation, ctx, site, findSites))) {
      ctx.contributors.push_back(mutation.name);
      return success();
    }
    ctx.contributors.truncate(numContributors);
    if (mutation.check != Check::Trusted)
      ops = findSites();
  }
  return failure();
}

/// The same anywhere in the program, which is trimmed if it is too large to
/// grow.
static LogicalResult applyAnywhere(MutationContext &ctx, unsigned attempts,
                                   function_ref<const Mutation &()> choose) {
  bool isLarge = countOps(ctx.module) >= maxMutatedOps;
  return applyOne(
      ctx, attempts, [&] { return opsUnder(ctx.module); },
      [&]() -> const Mutation & {
        const Mutation &chosen = choose();
        return chosen.size == Size::Grows && isLarge ? *trim : chosen;
      });
}

/// The op named `name` that `ticket` chooses, or null if there is none.
static Operation *findRoot(ModuleOp module, StringRef name, uint64_t ticket) {
  auto roots = llvm::filter_to_vector(opsUnder(module), [&](Operation *op) {
    return op->getName().getStringRef() == name;
  });
  return roots.empty() ? nullptr : roots[ticket % roots.size()];
}

/// Cuts the ops that are further than `reach` from `root`.
static void keepOnlyNear(Operation *root, unsigned reach) {
  auto function = root->getParentOfType<FunctionOpInterface>();
  if (!function)
    return;
  llvm::SmallPtrSet<Operation *, 32> staying;
  for (auto [near, distance] : neighboursOf(root, reach))
    for (Operation *outer = near; outer; outer = outer->getParentOp())
      staying.insert(outer);
  function.walk([&](Operation *op) {
    if (hasImpliedBody(op) && staying.contains(op))
      staying.insert_range(opsUnder(op));
  });
  SmallVector<Operation *> ops = opsUnder(function);
  for (Operation *op : llvm::reverse(ops))
    if (!staying.contains(op) && isMovable(op))
      cutOut(op);
  keepOnlyWhatIsUsedBy(function);
}

struct Mutator::Impl {
  Generator &generator;
  GeneratorOptions options;
  SiblingCache siblings;
  EnumCache enums;

  MutationContext contextFor(ModuleOp module, ModuleOp donor, Random &random,
                             Contributors &contributors) {
    return {module,       random,   generator, options,
            contributors, siblings, enums,     donor};
  }
};

Mutator::Mutator(MLIRContext &context, Generator &generator,
                 const GeneratorOptions &options)
    : impl(new Impl{generator, options, SiblingCache(), EnumCache()}) {
  for (const char *dialect :
       {"arith", "func", "linalg", "vector", "memref", "scf", "tensor", "ub"})
    context.getOrLoadDialect(dialect);
}

Mutator::~Mutator() = default;

std::vector<StringRef> Mutator::names(bool focused) {
  std::vector<StringRef> names{trim->name};
  if (!focused)
    names.push_back(splice->name);
  for (const Mutation &mutation : mutations)
    if (focused ? mutation.focusedWeight : mutation.weight)
      names.push_back(mutation.name);
  return names;
}

LogicalResult Mutator::mutate(ModuleOp module, Random &random,
                              Contributors &contributors) {
  MutationContext ctx = impl->contextFor(module, nullptr, random, contributors);
  return applyAnywhere(ctx, /*attempts=*/24, [&]() -> const Mutation & {
    return draw(random, std::mem_fn(&Mutation::weight));
  });
}

LogicalResult Mutator::mutateAround(ModuleOp module, StringRef rootName,
                                    Random &random,
                                    Contributors &contributors) {
  uint64_t ticket = random.next();
  Operation *root = findRoot(module, rootName, ticket);
  if (!root)
    return mutate(module, random, contributors);
  unsigned size = countOps(module);
  if (random.chance(size > 2 * maxMutatedOps ? 70
                    : size > maxMutatedOps   ? 30
                                             : 4)) {
    keepOnlyNear(root, random.pick({1, 2, 2, 3}));
    if (countOps(module) < size) {
      contributors.push_back(trim->name);
      return success();
    }
  }
  auto findSites = [&] {
    constexpr unsigned weightAtDistance[] = {5, 4, 2, 1};
    SmallVector<Operation *> sites;
    if (Operation *centre = findRoot(module, rootName, ticket))
      for (auto [op, distance] : neighboursOf(centre, 3))
        sites.append(weightAtDistance[distance], op);
    return sites;
  };
  MutationContext ctx = impl->contextFor(module, nullptr, random, contributors);
  return applyOne(ctx, /*attempts=*/32, findSites, [&]() -> const Mutation & {
    return draw(random, [&](const Mutation &mutation) {
      bool fits = mutation.size == Size::Stays || size <= 2 * maxMutatedOps;
      return fits * mutation.focusedWeight;
    });
  });
}

LogicalResult Mutator::crossOver(ModuleOp module, ModuleOp donor,
                                 Random &random, Contributors &contributors) {
  MutationContext ctx = impl->contextFor(module, donor, random, contributors);
  return applyAnywhere(ctx, /*attempts=*/4,
                       []() -> const Mutation & { return *splice; });
}

} // namespace foldfuzz
