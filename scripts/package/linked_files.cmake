# Run by `cmake --install`, with `source` and `manual` set. The manual links to files and folders of
# the source for students to read, so a copy of each is installed where the link points.
cmake_path(ABSOLUTE_PATH manual BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
file(GLOB pages RELATIVE "${source}" "${source}/README.md" "${source}/docs/*.md"
     "${source}/docs/reference/*.md")
foreach(page IN LISTS pages)
  file(READ "${source}/${page}" text)
  string(REGEX MATCHALL "[(]([.][.]/)*(src|include|maps|tests)(/[-A-Za-z0-9_./]*)?[)]" links "${text}")
  foreach(link IN LISTS links)
    string(REGEX REPLACE "^[(]([.][.]/)*|/?[)]$" "" path "${link}")
    if(EXISTS "${source}/${path}")
      cmake_path(GET path PARENT_PATH folder)
      file(INSTALL "${source}/${path}" DESTINATION "${manual}/${folder}" MESSAGE_NEVER
           PATTERN __pycache__ EXCLUDE)
    endif()
  endforeach()
endforeach()
