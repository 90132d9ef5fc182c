#pragma once

#include "rules/variant.hpp"
#include "table/table_layout.hpp"
#include "ui/ui.hpp"

namespace twentyfour {

/// The large cards and their movements. It knows how they look, and nothing of what picking one means.
class CardTable {
public:
    /// What lies in one place.
    struct Content {
        bool empty = false;
        /// Shown instead of the dealt card, with the sum that made it.
        std::optional<Rational> value;
        std::string origin;
        bool used = false;
        bool selected = false;
        /// Printed under the card.
        std::string key;
    };
    using Contents = std::vector<Content>;

    explicit CardTable(Ui& ui) : ui_(ui) {}

    /// Sweeps the old cards away and deals these.
    void deal(const Hand& hand, Deck deck);
    /// Cuts the deal short, for a player who is ahead of it.
    void turn_face_up();
    bool is_face_up() const;

    void show(const Contents& contents);
    /// Like `show`, with the card at `from` sliding into the one at `into`.
    void show_merge(const Contents& contents, std::size_t from, std::size_t into);
    /// Lets every card sink back, so that a celebration stands out over them.
    void dim();
    void shake() { shaken_at_ = ui_.now(); }

    /// Makes the deal's sounds.
    void update();
    /// The controls are "card.0" and on, and are left out if `pick` is empty.
    void lay_out(Page& page, const TableLayout& layout, const std::function<void(std::size_t)>& pick) const;
    void lay_out_face_down(Page& page, const TableLayout& layout) const;

    /// Gets the first deal ready, from the screen before it.
    static void prepare(Page& page, const Grid& places);

private:
    struct Merge {
        Contents before;
        std::size_t from = 0;
        std::size_t into = 0;
        Seconds at = engine::long_ago;
    };

    engine::Image picture(const Canvas& canvas, std::size_t index, const Content& content, float width) const;
    void draw_dealing(const Canvas& canvas, std::size_t index, const Rect& place, Point deck) const;
    void draw_resting(const Canvas& canvas, std::size_t index, const Rect& place, const ControlState& state) const;
    void add_deck_and_old_cards(Page& page, const Grid& places) const;
    void add_merging_card(Page& page, const Grid& places) const;

    Ui& ui_;
    Hand hand_ = Hand(standard_cards); ///< Only its size matters until the first deal.
    Deck deck_ = Deck::Standard;
    std::optional<Hand> old_hand_;
    Contents contents_;
    std::array<engine::Tween, most_cards> dimming_;
    std::array<engine::Tween, most_cards> lift_;
    Merge merge_;
    Seconds dealt_at_ = engine::long_ago;
    Seconds shaken_at_ = engine::long_ago;
    std::size_t flips_heard_ = most_cards;
    bool has_cards_ = false;
};

/// How far sideways a short shake has thrown something, `elapsed` after it began.
float shake_offset(Seconds elapsed);

} // namespace twentyfour
