# Under Emscripten only header libraries are used. src/browser/stand_ins replaces the sources that need any other.
set(replaced_sources core/crypto.cpp core/parallel.cpp formats/vassal/zip.cpp game/packing.cpp)
foreach(library PkgConfig::sodium PkgConfig::zip PkgConfig::zstd TBB::tbb fmt::fmt nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

# Each is linked into a folder of its own, since the system's holds the headers of the wrong C library too.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp eigen3/Eigen/LU fmt/format.h nlohmann/json.hpp toml++/toml.h)
  string(REGEX REPLACE "/.*" "" folder ${header})
  find_path(HEADERS_OF_${folder} ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${HEADERS_OF_${folder}}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
set(TOML_INCLUDE_DIR ${headers})
set(EIGEN_INCLUDE_DIR ${headers})

# Boost 1.74 and fmt 9 are older than this compiler. The native build checks the format strings.
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL= _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
# Its standard library still counts stop tokens as experimental. There is no SIMD, with which WebKit stalls on its compiler.
add_compile_options(-fexperimental-library -fwasm-exceptions -Wno-missing-designated-field-initializers)
