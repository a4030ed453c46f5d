# Html.cpp takes in the files of the HTML report with #embed, which ccache does
# not follow. Their hash on its command line keeps ccache from using a stale page.
file(GLOB page_files CONFIGURE_DEPENDS lib/report/page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
set(page_hash "")
foreach(page_file IN LISTS page_files)
  file(SHA1 ${page_file} file_hash)
  string(SHA1 page_hash "${page_hash}${file_hash}")
endforeach()
set_property(SOURCE lib/report/Html.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS FOLDFUZZ_PAGE_HASH=${page_hash})
