#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/id_set.hpp"
#include "core/side.hpp"

namespace vedette::area {

/// Each capacity counts the unused id 0. Pieces include a marker for every unit that can extend its line.
inline constexpr std::size_t max_areas = 320;
inline constexpr std::size_t max_pieces = 320;
inline constexpr std::size_t max_formations = 32;
inline constexpr std::size_t max_divisions = 128;
inline constexpr std::size_t max_crossings = 16;
inline constexpr std::size_t max_neighbours = 16;
inline constexpr int max_steps = 16;
inline constexpr int max_move = 8;
inline constexpr int max_range = 6;

/// All count from 1.
enum class Area : std::uint16_t { none };   // NOLINT(performance-enum-size): ids pass 255
enum class Piece : std::uint16_t { none };  // NOLINT(performance-enum-size): ids pass 255
enum class Formation : std::uint8_t { none };
enum class Division : std::uint8_t { none };
enum class Crossing : std::uint8_t { none };

using Areas = IdSet<Area, max_areas>;
using Pieces = IdSet<Piece, max_pieces>;
using Formations = IdSet<Formation, max_formations>;
using Divisions = IdSet<Division, max_divisions>;
using Crossings = IdSet<Crossing, max_crossings>;

/// A scenario's entries by id. The entry for `none` is blank.
template <class Id, class Entry, std::size_t Capacity>
class Roster {
public:
    Id add(Entry entry) {
        entries_.push_back(std::move(entry));
        const auto id = static_cast<Id>(entries_.size() - 1);
        ids_.add(id);
        return id;
    }

    /// add() must not be called once this is true.
    [[nodiscard]] bool full() const { return entries_.size() == Capacity; }
    [[nodiscard]] const IdSet<Id, Capacity>& ids() const { return ids_; }
    Entry& operator[](Id id) { return entries_[static_cast<std::size_t>(id)]; }
    const Entry& operator[](Id id) const { return entries_[static_cast<std::size_t>(id)]; }

    /// The entry with that `name`, or `none`.
    template <class Name>
    [[nodiscard]] Id named(const Name& name) const {
        return ids_.where([&](Id id) { return (*this)[id].name == name; }).first();
    }

private:
    std::vector<Entry> entries_ = std::vector<Entry>(1);
    IdSet<Id, Capacity> ids_;
};

}  // namespace vedette::area
