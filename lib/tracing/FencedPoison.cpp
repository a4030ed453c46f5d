#include "lib/tracing/FencedPoison.h"

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "llvm/Support/Process.h"

namespace foldfuzz {

using llvm::sys::Memory;

static_assert(std::is_same_v<ub::PoisonAttr::ImplType, AttributeStorage>,
              "poison has gained parameters, which the copy would lack");

FencedPoison::FencedPoison(MLIRContext &context)
    : real(ub::PoisonAttr::get(&context)) {
  size_t page = llvm::sys::Process::getPageSizeEstimate();
  std::error_code error;
  pages = llvm::sys::OwningMemoryBlock(
      Memory::allocateMappedMemory(2 * page, nullptr, /*Flags=*/0, error));
  if (error || Memory::protectMappedMemory({pages.base(), page},
                                           Memory::MF_READ | Memory::MF_WRITE))
    llvm::report_bad_alloc_error("cannot map two pages");
  char *end = static_cast<char *>(pages.base()) + page;
  copy = new (end - sizeof(AttributeStorage)) AttributeStorage(*real.getImpl());
}

bool FencedPoison::isBehindFence(const void *address) const {
  auto distance = reinterpret_cast<uintptr_t>(address) -
                  reinterpret_cast<uintptr_t>(copy.getImpl() + 1);
  return distance < pages.allocatedSize() / 2;
}

} // namespace foldfuzz
