// The programs that a campaign keeps, named by content as libFuzzer does.
#pragma once

#include "lib/store/Folder.h"

namespace foldfuzz {

/// Any number of forked processes may use it at once.
class Corpus {
public:
  explicit Corpus(const Folder &folder) : folder(folder) {}

  /// The SHA-1 of `text`, in hex.
  static std::string nameOf(StringRef text);
  static bool isEntryName(StringRef name);

  /// Stores `text` unless it is there already, and returns its name.
  Expected<std::string> add(StringRef text) const;
  /// The names of the entries, sorted. A file with any other kind of name is
  /// not an entry, and is left alone.
  Expected<std::vector<std::string>> list() const;
  /// Nothing if the entry is gone, cannot be read, or is damaged and has now
  /// been set aside.
  /// A process that cannot print passes a `warn` of its own.
  std::optional<std::string> read(StringRef name, const Warn &warn = {}) const;
  bool contains(StringRef name) const;
  Error remove(StringRef name) const;

private:
  const Folder &folder;
};

} // namespace foldfuzz
