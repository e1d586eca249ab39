#include "game/standing_orders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"

namespace vedette {

std::vector<std::string> values_of(const Routine& routine) {
    std::vector<std::string> values{"ask", "staff"};
    if (routine.has_default) values.insert(values.begin(), "default");
    if (routine.orders == Routine::Orders::never_or_always) values.emplace_back("always");
    if (routine.orders != Routine::Orders::no_other) values.emplace_back("never");
    return values;
}

StandingOrders amended(const Scenario& scenario, StandingOrders orders,
                       const std::map<std::string, std::string>& changes) {
    const std::vector<Routine> routines = scenario.routines();
    std::vector<std::string> names(routines.size());
    std::ranges::transform(routines, names.begin(), [](const Routine& each) { return std::string(each.name); });
    for (const auto& change : changes) {
        const std::string name = lower_case(change.first);
        const std::string value = lower_case(change.second);
        const auto routine = std::ranges::find(routines, name, &Routine::name);
        if (routine == routines.end())
            throw BadName(fmt::format(R"(there is no standing order "{}"; use {})", name, listed(names, "or")));
        const std::vector<std::string> values = values_of(*routine);
        if (std::ranges::count(values, value) == 0)
            throw BadName(fmt::format(R"({} cannot be "{}"; use {})", name, value, listed(values, "or")));
        orders[name] = value;
        if (value == "default") orders.erase(name);
    }
    return orders;
}

}  // namespace vedette
