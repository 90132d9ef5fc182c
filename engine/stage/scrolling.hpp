#pragma once

#include "stage/page.hpp"

// The ways in which a page's lists are scrolled.

namespace engine {

/// The wheel turns the list under `pointer`, or else the first. True if the event was used.
bool scroll_by_wheel_or_key(const Event& event, const Page& page, std::optional<Point> pointer, Seconds now);

/// Scrolls just far enough for all of `control` to be seen.
void scroll_to_show(const Control& control, const Page& page, Seconds now);

/// A finger or the mouse that went down on a list, and may go on to drag it, or its thumb.
class ListDrag {
public:
    /// Empty if there is no list at `place`. A list that is gliding stops.
    static std::optional<ListDrag> begin(const Page& page, Point place, Seconds now);

    /// Follows the pointer, once it has gone far enough up or down to be no mere press.
    void move(const Page& page, Point place, Seconds now);
    /// A list that was let go in motion glides on.
    void end(const Page& page, Seconds now) const;
    bool has_begun() const { return has_begun_; }

private:
    ListDrag(const ScrollArea& area, Point place, Seconds now);
    const ScrollArea* area_on(const Page& page) const;

    const ScrollPosition* list_;
    Point start_;
    float start_offset_;
    /// How far the offset moves for each unit that the pointer does.
    float gearing_ = -1;
    bool has_begun_ = false;
    float sampled_y_;
    Seconds sampled_at_;
    float speed_ = 0;
};

/// How far a finger strays while it means to stay still, in layout units.
inline constexpr float finger_slack = 12;

} // namespace engine
