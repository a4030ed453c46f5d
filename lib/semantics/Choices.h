// Keeps a rewrite that brings in a free choice from being proved.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// State::release frees a result only in the source. This is its counterpart
/// for the rewritten function: where `condition` holds, the solver sees an
/// unknown function of `usual`, which only the same choice matches. A concrete
/// run gives `usual`, so nothing is refuted.
Term openChoice(State &state, const Term &condition, const Term &usual,
                const char *what);

/// `usual`, released and open where `condition` holds.
Scalar freeIf(State &state, const Term &condition, const Scalar &usual,
              const char *what);

} // namespace foldfuzz::semantics
