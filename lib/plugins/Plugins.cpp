// Loads plugins, and says why one cannot be loaded.
#include "lib/plugins/Plugins.h"

#include "lib/isolation/Executor.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Support/FileSystem.h"

#include <dlfcn.h>

namespace foldfuzz {

/// The dynamic loader would not look for a bare name in the current folder.
static std::string loaderPath(const std::string &file) {
  bool isHere = !StringRef(file).contains('/') && llvm::sys::fs::exists(file);
  return isHere ? "./" + file : file;
}

static std::string flagOf(StringRef name, const std::string &file) {
  return ("--" + name + "=" + loaderPath(file)).str();
}

std::vector<std::string> Plugins::flags() const {
  std::vector<std::string> all;
  all.reserve(dialects.size() + passes.size());
  for (const std::string &file : dialects)
    all.push_back(flagOf(dialectPluginFlag, file));
  for (const std::string &file : passes)
    all.push_back(flagOf(passPluginFlag, file));
  return all;
}

bool namesPlugin(ArrayRef<const char *> arguments) {
  return llvm::any_of(arguments, [](StringRef argument) {
    StringRef name = argument.ltrim('-').split('=').first;
    return argument.starts_with("-") &&
           (name == dialectPluginFlag || name == passPluginFlag);
  });
}

/// A plugin that cannot bind to this program's MLIR would bring in a second
/// one, whose types and ops are strangers to ours.
static bool exportsMLIR() {
  constexpr const char *contextDestructor = "_ZN4mlir11MLIRContextD1Ev";
  return dlsym(RTLD_DEFAULT, contextDestructor) != nullptr;
}

static Error addDialects(const std::string &path, DialectRegistry &registry) {
  Expected<DialectPlugin> plugin = DialectPlugin::load(path);
  if (plugin)
    plugin->registerDialectRegistryCallbacks(registry);
  return plugin.takeError();
}

static Error addPasses(const std::string &path) {
  Expected<PassPlugin> plugin = PassPlugin::load(path);
  if (plugin)
    plugin->registerPassRegistryCallbacks();
  return plugin.takeError();
}

static Error loadSafely(StringRef flag, const std::string &file,
                        function_ref<Error(const std::string &)> load) {
  auto refuse = [&](const Twine &why) {
    return makeError(flagOf(flag, file) + ": " + why);
  };
  if (file.empty())
    return refuse("the name of a file is needed");
  if (!exportsMLIR())
    return refuse("this program cannot load plugins; link it to the shared "
                  "libMLIR, or have it export its symbols");
  constexpr unsigned trialMegabytes = 16384;
  std::string refusal = TRY(withPrefix(
      flagOf(flag, file) + ": the plugin fails while it is loaded: ",
      IsolatedFunction(
          [&](StringRef path) { return llvm::toString(load(path.str())); },
          trialMegabytes)(loaderPath(file))));
  return refusal.empty() ? load(loaderPath(file)) : refuse(refusal);
}

Error loadPlugins(const Plugins &plugins, DialectRegistry &registry) {
  for (const std::string &file : plugins.dialects)
    if (Error error =
            loadSafely(dialectPluginFlag, file, [&](const std::string &path) {
              return addDialects(path, registry);
            }))
      return error;
  for (const std::string &file : plugins.passes)
    TRY(loadSafely(passPluginFlag, file, addPasses));
  return Error::success();
}

} // namespace foldfuzz
