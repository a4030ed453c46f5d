// Findings whose files are missing, empty or cut short.
#pragma once

#include "lib/store/Campaign.h"

namespace foldfuzz {

/// False for a stored program that is empty or cut short. It does not parse,
/// since the syntax may be that of another release or another program.
bool isWholeProgram(StringRef text);

/// What is wrong with the `files` of `stored`, such as "reduced.mlir is
/// missing". Empty if nothing is.
std::string damageOf(const StoredFinding &stored, const FindingFiles &files);

/// If the files of `stored` are damaged, it warns, and stores the finding as
/// not yet reduced, with the best program that is left as its only file.
Error mend(Campaign &campaign, StoredFinding &stored, const Warn &warn);

} // namespace foldfuzz
