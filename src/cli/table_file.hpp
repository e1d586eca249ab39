#pragma once

#include <fstream>
#include <span>
#include <string>

#include "cli/progress_file.hpp"

namespace vedette::cli {

/// A study's CSV file. Rows are written as games end, so that even a killed run keeps them.
class TableFile {
public:
    TableFile(std::string path, lab::Study study) : path_(std::move(path)), study_(std::move(study)) {}

    /// Changes no file. Throws Occupied unless this one holds the games that `progress` counts, followed by nothing but
    /// the next games of the same study; or BadFile if it is gone.
    void check(const Progress& progress);
    /// Goes on after the games that `progress` counts, or starts anew if there are none. Both keep its `csv_bytes`.
    void open(Progress& progress);
    void add(std::uint64_t seed, std::span<const Chronicled> games, Progress& progress);

private:
    void append(const std::string& text, Progress& progress);

    std::string path_;
    lab::Study study_;
    std::ofstream file_;
};

}  // namespace vedette::cli
