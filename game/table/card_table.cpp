#include "table/card_table.hpp"

#include "table/card_art.hpp"
#include "ui/button.hpp"

#include <fmt/format.h>

namespace twentyfour {
namespace {

using engine::ease_out;
using engine::progress;

constexpr std::array<float, most_cards> tilts{-1.8F, 1.0F, -0.9F, 1.7F, -1.2F};

constexpr Seconds deal_stagger = 0.07;
constexpr Seconds slide_time = 0.24;
constexpr Seconds flip_time = 0.17;
constexpr Seconds sweep_time = 0.16;
constexpr Seconds merge_slide_time = 0.15;
constexpr Seconds merge_pop_time = 0.22;

Seconds start_of(std::size_t index) {
    return static_cast<Seconds>(index) * deal_stagger;
}

/// The deck is in the hand of a dealer across the table, so only its near end shows.
Point deck_place(const Page& page, const Grid& places) {
    return {places.area.center().x, page.screen().y - places[0].width * 0.3F};
}

Rect place_of(const Grid& places, std::size_t index) {
    return places.balanced(static_cast<int>(index));
}

} // namespace

void CardTable::prepare(Page& page, const Grid& places) {
    page.add([width = places[0].width](const Canvas& canvas) { prepare_card_back(canvas, width); });
}

void CardTable::deal(const Hand& hand, Deck deck) {
    const bool is_whole = std::ranges::none_of(contents_, &Content::empty);
    old_hand_ = has_cards_ && is_whole && hand_.size() == hand.size() ? std::optional(hand_) : std::nullopt;
    has_cards_ = true;
    hand_ = hand;
    deck_ = deck;
    contents_ = Contents(hand.size());
    dimming_.fill(engine::Tween());
    lift_.fill(engine::Tween());
    merge_ = {};
    dealt_at_ = ui_.now();
    flips_heard_ = 0;
    ui_.play("deal");
}

void CardTable::turn_face_up() {
    dealt_at_ = engine::long_ago;
    flips_heard_ = hand_.size();
}

bool CardTable::is_face_up() const {
    return ui_.now() - dealt_at_ >= start_of(hand_.size() - 1) + slide_time + flip_time;
}

void CardTable::show(const Contents& contents) {
    contents_ = contents;
    merge_ = {};
    for (std::size_t index = 0; index < contents.size(); ++index) {
        dimming_[index].aim(contents[index].used ? 1 : 0, ui_.now(), 0.2);
        lift_[index].aim(contents[index].selected ? 1 : 0, ui_.now(), 0.14);
    }
}

void CardTable::show_merge(const Contents& contents, std::size_t from, std::size_t into) {
    Merge merge{contents_, from, into, ui_.now()};
    show(contents);
    merge_ = std::move(merge);
}

void CardTable::dim() {
    for (std::size_t index = 0; index < hand_.size(); ++index) {
        dimming_[index].aim(1, ui_.now(), 0.5);
        lift_[index].aim(0, ui_.now(), 0.5);
    }
}

void CardTable::update() {
    if (flips_heard_ < hand_.size() && ui_.now() - dealt_at_ >= start_of(flips_heard_) + slide_time) {
        ++flips_heard_;
        ui_.play("flip");
    }
}

void CardTable::lay_out(Page& page, const TableLayout& layout, const std::function<void(std::size_t)>& pick) const {
    const Grid places = layout.places(hand_.size());
    prepare(page, places);
    add_deck_and_old_cards(page, places);
    for (std::size_t index = 0; index < hand_.size(); ++index) {
        const Rect place = place_of(places, index);
        const auto paint = [=, this, deck = deck_place(page, places)](const Canvas& canvas, const ControlState& state) {
            if (ui_.now() - dealt_at_ < start_of(index) + slide_time + flip_time) {
                draw_dealing(canvas, index, place, deck);
            } else {
                draw_resting(canvas.moved({shake_offset(ui_.now() - shaken_at_) * ui_.motion(), 0}), index, place,
                             state);
            }
        };
        if (!pick) {
            page.add([=](const Canvas& canvas) { paint(canvas, {}); });
            continue;
        }
        const Content& content = contents_[index];
        page.add({.id = fmt::format("card.{}", index),
                  .bounds = place,
                  .description = content.value ? to_text(*content.value) : to_text(hand_[index]),
                  .activate = [=] { pick(index); },
                  .enabled = !content.empty && !content.used,
                  .acts_on_press = true},
                 paint);
        if (!content.key.empty() && !content.empty && is_face_up() && page.shows_keys()) {
            page.add([=, key = content.key, below = page.is_wide() ? 18.F : 2.F](const Canvas& canvas) {
                const Rect keycap = Rect::around({place.center().x, place.bottom() + below}, {32, 24});
                canvas.box(keycap, {.fill = theme::night.faded(0.9F), .radius = 6});
                draw_keycap(canvas, keycap, key, theme::ivory);
            });
        }
    }
    add_merging_card(page, places);
}

void CardTable::lay_out_face_down(Page& page, const TableLayout& layout) const {
    const Grid places = layout.places(hand_.size());
    for (std::size_t index = 0; index < hand_.size(); ++index) {
        page.add([place = place_of(places, index)](const Canvas& canvas) {
            canvas.image(card_back(canvas, place.width), place.center());
        });
    }
}

engine::Image CardTable::picture(const Canvas& canvas, std::size_t index, const Content& content, float width) const {
    return content.value ? value_card(canvas, *content.value, content.origin, width, tilts[index])
                         : card_face(canvas, hand_[index], deck_, width, tilts[index]);
}

void CardTable::draw_dealing(const Canvas& canvas, std::size_t index, const Rect& place, Point deck) const {
    const Seconds age = ui_.now() - dealt_at_ - start_of(index);
    const float slide = ease_out(progress(age, slide_time));
    const float flip = engine::ease_in_out(progress(age - slide_time, flip_time));
    if (flip == 0) {
        prepare_card_face(canvas, hand_[index], place.width);
    }
    if (ui_.motion() == 0) {
        canvas.faded(slide).image(card_back(canvas, place.width), place.center());
        if (flip > 0) {
            canvas.faded(flip).image(picture(canvas, index, contents_[index], place.width), place.center());
        }
    } else if (age >= 0) {
        canvas.image(flip < 0.5F ? card_back(canvas, place.width)
                                 : picture(canvas, index, contents_[index], place.width),
                     engine::between(deck, place.center(), slide) - Point{0, 16 * engine::arch(flip)},
                     {.scale = 1 + 0.07F * engine::arch(flip), .squeeze = std::abs(1 - 2 * flip)});
    }
}

void CardTable::draw_resting(const Canvas& canvas, std::size_t index, const Rect& place,
                             const ControlState& state) const {
    const Seconds now = ui_.now();
    if (contents_[index].empty) {
        canvas.box(place.inset(4), {theme::night.faded(0.18F), {}, 16, theme::quiet.faded(0.16F), 2});
        return;
    }
    const bool is_merged_into = index == merge_.into && now - merge_.at < merge_slide_time + merge_pop_time;
    const float pop = is_merged_into ? progress(now - merge_.at - merge_slide_time, merge_pop_time) : 1;
    const float selection = lift_[index].at(now);
    const float dimming = dimming_[index].at(now);
    const float hover = state.hover * (1 - dimming);
    const float height = std::max(17 * selection, state.pressed ? 4 : 12 * hover) - 6 * dimming;

    const Canvas raised = canvas.moved({0, -height * place.width / largest_card.width * ui_.motion()});
    raised.faded(std::max(selection, 0.75F * hover))
        .box(place.inset(-4), {.fill = theme::gold, .radius = 20, .blur = 20});
    raised.faded(selection).box(place.inset(-7), {.fill = theme::bright_gold.faded(0.9F), .radius = 24, .blur = 4});
    raised.faded(1 - 0.58F * dimming)
        .image(picture(canvas, index, pop > 0 ? contents_[index] : merge_.before[index], place.width), place.center(),
               {.scale = 1 + 0.13F * engine::arch(pop) * ui_.motion()});
    draw_focus_ring(raised, place.inset(-6), 22, state);
}

void CardTable::add_deck_and_old_cards(Page& page, const Grid& places) const {
    const Seconds age = ui_.now() - dealt_at_;
    const float swept = progress(age, sweep_time);
    for (std::size_t index = 0; old_hand_ && swept < 1 && index < hand_.size(); ++index) {
        page.add([=, this, place = place_of(places, index)](const Canvas& canvas) {
            canvas.faded(0.4F * (1 - swept))
                .image(card_face(canvas, (*old_hand_)[index], deck_, place.width, tilts[index]),
                       place.center() + Point{0, 90 * swept * swept * ui_.motion()});
        });
    }
    const float withdrawn = engine::ease_in_out(progress(age - start_of(hand_.size()), 0.2));
    if (withdrawn < 1 && ui_.motion() > 0) {
        page.add([=, deck = deck_place(page, places), width = place_of(places, 0).width](const Canvas& canvas) {
            for (const float thickness : {8.F, 4.F, 0.F}) {
                canvas.image(card_back(canvas, width), deck + Point{0, thickness - width * 0.57F * withdrawn});
            }
        });
    }
}

void CardTable::add_merging_card(Page& page, const Grid& places) const {
    const float slide = progress(ui_.now() - merge_.at + 1.0 / 60, merge_slide_time);
    if (slide < 1) {
        page.add([=, this, from = place_of(places, merge_.from),
                  into = place_of(places, merge_.into)](const Canvas& canvas) {
            const float way = engine::ease_in_out(slide) * ui_.motion();
            canvas.faded(ui_.motion() > 0 ? 1 : 1 - slide)
                .image(picture(canvas, merge_.from, merge_.before[merge_.from], from.width),
                       engine::between(from.center() - Point{0, 17 * ui_.motion()}, into.center(), way));
        });
    }
}

float shake_offset(Seconds elapsed) {
    const float done = progress(elapsed, 0.36);
    return 13 * (1 - done) * std::sin(done * 19);
}

} // namespace twentyfour
