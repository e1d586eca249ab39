#include <fmt/format.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "cli/commands/common.hpp"
#include "formats/errors.hpp"
#include "server/launch.hpp"
#include "server/net/listener.hpp"

namespace vedette::cli {
namespace {

std::filesystem::path environment_path(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// With none, xdg-open would start a text browser in this terminal.
bool has_desktop() {
    return !environment_path("DISPLAY").empty() || !environment_path("WAYLAND_DISPLAY").empty() ||
           !environment_path("BROWSER").empty();
}

void open_browser(const std::string& address) {
    try {
        std::thread([child = server::launch({"xdg-open", address})] { waitpid(child, nullptr, 0); }).detach();
    } catch (const std::system_error&) {
        fmt::print(stderr, "vedette: cannot start xdg-open; open the address in your browser\n");
    }
}

/// Takes `--url` as what links begin with, and its name as one to answer to.
void add_public_address(std::string url, server::Settings& settings) {
    const bool web = url.starts_with("https://") || url.starts_with("http://");
    const std::size_t name = web ? url.find("//") + 2 : 0;
    const std::size_t end = url.find_first_of(":/", name);
    if (!web || name == std::min(end, url.size()) || url.find_first_of("?#@ ") != std::string::npos)
        throw BadUsage("--url needs an address such as https://vedette.example.org/");
    settings.names.push_back(url.substr(name, end - name));
    if (!url.ends_with('/')) url += '/';
    settings.service.address = std::move(url);
}

void announce(const server::Ready& ready, const ServeArguments& arguments) {
    const auto link_at = [](const std::string& page, const std::string& token) { return page + "#/host/" + token; };
    const std::string& page = arguments.url.empty() ? ready.own_page : ready.for_others;
    if (arguments.json) {
        JsonObject json{{"address", ready.address}};
        if (!ready.for_others.empty()) json.add("links", ready.for_others);
        if (!ready.host_token.empty()) json.add("host_link", link_at(page, ready.host_token));
        print_json(json);
    } else {
        fmt::print("Vedette is ready at {}\n", ready.address);
        if (ready.own_page != ready.address) fmt::print("On this machine, use {}\n", ready.own_page);
        if (!ready.host_token.empty()) {
            fmt::print(
                "To start games, open your own link, and keep it to yourself. It is shown only this once:\n  {}\n",
                link_at(page, ready.host_token));
            if (!ready.for_others.empty() && ready.for_others != page)
                fmt::print("or, on another device:\n  {}\n", link_at(ready.for_others, ready.host_token));
        } else if (!ready.for_others.empty()) {
            fmt::print("Friends reach it at {}. If you have lost your own link, start again with --new-host-link.\n",
                       ready.for_others);
        }
    }
    std::fflush(stdout);
    if (!ready.desktop_token.empty()) open_browser(link_at(ready.own_page, ready.desktop_token));
}

}  // namespace

Exit run(const ServeArguments& arguments) {
    if (arguments.host.empty()) throw BadUsage("--host needs an address");
    for (const std::string& folder : {arguments.web, arguments.scenarios}) {
        std::error_code unreadable;
        if (!folder.empty() && !std::filesystem::is_directory(folder, unreadable))
            throw BadFile(folder + ": there is no such folder");
    }
    server::Settings settings{.service = {.scenario_folder = arguments.scenarios,
                                          .client_folder = arguments.web,
                                          .seed = arguments.seed,
                                          .effort = arguments.effort,
                                          .new_host_link = arguments.new_host_link,
                                          .opens_browser = arguments.open && has_desktop()},
                              .data_folder = data_folder(arguments.data),
                              .names = arguments.allowed_hosts,
                              .notify = arguments.notify};
    settings.names.push_back(arguments.host);
    if (!arguments.url.empty()) add_public_address(arguments.url, settings);

    // A closed terminal or a file-size limit must fail one write, not end every game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    server::serve(arguments.host, arguments.port, settings, [&](const server::Ready& ready) {
        announce(ready, arguments);
        fmt::print(stderr, "Games are kept in {}. Ctrl-C stops the server.\n", settings.data_folder.string());
    });
    return Exit::done;
}

}  // namespace vedette::cli
