#pragma once

#include "scenes/context.hpp"
#include "table/avatars.hpp"

namespace twentyfour {

/// A chapter's painting in one of its two shapes, as large as fits some room.
class Scenery {
public:
    Scenery(const Chapter& chapter, const Rect& room, bool is_tall);

    const Rect& area() const { return area_; }
    /// Layout units to the painting's own.
    float scale() const;
    /// Where its road passes a stop, counted from 1.
    Point place_of(int stop) const;
    /// Of the building at the last stop, which is drawn empty for the rival to stand in.
    Rect doorway() const { return Rect::around(place_of(stops_in_chapter), Size{100, 100} * scale()); }

    /// Bare silk, until it has been rasterised in the background.
    void draw(const Canvas& canvas) const;
    /// The same, between the rollers of a scroll.
    void draw_mounted(const Canvas& canvas) const;

private:
    std::string sprite_;
    bool is_tall_;
    Rect area_;
};

/// `earned` of a stop's three, filling `area`.
void draw_stop_stars(const Canvas& canvas, const Rect& area, int earned);

/// The player and a chapter's rival face to face, with the points that it takes to win.
void add_face_off(Page& page, const Context& context, const Rect& area, int chapter, Mood mood, std::string_view words);

/// A face, a card or a piece of cloth, as large as fits `area`.
void draw_treasure(const Canvas& canvas, const Rect& area, const Treasure& treasure);
std::string display_name(const Treasure& treasure, const Context& context);

} // namespace twentyfour
