#include "rules/table/trial_loading.hpp"

#include <map>
#include <tuple>

#include "formats/table/loading.hpp"

namespace vedette::table::cases {

const Scenario& load(const std::string& id, const Options& options, bool armies_break) {
    constexpr int never = 1000;
    static std::map<std::tuple<std::string, Options, bool>, Scenario> scenarios;
    const std::tuple key{id, options, armies_break};
    if (!scenarios.contains(key)) {
        Scenario& scenario = scenarios[key] = file_test::load(id, options);
        if (!armies_break) scenario.break_percent = never;
    }
    return scenarios.at(key);
}

}  // namespace vedette::table::cases
