# Installs the notices of what is compiled into the program, from the libraries' own packages. Shared libraries come with
# theirs, and Boost's licence asks for none with a compiled program.
include(${CMAKE_CURRENT_LIST_DIR}/find_notice.cmake)
set(notices ${CMAKE_INSTALL_DOCDIR}/licences)

install(FILES ${client_folder}/notices.txt DESTINATION ${notices} RENAME page.txt)

vedette_find_notice(cli11 libcli11-dev cli11-devel)
vedette_find_notice(sqlitecpp libsqlitecpp-dev)
vedette_find_notice(tbb libtbb-dev onetbb)
foreach(name ${shared_notices} cli11 sqlitecpp tbb)
  if(NOTICE_${name})
    # Debian often links one package's folder to another's.
    file(REAL_PATH ${NOTICE_${name}} notice)
    install(FILES ${notice} DESTINATION ${notices} RENAME ${name}.txt)
  else()
    install(CODE "message(WARNING \"No licence of ${name} was found. Before you pass this on, set NOTICE_${name}.\")")
  endif()
endforeach()
