// foldfuzz with planted faults. PLANTED_FAULTS=off gives their correct twins.
#include "test/planted/Planted.h"
#include "include/foldfuzz/Main.h"

int main(int argc, char **argv) {
  return foldfuzz::foldfuzzMain(argc, argv, foldfuzz::plantedRegistry());
}
