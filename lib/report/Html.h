// The page that shows a whole campaign. It is one file, and works offline.
#pragma once

#include "lib/store/Campaign.h"
#include "lib/store/KnownIssues.h"

namespace foldfuzz {

/// Writes report/index.html in the campaign's folder.
Error writeHtmlReport(const Campaign &campaign, const KnownIssues &known = {});

} // namespace foldfuzz
