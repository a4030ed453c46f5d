#include "generators/Generator.h"

#include "generators/UserRecipes.h"
#include "generators/core/Regions.h"
#include "generators/examples/ExampleGenerator.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"
#include "lib/extension/Extensions.h"
#include "lib/pipeline/ForeignDialects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

struct Generator::Impl {
  void growToSize(BuildContext &ctx) const;
  OwningOpRef<ModuleOp> generate(Random &random, Contributors &contributors,
                                 ArrayRef<Attribute> extraEncodings) const;
  OwningOpRef<ModuleOp> build(const Policy &policy, Random &random,
                              Contributors &contributors) const;

  MLIRContext &context;
  std::vector<Attribute> encodings;
  std::shared_ptr<Examples> examples;
  bool favoursEncodings;
  std::vector<DialectRecipes> recipes = recipesOf(context);
  SmallVector<const DialectRecipes *> dialects;
  SmallVector<const DialectExamples *> exampleDialects;
  /// How many programs in a hundred are built from the examples.
  unsigned exampleShare = 0;
  /// By op: the recipes that build it, the more often the more they do.
  llvm::StringMap<SmallVector<const Recipe *>> builders;
  /// What the program in hand is mostly built from, if not empty.
  SmallVector<const Recipe *> favoured;
  /// What it starts with, if not null.
  const Recipe *lead = nullptr;
  /// What is favoured where an op has examples and no recipe.
  const DialectExamples *favouredExamples = nullptr;
  StringRef favouredOp;
};

Generator::Generator(MLIRContext &context, const GeneratorOptions &options)
    : impl(new Impl{context, options.encodings, options.examples,
                    options.favoursEncodings}) {
  auto isChosen = [&](StringRef name) {
    return options.dialects.empty() ||
           llvm::is_contained(options.dialects, name);
  };
  for (const DialectRecipes &dialect : impl->recipes)
    if (programHas(context, dialect.name) &&
        (dialect.isOptIn && options.dialects.empty()
             ? llvm::is_contained(options.optedIn, dialect.name)
             : isChosen(dialect.name))) {
      context.getOrLoadDialect(dialect.name);
      impl->dialects.push_back(&dialect);
    }
  if (!options.examples)
    return;
  for (const auto &[name, dialect] : options.examples->dialects())
    if (isChosen(name) && programHas(context, name))
      impl->exampleDialects.push_back(&dialect);
  if (impl->dialects.empty())
    impl->exampleShare = 100;
  else if (options.dialects.empty())
    impl->exampleShare = options.examples->areTheSubject() ? 95 : 20;
  else
    impl->exampleShare = options.examples->areAllShipped() ? 35 : 95;
}

Generator::~Generator() = default;

std::vector<StringRef> Generator::dialects(MLIRContext &context) {
  std::vector<StringRef> names;
  for (const DialectRecipes &dialect : recipesOf(context))
    names.push_back(dialect.name);
  llvm::sort(names);
  return names;
}

void Generator::Impl::growToSize(BuildContext &ctx) const {
  std::optional<ExampleGenerator> fromExamples;
  unsigned recipeShare = 0;
  if (favouredExamples)
    fromExamples.emplace(ctx, *favouredExamples)
        .favour(OperationName(favouredOp, &context));
  else if (!exampleDialects.empty() && !ctx.scalarOnly &&
           ctx.chance(exampleShare))
    fromExamples.emplace(ctx, *ctx.random.pick(exampleDialects));
  if (fromExamples)
    recipeShare = ctx.random.pick({0, 0, 0, 30});
  // Counting the steps too ends the loop where no recipe is allowed.
  for (unsigned steps = ctx.policy.ops; steps && ctx.opCount < ctx.policy.ops;
       --steps) {
    if (fromExamples && (dialects.empty() || !ctx.chance(recipeShare)))
      fromExamples->growOnce();
    else if (!dialects.empty())
      growOnce(ctx);
  }
}

OwningOpRef<ModuleOp>
Generator::Impl::generate(Random &random, Contributors &contributors,
                          ArrayRef<Attribute> extraEncodings) const {
  Policy policy = Policy::draw(context, random, dialects, extraEncodings);
  if (favoursEncodings && random.chance(85))
    policy.encoded = 75;
  if (!favoured.empty()) {
    policy.recipes.truncate(
        std::min<size_t>(policy.recipes.size(), random.below(4)));
    policy.ops = std::min(policy.ops, 10U);
    policy.favourRareFeature(random);
  }
  if (lead && random.chance(85))
    policy.makeOrdinary();
  for (const Recipe *recipe : favoured) {
    policy.recipes.push_back(recipe);
    if (recipe->kind == Recipe::Scalar)
      policy.scalarRecipes.push_back(recipe);
  }
  return build(policy, random, contributors);
}

OwningOpRef<ModuleOp> Generator::Impl::build(const Policy &policy,
                                             Random &random,
                                             Contributors &contributors) const {
  OpBuilder builder(&context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getUnknownLoc());
  builder.setInsertionPointToEnd(module->getBody());
  auto function = func::FuncOp::create(builder, builder.getUnknownLoc(), "f",
                                       builder.getFunctionType({}, {}));

  BuildContext ctx(*module, function.addEntryBlock(), random, policy,
                   contributors);
  ctx.builder.setInsertionPointToEnd(ctx.entry);
  if (lead)
    growWith(ctx, *lead);
  growToSize(ctx);
  returnResults(ctx);
  return module;
}

OwningOpRef<ModuleOp> Generator::generate(Random &random,
                                          Contributors &contributors) {
  if (impl->encodings.empty() && impl->exampleDialects.empty() &&
      extensionsOf(impl->context).recipes.empty())
    return impl->generate(random, contributors, {});
  // Users' encodings and ops have rules of their own, which a recipe that
  // derives one type from another cannot know. Their own recipes may be wrong.
  ScopedDiagnosticHandler quiet(&impl->context, [](Diagnostic &) {});
  constexpr unsigned triesWithEncodings = 8, mostTries = 16;
  for (unsigned tries = 0; tries < mostTries; ++tries) {
    Contributors own;
    OwningOpRef<ModuleOp> module =
        impl->generate(random, own,
                       tries < triesWithEncodings ? ArrayRef(impl->encodings)
                                                  : ArrayRef<Attribute>());
    if (isWellFormed(*module)) {
      contributors.append(own);
      return module;
    }
  }
  return ModuleOp::create(UnknownLoc::get(&impl->context));
}

Generator::Survey Generator::surveyRecipes() const {
  // A recipe has been seen whole when this many programs bring no new op.
  constexpr unsigned patience = 24;
  llvm::SaveAndRestore onlyRecipes(impl->exampleDialects,
                                   SmallVector<const DialectExamples *>());
  Random random(0);
  Survey survey;
  unsigned next = 0;
  for (const DialectRecipes *dialect : impl->dialects)
    for (const Recipe &recipe : dialect->table.rows()) {
      unsigned index = next++;
      if (!recipe.weight)
        continue;
      llvm::MapVector<OperationName, unsigned> counts;
      unsigned samples = 0;
      for (unsigned stale = 0; stale < patience; ++stale, ++samples) {
        Policy policy = Policy::draw(impl->context, random, dialect, {});
        policy.recipes = {&recipe};
        policy.ops = 1;
        policy.producer = policy.consumer = policy.guarded = policy.effects = 0;
        Contributors unused;
        impl->build(policy, random, unused)->walk([&](Operation *op) {
          if (op->getName().getDialectNamespace() == dialect->name &&
              counts[op->getName()]++ == 0)
            stale = 0;
        });
      }
      for (auto [op, count] : counts)
        std::fill_n(std::back_inserter(survey[op.getStringRef().str()]),
                    llvm::divideCeil(8 * std::min(count, samples), samples),
                    index);
    }
  return survey;
}

void Generator::adopt(const Survey &survey) {
  std::vector<const Recipe *> all = recipes();
  for (const auto &[op, indices] : survey)
    for (unsigned index : indices)
      impl->builders[op].push_back(all[index]);
}

OwningOpRef<ModuleOp> Generator::generateWith(ArrayRef<std::string> ops,
                                              Random &random,
                                              Contributors &contributors) {
  constexpr unsigned mostTries = 12;
  for (unsigned tries = 1;; ++tries) {
    for (const std::string &op : ops)
      if (auto entry = impl->builders.find(op); entry != impl->builders.end())
        impl->favoured.push_back(random.pick(entry->second));
    if (!ops.empty() && !impl->builders.contains(ops.front()))
      for (const DialectExamples *dialect : impl->exampleDialects)
        if (llvm::any_of(llvm::make_first_range(dialect->byOp),
                         [&](OperationName name) {
                           return name.getStringRef() == ops.front();
                         })) {
          impl->favouredExamples = dialect;
          impl->favouredOp = ops.front();
        }
    Contributors own;
    OwningOpRef<ModuleOp> module = generate(random, own);
    impl->favoured.clear();
    impl->favouredExamples = nullptr;
    if (tries == mostTries || ops.empty() ||
        !allOps(*module, [&](Operation *op) {
          return op->getName().getStringRef() != ops.front();
        })) {
      contributors.append(own);
      return module;
    }
  }
}

std::vector<const Recipe *> Generator::recipes() const {
  std::vector<const Recipe *> all;
  for (const DialectRecipes *dialect : impl->dialects)
    llvm::append_range(all, llvm::make_pointer_range(dialect->table.rows()));
  return all;
}

OwningOpRef<ModuleOp> Generator::generateFrom(const Recipe &recipe,
                                              Random &random,
                                              Contributors &contributors) {
  impl->lead = &recipe;
  impl->favoured = {&recipe};
  OwningOpRef<ModuleOp> module = generate(random, contributors);
  impl->favoured.clear();
  impl->lead = nullptr;
  return module;
}

/// Offers the values that dominate `point`, outermost first.
static void offerVisibleValues(BuildContext &ctx, Operation *point) {
  Operation *parent = point->getParentOp();
  if (!parent->hasTrait<OpTrait::IsIsolatedFromAbove>())
    offerVisibleValues(ctx, parent);
  auto offerBlock = [&](Block &block, Block::iterator end) {
    ctx.offer(block.getArguments());
    for (Operation &op : llvm::make_range(block.begin(), end))
      ctx.offer(op.getResults());
  };
  Block *home = point->getBlock();
  if (!home->isEntryBlock()) {
    DominanceInfo dominance;
    // Everything dominates an unreachable block; the entry block is enough.
    bool reachable = dominance.isReachableFromEntry(home);
    for (Block &block : *home->getParent())
      if (reachable ? dominance.properlyDominates(&block, home)
                    : block.isEntryBlock())
        offerBlock(block, block.end());
  }
  offerBlock(*home, point->getIterator());
}

/// The function around `point`, if it may be given more arguments.
static func::FuncOp extensibleFunction(Operation *point, ModuleOp module) {
  auto function = dyn_cast<func::FuncOp>(
      point->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
  if (!function || function->getParentOp() != module || module->getParentOp() ||
      !SymbolTable::symbolKnownUseEmpty(function, module))
    return {};
  return function;
}

/// Whether `point` is in the body of an element, a reduction or a parallel
/// loop, or of an op that we know nothing about.
static bool needsScalarOps(Operation *point) {
  for (Operation *op = point->getParentOp(); op && !isa<func::FuncOp>(op);
       op = op->getParentOp())
    if (!llvm::is_contained<StringRef>(
            {"scf.for", "scf.if", "scf.while", "scf.execute_region",
             "scf.index_switch", "affine.for", "affine.if"},
            op->getName().getStringRef()))
      return true;
  return false;
}

/// Some regions hold only ops of one kind, or only one op.
static bool takesAnyOps(Operation *parent) {
  return isa<FunctionOpInterface>(parent) ||
         (!isa<scf::InParallelOp>(parent) &&
          llvm::is_contained<StringRef>(
              {"affine", "linalg", "memref", "scf", "shape", "tensor"},
              parent->getName().getDialectNamespace()));
}

SmallVector<Value> Generator::extend(Operation *point, Random &random,
                                     Contributors &contributors) {
  if (!takesAnyOps(point->getParentOp()))
    return {};
  auto module = point->getParentOfType<ModuleOp>();
  func::FuncOp function = extensibleFunction(point, module);
  Policy policy =
      Policy::draw(impl->context, random, impl->dialects, impl->encodings);
  policy.ops = random.pick({1, 1, 3, 6});
  policy.fresh = 3;
  BuildContext ctx(module, function ? &function.front() : nullptr, random,
                   policy, contributors);
  ctx.builder.setInsertionPoint(point);
  ctx.scalarOnly = needsScalarOps(point);
  offerVisibleValues(ctx, point);

  size_t oldValues = ctx.pool.values().size();
  impl->growToSize(ctx);
  if (function) {
    SmallVector<DictionaryAttr> attributes;
    function.getAllArgAttrs(attributes);
    attributes.resize(ctx.entry->getNumArguments());
    function.setType(ctx.builder.getFunctionType(ctx.entry->getArgumentTypes(),
                                                 function.getResultTypes()));
    function.setAllArgAttrs(attributes);
  }
  return resultsToKeep(ctx, oldValues);
}

} // namespace foldfuzz
