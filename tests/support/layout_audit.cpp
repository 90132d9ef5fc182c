#include "support/layout_audit.hpp"

#include <fmt/format.h>

namespace twentyfour::testing {
namespace {

using engine::Rect;

/// Neighbours may touch, give or take rounding.
Rect core_of(const Rect& area) {
    return area.inset(0.6F);
}

using Report = std::function<void(const std::string&)>;
using Lines = std::vector<engine::Caption::Line>;

Lines audit_captions(const engine::Page& page, engine::Fonts& fonts, const Report& report) {
    Lines lines;
    for (const engine::Caption& caption : page.captions()) {
        if (!caption.fits) {
            report("does not fit: " + caption.lines.front().text);
        }
        for (const engine::Caption::Line& line : caption.lines) {
            if (!fonts.covers(line.text, caption.style.typeface)) {
                report("lacks a glyph: " + line.text);
            }
            if (!page.area().contains(line.bounds)) {
                report("runs off the page: " + line.text);
            }
            for (const engine::Caption::Line& other : lines) {
                if (core_of(line.bounds).overlaps(core_of(other.bounds))) {
                    report(fmt::format("{} overlaps {}", line.text, other.text));
                }
            }
            lines.push_back(line);
        }
    }
    return lines;
}

void audit_controls(const engine::Page& page, const Lines& lines, const Report& report) {
    for (const engine::Control& control : page.controls()) {
        if (!page.area().contains(control.bounds) || control.bounds.width < 24 || control.bounds.height < 24) {
            report("is off the page or too small: " + control.id);
        }
        for (const engine::Control& other : std::span(page.controls().data(), &control)) {
            if (other.id == control.id || core_of(control.bounds).overlaps(core_of(other.bounds))) {
                report(fmt::format("{} collides with {}", control.id, other.id));
            }
        }
        for (const engine::Caption::Line& line : lines) {
            if (control.bounds.overlaps(core_of(line.bounds)) && !control.bounds.contains(core_of(line.bounds))) {
                report(fmt::format("{} crosses the edge of {}", line.text, control.id));
            }
        }
    }
}

} // namespace

std::string layout_faults(Driver& driver) {
    std::string faults;
    // The last is the driver's own, which the stage is left at.
    for (const engine::PixelSize size :
         {engine::PixelSize{3840, 2160}, {3440, 1440}, {1920, 1080}, {1366, 768}, {800, 600}}) {
        driver.context().stage().fit(size);
        const Report report = [&](const std::string& fault) {
            faults += fmt::format("{}×{}: {}\n", size.width, size.height, fault);
        };
        audit_controls(driver.page(), audit_captions(driver.page(), driver.application().fonts(), report), report);
    }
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
