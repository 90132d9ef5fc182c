find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

sources_in(sources common)
add_library(twentyfour_common STATIC ${sources})
target_include_directories(twentyfour_common PUBLIC .)
target_link_libraries(twentyfour_common PUBLIC twentyfour_records PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(common/version.cpp PROPERTIES COMPILE_DEFINITIONS TWENTYFOUR_VERSION="${PROJECT_VERSION}")

sources_in(sources terminal)
add_library(twentyfour_terminal STATIC ${sources})
target_link_libraries(twentyfour_terminal PUBLIC twentyfour_common
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::utf8proc)

add_executable(twentyfour main.cpp)
target_link_libraries(twentyfour PRIVATE twentyfour_terminal)
set_target_properties(twentyfour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its assets beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
