#pragma once

#include "rules/deck.hpp"
#include "rules/rational.hpp"
#include "ui/theme.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// The four large cards and their movements. It knows how they look, and nothing of what picking one means.
class CardTable {
public:
    /// What lies in one of the four places.
    struct Seat {
        bool empty = false;
        /// Shown instead of the dealt card, with the sum that made it.
        std::optional<Rational> value;
        std::string origin;
        bool used = false;
        bool selected = false;
        /// Printed under the card.
        std::string key;
    };
    using Seats = std::array<Seat, hand_size>;

    explicit CardTable(Ui& ui) : ui_(ui) {}

    /// Sweeps the old cards away and deals these.
    void deal(const Hand& hand, Deck deck);
    /// Cuts the deal short, for a player who is ahead of it.
    void turn_face_up();
    bool is_face_up() const;

    void show(const Seats& seats);
    /// Like `show`, with the card at `from` sliding into the one at `into`.
    void show_merge(const Seats& seats, std::size_t from, std::size_t into);
    /// Lets every card sink back, so that a celebration stands out over them.
    void dim();
    void shake() { shaken_at_ = ui_.now(); }

    /// Makes the deal's sounds.
    void update();
    /// The controls are "card.0" to "card.3", and are left out if `pick` is empty.
    void lay_out(Page& page, const std::function<void(std::size_t)>& pick) const;
    void lay_out_face_down(Page& page) const;

    /// Gets the first deal ready, from the screen before it.
    static void prepare(Page& page);
    static Rect place_of(const Page& page, std::size_t seat);

private:
    struct Merge {
        Seats before;
        std::size_t from = 0;
        std::size_t into = 0;
        Seconds at = engine::long_ago;
    };

    engine::Image picture(const Canvas& canvas, std::size_t seat, const Seat& content, float width) const;
    void draw_dealing(const Canvas& canvas, std::size_t seat, const Rect& place, Point deck) const;
    void draw_resting(const Canvas& canvas, std::size_t seat, const Rect& place, const ControlState& state) const;
    void add_deck_and_old_cards(Page& page) const;
    void add_merging_card(Page& page) const;

    Ui& ui_;
    Hand hand_;
    Deck deck_ = Deck::Standard;
    std::optional<Hand> old_hand_;
    Seats seats_;
    std::array<engine::Tween, hand_size> dimming_;
    std::array<engine::Tween, hand_size> lift_;
    Merge merge_;
    Seconds dealt_at_ = engine::long_ago;
    Seconds shaken_at_ = engine::long_ago;
    std::size_t flips_heard_ = hand_size;
    bool has_cards_ = false;
};

/// How far sideways a short shake has thrown something, `elapsed` after it began.
float shake_offset(Seconds elapsed);

} // namespace twentyfour
