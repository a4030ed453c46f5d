#include "lib/report/Case.h"

#include "lib/report/Quoting.h"

namespace foldfuzz {

std::string Case::command(StringRef file) const {
  if (stock.shows())
    return stock.shell(file);
  return shellWords(program) + " check " + file.str() +
         (checkFlags.empty() ? "" : " ") + shellWords(checkFlags);
}

} // namespace foldfuzz
