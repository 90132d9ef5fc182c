#pragma once

#include "stage/page.hpp"

#include <map>

namespace engine {

/// Hover, press and keyboard focus over the controls of a page, which it knows by their ids.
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

    ControlState state_of(const std::string& id, Seconds now) const;

private:
    bool handle_key(const KeyPress& key, const Page& page, Seconds now);
    void press(const Page& page, Seconds now);
    void release(const Page& page, Seconds now);
    void activate(const Control& control, Seconds now);
    void focus_next(const Page& page, int step);
    void focus_towards(const Page& page, Point direction);
    const Control* under_pointer(const Page& page) const;

    std::optional<Point> pointer_;
    std::string pressed_;
    std::string focused_;
    /// A control worked from the keyboard looks pressed for a moment too.
    std::string activated_;
    Seconds activated_at_ = long_ago;
    std::map<std::string, Tween> hover_;
};

} // namespace engine
