#include "lib/report/Case.h"

#include "lib/report/CheckCommand.h"

namespace foldfuzz {

std::string Case::command(StringRef file) const {
  if (stock.shows())
    return stock.shell(file);
  return checkCommandLine(program, file, checkFlags);
}

} // namespace foldfuzz
