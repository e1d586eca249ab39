#include "lab/simulate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "cli/findings_text.hpp"
#include "cli/progress_bar.hpp"
#include "cli/progress_file.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "lab/findings.hpp"
#include "lab/rows.hpp"
#include "server/report.hpp"

namespace vedette::cli {
namespace {

namespace fs = std::filesystem;

// NOLINTNEXTLINE(*-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<bool> interrupted = false;

void catch_interruptions() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        static_cast<void>(std::signal(signal, [](int) { interrupted = true; }));
}

lab::Inquiry inquiry_from(const SimulateArguments& arguments) {
    lab::Inquiry inquiry{.scenarios = arguments.scenarios,
                         .options = assignments(arguments.options, "--option"),
                         .bots = assignments(arguments.bots, "--bot"),
                         .games = arguments.games,
                         .seed = arguments.seed,
                         .effort = arguments.effort};
    for (const std::string& word : arguments.vary) {
        const auto [name, list] = *assignments({word}, "--vary").begin();
        lab::Variation& variation = inquiry.vary.emplace_back(lab::Variation{name});
        for (std::string& value : boost::split(variation.values, list, [](char letter) { return letter == ','; }))
            boost::trim(value);
    }
    return inquiry;
}

/// Before hours are spent, and before any file is touched.
void check_outputs(const SimulateArguments& arguments) {
    std::vector<fs::path> seen;
    seen.reserve(arguments.scenarios.size());
    for (const std::string& scenario : arguments.scenarios)
        seen.push_back(fs::weakly_canonical(fs::absolute(scenario)));
    for (const std::string& name : {arguments.csv, arguments.report, arguments.resume}) {
        if (name.empty()) continue;
        std::error_code no_path;
        const fs::path path = fs::weakly_canonical(fs::absolute(name), no_path);
        if (std::ranges::count(seen, path) > 0) throw BadUsage(name + " is named for two purposes");
        if (no_path || fs::is_directory(path) || access(path.parent_path().c_str(), W_OK) != 0)
            throw BadFile(name + ": cannot be written; name a file in a folder that you may write to");
        seen.push_back(path);
    }
}

/// Rows are written as games end, so that even a killed run keeps them.
class CsvFile {
public:
    CsvFile(std::string path, const lab::Study& study, Progress& progress)
        : path_(std::move(path)), progress_(progress) {
        if (progress.totals.games == 0) {
            progress.csv_bytes = 0;
            if (path_.empty()) return;
            file_.open(path_, std::ios::binary);
            add(lab::csv_header(study));
            return;
        }
        if (path_.empty() != (progress.csv_bytes == 0))
            throw BadUsage(path_.empty()
                               ? "this study was begun with --csv, so name that file again"
                               : "this study was begun without --csv, so the file would lack its first games");
        if (path_.empty()) return;
        std::string header;
        std::getline(std::ifstream(path_, std::ios::binary), header);
        if (header + '\n' != lab::csv_header(study) || fs::file_size(path_) < progress.csv_bytes)
            throw BadFile(path_ + ": this is not the file that the study was begun with, or it has been changed");
        fs::resize_file(path_, progress.csv_bytes);
        file_.open(path_, std::ios::binary | std::ios::app);
    }

    void add(const std::string& rows) {
        if (!(file_ << rows << std::flush)) throw BadFile(path_ + ": cannot be written");
        progress_.csv_bytes += rows.size();
    }

private:
    std::string path_;
    Progress& progress_;
    std::ofstream file_;
};

void play_study(const lab::Study& study, const SimulateArguments& arguments, const ProgressFile& kept,
                Progress& progress) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::seconds between_saves(5);
    CsvFile csv(arguments.csv, study, progress);
    const std::size_t runs = study.runs.size();
    ProgressBar bar(progress.totals.games * runs, arguments.games * runs);
    auto saved = Clock::now();
    const auto take = [&](std::uint64_t seed, std::span<const Chronicled> games) {
        if (!arguments.csv.empty()) csv.add(lab::csv_rows(study, seed, games));
        for (std::size_t run = 0; arguments.rows && run < runs; ++run)
            print_json(lab::game_row(study, run, seed, games[run]));
        progress.totals.add(seed, games);
        bar.show(progress.totals.games * runs);
        if (arguments.resume.empty() || Clock::now() - saved < between_saves) return;
        kept.write(progress);
        saved = Clock::now();
    };
    // Rows go to a program, which keeps them itself and may simply end this one.
    if (arguments.rows) {
        print_json(lab::columns_of(study));
        // So that the program knows at once that its arguments are sound.
        static_cast<void>(std::fflush(stdout));
    } else {
        catch_interruptions();
    }
    lab::simulate(study, {.done = progress.totals.games,
                          .threads = arguments.threads,
                          .stopped = [] { return interrupted.load(); },
                          .take = take});
}

/// A name that no earlier run has taken, nor one that is running now.
std::string fresh_progress_name() {
    for (int number = getpid();; ++number) {
        if (std::string name = fmt::format("simulate-{}.progress", number); !fs::exists(name)) return name;
    }
}

}  // namespace

Exit run(const SimulateArguments& arguments) {
    const lab::Study study = lab::plan_study(inquiry_from(arguments));
    check_outputs(arguments);
    if (!arguments.report.empty()) static_cast<void>(server::report_page(study, {}, {}));
    const ProgressFile kept(arguments.resume.empty() ? fresh_progress_name() : arguments.resume, study);
    Progress progress = kept.read();
    play_study(study, arguments, kept, progress);

    const bool finished = progress.totals.games == arguments.games;
    if (!arguments.rows) (arguments.json ? print_json : print_findings)(lab::findings_json(study, progress.totals));
    if (!finished || !arguments.resume.empty()) kept.write(progress);
    if (!arguments.report.empty()) replace_file(arguments.report, server::report_page(study, progress.totals, {}));
    if (finished) return Exit::done;
    fmt::print(stderr, "Stopped after {} of {} games. To go on, give the same command with --resume {}\n",
               progress.totals.games, arguments.games, kept.path);
    return Exit::failed;
}

}  // namespace vedette::cli
