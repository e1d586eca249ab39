# What `cmake --install` copies, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

# Whatever the umask, everyone may read what is installed.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(CODE "set(PROGRAM \"$<TARGET_FILE:vedette>\")")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/require_page.cmake)

install(TARGETS vedette)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
install(FILES cmake/vedette.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES web/src/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME vedette.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_PACKAGE_CONTACT "The Vedette project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee, opponent and playtester for Napoleonic wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Plays hex, area and miniatures battles in the browser, does the arithmetic
at a real table, and tests whether a scenario is fair. It is unofficial, and
the base rules, maps and armies of Friedland and Austerlitz are reconstructed.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
