cmake_minimum_required(VERSION 3.21)
project(TankRoyale VERSION 2.1.0 LANGUAGES C
        DESCRIPTION "A turn-based tank duel for the terminal that shows how collisions work")

option(TR_TESTS "Build the tests (needs cmocka and libvterm)" OFF)
option(TR_GAME "Build the game (needs ncurses); without it, only the library" ON)
option(TR_WERROR "Treat warnings as errors" OFF)
set(TR_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(TR_FUZZ "Make the tests in tests/fuzz into fuzzers (needs Clang's libFuzzer)" OFF)
set(TR_FUZZ_RUNS 3000 CACHE STRING "How many inputs CTest gives each fuzzer")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Textbook physics must round after every operation, as the programs that it imitates do.
add_compile_options(-ffp-contract=off)
# On 32-bit x86, doubles are otherwise worked out in the x87's wider registers.
include(CheckSymbolExists)
check_symbol_exists(__i386__ stddef.h TR_IS_32_BIT_X86)
if(TR_IS_32_BIT_X86)
  add_compile_options(-msse2 -mfpmath=sse)
endif()
# A 32-bit program otherwise cannot open a file that is dated after 2038.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  add_compile_definitions(_FILE_OFFSET_BITS=64 _TIME_BITS=64)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                    -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings
                    -Wdouble-promotion -Wformat=2 -Wno-format-truncation -Wvla -Wundef
                    $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-unknown-warning-option>
                    $<$<BOOL:${TR_WERROR}>:-Werror>)
if(TR_SANITIZE)
  add_compile_options(-fsanitize=${TR_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TR_SANITIZE})
endif()
if(TR_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(src)
include(scripts/package/install.cmake)

add_executable(verify_records EXCLUDE_FROM_ALL tests/records/verify.c)
target_include_directories(verify_records PRIVATE src)
target_link_libraries(verify_records PRIVATE tr_os tr_store tankroyale)

if(TR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
