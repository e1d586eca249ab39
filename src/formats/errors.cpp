#include "formats/errors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace vedette {

std::string Remark::text() const {
    if (file.empty()) return message;
    return line == 0 ? fmt::format("{}, {}", file, message) : fmt::format("{}:{}: {}", file, line, message);
}

std::vector<std::string> texts_of(const std::vector<Remark>& remarks) {
    std::vector<std::string> texts(remarks.size());
    std::ranges::transform(remarks, texts.begin(), &Remark::text);
    return texts;
}

BadFile::BadFile(std::vector<Remark> all)
    : std::runtime_error(fmt::to_string(fmt::join(texts_of(all), "\n"))), faults(std::move(all)) {}

}  // namespace vedette
