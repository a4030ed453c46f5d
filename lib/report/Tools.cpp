#include "lib/report/Tools.h"

#include "lib/support/Version.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

// The build gives LLVM's tools folder. Without it, only PATH is searched.
#ifndef FOLDFUZZ_LLVM_TOOLS
#define FOLDFUZZ_LLVM_TOOLS ""
#endif

namespace foldfuzz {

static std::string findProgram(const std::string &name) {
  std::string version = mlirVersion();
  std::string numbered = name + "-" + version.substr(0, version.find('.'));
  for (const llvm::ErrorOr<std::string> &path :
       {llvm::sys::findProgramByName(name, {FOLDFUZZ_LLVM_TOOLS}),
        llvm::sys::findProgramByName(numbered),
        llvm::sys::findProgramByName(name)})
    if (path && StringRef(runTool(*path, {"--version"}, "").output)
                    .contains("version " + version))
      return *path;
  return "";
}

std::vector<std::string> Tools::runnerFlags() const {
  std::vector<std::string> flags{"-entry-point-result=void",
                                 "-shared-libs=" + runnerLibrary};
#ifdef __x86_64__
  // The JIT compiles for its host, and dies on vector<1xi1> with AVX-512.
  flags.emplace_back("-mattr=-avx512f");
#endif
  return flags;
}

Tools findTools() {
  Tools tools{findProgram("mlir-opt"), findProgram("mlir-runner")};
  SmallString<128> runner;
  if (tools.runner.empty() || llvm::sys::fs::real_path(tools.runner, runner))
    return tools;
  using llvm::sys::path::parent_path;
  std::string library =
      (parent_path(parent_path(runner)) + "/lib/libmlir_c_runner_utils.so")
          .str();
  if (llvm::sys::fs::exists(library))
    tools.runnerLibrary = library;
  return tools;
}

} // namespace foldfuzz
