#include "support/layout_audit.hpp"

#include <fmt/format.h>

namespace twentyfour::testing {
namespace {

using engine::Rect;

/// In points, and so in pixels here.
constexpr float smallest_target = 44;
constexpr float smallest_text = 13;

/// A line of text or a control.
struct Thing {
    std::string name;
    Rect bounds;
    std::optional<Rect> clip;

    /// As `other` can meet it: whole within one list, and else only what shows. Neighbours may touch, give or take
    /// rounding.
    Rect core_for(const Thing& other) const {
        return (clip && clip != other.clip ? bounds.intersection(*clip) : bounds).inset(0.6F);
    }
    bool overlaps(const Thing& other) const {
        return !core_for(other).empty() && !other.core_for(*this).empty() &&
               core_for(other).overlaps(other.core_for(*this));
    }
    /// What scrolls need only be within its sides.
    bool is_on(const Rect& page) const {
        return page.inset(-0.1F).contains(clip ? Rect{bounds.x, 0, bounds.width, 0} : bounds);
    }
};

struct Audit {
    const engine::Page& page;
    float scale;
    bool is_for_touch;
    std::function<void(const std::string&)> report;
    std::vector<Thing> lines;

    void check_caption(const engine::Caption& caption, engine::Fonts& fonts) {
        if (!caption.fits) {
            report("does not fit: " + caption.lines.front().text);
        }
        if (is_for_touch && caption.style.size * scale < smallest_text) {
            report("is too small to read: " + caption.lines.front().text);
        }
        for (const engine::Caption::Line& line : caption.lines) {
            const Thing thing{line.text, line.bounds, caption.clip};
            if (!fonts.covers(line.text, caption.style.typeface)) {
                report("lacks a glyph: " + line.text);
            }
            if (!thing.is_on(page.area())) {
                report("runs off the page: " + line.text);
            }
            for (const Thing& other : lines) {
                if (thing.overlaps(other)) {
                    report(fmt::format("{} overlaps {}", line.text, other.name));
                }
            }
            lines.push_back(thing);
        }
    }

    void check_control(const engine::Control& control) const {
        const Thing thing{control.id, control.bounds, control.clip};
        const float least = is_for_touch ? smallest_target / scale : 24;
        if (!thing.is_on(page.area())) {
            report("is off the page: " + control.id);
        }
        if (control.bounds == Rect{} ? control.shortcuts.empty()
                                     : std::min(control.bounds.width, control.bounds.height) < least) {
            report("is too small: " + control.id);
        }
        for (const engine::Control& other : std::span(page.controls().data(), &control)) {
            if (other.id == control.id || thing.overlaps({other.id, other.bounds, other.clip})) {
                report(fmt::format("{} collides with {}", control.id, other.id));
            }
        }
        for (const Thing& line : lines) {
            if (thing.overlaps(line) && !control.bounds.contains(line.core_for(thing))) {
                report(fmt::format("{} crosses the edge of {}", line.name, control.id));
            }
        }
    }
};

} // namespace

std::string layout_faults(Driver& driver) {
    constexpr std::array<engine::PixelSize, 12> sizes{{{3840, 2160},
                                                       {3440, 1440},
                                                       {1920, 1080},
                                                       {1280, 720},
                                                       {1024, 768},
                                                       {800, 600},
                                                       {640, 480},
                                                       {640, 360},
                                                       {844, 390},
                                                       {360, 640},
                                                       {390, 844},
                                                       {768, 1024}}};
    std::string faults;
    for (const engine::PixelSize size : sizes) {
        engine::Stage& stage = driver.context().stage();
        stage.fit(size);
        // A touch gives 800×600 a low page instead of its wide one.
        Audit audit{
            driver.page(), stage.to_pixels({0, 0, 1, 1}).width, size.width != 800 || !driver.page().is_wide(),
            [&](const std::string& fault) { faults += fmt::format("{}×{}: {}\n", size.width, size.height, fault); }};
        for (const engine::Caption& caption : driver.page().captions()) {
            audit.check_caption(caption, driver.application().fonts());
        }
        for (const engine::Control& control : driver.page().controls()) {
            audit.check_control(control);
        }
    }
    driver.context().stage().fit(driver.size());
    return faults;
}

std::string longest_nickname(int number) {
    std::string name;
    for (std::size_t length = 1; length < Nickname::max_length; ++length) {
        name += number % 2 == 0 ? "喆" : "W";
    }
    return name + static_cast<char>('A' + number);
}

} // namespace twentyfour::testing
