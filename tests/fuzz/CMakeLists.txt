# Each fuzz_NAME.c is a program, and the CTest test fuzz/NAME, which starts from corpus/NAME.
# Usually it only replays those inputs. With TR_FUZZ it is a fuzzer, with a fixed seed and count.
set(seeds_maps ${PROJECT_SOURCE_DIR}/maps)
set(seeds_missions ${PROJECT_SOURCE_DIR}/maps/missions)
set(seeds_import ${PROJECT_SOURCE_DIR}/tests/maps/samples)
set(seeds_lessons ${PROJECT_SOURCE_DIR}/src/teaching/lessons/texts)

add_library(fuzz_checks STATIC checks.c $<$<NOT:$<BOOL:${TR_FUZZ}>>:replay.c>)
target_link_libraries(fuzz_checks PUBLIC tr_program)

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "fuzz_(.*)\\.c$" "\\1" name ${source})
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_checks)
  add_dependencies(fuzzers fuzz_${name})
  set(inputs ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name} ${seeds_${name}})
  if(TR_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    # New inputs go to the first folder, which must not be the one in the sources.
    set(found ${CMAKE_CURRENT_BINARY_DIR}/found/${name})
    file(MAKE_DIRECTORY ${found})
    set(inputs -seed=1 -runs=${TR_FUZZ_RUNS} -max_len=4096 -timeout=60
               -print_final_stats=1 -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${found} ${inputs})
  endif()
  add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${inputs})
endforeach()
