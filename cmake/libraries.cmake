# The libraries of the native program.
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
# By hand, because Debian's CMake files for these differ from release to release.
find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)
find_path(EIGEN_INCLUDE_DIR eigen3/Eigen/LU REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
# The headers alone: the shared library is built with assertions that a typo in a scenario can trip.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
