// Names the frames of a child's stack.
#pragma once

#include "lib/source/RuleAddress.h"
#include "lib/support/LLVM.h"

#include <memory>
#include <vector>

namespace llvm::symbolize {
class LLVMSymbolizer;
} // namespace llvm::symbolize

namespace foldfuzz {

class StackNamer {
public:
  StackNamer();
  ~StackNamer();

  /// Function names without parameters, innermost first, up to the driver.
  /// `stack` comes from a fork of this process.
  std::vector<std::string> name(ArrayRef<void *> stack);
  std::vector<std::string> name(ArrayRef<CodeAddress> stack);

private:
  std::unique_ptr<llvm::symbolize::LLVMSymbolizer> symbolizer;
};

} // namespace foldfuzz
