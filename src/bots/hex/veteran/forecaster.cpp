#include "bots/hex/veteran/forecaster.hpp"

#include <algorithm>
#include <boost/endian/conversion.hpp>
#include <limits>
#include <stdexcept>

#include "rules/hex/rules.hpp"

namespace vedette::hex::veteran {
namespace {

/// The layers, in the order of the file: two for the mover's pieces, two for his enemy's, and three for the whole.
constexpr std::size_t movers_layers = 0;
constexpr std::size_t others_layers = 2;
constexpr std::size_t last_layers = 4;
constexpr std::size_t all_layers = 7;
/// A side's summaries are added up, and divided by this.
constexpr int pieces_to_a_sum = 4;

constexpr int signal_of_input = signal_one / input_one;

std::uint64_t hash_of(const PieceInputs& piece, bool of_mover) {
    std::uint64_t hash = of_mover ? 1 : 2;
    for (std::size_t at = 0; at < piece.size(); at += sizeof hash) {
        hash = (hash ^ boost::endian::load_little_u64(&piece[at])) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29U;
    }
    return hash;
}

/// The outputs of a layer, in `room`.
std::span<const Signal> through(const Layer& layer, std::span<const Signal> input, std::span<Signal> room,
                                Signal least = 0) {
    layer.apply(input, room.first(layer.outputs()), least);
    return room.first(layer.outputs());
}

using Signals = std::array<Signal, Layer::most_outputs>;

}  // namespace

// NOLINTNEXTLINE(*-member-init): a summary is read only where its hash is found.
Forecaster::Forecaster(const Scenario& scenario, const Network& network)
    : scenario_(scenario), network_(network), inputs_(scenario) {
    if (network.size() != all_layers) throw std::logic_error("the network was not trained for hexes");
}

const Forecaster::Summary& Forecaster::summary_of(const PieceInputs& piece, bool of_mover) {
    const std::uint64_t hash = hash_of(piece, of_mover);
    const std::size_t place = (hash >> 40U) % remembered;
    if (std::exchange(hashes_[place], hash) == hash) return summaries_[place];
    std::array<Signal, PieceInputs().size()> input;  // NOLINT(*-member-init)
    for (std::size_t i = 0; i < input.size(); ++i) input[i] = piece[i] * signal_of_input;
    const std::size_t first = of_mover ? movers_layers : others_layers;
    Signals hidden;
    network_[first + 1].apply(through(network_[first], input, hidden), summaries_[place]);
    return summaries_[place];
}

Forecast Forecaster::operator()(Position& position, Viewer viewer) {
    if (position.ending) {
        const double sign = position.ending->winner == Side::first ? 1 : -1;
        const bool by_banners = position.ending->how == Victory::banners;
        return {(sign + 1) / 2,
                by_banners ? Rules::margin(scenario_, position) : sign * Rules::largest_margin(scenario_)};
    }
    inputs_.read(position, viewer);
    const Side mover = mover_of(position);
    constexpr std::size_t army_size = ArmyInputs().size();
    std::array<Signal, 2 * (summary_size + army_size)> input;  // NOLINT(*-member-init)
    Signal* next = input.data();
    for (const Side side : {mover, enemy_of(mover)}) {
        std::array<int, summary_size> sums{};
        for (const PieceInputs& piece : inputs_.sides[side].pieces) {
            const Summary& summary = summary_of(piece, side == mover);
            for (std::size_t i = 0; i < summary_size; ++i) sums[i] += summary[i];
        }
        for (const int sum : sums) *next++ = std::min<int>(sum / pieces_to_a_sum, std::numeric_limits<Signal>::max());
        for (const std::uint8_t byte : inputs_.sides[side].army) *next++ = byte * signal_of_input;
    }
    Signals one;
    Signals other;
    const auto hidden = through(network_[last_layers + 1], through(network_[last_layers], input, one), other);
    const auto output = through(network_[last_layers + 2], hidden, one, std::numeric_limits<Signal>::min());

    // The outputs are for the mover, and finer than signals are: log-odds, and banners beyond his present lead.
    constexpr double output_one = 4 * signal_one;
    const double sign = mover == Side::first ? 1 : -1;
    const auto needs = [&](Side side) { return scenario_.armies[side].banners_to_win - position.banners[side]; };
    // No more than a win now would give, so that none is put off for a better one.
    const double margin = std::clamp<double>(Rules::margin(scenario_, position) + (sign * output[1] / output_one),
                                             -std::max(1, needs(Side::first)), std::max(1, needs(Side::second)));
    return {logistic(sign * output[0] / output_one), margin};
}

}  // namespace vedette::hex::veteran
