file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
# The reference is tested without the tools.
if(NOT WYTHOFF_BUILD_COMMAND)
  list(FILTER folders INCLUDE REGEX "/(library|ports|proofs|properties)/CMakeLists.txt$")
endif()
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
