#include "lab/simulate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <functional>

#include "cli/commands/common.hpp"
#include "cli/findings_text.hpp"
#include "cli/outputs.hpp"
#include "cli/progress_bar.hpp"
#include "cli/progress_file.hpp"
#include "cli/survey_text.hpp"
#include "cli/table_file.hpp"
#include "core/phrasing.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "lab/findings.hpp"
#include "lab/rows.hpp"
#include "lab/survey.hpp"
#include "service/report.hpp"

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
    check_distinct({arguments.csv, arguments.report, arguments.resume});
    check_output(arguments.csv, Output::table, arguments.force);
    check_output(arguments.report, Output::balance_report, arguments.force);
    check_output(arguments.resume, Output::progress, arguments.force);
    if (!arguments.resume.empty() && fs::exists(arguments.csv) && !fs::is_regular_file(arguments.csv))
        throw BadUsage("with --resume, --csv must name an ordinary file");
}

/// The games that need not be played again. Changes no file.
Progress progress_so_far(const lab::Study& study, const SimulateArguments& arguments, TableFile& csv) {
    if (arguments.resume.empty()) return {};
    try {
        Progress progress = ProgressFile(arguments.resume, study).read();
        if (progress.totals.games > 0 && arguments.csv.empty() != (progress.csv_bytes == 0)) {
            throw BadUsage(arguments.csv.empty()
                               ? "this study was begun with --csv, so name that file again"
                               : "this study was begun without --csv, so the file would lack its first games");
        }
        if (!arguments.csv.empty()) csv.check(progress);
        if (progress.totals.games == 0) return {};
        return progress;
    } catch (const Occupied&) {
        if (!arguments.force) throw;
        fmt::print(stderr, "These files cannot be gone on with, so the study starts from its first game.\n");
        return {};
    }
}

void play_study(const lab::Study& study, const SimulateArguments& arguments, TableFile& csv, Progress& progress) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::seconds between_saves(5);
    // Rows go to a program, which keeps them itself and may simply end this one.
    if (!arguments.rows) catch_interruptions();
    const ProgressFile kept(arguments.resume, study);
    if (!arguments.csv.empty()) csv.open(progress);
    // At once, so that a table with rows in it always has its progress file.
    if (!arguments.resume.empty()) kept.write(progress);
    const std::size_t runs = study.runs.size();
    ProgressBar bar(progress.totals.games * runs, arguments.games * runs);
    auto saved = Clock::now();
    const auto take = [&](std::uint64_t seed, std::span<const Chronicled> games) {
        if (!arguments.csv.empty()) csv.add(seed, games, progress);
        for (std::size_t run = 0; arguments.rows && run < runs; ++run)
            print_json(lab::game_row(study, run, seed, games[run]));
        progress.totals.add(seed, games);
        bar.show(progress.totals.games * runs);
        if (arguments.resume.empty() || Clock::now() - saved < between_saves) return;
        kept.write(progress);
        saved = Clock::now();
    };
    if (arguments.rows) {
        print_json(lab::columns_of(study));
        // So that the program knows at once that its arguments are sound.
        static_cast<void>(std::fflush(stdout));
    }
    lab::simulate(study, {.done = progress.totals.games,
                          .threads = arguments.threads,
                          .stopped = [] { return interrupted.load(); },
                          .take = take});
}

/// A name that no earlier run has taken, nor one that is running now: here, or else in a folder that can be written.
std::string fresh_progress_name(const SimulateArguments& arguments) {
    fs::path folder;
    if (is_read_only(".")) {
        std::error_code ignored;
        const std::string& output = arguments.report.empty() ? arguments.csv : arguments.report;
        folder = fs::is_regular_file(output) ? real_path(output).parent_path() : fs::temp_directory_path(ignored);
    }
    for (int number = getpid();; ++number) {
        const fs::path name = folder / fmt::format("simulate-{}.progress", number);
        if (!fs::exists(fs::symlink_status(name))) return name;
    }
}

/// A file that cannot be written must not cost the other results of a long study.
bool written(const std::function<void()>& write) {
    try {
        write();
        return true;
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return false;
    }
}

/// Plays it and writes its files, and then has `print` tell the findings.
Exit carry_out(const lab::Study& study, const SimulateArguments& arguments,
               const std::function<void(const lab::Totals&)>& print) {
    check_outputs(arguments);
    if (!arguments.report.empty()) static_cast<void>(service::report_page(study, {}, {}));
    TableFile csv(arguments.csv, study);
    Progress progress = progress_so_far(study, arguments, csv);
    play_study(study, arguments, csv, progress);

    // The files come first, since Ctrl-C also ends any program that the findings are piped to.
    const bool finished = progress.totals.games == arguments.games;
    const bool reported = arguments.report.empty() || written([&] {
                              replace_file(arguments.report, service::report_page(study, progress.totals, {}));
                          });
    std::string resume = arguments.resume;
    const bool kept = (finished && resume.empty()) || written([&] {
                          if (resume.empty()) resume = fresh_progress_name(arguments);
                          ProgressFile(resume, study).write(progress);
                      });
    if (!finished) {
        fmt::print(stderr, "Stopped after {} of {}.{}\n", progress.totals.games,
                   counted(static_cast<int>(arguments.games), "game"),
                   kept ? " To go on, give the same command with --resume " + resume : "");
    }
    if (!arguments.rows) print(progress.totals);
    return finished && reported && kept ? Exit::done : Exit::failed;
}

Exit survey_folder(SimulateArguments arguments) {
    if (arguments.scenarios.size() > 1) throw BadUsage("a folder must be given alone, without other scenarios");
    if (!arguments.vary.empty() || !arguments.report.empty())
        throw BadUsage("--vary and --report compare runs of one battle, so name its file, not a folder");
    const auto is_for_all = [](const std::string& bot) { return bot.find('=') == std::string::npos; };
    if (std::ranges::count_if(arguments.bots, is_for_all) > 1)
        throw BadUsage("--bot gives two bots for every side; use first=BOT and second=BOT");
    for (std::string& bot : arguments.bots) {
        if (is_for_all(bot)) bot.insert(0, "=");
    }
    const lab::Survey survey = lab::plan_survey(inquiry_from(arguments));
    // At once, so that nobody waits hours to hear of them.
    for (const lab::SurveyedFile& file : survey.battles) {
        for (const std::string& fault : file.faults) fmt::print(stderr, "{}\n", fault);
    }
    const auto print = [&](const lab::Totals& totals) {
        arguments.json ? print_json(lab::survey_json(survey, totals)) : print_survey(survey, totals);
    };
    if (survey.study.runs.empty()) {
        if (!arguments.rows) print({});
        return Exit::failed;
    }
    const Exit status = carry_out(survey.study, arguments, print);
    return survey.sound() ? status : Exit::failed;
}

}  // namespace

Exit run(const SimulateArguments& arguments) {
    if (std::ranges::any_of(arguments.scenarios, lab::names_folder)) return survey_folder(arguments);
    const lab::Study study = lab::plan_study(inquiry_from(arguments));
    return carry_out(study, arguments, [&](const lab::Totals& totals) {
        arguments.json ? print_json(lab::findings_json(study, totals)) : print_findings(study, totals);
    });
}

}  // namespace vedette::cli
