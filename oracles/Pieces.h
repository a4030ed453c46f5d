// Cuts a module of many functions into smaller ones.
//
// A function that fails ends its run, and the next run starts from the text
// again. On a whole module that would take quadratic time.
#pragma once

#include "lib/findings/CheckReport.h"

namespace foldfuzz {

/// A module without the functions that neither belong to it nor are needed.
struct ModulePiece {
  std::string text;
  /// For each of its functions: the index in the whole module, or -1 if it is
  /// there only because something refers to it.
  std::vector<int> origins;

  void mapFields(auto &fields) { fields.unnamed(text, origins); }
};

/// A few pieces, among which the functions of `text` are shared out, but for
/// those with the indices `skipped`. There are none if MLIR fails on the way;
/// it runs in a child.
std::vector<ModulePiece> cutIntoPieces(MLIRContext &context, StringRef text,
                                       ArrayRef<int> skipped,
                                       bool allowUnregistered,
                                       unsigned memoryMegabytes);

} // namespace foldfuzz
