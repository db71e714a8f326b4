# What `cmake --install` and CPack deliver. Every path is relative, so an install can be moved.
include(CMakePackageConfigHelpers)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/wythoff)
set(cmake_package ${CMAKE_INSTALL_LIBDIR}/cmake/wythoff)
set(source ${PROJECT_SOURCE_DIR})

install(TARGETS wythoff wythoff-steps EXPORT wythoff-targets)
file(GLOB top_headers ${source}/src/wythoff/*.hpp)
install(FILES ${top_headers} DESTINATION ${headers})
set(folders ${source}/src/wythoff/core ${source}/src/wythoff/fast ${source}/properties)
set(libraries wythoff)
if(TARGET wythoff-games)
  install(TARGETS wythoff-games EXPORT wythoff-targets)
  list(APPEND folders ${source}/src/wythoff/games)
  list(APPEND libraries wythoff-games)
endif()
install(DIRECTORY ${folders}
  DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp
  PATTERN run EXCLUDE PATTERN adapters EXCLUDE PATTERN internal EXCLUDE)

install(EXPORT wythoff-targets NAMESPACE wythoff:: DESTINATION ${cmake_package})
write_basic_package_version_file(wythoff-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES wythoff-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/wythoff-config-version.cmake
  DESTINATION ${cmake_package})

file(RELATIVE_PATH from_pkgconfig_to_headers
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(name IN LISTS libraries)
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

install(FILES ${source}/README.md ${source}/LICENSE ${source}/CITATION.cff
  DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${source}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The compiled proofs come too, if the target `proofs` has been built.
set(spec ${CMAKE_INSTALL_DATADIR}/wythoff/spec)
install(DIRECTORY ${source}/spec/ DESTINATION ${spec} FILES_MATCHING PATTERN *.v PATTERN *.md
  PATTERN *.txt PATTERN *.game PATTERN *.json* PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/spec/ DESTINATION ${spec} OPTIONAL
  FILES_MATCHING PATTERN *.v PATTERN *.vo PATTERN CMakeFiles EXCLUDE)

if(WYTHOFF_BUILD_COMMAND)
  add_executable(wythoff-manual-page manual_page.cpp)
  target_link_libraries(wythoff-manual-page PRIVATE wythoff-tools)
  add_custom_command(OUTPUT wythoff.1 COMMAND wythoff-manual-page wythoff.1
    DEPENDS wythoff-manual-page)
  add_custom_target(wythoff-manual ALL DEPENDS wythoff.1)
  install(TARGETS wythoff-cli)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wythoff.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Wythoff contributors")
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_PACKAGE_DESCRIPTION "The wythoff command, the C++20 library and the Coq specification.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The headers include GMP's, and the CMake package finds it through pkg-config.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgmp-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "coq, librapidcheck-dev")
include(CPack)
