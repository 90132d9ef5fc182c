#pragma once

#include "base/time.hpp"
#include "ui/theme.hpp"

namespace twentyfour {

void add_box(Page& page, const Rect& area, const BoxStyle& style = theme::panel);
void add_sprite(Page& page, std::string name, const Rect& area, Color tint = engine::white);

/// One line that shrinks to fit. Returns the part of `area` that it takes.
Rect add_label(Page& page, std::string_view text, const Rect& area, const TextStyle& style);
void add_paragraph(Page& page, std::string_view text, const Rect& area, const TextStyle& style = theme::body);

/// What `text` needs to be set at its full size in `width`.
float height_of(const Page& page, std::string_view text, float width, const TextStyle& style = theme::body);

/// A line on a rounded plate that is just wide enough, aligned in `area` as `style` says. Returns the plate.
Rect add_pill(Page& page, std::string_view text, const Rect& area, const TextStyle& style, Color fill);
/// Bad news. Vermilion is legible only on ivory, so it brings its own plate.
void add_warning(Page& page, std::string_view text, const Rect& area);

/// What an empty list shows instead: an icon, and what to do next.
void add_empty_state(Page& page, const Rect& area, const std::string& icon, std::string_view text);

/// "3:04", rounded up, as a countdown is.
std::string clock_text(Time time);
enum class Precision { Tenths, Hundredths };
/// "3:04.5" or "3:04.52", to the nearest.
std::string fine_clock_text(Time time, Precision precision = Precision::Tenths);
/// With a true minus sign.
std::string score_text(int score);
/// "+4", "0" or "−1".
std::string change_text(int change);

} // namespace twentyfour
