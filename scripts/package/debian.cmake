# CPack runs this on a package's files before it packs them. It adds what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(manual ${share}/doc/tank-royale)

file(RENAME ${manual}/LICENSE ${manual}/copyright)
file(CREATE_LINK copyright ${manual}/LICENSE SYMBOLIC) # the README links to it
file(WRITE ${manual}/changelog "Tank Royale ${CPACK_PACKAGE_VERSION}

README.md and docs/ describe this version. The source's Git history lists every change.
")
execute_process(COMMAND gzip -9n ${manual}/changelog ${share}/man/man6/tank-royale.6
                COMMAND_ERROR_IS_FATAL ANY)

# Debian looks for a game in /usr/games. It stays in /usr/bin too, which is on everyone's path.
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
file(CREATE_LINK ../bin/tank-royale ${CPACK_TEMPORARY_DIRECTORY}/usr/games/tank-royale SYMBOLIC)
