// The symbols of a program or a library, and those of MLIR's archives.
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/Object/ObjectFile.h"

namespace llvm {
class DWARFContext;
} // namespace llvm

namespace foldfuzz {

struct Symbol {
  /// Mangled.
  StringRef name;
  /// The source file that it was compiled from, without its folder, if known.
  StringRef file;
  uint64_t address = 0, size = 0;
};

/// The rules in the static libraries of the MLIR that foldfuzz was built with,
/// as far as their names hold `part`. They have no addresses. A release build
/// has no other record of source files, and its shared library none of the
/// functions that are private to one.
std::vector<Symbol> archivedSymbols(StringRef part);

class SymbolFile {
public:
  /// It has no symbols if `path` cannot be read.
  explicit SymbolFile(StringRef path);
  ~SymbolFile();

  /// The function or variable that `offset` lies in.
  std::optional<Symbol> at(uint64_t offset) const;
  std::vector<Symbol> containing(StringRef part) const;
  /// The symbol's own file, or else the one that the code on both sides has, or
  /// the code that is by far the nearest.
  StringRef fileOf(const Symbol &symbol) const;

  bool hasDebugInfo() const { return dwarf != nullptr; }
  /// Where the function at `address` is defined. The line is 0 if not known.
  std::pair<std::string, unsigned> definitionAt(uint64_t address) const;

private:
  void readSymbols();

  llvm::object::OwningBinary<llvm::object::ObjectFile> binary;
  std::vector<Symbol> symbols;
  std::unique_ptr<llvm::DWARFContext> dwarf;
};

} // namespace foldfuzz
