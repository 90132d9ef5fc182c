#pragma once

#include "base/tween.hpp"
#include "graphics/canvas.hpp"
#include "layout/page_fit.hpp"
#include "layout/scroll_position.hpp"
#include "platform/event.hpp"

namespace engine {

struct ControlState {
    /// Eases from 0 to 1 while the pointer or the keyboard's focus is on it.
    float hover = 0;
    bool pressed = false;
    bool focused = false;
};

/// Whether a control is made to be worked many times in quick succession.
enum class Repeats {
    No,          ///< A double click works it once.
    WhenClicked, ///< Every click counts.
    WhileHeld    ///< So does every repeat of a key that is held.
};

/// A control that the mouse or a finger has pressed and is carrying off.
struct Drag {
    std::string control;
    Point start;
    Point position;
    /// Since the press.
    Seconds age = 0;
};

/// Something the user can act on.
struct Control {
    /// The same from frame to frame, and unique on its page.
    std::string id;
    /// Empty for a shortcut that has no button.
    Rect bounds;
    /// What it shows, where a picture says so instead of a caption.
    std::string description;
    /// A click, a shortcut, or Enter or Space while it has the focus.
    std::function<void()> activate;
    std::vector<SDL_Keycode> shortcuts;
    bool enabled = true;
    /// Acts when the button goes down, not up: for things clicked in haste, while the pointer is already leaving.
    bool acts_on_press = false;
    bool takes_focus = true;
    Repeats repeats = Repeats::No;
    /// Its key may be pressed blind, right after the same key has brought it up: a known way through two screens.
    bool takes_doubled_key = false;
    /// The pointer is down at this position; the flag is set while it is dragged on from there.
    std::function<void(Point, bool)> point;
    /// Left (-1) or Right (+1) while it has the focus.
    std::function<void(int)> adjust;
    /// For one that acts on a press and can also be dragged: the press has turned into a drag, and that has ended.
    /// In between, the page says where it is. If the control goes meanwhile, nothing is dropped.
    std::function<void()> lift;
    std::function<void(const Drag&)> drop;

    /// Set by the page: where it can be seen if something may hide it, and how far it has been scrolled.
    std::optional<Rect> clip;
    float scrolled = 0;

    Rect visible_bounds() const { return clip ? bounds.intersection(*clip) : bounds; }
};

/// One scene laid out for one moment: what can be acted on, what is written, and how to paint it all.
/// Nothing is drawn in making it, so tests can find a control or check that no two things overlap.
class Page {
public:
    using Painter = std::function<void(const Canvas&)>;
    using ControlPainter = std::function<void(const Canvas&, const ControlState&)>;

    Page(Fonts& fonts, const PageFit& fit, Size screen, Seconds now, bool shows_keys, std::optional<Drag> drag = {});

    /// Scenes lay themselves out in `area`. The `screen` is that or larger, depending on the window's shape.
    const Rect& area() const { return area_; }
    const Rect& screen() const { return screen_; }
    const Typesetter& typesetter() const { return typesetter_; }

    bool is_wide() const { return fit_.shape == Shape::Wide; }
    bool is_low() const { return fit_.shape == Shape::Low; }
    bool is_upright() const { return fit_.shape == Shape::Upright; }
    /// The least width and height of a control.
    float target() const { return fit_.smallest_target; }
    /// False from a touch until the next key.
    bool shows_keys() const { return shows_keys_; }

    const std::optional<Drag>& drag() const { return drag_; }

    /// Later things are painted over earlier ones.
    void add(Painter paint);
    void add(Control control, ControlPainter paint);
    /// Keys that work as `control` would, on a page that has no room to show it.
    void add_shortcut(Control control);
    /// Has `lay_out` fill a rectangle of `height`, which is seen through `viewport` and starts at `first_offset`.
    /// If the viewport is high enough it gets that instead, and nothing scrolls.
    std::optional<ScrollArea> scroll(ScrollPosition& position, const Rect& viewport, float height,
                                     const std::function<void(const Rect&)>& lay_out, float first_offset = 0);
    /// Everything that `lay_out` adds is painted with this opacity and offset. For entrances: controls stay put.
    void group(float opacity, Point offset, const std::function<void()>& lay_out);

    /// Lay out text for a painter to draw.
    Caption line(std::string_view text, const Rect& box, const TextStyle& style);
    Caption paragraph(std::string_view text, const Rect& box, const TextStyle& style);

    /// What has been added so far stays in the picture, but is behind a dialog and takes no more input.
    void cover();
    /// The same for what lies above `edge`, except that its keys still work.
    void cover_above(float edge);
    /// For a press that finds no control, such as one that is to close a pop-up.
    void set_background_action(std::function<void()> action) { background_action_ = std::move(action); }
    /// Says which control the user is being shown, where only a picture does.
    void set_pointed_at(std::string_view control) { pointed_at_ = control; }
    /// Lets an input method compose into the text field at `bounds`.
    void set_text_field(const Rect& bounds) { text_field_ = bounds; }

    const std::vector<Control>& controls() const { return controls_; }
    const Control* find(std::string_view id) const;
    const std::vector<Caption>& captions() const { return captions_; }
    const std::vector<ScrollArea>& scroll_areas() const { return scroll_areas_; }
    const std::function<void()>& background_action() const { return background_action_; }
    const std::string& pointed_at() const { return pointed_at_; }
    const std::optional<Rect>& text_field() const { return text_field_; }

    void paint(const Canvas& canvas, const std::function<ControlState(const std::string&)>& state_of) const;

private:
    struct Layer {
        std::string control_id;
        ControlPainter paint;
        float opacity = 1;
        Point offset;
        std::optional<Rect> clip;
    };

    PageFit fit_;
    Seconds now_;
    bool shows_keys_;
    std::optional<Drag> drag_;
    Typesetter typesetter_;
    Rect area_;
    Rect screen_;
    std::vector<Layer> layers_;
    std::vector<Control> controls_;
    std::vector<Caption> captions_;
    std::vector<ScrollArea> scroll_areas_;
    std::optional<Rect> text_field_;
    std::function<void()> background_action_;
    std::string pointed_at_;
};

} // namespace engine
