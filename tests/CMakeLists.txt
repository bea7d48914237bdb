# Each FOLDER/test_NAME.c is a program, and the CTest test FOLDER/NAME.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC tr_program PkgConfig::CMOCKA PkgConfig::VTERM)
target_compile_definitions(test_support PUBLIC TR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           TR_PROGRAM="$<TARGET_FILE:tank-royale>")

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS tests)
  string(REGEX REPLACE "test_(.*)\\.c$" "\\1" name ${source})
  string(MAKE_C_IDENTIFIER test_${name} target)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE test_support)
  add_dependencies(${target} tank-royale)
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
add_dependencies(test_cli_frame package_files)
target_compile_definitions(test_cli_frame PRIVATE
                           TR_PACKAGE_FILES="${PROJECT_BINARY_DIR}/package-files")

# Each bench/bench_NAME.c is a program to run by hand; `--target benchmarks` builds them all.
add_custom_target(benchmarks)
find_library(CHIPMUNK chipmunk)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(target ${source} NAME_WE)
  if(target STREQUAL bench_cast AND NOT CHIPMUNK)
    continue()
  endif()
  add_executable(${target} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${target} PRIVATE test_support)
  if(target STREQUAL bench_cast)
    target_link_libraries(${target} PRIVATE ${CHIPMUNK})
  endif()
  add_dependencies(${target} tank-royale)
  add_dependencies(benchmarks ${target})
endforeach()

# It prints the lessons' texts for xgettext.
add_executable(lesson_messages ${PROJECT_SOURCE_DIR}/scripts/lesson_messages.c)
target_link_libraries(lesson_messages PRIVATE tr_program)

add_subdirectory(fuzz)
