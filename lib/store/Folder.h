// The folder under a campaign: its lock, its format version and its damage.
#pragma once

#include "lib/store/Files.h"
#include "lib/support/Json.h"

#include <memory>
#include <optional>

namespace foldfuzz {

/// Raised when an older foldfuzz would misread what is stored. A new field
/// does not need that.
constexpr int64_t formatVersion = 1;

enum class Access : uint8_t {
  /// Takes no lock, and so works beside a running campaign.
  Read,
  /// Locks a campaign that exists.
  Write,
  /// The same, but makes the campaign if there is none.
  Create,
};

/// Every `name` here is a path from the top of the folder. Forked processes
/// share the lock, and may all write.
class Folder {
public:
  /// Opening for writing also ignores SIGXFSZ from then on, so that a limit on
  /// file size is an error like a full disk.
  static Expected<std::unique_ptr<Folder>> open(StringRef path, Access access,
                                                Warn warn);
  Folder(const Folder &) = delete;
  Folder &operator=(const Folder &) = delete;
  ~Folder();

  StringRef path() const { return root; }
  std::string path(const Twine &name) const;
  bool isWritable() const { return lock >= 0; }

  Error write(const Twine &name, StringRef text, Sync sync) const;
  /// Writes `object` with the format version added.
  Error writeJSON(const Twine &name, json::Value object, Sync sync) const;
  Error remove(const Twine &name) const;

  /// Makes a finding's folder appear whole, in place of any that is there.
  /// `fill` writes its files into the folder whose name it is given.
  Error writeFindingFolder(StringRef signature,
                           function_ref<Error(StringRef)> fill) const;

  /// Hands the JSON in the file `name` to `parse`, and returns whether that
  /// took it. If not, `unit` is set aside: the file, or a folder that is of no
  /// use without it. A newer format is an error, and is left where it is.
  Expected<bool>
  readJSON(const Twine &name, const Twine &unit,
           function_ref<bool(const json::Value &, json::Path)> parse) const;
  /// The same, for a file that stands alone and holds `out`.
  Expected<bool> readJSON(const Twine &name, auto &out) const {
    return readJSON(name, name, [&](const json::Value &value, json::Path path) {
      return fromJSON(value, out, path);
    });
  }

  /// Warns of damage, and moves `name` to damaged/ if the folder is writable.
  /// The warning goes to `instead`, if that is given. Only one file or one
  /// finding is ever moved, never a folder that holds many.
  void setAside(const Twine &name, const Twine &reason,
                const Warn &instead = {}) const;

  const Warn warn;

private:
  Folder(StringRef root, Warn warn) : warn(std::move(warn)), root(root) {}
  Error checkIsOurs(Access access) const;
  Error takeLock();
  Error prepare() const;
  void restoreCorpus() const;
  Error checkWritable() const;

  std::string root;
  int lock = -1;
};

} // namespace foldfuzz
