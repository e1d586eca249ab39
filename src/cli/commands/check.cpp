#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/commands/common.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

std::vector<std::string> faults_in(const std::string& scenario) {
    std::vector<std::string> faults;
    try {
        check_scenario(scenario);
    } catch (const BadFile& error) {
        std::istringstream lines(error.what());
        for (std::string line; std::getline(lines, line);) faults.push_back(line);
    }
    return faults;
}

}  // namespace

Exit run(const CheckArguments& arguments) {
    Exit status = Exit::done;
    Json all = Json::array();
    for (const std::string& scenario : arguments.scenarios) {
        const std::vector<std::string> faults = faults_in(scenario);
        if (!faults.empty()) status = Exit::failed;
        for (const std::string& fault : faults) fmt::print(stderr, "{}\n", fault);
        if (faults.empty() && !arguments.json) fmt::print("{}: no faults\n", scenario);
        all.push_back({{"scenario", scenario}, {"faults", faults}});
    }
    if (arguments.json) print_json(all);
    return status;
}

}  // namespace vedette::cli
