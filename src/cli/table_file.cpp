#include "cli/table_file.hpp"

#include <filesystem>

#include "cli/outputs.hpp"
#include "formats/files.hpp"
#include "lab/rows.hpp"

namespace vedette::cli {

void TableFile::check(const Progress& progress) {
    const bool begun = progress.totals.games > 0;
    std::error_code missing;
    const auto size = std::filesystem::file_size(path_, missing);
    if (begun && missing) throw BadFile(path_ + ": this is not the file that the study was begun with: it is missing");
    if (!begun && (missing || size == 0)) return;
    if (progress.csv_bytes == 0) {
        throw Occupied(path_, "this table was begun without the progress file that --resume names; check that name");
    }
    const auto fits = [&] {
        std::ifstream file(path_, std::ios::binary);
        return lab::holds_games(file, study_, progress.totals, progress.csv_bytes);
    };
    if (fits()) return;
    // A table that has the options' values in lower case goes on so.
    for (lab::Variation& variation : study_.inquiry.vary) variation.values.clear();
    if (!fits()) throw Occupied(path_, "this is not the file that the study was begun with, or it has been changed");
}

void TableFile::open(Progress& progress) {
    namespace fs = std::filesystem;
    // It has been forced, if so.
    if (fs::is_regular_file(path_) && is_read_only(path_))
        fs::permissions(path_, fs::perms::owner_write, fs::perm_options::add);
    if (progress.totals.games > 0) {
        fs::resize_file(path_, progress.csv_bytes);
        file_.open(path_, std::ios::binary | std::ios::app);
        return;
    }
    file_.open(path_, std::ios::binary);
    progress.csv_bytes = 0;
    append(lab::csv_header(study_), progress);
}

void TableFile::add(std::uint64_t seed, std::span<const Chronicled> games, Progress& progress) {
    append(lab::csv_rows(study_, seed, games), progress);
}

void TableFile::append(const std::string& text, Progress& progress) {
    if (!(file_ << text << std::flush)) throw BadFile(path_ + ": cannot be written");
    progress.csv_bytes += text.size();
}

}  // namespace vedette::cli
