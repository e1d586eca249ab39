# Stops an installation or a package unless PROGRAM holds the page. It looks in the program itself, which may be older
# than the page in build/web.
file(STRINGS "${PROGRAM}" script REGEX "<script .*src=\"app\\.js\"" LIMIT_COUNT 1)
if(NOT script)
  message(FATAL_ERROR "This program was built without its page. Build both with ./run --version, and try again.")
endif()
