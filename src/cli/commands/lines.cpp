#include "cli/commands/lines.hpp"

#include <limits>

namespace vedette::cli {

std::optional<std::string> read_line(std::istream& input, std::size_t limit) {
    constexpr int end = std::istream::traits_type::eof();
    std::streambuf& bytes = *input.rdbuf();
    if (bytes.sgetc() == end) return std::nullopt;
    std::string line;
    for (int byte = bytes.sbumpc(); byte != end && byte != '\n'; byte = bytes.sbumpc()) {
        line += static_cast<char>(byte);
        if (line.size() <= limit) continue;
        input.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        return line;
    }
    constexpr const char* space = " \t\r";
    line.erase(line.find_last_not_of(space) + 1);
    line.erase(0, line.find_first_not_of(space));
    return line;
}

}  // namespace vedette::cli
