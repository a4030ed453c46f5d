// The entry points for --load-dialect-plugin and --load-pass-plugin.
#include "Toy.h"
#ifdef TOY_FUZZ
#include "Extension.h"
#endif

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Toy", "1",
          [](mlir::DialectRegistry *registry) {
            registry->insert<toy::ToyDialect>();
#ifdef TOY_FUZZ
            toy::registerForFuzzing(*registry);
#endif
          }};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Toy", "1", toy::registerLoweringPass};
}

// Code with edge counters calls this when it is loaded, and mlir-opt has none.
extern "C" [[gnu::visibility("hidden")]] void
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
__sanitizer_cov_8bit_counters_init(char *, char *) {}
