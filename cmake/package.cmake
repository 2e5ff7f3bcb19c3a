# What `cmake --install` takes: the program, the manual, and what starts it on each system.
set(manual README.md CHANGELOG.md LICENSE THIRD_PARTY_NOTICES.md .env.example)
if(WIN32)
  install(TARGETS rookery DESTINATION .)
  install(FILES ${manual} "packaging/Start Rookery.cmd" DESTINATION .)
  install(DIRECTORY docs DESTINATION .)
  return()
endif()

install(TARGETS rookery DESTINATION bin)
install(FILES ${manual} DESTINATION share/doc/rookery)
install(DIRECTORY docs DESTINATION share/doc/rookery)
if(APPLE)
  return()
endif()

install(FILES packaging/rookery.service DESTINATION lib/systemd/system)
install(DIRECTORY packaging/user DESTINATION share/systemd)
install(FILES packaging/nginx.conf packaging/rookery-tunnel.service
        DESTINATION share/doc/rookery/packaging)

# The .deb.
file(READ package.json manifest)
string(JSON CPACK_PACKAGE_NAME GET "${manifest}" name)
string(JSON CPACK_PACKAGE_VERSION GET "${manifest}" version)
string(JSON CPACK_PACKAGE_DESCRIPTION_SUMMARY GET "${manifest}" description)
set(CPACK_PACKAGE_CONTACT "The Rookery authors")
set(CPACK_PACKAGE_DESCRIPTION "The relay: it serves the page, MCP and REST, and keeps games in SQLite.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "espeak-ng, stockfish")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA packaging/debian/*)
include(CPack)
