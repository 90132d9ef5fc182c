#include "stage/input_guard.hpp"

#include <utility>

namespace engine {
namespace {

/// How far a child's hand strays between the halves of a double click, in layout units.
constexpr float stray_distance = 40;

bool is_near(const Rect& one, const Rect& other) {
    return one.inset(-1).contains(other) && other.inset(-1).contains(one);
}

} // namespace

bool InputGuard::Press::repeats(const Press& earlier) const {
    if (place && earlier.place) {
        return std::hypot(place->x - earlier.place->x, place->y - earlier.place->y) < stray_distance;
    }
    return !place && key == earlier.key;
}

bool InputGuard::Press::would_work(const Sighting& control) const {
    return place ? control.bounds.contains(*place) : std::ranges::count(control.shortcuts, key) > 0;
}

void InputGuard::begin_frame(Seconds now) {
    now_ = now;
    for (auto& [id, control] : controls_) {
        control.shown_at = control.shown_at.value_or(now);
    }
}

void InputGuard::leave_scene() {
    for (auto* sightings : {&controls_, &gone_}) {
        for (auto& [id, control] : *sightings) {
            control.is_of_this_scene = false;
        }
    }
    last_.scene_left = last_.page_moved_on = true;
}

void InputGuard::follow(const Page& page, Cause cause) {
    ++page_;
    std::map<std::string, Sighting> before = std::exchange(controls_, {});
    for (const Control& control : page.controls()) {
        const auto old = before.find(control.id);
        // One that has moved is as good as new, unless all have, or the player is in the midst of working it.
        const bool may_move =
            cause == Cause::Resizing || (control.id == last_.target && control.repeats != Repeats::No);
        const Rect home = control.bounds.moved({0, control.scrolled});
        if (old != before.end() && old->second.is_of_this_scene && (may_move || is_near(old->second.home, home))) {
            Sighting& kept = controls_.insert(before.extract(old)).position->second;
            kept.bounds = control.visible_bounds();
            kept.home = home;
        } else {
            controls_[control.id] = {control.visible_bounds(), home, control.shortcuts, page_};
        }
    }
    // Rows that have scrolled away are no loss: the player sent them.
    if (std::ranges::any_of(page.scroll_areas(), [](const ScrollArea& area) { return area.offset != area.goal; })) {
        std::erase_if(before, [](const auto& entry) { return entry.second.is_of_this_scene; });
    }
    last_.page_moved_on = last_.page_moved_on || !before.empty();
    if (!before.empty() && cause == Cause::Time) {
        gone_ = std::move(before);
        gone_at_ = now_;
    }
}

bool InputGuard::admits(const Event& event, const Control* target) {
    Press press{.at = now_, .page = page_, .target = target != nullptr ? target->id : ""};
    if (const auto* key = std::get_if<KeyPress>(&event)) {
        if (key->repeat) {
            return admits_held(*key, target);
        }
        press.key = key->code;
    } else if (const auto* down = std::get_if<PointerDown>(&event); down && down->button == MouseButton::Left) {
        press.place = down->position;
    } else {
        return true;
    }

    const bool is_stray =
        (target != nullptr && is_meant_for_the_past(press, *target)) || is_doubled_command(press, target);
    if (press.key == SDLK_RETURN || press.place) {
        typed_at_ = long_ago;
    }
    if (!is_stray) {
        last_ = std::move(press);
    }
    return !is_stray;
}

void InputGuard::note_effect(const Event& event, bool was_used) {
    const auto* key = std::get_if<KeyPress>(&event);
    if (std::holds_alternative<TextInput>(event)) {
        typed_at_ = now_;
    } else if (key != nullptr && was_used && (types_a_character(*key) || !last_.target.empty())) {
        last_.was_command = true;
        typed_at_ = long_ago;
    }
    // After a drag, a second press would come where that ended.
    if (const auto* up = std::get_if<PointerUp>(&event); up != nullptr && last_.place) {
        last_.place = up->position;
    }
    if (was_used || std::holds_alternative<PointerUp>(event)) {
        known_page_ = page_;
    }
}

/// A held key goes on with what it began, and only if that is typing, editing or a control that is made for it.
bool InputGuard::admits_held(const KeyPress& key, const Control* target) const {
    if (key.code != last_.key || last_.scene_left) {
        return false;
    }
    if (target != nullptr) {
        return target->id == last_.target && target->repeats == Repeats::WhileHeld &&
               controls_.at(target->id).since <= last_.page;
    }
    return !last_.was_command && !(types_a_character(key) && last_.page_moved_on);
}

bool InputGuard::is_meant_for_the_past(const Press& press, const Control& target) const {
    const Sighting& sighting = controls_.at(target.id);
    if (press.key == SDLK_RETURN && now_ - typed_at_ < typing_gap && sighting.since > known_page_) {
        return true;
    }
    if (now_ - sighting.shown_at.value_or(now_) >= press.time_to_react()) {
        return false;
    }
    if (press.repeats(last_) && sighting.since > last_.page) {
        return press.place || !target.takes_doubled_key;
    }
    return now_ - gone_at_ < press.time_to_react() && std::ranges::any_of(gone_, [&](const auto& entry) {
               const auto& [id, control] = entry;
               return press.would_work(control) && !(id == target.id && control.is_of_this_scene);
           });
}

/// A double click works a button once, and a doubled shortcut does not type its letter into the page that it opened.
bool InputGuard::is_doubled_command(const Press& press, const Control* target) const {
    if (!press.repeats(last_) || now_ - last_.at >= press.time_to_react()) {
        return false;
    }
    if (press.place) {
        return target != nullptr && target->id == last_.target && target->repeats == Repeats::No && !target->point;
    }
    return target == nullptr && last_.was_command && last_.page_moved_on;
}

} // namespace engine
