#include "lib/isolation/Stack.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"

namespace foldfuzz {

StackNamer::StackNamer() = default;
StackNamer::~StackNamer() = default;

static std::string functionName(const std::string &symbol) {
  llvm::ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(symbol.c_str()) || !demangler.isFunction())
    return symbol;
  size_t size = 0;
  std::unique_ptr<char, decltype(&free)> name(
      demangler.getFunctionName(nullptr, &size), free);
  constexpr size_t longest = 200;
  StringRef text = name.get();
  return text.take_front(longest).str() + (text.size() > longest ? "..." : "");
}

/// Frames that only pass a call along.
static bool isPlumbing(StringRef name) {
  return name.starts_with("mlir::Op<") ||
         name.starts_with("mlir::RegisteredOperationName::Model<") ||
         name.starts_with("llvm::detail::UniqueFunctionBase<") ||
         name.starts_with("llvm::function_ref<");
}

std::vector<std::string> StackNamer::name(ArrayRef<void *> stack) {
  return name(llvm::map_to_vector(stack, [](void *frame) {
    return addressOf({.function = frame}).function;
  }));
}

std::vector<std::string> StackNamer::name(ArrayRef<CodeAddress> stack) {
  if (!symbolizer)
    symbolizer = std::make_unique<llvm::symbolize::LLVMSymbolizer>(
        llvm::symbolize::LLVMSymbolizer::Options{.Demangle = false});
  std::vector<std::string> names;
  for (auto [depth, address] : llvm::enumerate(stack)) {
    // A return address may lie just past the end of its function.
    uint64_t offset = address.offset - (depth > 0);
    const std::string &file = address.object;
    bool inLibrary = llvm::sys::path::filename(file).contains(".so");

    std::string name;
    if (auto line = llvm::expectedToOptional(symbolizer->symbolizeCode(
            file, {offset, llvm::object::SectionedAddress::UndefSection})))
      if (line->FunctionName != llvm::DILineInfo::BadString)
        name = functionName(line->FunctionName);
    if (StringRef(name).contains("PatternApplicator::matchAndRewrite") ||
        StringRef(name).contains("foldAndReplace") ||
        StringRef(name).contains("GreedyDriver::") ||
        StringRef(name).contains("::Tracer::") ||
        StringRef(name).contains("::Examination::") ||
        StringRef(name).contains("OpToOpPassAdaptor"))
      break;
    // What comes before these is how the process died, not why.
    if (name == "abort" || StringRef(name).contains("catchDeaths")) {
      names.clear();
      continue;
    }
    if (isPlumbing(name))
      continue;
    if (name.empty())
      name = inLibrary ? "(in " + llvm::sys::path::filename(file).str() + ")"
                       : "(unknown)";
    // Runaway recursion says all that it has to say in one frame.
    if (names.empty() || names.back() != name)
      names.push_back(name);
  }
  return names;
}

} // namespace foldfuzz
