#include "rules/table/sieve.hpp"

#include <utility>

namespace vedette::table {

void mark_strips(std::span<StripBits> strips, std::size_t number, std::size_t first, std::size_t last) {
    const std::uint64_t bit = std::uint64_t{1} << number;
    for (StripBits& strip : strips.subspan(first)) strip.start_here_or_sooner |= bit;
    for (StripBits& strip : strips.first(last + 1)) strip.end_here_or_later |= bit;
}

Sieve::Sieve(std::vector<Box> boxes) : boxes_(std::move(boxes)), run_(1 + (boxes_.size() / 64)) {
    if (boxes_.empty()) return;
    Box whole = boxes_[0];
    for (const Box& box : boxes_) whole = Box::around(std::array{whole.least, whole.most, box.least, box.most});
    corner_ = whole.least;
    scale_ = {count / std::max(1.0, whole.most.x - corner_.x), count / std::max(1.0, whole.most.y - corner_.y)};
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        const auto [left, top] = strips_at(boxes_[i].least);
        const auto [right, bottom] = strips_at(boxes_[i].most);
        mark_strips(columns_, i / run_, left, right);
        mark_strips(rows_, i / run_, top, bottom);
    }
}

}  // namespace vedette::table
