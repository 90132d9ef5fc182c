#pragma once

#include "stage/input_guard.hpp"
#include "stage/interaction.hpp"
#include "stage/loop.hpp"
#include "stage/scene.hpp"

#include <deque>

namespace engine {

struct StageOptions {
    /// Painted behind every scene. It may move gently without raising the frame rate.
    std::function<void(const Canvas&, const Page&)> paint_backdrop;
    /// Laid out over every scene.
    std::function<void(Page&)> lay_out_overlay;
};

/// The stack of scenes: it gives input to the top one, lays it out and paints it, with a fade between scenes.
class Stage {
public:
    /// No frame takes this long, unless the computer sleeps or the program is stopped.
    static constexpr Seconds longest_frame = 3;

    Stage(RenderResources& resources, StageOptions options) : resources_(resources), options_(std::move(options)) {}

    /// Changes to the stack are queued, so a scene outlives the action in which it leaves.
    void push(std::unique_ptr<Scene> scene);
    void pop();
    void replace(std::unique_ptr<Scene> scene);
    void pop_to_first();

    Seconds now() const { return now_; }
    Seconds last_input_at() const { return last_input_at_; }
    /// Whether the latest press was a finger's, and not the mouse's.
    bool is_worked_by_touch() const { return is_worked_by_touch_; }
    /// Hands the keyboard back to the scene's own handling.
    void drop_focus() { interaction_.drop_focus(); }

    /// Follows the window's size, and its pixels to the point.
    void fit(PixelSize size, float density = 1);
    /// Moves on to `now`. It must have been fitted. After a gap of over `longest_frame`, the scene first gets
    /// FocusLost.
    void update(Seconds now);
    /// Positions in `event` are pixels. It must have been updated once.
    void handle(Event event);
    Frame paint();

    /// Lively while anything but the backdrop moves, and still once nothing at all has for a while.
    Pace pace() const;
    const Scene& scene() const { return *scenes_.back(); }
    const Page& page() const { return *page_; }
    Rect to_pixels(const Rect& area) const;

private:
    struct Change {
        std::size_t leaving = 0;
        std::unique_ptr<Scene> arriving;
    };

    void deliver(Event event);
    void deliver_held_input();
    /// Carries out the queued changes and lays the top scene out afresh.
    void settle(InputGuard::Cause cause);

    RenderResources& resources_;
    StageOptions options_;
    std::vector<std::unique_ptr<Scene>> scenes_;
    std::vector<Change> changes_;
    std::optional<Page> page_;
    Interaction interaction_;
    InputGuard guard_;
    std::deque<Event> held_input_;

    Seconds now_ = 0;
    Screen screen_;
    PageFit fit_;
    Point origin_;
    bool was_touched_ = false;
    bool is_worked_by_touch_ = false;
    bool shows_keys_ = true;

    Frame backdrop_;
    Frame foreground_;
    Frame outgoing_;
    Seconds scene_changed_at_ = long_ago;
    Seconds changed_at_ = long_ago;
    bool is_moving_ = false;
    Seconds last_input_at_ = 0;
    bool key_was_used_ = false;
};

} // namespace engine
