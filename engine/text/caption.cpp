#include "text/caption.hpp"

#include "text/unicode.hpp"

namespace engine {
namespace {

constexpr float shrink_step = 0.94F;
/// Sizes are rounded to pixels, so widths are not quite in proportion to them.
constexpr float estimate_slack = 1.05F;
constexpr float line_pitch = 1.4F;

std::string_view without_trailing_space(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \n") + 1);
}

/// Neighbouring pieces of one text, joined up to each comma or stop.
std::vector<std::string_view> clauses_of(std::span<const std::string_view> pieces) {
    constexpr std::array stops{"，", "。", "；", "：", "！", "？", ", ", ". ", ": ", "? ", "\n"};
    std::vector<std::string_view> clauses;
    for (const std::string_view piece : pieces) {
        if (clauses.empty() || std::ranges::any_of(stops, [&](auto stop) { return clauses.back().ends_with(stop); })) {
            clauses.push_back(piece);
        } else {
            clauses.back() = {clauses.back().data(), clauses.back().size() + piece.size()};
        }
    }
    return clauses;
}

float height_of(std::size_t lines, const TextStyle& style) {
    return style.size * (1 + line_pitch * (static_cast<float>(lines) - 1));
}

} // namespace

Rect Caption::bounds() const {
    Rect all = lines.front().bounds;
    for (const Line& line : lines) {
        all = all.joined(line.bounds);
    }
    return all;
}

bool Typesetter::shrink(TextStyle& style) const {
    if (style.size <= smallest_) {
        return false;
    }
    style.size = std::max(style.size * shrink_step, smallest_);
    return true;
}

float Typesetter::height(std::string_view text, float most_width, const TextStyle& style) const {
    return text.empty() ? 0 : std::ceil(height_of(wrap(unbreakable_pieces(text), most_width, style).size(), style)) + 1;
}

float Typesetter::width(std::string_view text, const TextStyle& style) const {
    return static_cast<float>(fonts_->width(text, style.typeface, pixel_size(style))) / scale_;
}

std::vector<Extent> Typesetter::extents(std::string_view text, const TextStyle& style) const {
    std::vector<Extent> found = fonts_->extents(text, style.typeface, pixel_size(style));
    for (Extent& extent : found) {
        extent = {extent.start / scale_, extent.end / scale_};
    }
    return found;
}

Caption Typesetter::line(std::string_view text, const Rect& box, TextStyle style) const {
    // Each new size makes the font load its glyphs again, so only those that promise to fit are tried.
    const float width_per_size = width(text, style) / style.size;
    do {
        if (width_per_size * style.size <= box.width * estimate_slack && width(text, style) <= box.width) {
            return place({std::string(text)}, box, style);
        }
    } while (shrink(style));

    if (height_of(2, style) <= box.height) {
        return paragraph(text, box, style);
    }
    Caption caption = place({cut_short(text, box.width, style)}, box, style);
    caption.fits = false;
    return caption;
}

Caption Typesetter::paragraph(std::string_view text, const Rect& box, const TextStyle& style) const {
    Caption caption = fit_pieces(unbreakable_pieces(text), box, style);
    if (!caption.fits) {
        caption = fit_pieces(characters_of(text), box, style);
    }
    return caption.fits ? caption : cut_to_box(caption, box);
}

std::string Typesetter::cut_short(std::string_view text, float most_width, const TextStyle& style) const {
    const auto shortened = [&](std::size_t length) { return std::string(text.substr(0, length)) + "…"; };
    const std::vector<std::size_t> lengths = grapheme_boundaries(text);
    const auto too_long = std::ranges::partition_point(
        lengths, [&](std::size_t length) { return width(shortened(length), style) <= most_width; });
    return too_long == lengths.begin() ? "" : shortened(*(too_long - 1));
}

Caption Typesetter::cut_to_box(const Caption& whole, const Rect& box) const {
    std::vector<std::string> lines;
    for (const Caption::Line& row : whole.lines) {
        const bool lacks_room = &row != &whole.lines.back() && height_of(lines.size() + 2, whole.style) > box.height;
        const bool is_cut = lacks_room || row.bounds.width > box.width;
        lines.push_back(is_cut ? cut_short(row.text, box.width, whole.style) : row.text);
        if (lacks_room) {
            break;
        }
    }
    Caption caption = place(std::move(lines), box, whole.style);
    caption.fits = false;
    return caption;
}

Caption Typesetter::fit_pieces(std::span<const std::string_view> pieces, const Rect& box, TextStyle style) const {
    const auto fits = [&](const std::vector<std::string>& lines) {
        return height_of(lines.size(), style) <= box.height &&
               std::ranges::all_of(lines, [&](const std::string& row) { return width(row, style) <= box.width; });
    };
    std::vector<std::string> lines = wrap(pieces, box.width, style);
    // Smaller letters break where these would in a wider box, which spares the font a change of size.
    for (const TextStyle full = style; !fits(lines) && shrink(style);) {
        do {
            lines = wrap(pieces, box.width * full.size / style.size, full);
        } while (height_of(lines.size(), style) > box.height && shrink(style));
        if (!fits(lines)) {
            lines = wrap(pieces, box.width, style);
        }
    }
    // Breaking between clauses reads better and leaves no lone word on the last line, where it takes no more lines.
    if (lines.size() > 1) {
        std::vector<std::string> by_clause = wrap(clauses_of(pieces), box.width, style);
        if (by_clause.size() == lines.size() && fits(by_clause)) {
            lines = std::move(by_clause);
        }
    }
    Caption caption = place(lines, box, style);
    caption.fits = fits(lines);
    return caption;
}

std::vector<std::string> Typesetter::wrap(std::span<const std::string_view> pieces, float most_width,
                                          const TextStyle& style) const {
    std::vector<std::string> lines;
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto line_through = [&](std::string_view last) {
            return without_trailing_space({first->data(), last.data() + last.size()});
        };
        const auto line_end = std::find_if(first, pieces.end() - 1, [](auto piece) { return piece.ends_with('\n'); });
        const auto fits = [&](std::string_view last) { return width(line_through(last), style) <= most_width; };
        // Bisection, because measuring every longer and longer line would shape a paragraph many times over.
        const auto next = fits(*line_end) ? line_end + 1 : std::partition_point(first + 1, line_end + 1, fits);
        lines.emplace_back(line_through(*(next - 1)));
        first = next;
    }
    return lines;
}

Caption Typesetter::place(std::vector<std::string> lines, const Rect& box, const TextStyle& style) const {
    Caption caption{.style = style};
    float top = box.center().y - height_of(lines.size(), style) / 2;
    for (std::string& text : lines) {
        const float line_width = width(text, style);
        const float spare = box.width - line_width;
        const float indent = style.align == Align::Left ? 0 : style.align == Align::Center ? spare / 2 : spare;
        caption.lines.push_back({std::move(text), {box.x + indent, top, line_width, style.size}});
        top += style.size * line_pitch;
    }
    return caption;
}

} // namespace engine
