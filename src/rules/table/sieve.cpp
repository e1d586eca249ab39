#include "rules/table/sieve.hpp"

#include <utility>

namespace vedette::table {

Sieve::Sieve(std::vector<Box> boxes) : boxes_(std::move(boxes)), run_(1 + (boxes_.size() / 64)) {
    if (boxes_.empty()) return;
    Box whole = boxes_[0];
    for (const Box& box : boxes_) whole = Box::around(std::array{whole.least, whole.most, box.least, box.most});
    corner_ = whole.least;
    scale_ = {count / std::max(1.0, whole.most.x - corner_.x), count / std::max(1.0, whole.most.y - corner_.y)};
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        const std::uint64_t bit = std::uint64_t{1} << (i / run_);
        const auto mark = [&](std::array<Strip, count>& strips, int first, int last) {
            for (int strip = first; strip < count; ++strip) strips[strip].start_here_or_sooner |= bit;
            for (int strip = 0; strip <= last; ++strip) strips[strip].end_here_or_later |= bit;
        };
        const auto [left, top] = strips_at(boxes_[i].least);
        const auto [right, bottom] = strips_at(boxes_[i].most);
        mark(columns_, left, right);
        mark(rows_, top, bottom);
    }
}

}  // namespace vedette::table
