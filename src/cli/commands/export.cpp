#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {

Exit run(const ExportArguments& arguments) {
    const std::string toml = export_scenario(arguments.scenario);
    if (arguments.json) {
        print_json({{"toml", toml}});
    } else {
        fmt::print("{}{}", toml, toml.ends_with('\n') ? "" : "\n");
    }
    return Exit::done;
}

}  // namespace vedette::cli
