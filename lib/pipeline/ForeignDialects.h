// The dialects that another program has and we lack, or that it lacks.
#pragma once

#include "lib/input/Input.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

struct OptProgram;

/// Tells `context` that `program` is under test, and asks that for its
/// dialects. Those that only it has are *foreign*: `context` then reads them in
/// the generic form, with opaque ops, types and attributes.
void admitProgram(MLIRContext &context, const OptProgram &program);

bool isForeign(Dialect *dialect);
bool isForeign(Operation *op);

/// Has the first program print in the generic form each chunk that names a
/// foreign dialect. One that it cannot read stays as it is.
void makeGeneric(MutableArrayRef<Chunk> chunks, MLIRContext &context);

/// False only if the program of this name, or else the first, is known not to
/// register `dialect`.
bool programHas(MLIRContext &context, StringRef dialect,
                StringRef program = "");
/// The dialect of an op under `root` that we have and that program lacks, or
/// nothing.
StringRef missingDialect(Operation *root, StringRef program = "");

/// The same for the first program, but also of an op that its agent lacks.
bool isOutOfReach(Operation *root);

/// Whether the first program has an agent, which can verify foreign ops.
bool verifiesForeignOps(MLIRContext &context);
/// False only if `op` holds a foreign op, and that agent finds it invalid.
bool programAccepts(Operation *op);

/// The program that can run the passes of `--lower-with`; null if none can.
const OptProgram *loweringProgram(MLIRContext &context);
/// `program` has been admitted.
void setLoweringProgram(MLIRContext &context, const OptProgram &program);

} // namespace foldfuzz
