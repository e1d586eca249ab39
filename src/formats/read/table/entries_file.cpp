#include "formats/read/table/entries_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vedette::table::loading {
namespace {

constexpr std::size_t longest_id = 40;
constexpr std::size_t longest_label = 120;

/// An id is one word of an action's text. Letters outside ASCII are let through.
bool fit_for_id(const std::string& key) {
    return !key.empty() && key.size() <= longest_id && std::ranges::all_of(key, [](unsigned char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' || letter > 127;
    });
}

}  // namespace

std::vector<Field> named_entries(const Field& table, std::size_t most, std::string_view what) {
    std::vector<Field> entries = entries_up_to(table, most, what);
    for (const Field& entry : entries) {
        if (fit_for_id(entry.key())) continue;
        entry.fault(fmt::format("an id is up to {} letters, digits and hyphens, with no spaces", longest_id));
    }
    return entries;
}

std::string checked_label(const Field& entry) {
    const Field field = entry["label"];
    std::string label = label_of(entry);
    if (field.is_text() && (label.empty() || label.size() > longest_label)) {
        field.fault(fmt::format("a label is from 1 to {} bytes long", longest_label));
    }
    return label;
}

std::optional<double> read_inches(const Field& field, double least, double most) {
    constexpr int hundredths = 100;
    const double inches = field.fraction(least, most, hundredths, field.present() ? std::optional(-1.0) : std::nullopt);
    // Adding zero turns -0.0 into 0.
    return field.present() && inches >= least ? std::optional(inches + 0.0) : std::nullopt;
}

}  // namespace vedette::table::loading
