// What a night changed: for people in Markdown, and for CI in JUnit XML.
#pragma once

#include "lib/store/KnownIssues.h"
#include "lib/store/Stats.h"
#include "lib/store/StoredFinding.h"

namespace foldfuzz {

/// Only a new, definite finding that is not a known issue fails a night.
bool failsTheNight(const StoredFinding &stored, const KnownIssues &known);

std::string markdownSummary(ArrayRef<StoredFinding> findings,
                            const KnownIssues &known, const Stats &stats);

/// A test case per finding. It fails if the finding fails the night, passes if
/// the finding is fixed, and is skipped otherwise.
std::string junitSummary(ArrayRef<StoredFinding> findings,
                         const KnownIssues &known, const Stats &stats);

} // namespace foldfuzz
