# vedette_find_notice(NAME DEBIAN-PACKAGE OTHER-NAME...): sets NOTICE_NAME to a library's licence, if it is found. Other
# systems keep licences in share/licenses, under various names.
function(vedette_find_notice name debian_package)
  set(folders ${name} ${ARGN})
  list(TRANSFORM folders PREPEND share/licenses/)
  find_file(NOTICE_${name} NAMES copyright LICENSE LICENSE.txt LICENSE.MIT LICENSE.rst license.txt COPYING.MPL2
            PATHS ${CMAKE_PREFIX_PATH} /usr/local /usr PATH_SUFFIXES share/doc/${debian_package} ${folders}
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endfunction()

# Both the program and the browser's engine hold these.
set(shared_notices eigen fmt nlohmann-json tomlplusplus)
vedette_find_notice(eigen libeigen3-dev eigen3 eigen3-devel)
vedette_find_notice(fmt libfmt-dev)
vedette_find_notice(nlohmann-json nlohmann-json3-dev json-devel)
vedette_find_notice(tomlplusplus libtomlplusplus-dev)
