// Joining campaign folders.
#pragma once

#include "lib/store/Campaign.h"

namespace foldfuzz {

/// Adds the campaigns at `inputs` to `out`. Every part is joined by union,
/// minimum or maximum, so neither order, grouping nor repetition changes the
/// result. An input may be `out` itself, or be running.
///
/// An input that cannot be read is handed to `skip`, and the rest go on. The
/// result is an error only if `out` fails.
Error merge(Campaign &out, ArrayRef<std::string> inputs,
            function_ref<void(Error)> skip, const Warn &warn = printWarning);

} // namespace foldfuzz
