#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "core/phrasing.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

struct Remarks {
    std::vector<std::string> faults;
    /// About a file that loads, but cannot be what was meant.
    std::vector<std::string> warnings;
};

Remarks remarks_on(const std::string& scenario) {
    try {
        return {.warnings = texts_of(check_scenario(scenario))};
    } catch (const BadFile& error) {
        return {.faults = texts_of(error.faults)};
    }
}

}  // namespace

Exit run(const CheckArguments& arguments) {
    Exit status = Exit::done;
    JsonList all;
    for (const std::string& scenario : arguments.scenarios) {
        const auto [faults, warnings] = remarks_on(scenario);
        if (!faults.empty()) status = Exit::failed;
        for (const std::string& line : faults.empty() ? warnings : faults) fmt::print(stderr, "{}\n", line);
        if (faults.empty() && !arguments.json) {
            fmt::print("{}: no faults{}\n", scenario,
                       warnings.empty() ? "" : ", but " + counted(static_cast<int>(warnings.size()), "warning"));
        }
        all.add({{"scenario", scenario}, {"faults", faults}, {"warnings", warnings}});
    }
    if (arguments.json) print_json(all);
    return status;
}

}  // namespace vedette::cli
