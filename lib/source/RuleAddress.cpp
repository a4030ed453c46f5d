// The layouts here are those of the Itanium C++ ABI, which all Linux targets
// follow.
#include "lib/source/RuleAddress.h"

#include "lib/support/OwnFile.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "llvm/Support/FileSystem.h"

#include <cstring>
#include <link.h>
#include <malloc.h>

namespace foldfuzz {

static const void *wordAt(const void *object, ptrdiff_t offset) {
  const void *word = nullptr;
  std::memcpy(static_cast<void *>(&word),
              static_cast<const char *>(object) + offset, sizeof(word));
  return word;
}

static bool holds(const dl_phdr_info &object, uint64_t address) {
  return llvm::any_of(llvm::ArrayRef(object.dlpi_phdr, object.dlpi_phnum),
                      [&](const auto &segment) {
                        return segment.p_type == PT_LOAD &&
                               address - object.dlpi_addr - segment.p_vaddr <
                                   segment.p_memsz;
                      });
}

static bool isInLoadedObject(const void *pointer) {
  auto look = [](dl_phdr_info *object, size_t, void *sought) {
    return int(holds(*object, reinterpret_cast<uintptr_t>(sought)));
  };
  return dl_iterate_phdr(look, const_cast<void *>(pointer)) != 0;
}

RuleCode codeOf(const mlir::Pattern &pattern) {
  RuleCode code;
  if (std::optional<mlir::OperationName> root = pattern.getRootKind())
    code = codeOfFolder(*root);
  // A pattern of PDL has no table, so what is read is then no address at all.
  const auto *native = static_cast<const mlir::RewritePattern *>(&pattern);
  code.table = wordAt(native, 0);
  // `RewritePatternSet::add` wraps a function in a class with that one member.
  llvm::StringRef name = pattern.getDebugName();
  if ((name.empty() || name.contains("FnPattern")) &&
      isInLoadedObject(code.table) &&
      malloc_usable_size(const_cast<mlir::RewritePattern *>(native)) >=
          sizeof(*native) + sizeof(void *))
    code.function = wordAt(native, sizeof(*native));
  return code;
}

RuleCode codeOf(const mlir::Pass &pass) {
  RuleCode code;
  code.table = wordAt(&pass, 0);
  return code;
}

RuleCode codeOfFolder(mlir::OperationName op) {
  RuleCode code;
  code.op = op.getTypeID().getAsOpaquePointer();
  return code;
}

/// `dladdr` would also search the symbols, which takes far longer.
static CodeAddress addressOf(const void *pointer) {
  CodeAddress address{"", reinterpret_cast<uintptr_t>(pointer)};
  auto look = [](dl_phdr_info *object, size_t, void *data) {
    auto &sought = *static_cast<CodeAddress *>(data);
    if (!holds(*object, sought.offset))
      return 0;
    llvm::SmallString<128> path;
    if (!llvm::sys::fs::real_path(
            *object->dlpi_name ? object->dlpi_name : ownFile(), path))
      sought = {path.str().str(), sought.offset - object->dlpi_addr};
    return 1;
  };
  if (pointer)
    dl_iterate_phdr(look, &address);
  return address.object.empty() ? CodeAddress() : address;
}

RuleAddress addressOf(const RuleCode &code) {
  RuleAddress address{addressOf(code.table), addressOf(code.function),
                      addressOf(code.op), ""};
  if (address.table.object.empty())
    return address;
  constexpr ptrdiff_t word = sizeof(void *);
  if (const void *typeInfo = wordAt(code.table, -word))
    address.type =
        llvm::StringRef(static_cast<const char *>(wordAt(typeInfo, word)))
            .ltrim('*')
            .str();
  return address;
}

} // namespace foldfuzz
