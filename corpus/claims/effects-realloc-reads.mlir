// kind: miscompile
// rule: MemoryEffectOpInterface
// signature: memref.realloc-MemoryEffectOpInterface-8289
// fault: It copies its source, but declares only that it frees it.
// cause: its effects in MemRefOps.td
// confirmed: documentation (MemRefOps.td): the contents are kept; (SideEffectInterfaces.td): to free is not to read
// input: ordinary
// report: no report found
// source: campaign
func.func @f(%m: memref<1xi8>) {
  %0 = memref.realloc %m : memref<1xi8> to memref<2xi8>
  return
}
