# Installs the notices of what is compiled into the program, from the libraries' own packages. Shared libraries come with
# theirs, and Boost's licence asks for none with a compiled program.
set(notices ${CMAKE_INSTALL_DOCDIR}/licences)

install(FILES ${client_folder}/notices.txt DESTINATION ${notices} RENAME page.txt)

# vedette_notice(NAME DEBIAN-PACKAGE OTHER-NAME...): other systems keep licences in share/licenses, under various names.
function(vedette_notice name debian_package)
  set(folders ${name} ${ARGN})
  list(TRANSFORM folders PREPEND share/licenses/)
  find_file(NOTICE_${name} NAMES copyright LICENSE LICENSE.txt LICENSE.MIT LICENSE.rst license.txt COPYING.MPL2
            PATHS ${CMAKE_PREFIX_PATH} /usr/local /usr PATH_SUFFIXES share/doc/${debian_package} ${folders}
            NO_DEFAULT_PATH)
  if(NOTICE_${name})
    # Debian often links one package's folder to another's.
    file(REAL_PATH ${NOTICE_${name}} notice)
    install(FILES ${notice} DESTINATION ${notices} RENAME ${name}.txt)
  else()
    install(CODE "message(WARNING \"No licence of ${name} was found. Before you pass this on, set NOTICE_${name}.\")")
  endif()
endfunction()

vedette_notice(cli11 libcli11-dev cli11-devel)
vedette_notice(eigen libeigen3-dev eigen3 eigen3-devel)
vedette_notice(fmt libfmt-dev)
vedette_notice(nlohmann-json nlohmann-json3-dev json-devel)
vedette_notice(sqlitecpp libsqlitecpp-dev)
vedette_notice(tbb libtbb-dev onetbb)
vedette_notice(tomlplusplus libtomlplusplus-dev)
