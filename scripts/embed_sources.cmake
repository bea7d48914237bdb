# Run at build time: writes to OUTPUT the array tr_embedded_sources, of FILES under the folder ROOT.
# It is a step of the build, so that editing one of those files does not make CMake configure again.
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)
string(REPLACE "|" ";" names "${FILES}")
list(TRANSFORM names PREPEND "${ROOT}/" OUTPUT_VARIABLE paths)
tr_embedded_text(text tr_embedded_sources "${names}" "${paths}")
file(WRITE ${OUTPUT} "${text}")
