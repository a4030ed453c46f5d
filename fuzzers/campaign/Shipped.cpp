#include "fuzzers/campaign/Shipped.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace foldfuzz {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

Shipped Shipped::find(const char *seeds) {
  std::string program = fs::getMainExecutable(nullptr, nullptr);
  std::string share = (path::parent_path(program) + "/../share/foldfuzz").str();
  Shipped shipped{seeds ? seeds : share + "/seeds"};
  for (StringRef parent :
       {path::parent_path(shipped.seedsFolder), StringRef(share)}) {
    std::error_code error;
    for (fs::directory_iterator entry(parent + "/dialects", error), end;
         !error && entry != end; entry.increment(error))
      if (path::extension(entry->path()) == ".mlir")
        shipped.examples.emplace(path::stem(entry->path()), entry->path());
  }
  return shipped;
}

std::string Shipped::agent() {
  std::string program = fs::getMainExecutable(nullptr, nullptr);
  return (path::parent_path(program) + "/../libexec/foldfuzz-agent.so").str();
}

std::vector<std::string>
Shipped::examplesOf(ArrayRef<std::string> dialects) const {
  std::vector<std::string> files;
  for (const auto &[dialect, file] : examples)
    if (llvm::is_contained(dialects, dialect))
      files.push_back(file);
  return files;
}

} // namespace foldfuzz
