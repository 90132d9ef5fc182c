#include "layout/tracks.hpp"

namespace engine {

void divide(const Rect& area, Direction direction, float gap, std::span<const Track> tracks, std::span<Rect> parts) {
    const bool is_down = direction == Direction::Down;
    float spare = (is_down ? area.height : area.width) + gap;
    float weights = 0;
    for (const Track& track : tracks) {
        spare -= track.is_absent() ? 0 : track.fixed + gap;
        weights += track.weight;
    }
    float start = weights > 0 ? 0 : spare / 2;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        const Track& track = tracks[index];
        const float length = track.weight > 0 ? std::max(spare, 0.F) * track.weight / weights : track.fixed;
        parts[index] = is_down ? Rect{area.x, area.y + start, area.width, length}
                               : Rect{area.x + start, area.y, length, area.height};
        start += track.is_absent() ? 0 : length + gap;
    }
}

Rect Grid::operator[](int index) const {
    return area.row(index / columns, rows(), gap).column(index % columns, columns, gap);
}

Rect Grid::balanced(int index) const {
    const Rect cell = (*this)[index];
    return cell.moved({static_cast<float>(columns - cells_beside(index)) * (cell.width + gap) / 2, 0});
}

Rect Grid::stretched(int index) const {
    return area.row(index / columns, rows(), gap).column(index % columns, cells_beside(index), gap);
}

int Grid::columns_in(float width, float narrowest, float gap) {
    return std::max(static_cast<int>((width + gap) / (narrowest + gap)), 1);
}

float Grid::height_of(int count, int columns, float row_height, float gap) {
    return static_cast<float>(Grid{.count = count, .columns = columns}.rows()) * (row_height + gap) - gap;
}

Grid Grid::packed(const Rect& room, int count, Size largest, float gap) {
    // One more row must make the cells clearly larger, since a single row is read most easily.
    constexpr float worthwhile_gain = 1.08F;
    Grid best;
    float best_zoom = 0;
    for (int lines = 1; lines <= count; ++lines) {
        Grid grid{room, count, (count + lines - 1) / lines, gap};
        const float zoom = std::min({grid[0].width / largest.width, grid[0].height / largest.height, 1.F});
        if (zoom > best_zoom * worthwhile_gain) {
            const Size cell = largest * zoom;
            grid.area = room.centered({static_cast<float>(grid.columns) * (cell.width + gap) - gap,
                                       height_of(count, grid.columns, cell.height, gap)});
            best = grid;
            best_zoom = zoom;
        }
    }
    return best;
}

} // namespace engine
