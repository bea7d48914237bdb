# Compiling files into the program. See src/base/embedded.h.

# Sets RESULT to the C source of the array ARRAY, which holds each of PATHS under its one of NAMES.
function(tr_embedded_text result array names paths)
  set(contents "")
  set(rows "")
  foreach(path IN LISTS paths)
    list(FIND paths ${path} index)
    list(GET names ${index} name)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    string(APPEND contents "static const char file_${index}[] = {${bytes} 0};\n")
    string(APPEND rows "    {\"${name}\", {file_${index}, sizeof file_${index} - 1}},\n")
  endforeach()
  set(${result} "#include \"base/embedded.h\"\n${contents}
const tr_embedded ${array}[] = {\n${rows}    {NULL, {NULL, 0}},\n};\n" PARENT_SCOPE)
endfunction()

# tr_embed(TARGET ARRAY GLOB): compiles the matching files into TARGET as ARRAY, sorted by name.
function(tr_embed target array pattern)
  file(GLOB paths CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(names "")
  foreach(path IN LISTS paths)
    get_filename_component(stem ${path} NAME_WE)
    list(APPEND names ${stem})
  endforeach()
  tr_embedded_text(text ${array} "${names}" "${paths}")
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${array}.c)
  file(GENERATE OUTPUT ${output} CONTENT "${text}")
  target_sources(${target} PRIVATE ${output})
endfunction()

# tr_embed_sources(TARGET GLOB...): likewise for source files, named by their paths in the project.
function(tr_embed_sources target)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  list(TRANSFORM names PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
  list(JOIN names "|" joined)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/tr_embedded_sources.c)
  set(script ${PROJECT_SOURCE_DIR}/scripts/embed_sources.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${paths} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFILES=${joined}
                             -DOUTPUT=${output} -P ${script})
  target_sources(${target} PRIVATE ${output})
endfunction()
