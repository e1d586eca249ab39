# Writes OUTPUT, a C++ source in which FUNCTION() lists the bytes of FILES, named relative to ROOT.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "        {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"formats/embedded.hpp\"
namespace vedette {
std::span<const EmbeddedFile> ${FUNCTION}() {
    using namespace std::string_view_literals;
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
}
")
