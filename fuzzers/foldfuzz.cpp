#include "fuzzers/commands/Command.h"
#include "fuzzers/commands/PluginFlags.h"
#include "include/foldfuzz/Main.h"
#include "lib/feedback/EdgeCounters.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

// Set where MLIR is linked statically: the path, from this program's folder, of
// the same program linked to the shared libMLIR.
#ifndef FOLDFUZZ_SHARED_TWIN
#define FOLDFUZZ_SHARED_TWIN ""
#endif

using namespace foldfuzz;

/// Returns only if that fails.
static ExitStatus become(StringRef twin, char **argv) {
  std::string self = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  std::string path = (llvm::sys::path::parent_path(self) + "/" + twin).str();
  execv(path.c_str(), argv);
  std::string why = llvm::sys::StrError();
  exitWithoutProfile();
  return fail("plugins need " + path + ", which does not start: " + why);
}

int main(int argc, char **argv) {
  StringRef twin = FOLDFUZZ_SHARED_TWIN;
  if (!twin.empty() && namesPlugin({argv, argv + argc}))
    return static_cast<int>(become(twin, argv));
  return foldfuzzMain(argc, argv, DialectRegistry());
}
