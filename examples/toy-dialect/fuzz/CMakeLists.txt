# The dialect with the installed foldfuzz library, in its three forms.
find_package(foldfuzz REQUIRED)

add_library(ToyExtension OBJECT Extension.cpp)
target_link_libraries(ToyExtension PUBLIC Toy foldfuzz::extension)
target_include_directories(ToyExtension PUBLIC .)

# A program like foldfuzz.
add_executable(toy-fuzz toy-fuzz.cpp)
target_link_libraries(toy-fuzz PRIVATE Toy ToyExtension foldfuzz::foldfuzz)

# A libFuzzer target.
add_executable(fuzz-toy fuzz-toy.cpp)
target_link_libraries(fuzz-toy PRIVATE Toy ToyExtension foldfuzz::foldfuzz)

# The plugin carries the extension too.
target_link_libraries(ToyPlugin PRIVATE ToyExtension)
target_compile_definitions(ToyPlugin PRIVATE TOY_FUZZ)
