#include "solver/route.hpp"

#include <algorithm>

namespace twentyfour {
namespace {

/// Calls `visit(left, op, right, result)` for each move that joins two piles.
template <typename Visit>
void for_each_move(const Pile& first, const Pile& second, bool may_go_negative, const Visit& visit) {
    const bool rising = first.value < second.value;
    const Pile& low = rising ? first : second;
    const Pile& high = rising ? second : first;
    visit(high, Operator::Add, low, high.value + low.value);
    visit(high, Operator::Subtract, low, high.value - low.value);
    visit(high, Operator::Multiply, low, high.value * low.value);
    if (!low.value.is_zero()) {
        visit(high, Operator::Divide, low, high.value / low.value);
    }
    if (!high.value.is_zero() && low.value != high.value) {
        visit(low, Operator::Divide, high, low.value / high.value);
    }
    if (may_go_negative && low.value != high.value) {
        visit(low, Operator::Subtract, high, low.value - high.value);
    }
}

/// Whether some move may join two values into `wanted`. Few pairs can, so this quick test spares most of the search.
constexpr bool may_finish(Ratio first, Ratio second, std::int64_t wanted) {
    const std::int64_t left = first.top * second.bottom;
    const std::int64_t right = second.top * first.bottom;
    const std::int64_t target = wanted * first.bottom * second.bottom;
    return left + right == target || left - right == target || right - left == target ||
           first.top * second.top == target || left == wanted * right || right == wanted * left;
}

class Explorer {
public:
    explicit Explorer(const Goal& goal) : goal_(goal) {}

    template <std::size_t Size>
    void start(std::span<const Ratio> position) {
        std::array<Pile, Size> piles;
        for (std::size_t place = 0; place < Size; ++place) {
            piles[place] = {position[place], place};
        }
        std::ranges::sort(piles, [](const Pile& left, const Pile& right) {
            return left.value == right.value ? left.source < right.source : left.value < right.value;
        });
        has_negative_ = piles.front().value.top < 0 || goal_.needs_negative_steps();
        route_.length = Size - 1;
        routes_.reserve(usual_routes);
        explore(piles);
    }

    std::vector<Route> take_routes() { return std::move(routes_); }

private:
    static constexpr std::size_t usual_routes = 16;

    void explore(const std::array<Pile, 2>& piles) {
        const auto finish = [&](const Pile& left, Operator op, const Pile& right, Ratio result) {
            if (result == Ratio{goal_.target} && goal_.signs.has(op)) {
                route_.slots[route_.length - 1] = {left, op, right, result};
                routes_.push_back(route_);
            }
        };
        for_each_move(piles[0], piles[1], false, finish);
    }

    /// The given piles come first and in order of value, so a repeat lies next to its twin.
    template <std::size_t Size>
    void explore(const std::array<Pile, Size>& piles) {
        const auto repeats = [&](std::size_t place) {
            return piles[place].is_given() && piles[place].value == piles[place - 1].value;
        };
        for (std::size_t first = 0; first < Size; ++first) {
            for (std::size_t second = first + 1; second < Size; ++second) {
                if (!(first > 0 && repeats(first)) && !(second > first + 1 && repeats(second))) {
                    join(piles, first, second);
                }
            }
        }
    }

    template <std::size_t Size>
    void join(const std::array<Pile, Size>& piles, std::size_t first, std::size_t second) {
        std::array<Pile, Size - 1> rest;
        for (std::size_t place = 0, kept = 0; place < Size; ++place) {
            if (place != first && place != second) {
                rest[kept++] = piles[place];
            }
        }
        const auto go_on = [&](const Pile& left, Operator op, const Pile& right, Ratio result) {
            if ((rest.size() > 2 || may_finish(rest.front().value, result, goal_.target)) && goal_.signs.has(op) &&
                (!goal_.whole_steps || result.is_whole())) {
                take({left, op, right, result}, rest);
            }
        };
        for_each_move(piles[first], piles[second], has_negative_, go_on);
    }

    /// Goes on from a move, with its result as the last of the piles.
    template <std::size_t Size>
    void take(const Move& move, std::array<Pile, Size>& piles) {
        const std::size_t turn = route_.length - Size;
        route_.slots[turn] = move;
        piles.back() = {move.result, most_cards + turn};
        explore(piles);
    }

    Goal goal_;
    bool has_negative_ = false; ///< Only then can a negative step be of any use.
    Route route_;
    std::vector<Route> routes_;
};

} // namespace

std::vector<Route> routes_from(std::span<const Ratio> position, const Goal& goal) {
    Explorer explorer(goal);
    if (position.size() == 2) {
        explorer.start<2>(position);
    } else if (position.size() == 3) {
        explorer.start<3>(position);
    } else if (position.size() == 4) {
        explorer.start<4>(position);
    } else if (position.size() == most_cards) {
        explorer.start<most_cards>(position);
    }
    return explorer.take_routes();
}

} // namespace twentyfour
