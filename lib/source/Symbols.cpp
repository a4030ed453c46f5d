// A program has some 300,000 symbols, and few are ever asked for. So each
// question is one pass over a list, which is quicker than sorting them.
#include "lib/source/Symbols.h"

#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/ELFObjectFile.h"

namespace foldfuzz {

namespace object = llvm::object;

std::vector<Symbol> archivedSymbols(StringRef part) {
  if (part.empty())
    return {};
  // Each line is a file and a symbol.
  static constexpr char lines[] = "\n"
#ifndef __clang_analyzer__ // Lint runs without a build, which writes this.
#include "RuleSymbols.inc"
#endif
      ;
  StringRef text(lines, sizeof(lines) - 1);
  std::vector<Symbol> symbols;
  for (size_t at = text.find(part); at < text.size() - 1;
       at = text.find(part, at)) {
    size_t start = text.rfind('\n', at) + 1;
    at = text.find('\n', at);
    auto [file, name] = text.slice(start, at).split(' ');
    symbols.push_back({name, file});
  }
  return symbols;
}

SymbolFile::SymbolFile(StringRef path) {
  auto opened =
      llvm::expectedToOptional(object::ObjectFile::createObjectFile(path));
  if (!opened || !opened->getBinary()->isELF())
    return;
  binary = std::move(*opened);
  readSymbols();
  if (binary.getBinary()->hasDebugInfo())
    dwarf = llvm::DWARFContext::create(
        *binary.getBinary(),
        llvm::DWARFContext::ProcessDebugRelocations::Ignore, nullptr, "",
        llvm::consumeError, llvm::consumeError);
}

SymbolFile::~SymbolFile() = default;

void SymbolFile::readSymbols() {
  const auto *elf = cast<object::ELFObjectFileBase>(binary.getBinary());
  auto nameOf = [](const object::ELFSymbolRef &symbol) {
    return llvm::expectedToOptional(symbol.getName()).value_or("");
  };
  // The symbols that are private to a source file follow its name. A linker
  // also puts hidden ones there, but not always after the right name.
  StringRef file;
  for (object::ELFSymbolRef symbol : elf->symbols().empty()
                                         ? elf->getDynamicSymbolIterators()
                                         : elf->symbols()) {
    uint8_t type = symbol.getELFType();
    if (type == llvm::ELF::STT_FILE)
      file = nameOf(symbol);
    if (type != llvm::ELF::STT_FUNC && type != llvm::ELF::STT_OBJECT)
      continue;
    uint64_t address = llvm::expectedToOptional(symbol.getValue()).value_or(0);
    if (address == 0)
      continue;
    StringRef name = nameOf(symbol);
    bool isPrivate = symbol.getBinding() == llvm::ELF::STB_LOCAL &&
                     symbol.getOther() == llvm::ELF::STV_DEFAULT;
    // BOLT and the compiler add suffixes such as ".org.0".
    symbols.push_back({name.split('.').first, isPrivate ? file : "", address,
                       symbol.getSize()});
  }
}

std::optional<Symbol> SymbolFile::at(uint64_t offset) const {
  for (const Symbol &symbol : symbols)
    if (offset - symbol.address < std::max<uint64_t>(symbol.size, 1) &&
        symbol.name.starts_with("_Z"))
      return symbol;
  return std::nullopt;
}

std::vector<Symbol> SymbolFile::containing(StringRef part) const {
  std::vector<Symbol> found;
  for (const Symbol &symbol : symbols)
    if (symbol.name.contains(part))
      found.push_back(symbol);
  return found;
}

StringRef SymbolFile::fileOf(const Symbol &symbol) const {
  if (!symbol.file.empty())
    return symbol.file;
  Symbol below, above{.address = UINT64_MAX};
  for (const Symbol &other : symbols)
    if (below.address < other.address && other.address < above.address &&
        !other.file.empty())
      (other.address < symbol.address ? below : above) = other;
  if (below.file == above.file)
    return below.file;
  uint64_t down = symbol.address - below.address,
           up = above.address - symbol.address;
  constexpr uint64_t margin = 4;
  if (below.file.empty() || above.file.empty())
    return "";
  return down < up / margin ? below.file : up < down / margin ? above.file : "";
}

std::pair<std::string, unsigned>
SymbolFile::definitionAt(uint64_t address) const {
  if (!dwarf)
    return {};
  using Specifier = llvm::DILineInfoSpecifier;
  llvm::DIInliningInfo frames = dwarf->getInliningInfoForAddress(
      {address, object::SectionedAddress::UndefSection},
      Specifier(Specifier::FileLineInfoKind::AbsoluteFilePath,
                Specifier::FunctionNameKind::LinkageName));
  if (frames.getNumberOfFrames() == 0)
    return {};
  const llvm::DILineInfo &outermost =
      frames.getFrame(frames.getNumberOfFrames() - 1);
  // Line tables alone do not say where a function is declared.
  if (outermost.StartLine == 0)
    return {outermost.FileName, outermost.Line};
  return {outermost.StartFileName, outermost.StartLine};
}

} // namespace foldfuzz
