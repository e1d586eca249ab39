# Writes OUTPUT, a C++ source in which FUNCTION() lists the bytes of FILES, named relative to ROOT.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "        {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
list(LENGTH FILES count)
file(WRITE ${OUTPUT} "#include <array>
#include \"formats/embedded.hpp\"
namespace vedette {
std::span<const EmbeddedFile> ${FUNCTION}() {
    using namespace std::string_view_literals;
    static constexpr std::array<EmbeddedFile, ${count}> files{{
${entries}    }};
    return files;
}
}
")
