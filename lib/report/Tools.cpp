#include "lib/report/Tools.h"

#include "lib/support/Version.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <cerrno>

// The build gives LLVM's tools folder. Without it, only PATH is searched.
#ifndef FOLDFUZZ_LLVM_TOOLS
#define FOLDFUZZ_LLVM_TOOLS ""
#endif

namespace foldfuzz {

static std::string withRelease(StringRef name) {
  return (name + "-" + StringRef(mlirVersion()).split('.').first).str();
}

std::string commandNameOf(StringRef path, StringRef name) {
  for (const std::string &word : {name.str(), withRelease(name)})
    if (auto found = llvm::sys::findProgramByName(word);
        found && llvm::sys::fs::equivalent(*found, path))
      return word;
  return (path.empty() ? name : path).str();
}

std::string ownCommandName() {
  SmallString<128> path(program_invocation_name);
  if (!llvm::sys::path::has_parent_path(path) ||
      llvm::sys::fs::make_absolute(path))
    return program_invocation_short_name;
  llvm::sys::path::remove_dots(path);
  return commandNameOf(path, program_invocation_short_name);
}

static std::string findProgram(const std::string &name) {
  std::string version = mlirVersion(), numbered = withRelease(name);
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
  // Not every package has the link without the release.
  std::string release = StringRef(mlirVersion()).rsplit('.').first.str();
  for (const std::string &path : {library + "." + release, library})
    if (llvm::sys::fs::exists(path))
      tools.runnerLibrary = path;
  return tools;
}

} // namespace foldfuzz
