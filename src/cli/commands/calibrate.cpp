#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "game/catalogue.hpp"
#include "lab/calibration.hpp"

namespace vedette::cli {

Exit run(const CalibrateArguments& arguments) {
    lab::Calibration calibration{
        .games = arguments.games, .seed = arguments.seed, .threads = arguments.threads, .effort = arguments.effort};
    for (const std::string& name : arguments.scenarios) {
        calibration.scenarios.push_back(open_choice({.name = name}));
        calibration.bot = bot_named(*calibration.scenarios.back(), arguments.bot);
    }
    JsonList bands;
    if (!arguments.json) fmt::print("Called    Won  95% interval    Times\n");
    for (const auto& [calls, called, won] : lab::calibrate(calibration)) {
        if (calls == 0) continue;
        bands.add({{"called", called}, {"won", won.value}, {"low", won.low}, {"high", won.high}, {"calls", calls}});
        if (arguments.json) continue;
        fmt::print("{:5.1f}% {:5.1f}%  {:3.0f}% to {:3.0f}% {:8}\n", 100 * called, 100 * won.value, 100 * won.low,
                   100 * won.high, calls);
    }
    if (arguments.json) print_json({{"bands", bands}});
    return Exit::done;
}

}  // namespace vedette::cli
