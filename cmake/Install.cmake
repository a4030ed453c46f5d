# What `cmake --install` and the Debian package hold. The folders are fixed,
# since the programs and scripts find each other by relative paths.

set(share share/foldfuzz)

# As plain files, the programs are neither stripped nor given another RPATH.
# Crash stacks need their symbols, and BOLT's layout does not survive editing.
foreach(program foldfuzz fuzz-canonicalize fuzz-folds)
  install(PROGRAMS $<TARGET_FILE:${program}> DESTINATION bin)
endforeach()
if(TARGET foldfuzz-shared)
  install(PROGRAMS $<TARGET_FILE:foldfuzz-shared> DESTINATION libexec)
endif()

install(TARGETS foldfuzz-agent DESTINATION libexec)

# Users build the agent against their own MLIR.
include(agent/Sources.cmake)
install(DIRECTORY agent DESTINATION ${share})
install(FILES include/foldfuzz/Agent.h DESTINATION ${share}/include/foldfuzz)
foreach(source IN LISTS FOLDFUZZ_AGENT_SOURCES FOLDFUZZ_AGENT_HEADERS)
  cmake_path(GET source PARENT_PATH folder)
  install(FILES ${source} DESTINATION ${share}/${folder})
endforeach()

install(DIRECTORY corpus/seeds corpus/dialects examples DESTINATION ${share}
  USE_SOURCE_PERMISSIONS)
install(FILES corpus/known-issues.txt DESTINATION ${share} OPTIONAL)
install(FILES README.md LICENSE DESTINATION share/doc/foldfuzz)
install(DIRECTORY docs DESTINATION share/doc/foldfuzz)
install(FILES LICENSE DESTINATION share/doc/foldfuzz RENAME copyright)
install(FILES cmake/package/completion.bash
  DESTINATION share/bash-completion/completions RENAME foldfuzz)

install(DIRECTORY scripts/lib scripts/slurm DESTINATION ${share}/scripts
  USE_SOURCE_PERMISSIONS)
set(staged ${PROJECT_BINARY_DIR}/package)
file(MAKE_DIRECTORY ${staged})
foreach(script nightly cluster build-agent)
  install(PROGRAMS scripts/${script} DESTINATION ${share}/scripts)
  file(CREATE_LINK ../${share}/scripts/${script} ${staged}/foldfuzz-${script}
    SYMBOLIC)
  install(FILES ${staged}/foldfuzz-${script} DESTINATION bin)
endforeach()

# The man page is written from the help text of the program that is installed.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND [[${PROJECT_SOURCE_DIR}/cmake/package/write-man-page]]
    [[$<TARGET_FILE:foldfuzz>]]
  OUTPUT_FILE [[${staged}/foldfuzz.1]])")
install(FILES ${staged}/foldfuzz.1 DESTINATION share/man/man1)

# The library. Its targets here carry this build's flags and private headers,
# so the package describes the archives itself.
install(DIRECTORY include/foldfuzz DESTINATION include)
install(TARGETS FoldfuzzPrograms FoldfuzzGenerators FoldfuzzOracles FoldfuzzLib
  ARCHIVE DESTINATION lib/foldfuzz)
include(CMakePackageConfigHelpers)
cmake_path(GET FOLDFUZZ_MLIR_SHARED FILENAME FOLDFUZZ_MLIR_SHARED_NAME)
configure_file(cmake/package/foldfuzzConfig.cmake.in
  ${staged}/foldfuzzConfig.cmake @ONLY)
write_basic_package_version_file(${staged}/foldfuzzConfigVersion.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES
  ${staged}/foldfuzzConfig.cmake ${staged}/foldfuzzConfigVersion.cmake
  DESTINATION lib/cmake/foldfuzz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The foldfuzz maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY
  "soundness fuzzer for MLIR's folds and canonicalization")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"foldfuzz builds random valid IR, rewrites it one step at a time, and blames the
fold or pattern that crashes, hangs, leaves invalid IR or changes its meaning.
This package has the program, the libFuzzer targets, the seeds and the library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${LLVM_LIBRARY_DIR})
set(llvm ${LLVM_VERSION_MAJOR})
# dpkg-shlibdeps may find libLLVM through a link that declares no dependency.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libllvm${llvm} (>= 1:${LLVM_PACKAGE_VERSION})")
# Reports are tried with the tools. The rest is for building with the library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mlir-${llvm}-tools, libmlir-${llvm}-dev, \
llvm-${llvm}-dev, libclang-rt-${llvm}-dev, libz3-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, clang-${llvm}, cmake")
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.22)
  set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
endif()
include(CPack)
