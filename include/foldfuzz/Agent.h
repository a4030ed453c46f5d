// Links foldfuzz's agent into an opt program, in place of loading it as a
// plugin.
#pragma once

namespace foldfuzz {

/// Registers the pass through which `foldfuzz --opt` works inside this program.
/// Call it before `MlirOptMain`.
void registerAgent();

} // namespace foldfuzz
