find_package(Catch2 REQUIRED)
add_compile_definitions(TWENTYFOUR_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# One test program, made of the given folders and linked to the layer it tests.
function(add_suite name)
  cmake_parse_arguments(suite "" "" "FOLDERS;LINKS" ${ARGN})
  sources_in(sources ${suite_FOLDERS})
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_link_libraries(${name}_tests PRIVATE ${suite_LINKS} Catch2::Catch2WithMain)
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

add_suite(rules FOLDERS core/rules core/play core/coach LINKS twentyfour_core)

add_suite(solver FOLDERS core/solver LINKS twentyfour_core)

add_suite(records FOLDERS core/records LINKS twentyfour_records)

add_suite(terminal FOLDERS game/common game/terminal LINKS twentyfour_terminal)

add_suite(engine FOLDERS engine LINKS twentyfour_engine)

add_executable(records_bench bench/records_bench.cpp)
target_include_directories(records_bench PRIVATE .)
target_link_libraries(records_bench PRIVATE twentyfour_records)
