#pragma once

#include <vector>

#include "core/side.hpp"

namespace vedette {

/// The viewers who learn of an event.
class Audience {
public:
    constexpr Audience() = default;

    static constexpr Audience everyone() { return Audience(0b1111U); }
    /// That side and the umpire.
    static constexpr Audience only(Side side) { return Audience(bit(viewer_for(side)) | bit(Viewer::umpire)); }
    /// Those whom only(side) leaves out.
    static constexpr Audience all_but(Side side) { return Audience(everyone().bits_ & ~only(side).bits_); }

    [[nodiscard]] constexpr bool includes(Viewer viewer) const { return (bits_ & bit(viewer)) != 0; }
    constexpr void admit(Viewer viewer) { bits_ |= bit(viewer); }

private:
    explicit constexpr Audience(unsigned bits) : bits_(bits) {}
    static constexpr unsigned bit(Viewer viewer) { return 1U << static_cast<unsigned>(viewer); }

    unsigned bits_ = 0;
};

/// An event, with those who may learn of it.
template <class Event>
struct Told {
    Event event;
    Audience audience;
};

/// What one action brought about. Rules take a pointer to it; simulation passes null, and no event is built.
template <class Event>
using Events = std::vector<Told<Event>>;

}  // namespace vedette
