#include "stage/scrolling.hpp"

namespace engine {
namespace {

constexpr float line_step = 72;
/// What a page of scrolling keeps in view, so that the eye finds its place.
constexpr float page_overlap = 48;
/// A finger that has rested for this long before lifting has put the list down.
constexpr Seconds resting_time = 0.1;
constexpr Seconds fling_time = 0.7;

const ScrollArea* scroll_area_at(const Page& page, Point place) {
    const auto found = std::ranges::find_if(
        page.scroll_areas(), [&](const ScrollArea& area) { return area.viewport.joined(area.bar()).contains(place); });
    return found != page.scroll_areas().end() ? &*found : nullptr;
}

bool holds(const ScrollArea& area, const Control& control) {
    return control.clip && control.clip->contains(area.viewport.center());
}

std::optional<float> distance_for(SDL_Keycode key, const ScrollArea& area, const Page& page) {
    const float way = key == SDLK_PAGEUP || key == SDLK_HOME || key == SDLK_UP ? -1 : 1;
    if (key == SDLK_PAGEUP || key == SDLK_PAGEDOWN) {
        return way * (area.viewport.height - page_overlap);
    }
    if (key == SDLK_HOME || key == SDLK_END) {
        return way * area.reach;
    }
    // Among controls, the arrows move the focus, and the list follows that.
    const bool has_controls =
        std::ranges::any_of(page.controls(), [&](const Control& control) { return holds(area, control); });
    return (key == SDLK_UP || key == SDLK_DOWN) && !has_controls ? std::optional(way * line_step) : std::nullopt;
}

} // namespace

bool scroll_by_wheel_or_key(const Event& event, const Page& page, std::optional<Point> pointer, Seconds now) {
    if (page.scroll_areas().empty()) {
        return false;
    }
    const ScrollArea* pointed_at = pointer ? scroll_area_at(page, *pointer) : nullptr;
    const ScrollArea& area = pointed_at != nullptr ? *pointed_at : page.scroll_areas().front();
    const auto* wheel = std::get_if<Scroll>(&event);
    const std::optional<float> distance =
        wheel != nullptr ? static_cast<float>(wheel->steps) * line_step : distance_for(key_of(event), area, page);
    if (distance) {
        area.glide_to(area.goal + *distance, now);
    }
    return distance.has_value();
}

void scroll_to_show(const Control& control, const Page& page, Seconds now) {
    for (const ScrollArea& area : page.scroll_areas()) {
        if (holds(area, control)) {
            // With some of what lies beyond it, such as its label.
            const Rect wanted = control.bounds.inset(0, -page_overlap).moved({0, area.offset - area.viewport.y});
            area.glide_to(std::min(std::max(area.goal, wanted.bottom() - area.viewport.height), wanted.y), now);
        }
    }
}

ListDrag::ListDrag(const ScrollArea& area, Point place, Seconds now)
    : list_(area.position), start_(place), start_offset_(area.offset), sampled_y_(place.y), sampled_at_(now) {
    if (area.bar().contains(place)) {
        gearing_ = area.reach / (area.viewport.height - area.thumb().height);
        has_begun_ = true;
        if (!area.thumb().contains(place)) {
            start_offset_ += (place.y - area.thumb().center().y) * gearing_;
        }
    }
    area.jump_to(start_offset_);
}

std::optional<ListDrag> ListDrag::begin(const Page& page, Point place, Seconds now) {
    const ScrollArea* area = scroll_area_at(page, place);
    return area != nullptr ? std::optional(ListDrag(*area, place, now)) : std::nullopt;
}

void ListDrag::move(const Page& page, Point place, Seconds now) {
    const Point way = place - start_;
    has_begun_ = has_begun_ || std::abs(way.y) > std::max(finger_slack, std::abs(way.x));
    if (const ScrollArea* area = area_on(page); area != nullptr && has_begun_) {
        area->jump_to(start_offset_ + way.y * gearing_);
    }
    if (now > sampled_at_) {
        speed_ = (place.y - sampled_y_) / static_cast<float>(now - sampled_at_);
        sampled_y_ = place.y;
        sampled_at_ = now;
    }
}

void ListDrag::end(const Page& page, Seconds now) const {
    if (const ScrollArea* area = area_on(page);
        area && has_begun_ && gearing_ < 0 && now - sampled_at_ < resting_time) {
        // The easing starts at three times its mean speed, so this leaves at the finger's own.
        area->glide_to(area->offset - speed_ * static_cast<float>(fling_time) / 3, now, fling_time);
    }
}

const ScrollArea* ListDrag::area_on(const Page& page) const {
    const auto found = std::ranges::find(page.scroll_areas(), list_, &ScrollArea::position);
    return found != page.scroll_areas().end() ? &*found : nullptr;
}

} // namespace engine
