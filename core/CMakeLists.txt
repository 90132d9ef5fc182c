find_package(nlohmann_json REQUIRED)

sources_in(sources base rules solver judge coach play journey duel)
add_library(twentyfour_core STATIC ${sources})
target_include_directories(twentyfour_core PUBLIC .)
target_link_libraries(twentyfour_core PUBLIC fmt::fmt Threads::Threads
                      PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc)

sources_in(sources records)
find_package(SQLite3 REQUIRED)
add_library(twentyfour_records STATIC ${sources})
target_link_libraries(twentyfour_records PUBLIC twentyfour_core PRIVATE SQLite::SQLite3)
