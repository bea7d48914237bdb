# Each folder is a target, and uses only those before it. The pure ones make libtankroyale.
set(core_layers base
                core/collision core/game core/convoy core/formats core/computer core/maps core/referee
                core/missions
                teaching/explain teaching/check teaching/lessons teaching/bots
                api)
set(outer_layers system/os system/store system/runner system/net system/playing
                 ui/term ui/settings ui/widgets ui/arena ui/inspector ui/shared ui/board ui/screens
                 ui cli)

include(${PROJECT_SOURCE_DIR}/scripts/embed.cmake)
include(${PROJECT_SOURCE_DIR}/scripts/embed_catalogues.cmake)

if(TR_GAME)
  set(CURSES_NEED_NCURSES TRUE)
  # The game needs ncurses 6.1. macOS's own is older, so there Homebrew's is used.
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
  # On some BSDs the plain library is the wide one.
  find_library(TR_WIDE_CURSES ncursesw)
  if(TR_WIDE_CURSES)
    set(CURSES_NEED_WIDE TRUE)
  endif()
  find_package(Curses REQUIRED)
endif()

# POSIX, without hiding the systems' own extras (flock, SIGWINCH).
add_library(tr_posix INTERFACE)
target_compile_definitions(tr_posix INTERFACE _DEFAULT_SOURCE _DARWIN_C_SOURCE
                           $<$<PLATFORM_ID:Linux>:_XOPEN_SOURCE=700>)

# The library may be linked into a shared object. GCC is told that it may still inline there.
add_library(tr_shareable INTERFACE)
set_target_properties(tr_shareable PROPERTIES INTERFACE_POSITION_INDEPENDENT_CODE ON)
target_compile_options(tr_shareable INTERFACE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

foreach(layer IN LISTS core_layers outer_layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.c)
  list(FILTER sources EXCLUDE REGEX "/(cli/main|api/english)\\.c$|/(drivers|starters)/")
  # ui holds other layers, and has only the files that they have not taken.
  list(REMOVE_ITEM sources "" ${taken})
  list(APPEND taken ${sources})
  get_filename_component(name ${layer} NAME)
  add_library(tr_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(tr_${name} PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(tr_${name} PRIVATE TR_PROGRAM_VERSION="${PROJECT_VERSION}")
  if(layer IN_LIST core_layers)
    target_link_libraries(tr_${name} PRIVATE tr_shareable)
    list(APPEND core_objects $<TARGET_OBJECTS:tr_${name}>)
  else()
    target_link_libraries(tr_${name} PRIVATE tr_posix)
    target_include_directories(tr_${name} SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
    list(APPEND outer_objects $<TARGET_OBJECTS:tr_${name}>)
  endif()
endforeach()

# A record's date is libc's, with a time_t that passes 2038 on 32-bit systems too.
target_link_libraries(tr_formats PRIVATE tr_posix)
target_compile_definitions(tr_formats PRIVATE _TIME_BITS=64 _FILE_OFFSET_BITS=64)

tr_embed(tr_maps tr_embedded_maps ${PROJECT_SOURCE_DIR}/maps/*.map)
tr_embed(tr_missions tr_embedded_missions ${PROJECT_SOURCE_DIR}/maps/missions/*.mission)
tr_embed(tr_lessons tr_embedded_lessons teaching/lessons/texts/*.lesson)
tr_embed(tr_runner tr_embedded_python_driver system/runner/drivers/*.py)
tr_embed(tr_runner tr_embedded_c_driver system/runner/drivers/*.c)
tr_embed(tr_bots tr_embedded_python_bot teaching/bots/starters/*.py)
tr_embed(tr_bots tr_embedded_c_bot teaching/bots/starters/*.c)
tr_embed_sources(tr_explain core/collision/*.[ch] core/game/*.c)
tr_embed_catalogues(tr_base ${CMAKE_CURRENT_SOURCE_DIR}/base/catalogues/es.po
                    ${CMAKE_CURRENT_SOURCE_DIR}/base/catalogues/de.po)

# tr_slab_test is an ordinary function marked inline for its own file's loops. C lets such a function
# call static ones, though Clang warns of it.
target_compile_options(tr_collision PRIVATE $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-static-in-inline>)

# The C driver is compiled with a student's file. It is built here only for the warnings.
add_library(tr_c_driver OBJECT system/runner/drivers/c_driver.c)
target_link_libraries(tr_c_driver PRIVATE tr_posix)

add_library(tankroyale STATIC ${core_objects} api/english.c)
target_include_directories(tankroyale PRIVATE .)
set_target_properties(tankroyale PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(tankroyale PUBLIC m)
target_include_directories(tankroyale INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
add_library(TankRoyale::tankroyale ALIAS tankroyale)

if(NOT TR_GAME)
  return()
endif()

# All of the program but main, so that tests can link it. It translates, so it has no english.c.
add_library(tr_program STATIC ${core_objects} ${outer_objects})
target_link_libraries(tr_program PUBLIC m tr_posix ${CURSES_LIBRARIES})
target_include_directories(tr_program PUBLIC . ${PROJECT_SOURCE_DIR}/include)

# zlib reads compressed Tiled layers. Without it, and always in the library, they are refused.
find_package(ZLIB)
if(ZLIB_FOUND)
  target_compile_definitions(tr_store PRIVATE TR_HAS_ZLIB)
  target_link_libraries(tr_store PRIVATE ZLIB::ZLIB)
  target_link_libraries(tr_program PUBLIC ZLIB::ZLIB)
endif()

add_executable(tank-royale cli/main.c)
target_link_libraries(tank-royale PRIVATE tr_program)
set_target_properties(tank-royale PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
