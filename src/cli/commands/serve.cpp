#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/commands/common.hpp"
#include "formats/errors.hpp"
#include "server/net/listener.hpp"

namespace vedette::cli {
namespace {

std::filesystem::path environment_path(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path default_data_folder() {
    // The XDG specification has a relative path ignored.
    if (const auto data = environment_path("XDG_DATA_HOME"); data.is_absolute()) return data / "vedette";
    if (const auto home = environment_path("HOME"); !home.empty()) return home / ".local/share/vedette";
    throw BadUsage("there is no home folder to keep games in; give one with --data");
}

void open_browser(std::string address) {
    // With no desktop, xdg-open would start a text browser in this terminal.
    if (environment_path("DISPLAY").empty() && environment_path("WAYLAND_DISPLAY").empty() &&
        environment_path("BROWSER").empty()) {
        return;
    }
    std::string program = "xdg-open";
    // The browser must not inherit the listening socket, nor go with the server on Ctrl-C.
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    const std::array<char*, 3> words{program.data(), address.data(), nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, program.c_str(), &files, &attributes, words.data(), environ) == 0) {
        std::thread([child] { waitpid(child, nullptr, 0); }).detach();
    } else {
        fmt::print(stderr, "vedette: cannot start {}; open the address in your browser\n", program);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
}

}  // namespace

Exit run(const ServeArguments& arguments) {
    if (arguments.host.empty()) throw BadUsage("--host needs an address");
    if (!arguments.web.empty() && !std::filesystem::is_directory(arguments.web)) {
        throw BadFile(arguments.web + ": there is no such folder");
    }
    server::Settings settings{
        .data_folder = arguments.data.empty() ? default_data_folder() : std::filesystem::path(arguments.data),
        .scenario_folder = arguments.scenarios,
        .client_folder = arguments.web,
        .names = arguments.allowed_hosts,
        .seed = arguments.seed,
        .effort = arguments.effort};
    settings.names.push_back(arguments.host);

    // A closed terminal or a file-size limit must fail one write, not end every game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    server::serve(arguments.host, arguments.port, settings, [&](const std::string& address) {
        if (arguments.json) {
            print_json({{"address", address}});
        } else {
            fmt::print("Vedette is ready at {}\n", address);
        }
        std::fflush(stdout);
        fmt::print(stderr, "Games are kept in {}. Ctrl-C stops the server.\n", settings.data_folder.string());
        if (arguments.open) open_browser(address);
    });
    return Exit::done;
}

}  // namespace vedette::cli
