wythoff_add_cpp_test(library-tests
  SOURCES claims_test.cpp core_test.cpp fast_test.cpp properties_test.cpp
  USES wythoff::properties wythoff::faults)
if(TARGET library-tests)
  target_link_options(library-tests PRIVATE LINKER:--wrap=__gmpz_sqrt)
endif()

add_executable(users-names users_names.cpp)
target_link_libraries(users-names PRIVATE wythoff::wythoff)
add_test(NAME users-names COMMAND users-names)
set_tests_properties(users-names PROPERTIES LABELS unit)
