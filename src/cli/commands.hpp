#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// Each command is a function of its arguments, in a file of its own under commands/. Only main.cpp knows the flags.
namespace vedette::cli {

enum class Exit : std::uint8_t { done = 0, failed = 1, bad_usage = 2 };

/// Arguments that make no sense together.
struct BadUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A scenario, and its options as `NAME=VALUE`.
struct ScenarioChoice {
    std::string name;
    std::vector<std::string> options;
};

/// What every command takes, though the engine speaks JSON either way.
struct Arguments {
    bool json = false;
};

/// And every one that plays many games.
struct BatchArguments : Arguments {
    std::uint64_t games = 0;
    std::uint64_t seed = 1;
    int threads = 0;
};

struct ServeArguments : Arguments {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8812;
    std::string data;
    std::string scenarios;
    std::string web;
    std::string url;
    std::string notify;
    bool new_host_link = false;
    std::vector<std::string> allowed_hosts;
    std::optional<std::uint64_t> seed;
    bool open = false;
    double effort = 1;
};
Exit run(const ServeArguments& arguments);

struct BackupArguments : Arguments {
    std::string file;
    std::string data;
    bool force = false;
};
Exit run(const BackupArguments& arguments);

struct ScenariosArguments : Arguments {};
Exit run(const ScenariosArguments& arguments);

struct RulesArguments : Arguments {
    std::string ruleset;
};
Exit run(const RulesArguments& arguments);

struct AskArguments : Arguments {
    /// A ruleset, a question and its `KEY=VALUE` words, or the start of these.
    std::vector<std::string> words;
    std::optional<std::uint64_t> seed;
};
Exit run(const AskArguments& arguments);

struct CheckArguments : Arguments {
    std::vector<std::string> scenarios;
};
Exit run(const CheckArguments& arguments);

struct ExportArguments : Arguments {
    std::string scenario;
};
Exit run(const ExportArguments& arguments);

struct ImportArguments : Arguments {
    std::string file;
};
Exit run(const ImportArguments& arguments);

struct PlayArguments : Arguments {
    ScenarioChoice scenario;
    std::vector<std::string> bots;
    std::optional<std::uint64_t> seed;
    std::string load;
    std::string save;
    bool force = false;
    bool real_dice = false;
    double effort = 1;
};
Exit run(const PlayArguments& arguments);

struct ReplayArguments : Arguments {
    std::string file;
    bool verify = false;
    std::string key_hash;
    std::string report;
    double effort = 1;
    bool force = false;
};
Exit run(const ReplayArguments& arguments);

struct ReviewArguments : Arguments {
    std::string file;
    double effort = 1;
};
Exit run(const ReviewArguments& arguments);

struct EngineArguments : Arguments {
    bool force = false;
    double effort = 1;
};
Exit run(const EngineArguments& arguments);

struct MatchArguments : BatchArguments {
    ScenarioChoice scenario;
    std::string bot;
    std::string opponent;
    double effort = 1;
};
Exit run(const MatchArguments& arguments);

struct SimulateArguments : BatchArguments {
    std::vector<std::string> scenarios;
    std::vector<std::string> options;
    std::vector<std::string> vary;
    std::vector<std::string> bots;
    double effort = 1;
    std::string csv;
    std::string report;
    std::string resume;
    bool force = false;
    bool rows = false;
};
Exit run(const SimulateArguments& arguments);

struct BenchArguments : Arguments {
    ScenarioChoice scenario;
    std::string bot = "random";
    double seconds = 3;
    std::uint64_t seed = 1;
    double effort = 1;
};
Exit run(const BenchArguments& arguments);

struct FitArguments : BatchArguments {
    std::vector<std::string> scenarios;
    double memory = 0.7;
};
Exit run(const FitArguments& arguments);

struct CalibrateArguments : BatchArguments {
    std::vector<std::string> scenarios;
    std::string bot = "veteran";
    double effort = 1;
};
Exit run(const CalibrateArguments& arguments);

struct SoakArguments : BatchArguments {
    ScenarioChoice scenario;
    std::vector<std::string> bots;
    bool random_options = false;
    std::string save;
    bool force = false;
    double effort = 1;
};
Exit run(const SoakArguments& arguments);

}  // namespace vedette::cli
