// File operations that leave nothing half written, and name their failures.
#include "lib/store/Files.h"

#include "lib/support/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <random>
#include <unistd.h>

namespace foldfuzz {

namespace fs = llvm::sys::fs;

void printWarning(const Twine &message) {
  llvm::errs() << ("foldfuzz: warning: " + printableLines(message) + "\n");
}

Error fileError(StringRef verb, const Twine &path, std::error_code cause) {
  return makeError("cannot " + verb + " '" + path + "': " + cause.message());
}

std::string uniqueName() {
  std::random_device device("/dev/urandom");
  uint64_t bits = std::uniform_int_distribution<uint64_t>()(device);
  return llvm::utohexstr(bits, /*LowerCase=*/true, 16);
}

Error writeAtomically(const Twine &path, StringRef text, StringRef tempFolder,
                      Sync sync) {
  std::string target = path.str();
  SmallString<128> temp(
      tempFolder.empty() ? llvm::sys::path::parent_path(target) : tempFolder);
  llvm::sys::path::append(temp, ".tmp-" + uniqueName());
  int fd = ::open(temp.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (fd < 0)
    return fileError("write", target, llvm::errnoAsErrorCode());
  llvm::raw_fd_ostream os(fd, /*shouldClose=*/true);
  (os << text).flush();
  std::error_code failure;
  if (sync == Sync::Yes && llvm::sys::RetryAfterSignal(-1, ::fsync, fd) != 0)
    failure = llvm::errnoAsErrorCode();
  // A network file system may report a full disk only now.
  os.close();
  failure = os.has_error() ? os.error() : failure;
  os.clear_error();
  if (!failure)
    failure = fs::rename(temp, target);
  if (!failure)
    return Error::success();
  ::unlink(temp.c_str());
  return fileError("write", target, failure);
}

Expected<std::string> readWholeFile(const Twine &path) {
  constexpr uint64_t maxBytes = 256 << 20;
  fs::file_status status;
  if (std::error_code failure = fs::status(path, status))
    return fileError("read", path, failure);
  if (!fs::is_regular_file(status))
    return makeError("cannot read '" + path + "': not a regular file");
  if (status.getSize() > maxBytes)
    return fileError("read", path,
                     std::make_error_code(std::errc::file_too_large));
  auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/false,
                                            /*IsVolatile=*/true);
  if (!buffer)
    return fileError("read", path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

Error makeFolder(const Twine &path) {
  std::error_code failure =
      fs::create_directories(path, /*IgnoreExisting=*/true, fs::all_all);
  if (!failure && !fs::is_directory(path))
    failure = std::make_error_code(std::errc::not_a_directory);
  return failure ? fileError("create the folder", path, failure)
                 : Error::success();
}

Expected<std::vector<std::string>> listFolder(const Twine &path) {
  std::vector<std::string> names;
  std::error_code failure;
  for (fs::directory_iterator entry(path, failure, /*follow_symlinks=*/false);
       !failure && entry != fs::directory_iterator(); entry.increment(failure))
    names.push_back(llvm::sys::path::filename(entry->path()).str());
  if (failure && failure != std::errc::no_such_file_or_directory)
    return fileError("list", path, failure);
  llvm::sort(names);
  return names;
}

bool isPlainName(StringRef name) {
  return !name.empty() && name.front() != '.' && !name.contains('/') &&
         !name.contains('\0');
}

} // namespace foldfuzz
