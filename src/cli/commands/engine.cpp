#include <cstdio>
#include <iostream>

#include "cli/commands/common.hpp"
#include "cli/commands/lines.hpp"
#include "cli/engine.hpp"

namespace vedette::cli {

Exit run(const EngineArguments& arguments) {
    // Otherwise the input is read a byte at a time.
    std::ios::sync_with_stdio(false);
    Engine engine(arguments.effort, arguments.force);
    while (const std::optional<std::string> line = read_line(std::cin, max_request_bytes)) {
        print_json(engine.answer(*line));
        if (std::fflush(stdout) != 0) break;
    }
    return Exit::done;
}

}  // namespace vedette::cli
