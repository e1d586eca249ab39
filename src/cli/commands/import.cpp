#include "formats/vassal/import.hpp"

#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"

namespace vedette::cli {

Exit run(const ImportArguments& arguments) {
    const std::string file = read_file(arguments.file, vassal::max_vsav_bytes);
    vassal::Imported imported;
    try {
        imported = vassal::import_file(file);
    } catch (const BadFile& error) {
        throw BadFile(fmt::format("{}: {}", arguments.file, error.what()));
    }
    for (const std::string& line : imported.to_do) fmt::print(stderr, "To do: {}\n", line);
    if (arguments.json) {
        print_json({{"toml", imported.toml}, {"to_do", imported.to_do}});
    } else {
        fmt::print("{}", imported.toml);
    }
    return Exit::done;
}

}  // namespace vedette::cli
