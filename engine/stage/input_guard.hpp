#pragma once

#include "stage/page.hpp"

#include <map>

namespace engine {

/// The stage's one rule about haste: input that was meant for what the screen showed before never acts on what has
/// just taken its place. That is a second click or a key pressed again, a key that is held, a press aimed at a control
/// that has just gone by itself, and the Enter that ends typing. Any other input passes, however quick it is.
class InputGuard {
public:
    /// For how long a control has "just appeared" to a click and to a key. The first is the usual double-click time.
    static constexpr Seconds click_time = 0.5;
    static constexpr Seconds key_time = 0.3;
    /// The longest that a slow typist takes to find the next key.
    static constexpr Seconds typing_gap = 1.5;

    enum class Cause { Input, Time, Resizing };

    /// All that was laid out before has now been drawn. A control's age counts from here, so a slow frame uses none up.
    void begin_frame(Seconds now);
    /// The top scene has changed, so no control is the same as before, whatever its id.
    void leave_scene();
    void follow(const Page& page, Cause cause);

    /// `target` is the control that `event` would work, if there is one.
    bool admits(const Event& event, const Control* target);
    /// Follows an event that was admitted, once the page shows what it did.
    void note_effect(const Event& event, bool was_used);

private:
    /// Pages are numbered as they are laid out, to order things that happen in one frame.
    using PageNumber = std::uint64_t;

    struct Sighting {
        Rect bounds;
        /// Where it lies on its page or in its list, which scrolling does not change.
        Rect home;
        std::vector<SDL_Keycode> shortcuts;
        PageNumber since = 0;
        std::optional<Seconds> shown_at;
        bool is_of_this_scene = true;
    };

    /// A key or the left button going down.
    struct Press {
        SDL_Keycode key = SDLK_UNKNOWN;
        std::optional<Point> place;
        Seconds at = long_ago;
        PageNumber page = 0;
        std::string target;
        bool was_command = false; ///< It did something other than type or edit.
        bool page_moved_on = false;
        bool scene_left = false;

        bool repeats(const Press& earlier) const;
        bool would_work(const Sighting& control) const;
        Seconds time_to_react() const { return place ? click_time : key_time; }
    };

    bool admits_held(const KeyPress& key, const Control* target) const;
    bool is_meant_for_the_past(const Press& press, const Control& target) const;
    bool is_doubled_command(const Press& press, const Control* target) const;

    Seconds now_ = 0;
    PageNumber page_ = 0;
    std::map<std::string, Sighting> controls_;
    /// The controls that last went without being asked to.
    std::map<std::string, Sighting> gone_;
    Seconds gone_at_ = long_ago;

    Press last_;
    Seconds typed_at_ = long_ago;
    /// The page that the player's latest effective input brought about. What came later, they may not have seen.
    PageNumber known_page_ = 1;
};

} // namespace engine
