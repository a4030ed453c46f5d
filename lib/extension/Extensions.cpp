#include "lib/extension/Extensions.h"

#include "lib/support/IR.h"

#include "llvm/ADT/StringSet.h"

namespace foldfuzz {

namespace {

struct LoadedExtensions : DialectInterface::Base<LoadedExtensions> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LoadedExtensions)
  explicit LoadedExtensions(Dialect *dialect) : Base(dialect) {}
  Extensions extensions;
};

/// Checks what it is given, and keeps the first complaint.
class Collector final : public Registrar {
public:
  Collector(MLIRContext &context, Extensions &all)
      : context(context), all(all) {}

  void addRecipe(StringRef name, unsigned weight, Recipe build) override {
    constexpr unsigned heaviest = 1000;
    if (weight < 1 || weight > heaviest)
      return reject("recipe", name,
                    "the weight must be from 1 to " + Twine(heaviest));
    if (loadDialectOf("recipe", name) && isNew("recipe", name, bool(build)))
      all.recipes.push_back({name.str(), weight, std::move(build)});
  }

  void addSemantics(StringRef name, Expansion expand) override {
    if (!loadDialectOf("semantics", name))
      return;
    auto op = RegisteredOperationName::lookup(name, &context);
    if (!op)
      return reject("semantics", name, "there is no such op");
    if (isNew("semantics", name, bool(expand)))
      all.expansions[*op] = std::move(expand);
  }

  void addOracle(StringRef name, Oracle ask) override {
    addOracle(name, std::move(ask), /*takesPasses=*/false);
  }
  void addPassOracle(StringRef name, Oracle ask) override {
    addOracle(name, std::move(ask), /*takesPasses=*/true);
  }
  void addOracle(StringRef name, Oracle ask, bool takesPasses) {
    if (name.empty())
      return reject("oracle", name, "the name is empty");
    if (isNew("oracle", name, bool(ask)))
      all.oracles.push_back({name.str(), std::move(ask), takesPasses});
  }

  std::string complaint;

private:
  void reject(StringRef sort, StringRef name, const Twine &why) {
    if (complaint.empty())
      complaint = ("cannot add the " + sort + " '" + name + "': " + why).str();
  }

  bool loadDialectOf(StringRef sort, StringRef name) {
    auto [dialect, rest] = name.split('.');
    bool loaded = !rest.empty() && context.getOrLoadDialect(dialect);
    if (!loaded)
      reject(sort, name,
             "the name must start with a registered dialect and a dot");
    return loaded;
  }

  bool isNew(StringRef sort, StringRef name, bool hasFunction) {
    if (!hasFunction)
      reject(sort, name, "its function is empty");
    else if (!taken.insert((sort + " " + name).str()).second)
      reject(sort, name, "that name was added before");
    return complaint.empty();
  }

  MLIRContext &context;
  Extensions &all;
  llvm::StringSet<> taken;
};

} // namespace

DialectRegistry withUpstreamDialects(const DialectRegistry &registry) {
  DialectRegistry all;
  registerUpstreamDialects(all);
  registry.appendTo(all);
  return all;
}

Error loadExtensions(MLIRContext &context) {
  auto *builtin = context.getLoadedDialect<BuiltinDialect>();
  auto *list = builtin->getRegisteredInterface<detail::ExtensionList>();
  if (!list)
    return Error::success();
  Collector collector(context,
                      builtin->addInterface<LoadedExtensions>().extensions);
  for (Extension extension : list->extensions)
    extension(collector);
  return collector.complaint.empty() ? Error::success()
                                     : makeError(collector.complaint);
}

const Extensions &extensionsOf(MLIRContext &context) {
  static const Extensions none;
  auto *loaded = context.getLoadedDialect<BuiltinDialect>()
                     ->getRegisteredInterface<LoadedExtensions>();
  return loaded ? loaded->extensions : none;
}

} // namespace foldfuzz
