#include "lib/support/Version.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"

#include <z3.h>

namespace foldfuzz {

std::string foldfuzzVersion() { return FOLDFUZZ_VERSION; }

std::string mlirVersion() { return LLVM_VERSION_STRING; }

std::string z3Version() {
  unsigned major = 0, minor = 0, build = 0, revision = 0;
  Z3_get_version(&major, &minor, &build, &revision);
  return llvm::formatv("{0}.{1}.{2}", major, minor, build);
}

} // namespace foldfuzz
