// File operations that leave nothing half written, and name their failures.
#pragma once

#include "lib/support/LLVM.h"

#include <functional>
#include <string>
#include <system_error>
#include <vector>

namespace foldfuzz {

/// Receives a problem that did not stop the work.
using Warn = std::function<void(const Twine &)>;
/// Prints "foldfuzz: warning: ..." on standard error.
void printWarning(const Twine &message);

/// "cannot VERB 'PATH': CAUSE"
Error fileError(StringRef verb, const Twine &path, std::error_code cause);

/// Sixteen hex digits that differ between calls, processes and machines.
std::string uniqueName();

/// Whether a write must also survive a loss of power, which costs a wait.
enum class Sync : bool { No, Yes };

/// Makes `path` appear whole or not at all. The text is first written in
/// `tempFolder`, which must be on the same file system; if that is empty, it is
/// written beside `path`.
Error writeAtomically(const Twine &path, StringRef text,
                      StringRef tempFolder = "", Sync sync = Sync::No);

/// The contents of a regular file of at most 256 MB.
Expected<std::string> readWholeFile(const Twine &path);

Error makeFolder(const Twine &path);

/// The names in a folder, sorted. A folder that is not there has none.
Expected<std::vector<std::string>> listFolder(const Twine &path);

/// Whether `name` names an entry of a folder, and not a hidden one.
bool isPlainName(StringRef name);

} // namespace foldfuzz
