#pragma once

#include "stage/scrolling.hpp"

#include <map>

namespace engine {

/// Hover, keyboard focus, and the presses of the mouse and of each finger, over the controls of a page, which it knows
/// by their ids.
class Interaction {
public:
    /// Keys for the focused control, which come before the scene's own handling. True if the event was used.
    bool handle_focused(const Event& event, const Page& page, Seconds now);
    /// The pointer, shortcuts and moving the focus, which come after it.
    bool handle(const Event& event, const Page& page, Seconds now);

    /// The control that `event` would work, if the scene left it alone.
    const Control* target_of(const Event& event, const Page& page) const;
    /// Follows a page that may have changed under a resting pointer.
    void update(const Page& page, Seconds now);
    void drop_focus() { focused_.clear(); }
    /// For a new scene: only the pointer's place carries over.
    void forget_controls();

    /// One thing is dragged at a time.
    std::optional<Drag> drag(Seconds now) const;
    ControlState state_of(const std::string& id, Seconds now) const;

private:
    struct Press {
        std::string control;
        Point start;
        bool has_acted = false;
        std::optional<ListDrag> drag;
        Seconds at = 0;
        /// Where its control has been dragged to, once it is lifted.
        std::optional<Point> carried_to;
    };

    bool handle_key(const KeyPress& key, const Page& page, Seconds now);
    void press(const PointerDown& down, const Page& page, Seconds now);
    void move(const PointerMove& motion, const Page& page, Seconds now);
    void release(const PointerUp& up, const Page& page, Seconds now);
    void act(const Control& control, Point place, Seconds now);
    void activate(const Control& control, Seconds now);
    void focus_next(const Page& page, int step);
    void focus_towards(const Page& page, Point direction);

    /// The mouse's. Fingers do not hover.
    std::optional<Point> pointer_;
    std::map<Finger, Press> presses_;
    std::string focused_;
    /// The control that lists last scrolled to show.
    std::string followed_;
    /// A control worked from the keyboard looks pressed for a moment too.
    std::string activated_;
    Seconds activated_at_ = long_ago;
    std::map<std::string, Tween> hover_;
};

} // namespace engine
