# Built only on request, to refit the difficulty model.
add_executable(list_routes list_routes.cpp)
target_link_libraries(list_routes PRIVATE twentyfour_core)
