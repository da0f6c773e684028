include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_custom_command(OUTPUT tilesolve.1.gz tilesolve.bash
  COMMAND tilesolve_program --man-page > tilesolve.1
  COMMAND gzip -9nf tilesolve.1
  COMMAND tilesolve_program --completion > tilesolve.bash
  DEPENDS tilesolve_program)
add_custom_target(tilesolve_manual ALL DEPENDS tilesolve.1.gz tilesolve.bash)

install(TARGETS tilesolve_program)
install(FILES ${PROJECT_BINARY_DIR}/tilesolve.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/tilesolve.bash RENAME tilesolve
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
# Debian's name for it, and the one file of a manual that even the smallest systems keep.
install(FILES ${licences_file} RENAME copyright TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tilesolve)
install(TARGETS tilesolve EXPORT tilesolve-targets)
install(DIRECTORY include/tilesolve TYPE INCLUDE PATTERN editor.hpp EXCLUDE)
install(EXPORT tilesolve-targets NAMESPACE tilesolve:: DESTINATION ${package_folder})
write_basic_package_version_file(tilesolve-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/tilesolve-config.cmake cmake/dependencies.cmake
  ${PROJECT_BINARY_DIR}/tilesolve-config-version.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tilesolve authors")
set(CPACK_PACKAGE_DESCRIPTION "The command-line program, its manual, and the C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The library is static, so a program that uses it links to these itself.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libhwy-dev, libzstd-dev, zlib1g-dev")
include(CPack)
