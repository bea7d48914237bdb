# tr_embed_catalogues(TARGET FILE...): compiles .po files into TARGET, in the order of tr_language.
# A .po file's strings are already C's, so this only drops the comments, and turns each keyword into
# a NUL and a letter. See src/base/catalogue.h.
function(tr_embed_catalogues target)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(arrays "")
  set(rows "")
  foreach(path IN LISTS ARGN)
    get_filename_component(code ${path} NAME_WE)
    file(READ ${path} po)
    string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*" "\n\"\\\\0\" \"f\"" po "\n${po}")
    string(REGEX REPLACE "\n#[^\n]*" "" po "${po}")
    foreach(pair "msgctxt;c" "msgid;e" "msgid_plural;p" "msgstr;t" "msgstr[0];0" "msgstr[1];1")
      list(GET pair 0 keyword)
      list(GET pair 1 letter)
      string(REPLACE "\n${keyword} " "\n\"\\0\" \"${letter}\" " po "${po}")
    endforeach()
    string(REPLACE "??" "?\\?" po "${po}") # no trigraphs
    string(APPEND arrays "static const char ${code}[] =${po};\n")
    string(APPEND rows ", {${code}, sizeof ${code}}")
  endforeach()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/tr_compiled_catalogues.c)
  file(WRITE ${output}.new "#include \"base/catalogue.h\"\n${arrays}
const tr_slice tr_compiled_catalogues[] = {{\"\", 0}${rows}};\n")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${output})
endfunction()
