# What `cmake --install` installs, and the packages that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(templates ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/package-files)

if(TR_GAME)
  install(TARGETS tank-royale)

  # These pages are made from the program's table of flags. A test holds the manual to flags.md.
  add_executable(flag_pages ${templates}/flag_pages.c)
  target_link_libraries(flag_pages PRIVATE tr_program)
  function(fill_in_flags form template page)
    add_custom_command(OUTPUT ${made}/${page} DEPENDS flag_pages ${template}
                       COMMAND flag_pages ${form} ${template} ${made}/${page} VERBATIM)
  endfunction()
  configure_file(${templates}/tank-royale.6.in ${made}/tank-royale.6.in @ONLY)
  file(CONFIGURE OUTPUT ${made}/flags.md.in
       CONTENT "| flag | means | commands |\n|---|---|---|\nFLAG_TABLE\n")
  fill_in_flags(man ${made}/tank-royale.6.in tank-royale.6)
  fill_in_flags(bash ${templates}/completion.bash completion.bash)
  fill_in_flags(markdown ${made}/flags.md.in flags.md)
  add_custom_target(package_files ALL
                    DEPENDS ${made}/tank-royale.6 ${made}/completion.bash ${made}/flags.md)
  install(FILES ${made}/tank-royale.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${made}/completion.bash RENAME tank-royale
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
install(DIRECTORY maps DESTINATION ${CMAKE_INSTALL_DATADIR}/tank-royale)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/tank-royale)
install(FILES LICENSE DESTINATION ${manual})
install(FILES README.md DESTINATION ${manual} OPTIONAL)
install(DIRECTORY docs DESTINATION ${manual} PATTERN __pycache__ EXCLUDE)
install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])\nset(manual [[${manual}]])")
install(SCRIPT ${templates}/linked_files.cmake)

# The library. Both descriptions of it find their files from where they are, so they may be moved.
install(TARGETS tankroyale EXPORT TankRoyale INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tankroyale TYPE INCLUDE)

set(cmake_package ${CMAKE_INSTALL_LIBDIR}/cmake/TankRoyale)
install(EXPORT TankRoyale NAMESPACE TankRoyale:: FILE TankRoyaleConfig.cmake
        DESTINATION ${cmake_package})
write_basic_package_version_file(${made}/TankRoyaleConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${made}/TankRoyaleConfigVersion.cmake DESTINATION ${cmake_package})

file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${templates}/tankroyale.pc.in ${made}/tankroyale.pc @ONLY)
install(FILES ${made}/tankroyale.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_PACKAGE_NAME tank-royale)
set(CPACK_PACKAGE_VENDOR "Tank Royale")
set(CPACK_PACKAGE_CONTACT "The Tank Royale project")
set(CPACK_PACKAGE_DESCRIPTION "Two to four players, or computers, take turns to drive and shoot.
An inspector shows every collision test, and the rules are also a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR TGZ)
find_program(TR_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(TR_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, python3-numpy")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS gdb)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${templates}/debian.cmake)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
