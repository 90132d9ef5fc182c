#include "stage/interaction.hpp"

#include <limits>
#include <utility>

namespace engine {
namespace {

constexpr Seconds hover_time = 0.14;
constexpr Seconds press_flash_time = 0.09;

bool can_focus(const Control& control) {
    return control.enabled && control.takes_focus;
}

bool works_the_focus(const KeyPress& key) {
    return key.code == SDLK_RETURN || key.code == SDLK_SPACE;
}

const Control* first_enabled(const Page& page, const auto& is_wanted) {
    const auto found = std::ranges::find_if(
        page.controls(), [&](const Control& control) { return control.enabled && is_wanted(control); });
    return found != page.controls().end() ? &*found : nullptr;
}

const Control* control_at(const Page& page, Point place) {
    return first_enabled(page, [&](const Control& control) { return control.bounds.contains(place); });
}

const Control* control_with_shortcut(const Page& page, const KeyPress& key) {
    return first_enabled(page, [&](const Control& control) {
        return !key.control && !key.alt && std::ranges::count(control.shortcuts, key.code) > 0;
    });
}

std::optional<Point> direction_of(SDL_Keycode code) {
    switch (code) {
    case SDLK_LEFT:
        return Point{-1, 0};
    case SDLK_RIGHT:
        return Point{1, 0};
    case SDLK_UP:
        return Point{0, -1};
    case SDLK_DOWN:
        return Point{0, 1};
    default:
        return std::nullopt;
    }
}

/// How far `to` is from `from` for someone heading in `direction`, with straying to the side counted heavily.
std::optional<float> distance_towards(const Rect& from, const Rect& to, Point direction) {
    const float gap_across = std::max(to.x - from.right(), from.x - to.right());
    const float gap_down = std::max(to.y - from.bottom(), from.y - to.bottom());
    const Point offset = to.center() - from.center();
    const float ahead = direction.x != 0 ? gap_across : gap_down;
    const float aside = direction.x != 0 ? gap_down : gap_across;
    if (ahead < -1 || offset.x * direction.x + offset.y * direction.y <= 0) {
        return std::nullopt;
    }
    return ahead + 4 * std::max(aside, 0.F) + 0.01F * (std::abs(offset.x) + std::abs(offset.y));
}

} // namespace

bool Interaction::handle_focused(const Event& event, const Page& page, Seconds now) {
    const auto* key = std::get_if<KeyPress>(&event);
    const Control* control = page.find(focused_);
    if (key == nullptr || control == nullptr || !control->enabled) {
        return false;
    }
    if (works_the_focus(*key) && control->activate) {
        activate(*control, now);
        return true;
    }
    if ((key->code == SDLK_LEFT || key->code == SDLK_RIGHT) && control->adjust) {
        control->adjust(key->code == SDLK_LEFT ? -1 : +1);
        return true;
    }
    // Arrows go on moving a focus that has left the text field, rather than its caret.
    const std::optional<Point> direction = direction_of(key->code);
    if (direction && control->activate) {
        focus_towards(page, *direction);
        return true;
    }
    return false;
}

bool Interaction::handle(const Event& event, const Page& page, Seconds now) {
    if (const auto* move = std::get_if<PointerMove>(&event)) {
        pointer_ = move->position;
        if (const Control* dragged = page.find(pressed_); dragged != nullptr && dragged->point) {
            dragged->point(move->position, true);
        }
    } else if (const auto* down = std::get_if<PointerDown>(&event); down && down->button == MouseButton::Left) {
        pointer_ = down->position;
        press(page, now);
    } else if (const auto* up = std::get_if<PointerUp>(&event)) {
        pointer_ = up->position;
        release(page, now);
    } else if (const auto* key = std::get_if<KeyPress>(&event)) {
        return handle_key(*key, page, now);
    }
    return false;
}

const Control* Interaction::target_of(const Event& event, const Page& page) const {
    if (const auto* down = std::get_if<PointerDown>(&event)) {
        return control_at(page, down->position);
    }
    const auto* key = std::get_if<KeyPress>(&event);
    if (key == nullptr) {
        return nullptr;
    }
    const Control* focused = page.find(focused_);
    const bool takes_key = focused != nullptr && focused->enabled && focused->activate && works_the_focus(*key);
    return takes_key ? focused : control_with_shortcut(page, *key);
}

void Interaction::update(const Page& page, Seconds now) {
    if (const Control* focused = page.find(focused_); focused == nullptr) {
        focused_.clear();
    }
    std::erase_if(hover_, [&](const auto& entry) { return page.find(entry.first) == nullptr; });
    const Control* hovered = under_pointer(page);
    for (const Control& control : page.controls()) {
        hover_[control.id].aim(&control == hovered || control.id == focused_ ? 1 : 0, now, hover_time);
    }
}

void Interaction::forget_controls() {
    const std::optional<Point> pointer = pointer_;
    *this = {};
    pointer_ = pointer;
}

ControlState Interaction::state_of(const std::string& id, Seconds now) const {
    const auto hover = hover_.find(id);
    return {.hover = hover != hover_.end() ? hover->second.at(now) : 0,
            .pressed = id == pressed_ || (id == activated_ && now - activated_at_ < press_flash_time),
            .focused = id == focused_};
}

bool Interaction::handle_key(const KeyPress& key, const Page& page, Seconds now) {
    if (key.control || key.alt) {
        return false;
    }
    if (const Control* control = control_with_shortcut(page, key)) {
        activate(*control, now);
        return true;
    }
    if (key.code == SDLK_TAB) {
        focus_next(page, key.shift ? -1 : +1);
        return true;
    }
    if (const std::optional<Point> direction = direction_of(key.code)) {
        focus_towards(page, *direction);
        return true;
    }
    return false;
}

void Interaction::press(const Page& page, Seconds now) {
    focused_.clear();
    const Control* control = under_pointer(page);
    pressed_ = control != nullptr ? control->id : "";
    if (control != nullptr && control->point) {
        control->point(*pointer_, false);
    } else if (control != nullptr && control->acts_on_press) {
        activate(*control, now);
    }
}

void Interaction::release(const Page& page, Seconds now) {
    const std::string pressed = std::exchange(pressed_, {});
    const Control* control = under_pointer(page);
    if (control != nullptr && control->id == pressed && !control->acts_on_press && !control->point) {
        activate(*control, now);
    }
}

void Interaction::activate(const Control& control, Seconds now) {
    activated_ = control.id;
    activated_at_ = now;
    control.activate();
}

void Interaction::focus_next(const Page& page, int step) {
    const std::vector<Control>& controls = page.controls();
    const std::ptrdiff_t count = std::ssize(controls);
    const Control* current = page.find(focused_);
    std::ptrdiff_t index = current != nullptr ? current - controls.data() : step > 0 ? -1 : 0;
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
        index = (index + step + count) % count;
        if (can_focus(controls[index])) {
            focused_ = controls[index].id;
            return;
        }
    }
}

void Interaction::focus_towards(const Page& page, Point direction) {
    const Control* current = page.find(focused_);
    if (current == nullptr) {
        focus_next(page, +1);
        return;
    }
    float nearest_distance = std::numeric_limits<float>::max();
    for (const Control& control : page.controls()) {
        const std::optional<float> distance = distance_towards(current->bounds, control.bounds, direction);
        if (can_focus(control) && distance && *distance < nearest_distance) {
            nearest_distance = *distance;
            focused_ = control.id;
        }
    }
}

const Control* Interaction::under_pointer(const Page& page) const {
    return pointer_ ? control_at(page, *pointer_) : nullptr;
}

} // namespace engine
