// The only file that includes CLI11, which is slow to compile.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <limits>
#include <memory>

#include "cli/commands.hpp"
#include "core/parallel.hpp"
#include "formats/errors.hpp"

namespace vedette::cli {
namespace {

constexpr std::uint64_t max_games = 1'000'000'000;

/// CLI11 alone would read 010 as eight, and -1 as the largest number.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
    const auto read = [=](std::string& text) -> std::string {
        std::uint64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || number < least || number > most) {
            return "give a whole number from " + std::to_string(least) + " to " + std::to_string(most);
        }
        text = std::to_string(number);
        return "";
    };
    return {read, ""};
}

CLI::Option* add_text(CLI::App& command, const char* name, std::string& text, const char* kind, const char* help) {
    return command.add_option(name, text, help)->type_name(kind)->capture_default_str();
}

/// A flag that may be repeated, with one value each time.
void add_texts(CLI::App& command, const char* name, std::vector<std::string>& texts, const char* kind,
               const char* help) {
    command.add_option(name, texts, help)->type_name(kind)->allow_extra_args(false);
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const char* name, Number& number, std::uint64_t least, std::uint64_t most,
                        const char* help) {
    const auto set = [&number](const std::uint64_t& value) { number = static_cast<Number>(value); };
    return command.add_option_function<std::uint64_t>(name, set, help)
        ->type_name("N")
        ->transform(whole_number(least, most));
}

template <class Seed>
CLI::Option* add_seed(CLI::App& command, Seed& seed, const char* help) {
    return add_number(command, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(), help);
}

/// CLI::Range alone would let "nan" through.
CLI::Validator fraction(double least, double most) {
    const auto check = [=](const std::string& text) -> std::string {
        double number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error == std::errc() && end == text.data() + text.size() && number >= least && number <= most) return "";
        return fmt::format("give a number from {} to {}", least, most);
    };
    return {check, ""};
}

void add_effort(CLI::App& command, double& effort) {
    command.add_option("--effort", effort, "Multiply the thinking of veteran and marshal by this (default 1)")
        ->type_name("X")
        ->check(fraction(0.001, 100));
}

CLI::Option* add_scenario(CLI::App& command, ScenarioChoice& choice) {
    add_texts(command, "--option", choice.options, "NAME=VALUE", "Set one of the scenario's options");
    return add_text(command, "scenario", choice.name, "SCENARIO", "A built-in id or a file");
}

void add_batch(CLI::App& command, BatchArguments& arguments) {
    add_number(command, "--games", arguments.games, 1, max_games, "How many games")->required();
    add_seed(command, arguments.seed, "The first seed (default 1)");
    add_number(command, "--threads", arguments.threads, 1, max_threads, "How many threads (default: every core)");
}

void add_data(CLI::App& command, std::string& folder) {
    add_text(command, "--data", folder, "DIR",
             "Where games are kept (default $XDG_DATA_HOME/vedette, or ~/.local/share/vedette)");
}

void declare(CLI::App& command, ServeArguments& arguments) {
    add_text(command, "--host", arguments.host, "HOST", "The address to listen on");
    add_number(command, "--port", arguments.port, 0, 65535, "The port (default 8812); 0 picks a free one");
    add_data(command, arguments.data);
    add_text(command, "--scenarios", arguments.scenarios, "DIR", "Also offer the scenario files in this folder");
    command.add_flag("--open", arguments.open, "Open the page in the browser");
    add_text(command, "--url", arguments.url, "URL", "The address of a proxy in front of the server, for links to use");
    add_text(command, "--notify", arguments.notify, "COMMAND", "Run this program when a player who is away is awaited");
    command.add_flag("--new-host-link", arguments.new_host_link, "Void the host's own link, and print a new one");
    add_texts(command, "--allow-host", arguments.allowed_hosts, "NAME", "Also answer to this host name");
    add_text(command, "--web", arguments.web, "DIR", "Serve the client from this folder, for development");
    add_seed(command, arguments.seed, "Give new games the seeds N, N+1…, which makes their dice foreseeable");
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, BackupArguments& arguments) {
    add_text(command, "file", arguments.file, "FILE", "The copy to write")->required();
    add_data(command, arguments.data);
}

void declare(CLI::App& /*command*/, ScenariosArguments& /*arguments*/) {}

void declare(CLI::App& command, RulesArguments& arguments) {
    add_text(command, "ruleset", arguments.ruleset, "RULESET|SCENARIO",
             "Only this ruleset's rules, or a battle's own and then its ruleset's");
}

void declare(CLI::App& command, AskArguments& arguments) {
    command.add_option("words", arguments.words, "Leave out the question to list them, with their keys")
        ->type_name("RULESET QUESTION KEY=VALUE");
    add_seed(command, arguments.seed, "Fix the dice of roll=yes (default: at random)");
}

void declare(CLI::App& command, CheckArguments& arguments) {
    command.add_option("scenarios", arguments.scenarios, "Built-in ids or files")->type_name("SCENARIO")->required();
}

void declare(CLI::App& command, ExportArguments& arguments) {
    add_text(command, "scenario", arguments.scenario, "SCENARIO", "A built-in id or a file")->required();
}

void declare(CLI::App& command, ImportArguments& arguments) {
    add_text(command, "file", arguments.file, "FILE.vsav", "A save of the Commands & Colors: Napoleonics module")
        ->required();
}

void declare(CLI::App& command, PlayArguments& arguments) {
    CLI::Option* scenario = add_scenario(command, arguments.scenario);
    add_texts(command, "--bot", arguments.bots, "SIDE=BOT", "Let the computer play a side");
    add_seed(command, arguments.seed, "Fix the dice and cards (default: at random)");
    add_text(command, "--save", arguments.save, "FILE", "Keep the game in this file");
    add_text(command, "--load", arguments.load, "FILE", "Go on with a saved game, in place of a scenario")
        ->excludes(scenario)
        ->excludes("--option")
        ->excludes("--seed");
    command.add_flag("--real-dice", arguments.real_dice, "Roll your own dice, and type what they show")
        ->excludes("--load");
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, ReplayArguments& arguments) {
    add_text(command, "file", arguments.file, "FILE", "A saved game")->required();
    command.add_flag("--verify", arguments.verify, "Check every die, and that the actions lead to the position");
    add_text(command, "--key-hash", arguments.key_hash, "HASH",
             "Verify, and that the key has the hash shown at the start");
    add_text(command, "--report", arguments.report, "FILE.html",
             "Write an illustrated battle report, with a finished game's review");
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, ReviewArguments& arguments) {
    add_text(command, "file", arguments.file, "FILE", "A saved game that is over")->required();
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, EngineArguments& arguments) {
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, MatchArguments& arguments) {
    add_scenario(command, arguments.scenario)->required();
    add_text(command, "bot", arguments.bot, "BOT", "The bot that is scored")->required();
    add_text(command, "opponent", arguments.opponent, "BOT", "Its opponent")->required();
    add_batch(command, arguments);
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, SimulateArguments& arguments) {
    command
        .add_option("scenarios", arguments.scenarios,
                    "Built-in ids or files, to compare with the first; or a folder, for a row for each battle")
        ->type_name("SCENARIO")
        ->required();
    add_batch(command, arguments);
    add_texts(command, "--bot", arguments.bots, "SIDE=BOT",
              "The bot for a side (default recruit). For a folder also first=BOT, second=BOT, or BOT for all");
    add_texts(command, "--option", arguments.options, "NAME=VALUE", "Set an option, or a value by its path");
    add_texts(command, "--vary", arguments.vary, "NAME=V1,V2", "Play the same seeds with each of these values");
    add_text(command, "--csv", arguments.csv, "FILE", "Write a row for each game");
    add_text(command, "--report", arguments.report, "FILE.html", "Write a report with plots and maps");
    add_text(command, "--resume", arguments.resume, "FILE",
             "Keep progress in this file, and go on from it if it exists");
    command.add_flag("--rows", arguments.rows, "Print a line of JSON for each game, in place of the findings")
        ->excludes("--resume");
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, BenchArguments& arguments) {
    add_scenario(command, arguments.scenario)->required();
    add_text(command, "--bot", arguments.bot, "BOT", "The bot for both sides");
    command.add_option("--seconds", arguments.seconds, "Processor time to spend (default 3)")->type_name("S");
    add_seed(command, arguments.seed, "The first seed (default 1)");
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, FitArguments& arguments) {
    command.add_option("scenarios", arguments.scenarios, "Built-in ids or files, all of one ruleset")
        ->type_name("SCENARIO")
        ->required();
    add_batch(command, arguments);
    command.add_option("--memory", arguments.memory, "1 fits to results alone, 0 to the next position (default 0.7)")
        ->type_name("X")
        ->check(fraction(0, 1));
}

void declare(CLI::App& command, CalibrateArguments& arguments) {
    command.add_option("scenarios", arguments.scenarios, "Built-in ids or files, whose games are counted together")
        ->type_name("SCENARIO")
        ->required();
    add_batch(command, arguments);
    add_text(command, "--bot", arguments.bot, "BOT", "The bot that plays both sides (default veteran)");
    add_effort(command, arguments.effort);
}

void declare(CLI::App& command, SoakArguments& arguments) {
    add_scenario(command, arguments.scenario)->required();
    add_batch(command, arguments);
    add_texts(command, "--bot", arguments.bots, "SIDE=BOT", "The bot for a side (default random)");
    command.add_flag("--random-options", arguments.random_options, "Draw each game's other options from its seed");
    add_text(command, "--save", arguments.save, "FILE", "Where to write the first failure (default soak-SEED.json)");
    add_effort(command, arguments.effort);
}

/// The tests run these lines as they stand.
std::string examples_text(std::initializer_list<const char*> examples) {
    std::string text = examples.size() == 1 ? "Example:" : "Examples:";
    for (const char* example : examples) text += fmt::format("\n  {}", example);
    return text;
}

/// Adds a command that, if it is the one named, leaves itself in `chosen`.
template <class Its>
void add_command(CLI::App& app, std::function<Exit()>& chosen, const char* name, const char* help,
                 std::initializer_list<const char*> examples) {
    const auto arguments = std::make_shared<Its>();
    CLI::App& command = *app.add_subcommand(name, help);
    command.footer(examples_text(examples));
    declare(command, *arguments);
    if constexpr (requires { arguments->force; })
        command.add_flag("--force", arguments->force, "Replace a file even if it could not be made again");
    command.add_flag("--json", arguments->json, "Print the result as JSON");
    command.callback([&chosen, arguments] { chosen = [arguments] { return run(*arguments); }; });
}

Exit parse_and_run(int count, char** words) {
    CLI::App app("Vedette: a referee, an opponent and a playtester for Napoleonic wargames.", "vedette");
    app.set_version_flag("--version", "vedette " VEDETTE_VERSION);
    app.require_subcommand(0, 1);
    app.footer(examples_text({"vedette serve --open      # play in the browser",
                              "vedette simulate --help   # one command's flags, with an example"}));

    std::function<Exit()> chosen;
    add_command<ServeArguments>(app, chosen, "serve", "Play in the browser", {"vedette serve --open"});
    add_command<BackupArguments>(app, chosen, "backup", "Copy the server's games, even while it runs",
                                 {"vedette backup vedette-backup.sqlite"});
    add_command<ScenariosArguments>(app, chosen, "scenarios", "List the built-in scenarios and their options",
                                    {"vedette scenarios"});
    add_command<RulesArguments>(app, chosen, "rules", "Print the rulebook",
                                {"vedette rules hex", "vedette rules my-variant.toml"});
    add_command<AskArguments>(
        app, chosen, "ask", "Have the arithmetic done for a game at a real table",
        {"vedette ask area", "vedette ask area assault attackers=11-5 defenders=8-4 terrain=woods roll=yes"});
    add_command<CheckArguments>(app, chosen, "check", "Find the faults in scenario files",
                                {"vedette check my-variant.toml"});
    add_command<ExportArguments>(app, chosen, "export", "Print a scenario as one self-contained file",
                                 {"vedette export berezina > my-berezina.toml"});
    add_command<ImportArguments>(app, chosen, "import", "Print the battle in a VASSAL save as a scenario",
                                 {"vedette import my-battle.vsav > my-battle.toml"});
    add_command<PlayArguments>(app, chosen, "play", "Play one game at the terminal, or between bots",
                               {"vedette play hex-skirmish --bot russian=recruit --save evening.json",
                                "vedette play --load evening.json --bot russian=recruit --save evening.json"});
    add_command<ReplayArguments>(
        app, chosen, "replay", "Print a saved game's log and result",
        {"vedette play hex-skirmish --bot french=veteran --bot russian=recruit --save game.json",
         "vedette replay game.json --verify --report battle.html --effort 0.1"});
    add_command<ReviewArguments>(
        app, chosen, "review", "Show where a saved game was won and lost",
        {"vedette play hex-skirmish --bot french=veteran --bot russian=recruit --save reviewed.json",
         "vedette review reviewed.json"});
    add_command<EngineArguments>(app, chosen, "engine", "Play by JSON lines on standard input and output",
                                 {R"(echo '{"op": "new", "scenario": "hex-skirmish"}' | vedette engine)"});
    add_command<MatchArguments>(app, chosen, "match", "Score one bot against another, from both sides",
                                {"vedette match hex-skirmish veteran recruit --games 100"});
    add_command<SimulateArguments>(
        app, chosen, "simulate", "Ask whether a scenario is fair, and what a change does",
        {"vedette simulate berezina --games 1000 --vary army.french.banners=5,6,7 --report berezina.html"});
    add_command<BenchArguments>(app, chosen, "bench", "Measure how fast games are played",
                                {"vedette bench berezina --bot recruit --seconds 5"});
    add_command<FitArguments>(app, chosen, "fit", "Fit the searching bots' evaluation by self-play",
                              {"vedette fit hex-skirmish --games 2000"});
    add_command<CalibrateArguments>(app, chosen, "calibrate", "Test whether a review's chances come true",
                                    {"vedette calibrate hex-skirmish --games 200"});
    add_command<SoakArguments>(app, chosen, "soak", "Play many games with every invariant checked",
                               {"vedette soak friedland-1 --games 500 --random-options"});

    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::done : Exit::bad_usage;
    }
    if (chosen) return chosen();
    std::cerr << app.help();
    return Exit::bad_usage;
}

Exit report(Exit status, const char* prefix, const std::exception& error) {
    std::cerr << prefix << error.what() << '\n';
    return status;
}

Exit run_program(int count, char** words) {
    try {
        const Exit status = parse_and_run(count, words);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw std::runtime_error("cannot write the output");
        return status;
    } catch (const BadUsage& error) {
        return report(Exit::bad_usage, "vedette: ", error);
    } catch (const BadName& error) {
        return report(Exit::bad_usage, "vedette: ", error);
    } catch (const BadFile& error) {
        // Editors jump to a line that starts with FILE:LINE.
        return report(Exit::failed, "", error);
    } catch (const std::exception& error) {
        return report(Exit::failed, "vedette: ", error);
    }
}

}  // namespace
}  // namespace vedette::cli

int main(int count, char** words) {
    return static_cast<int>(vedette::cli::run_program(count, words));
}
