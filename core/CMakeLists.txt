sources_in(sources rules solver play coach)
add_library(twentyfour_core STATIC ${sources})
target_include_directories(twentyfour_core PUBLIC .)
target_link_libraries(twentyfour_core PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)

sources_in(sources records)
find_package(SQLite3 REQUIRED)
add_library(twentyfour_records STATIC ${sources})
target_link_libraries(twentyfour_records PUBLIC twentyfour_core Threads::Threads
                      PRIVATE SQLite::SQLite3 PkgConfig::utf8proc)
