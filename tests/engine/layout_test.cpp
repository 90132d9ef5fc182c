#include "layout/page_fit.hpp"
#include "layout/tracks.hpp"
#include "support/catch.hpp"

using namespace engine;

TEST_CASE("Shares take what fixed lengths leave, and an absent track takes no gap") {
    const auto [top, absent, middle, bottom] = rows({10, 20, 100, 320}, 10, 60, 0, Share{}, Share{3});
    CHECK(top == Rect{10, 20, 100, 60});
    CHECK(absent.empty());
    CHECK(middle == Rect{10, 90, 100, 60});
    CHECK(bottom == Rect{10, 160, 100, 180});
}

TEST_CASE("Fixed lengths alone lie in the middle") {
    const auto [left, right] = columns({0, 0, 200, 50}, 20, 30, 50);
    CHECK(left == Rect{50, 0, 30, 50});
    CHECK(right == Rect{100, 0, 50, 50});
}

TEST_CASE("A grid's short last row can be left, balanced or stretched") {
    const Grid grid{{0, 0, 320, 210}, 5, 3, 10};
    CHECK(grid[4] == Rect{110, 110, 100, 100});
    CHECK(grid.balanced(4) == Rect{165, 110, 100, 100});
    CHECK(grid.stretched(4) == Rect{165, 110, 155, 100});
    CHECK(grid.balanced(1) == grid[1]);
}

TEST_CASE("Packed cells keep their proportions, and take another row only where that makes them larger") {
    const Size card{100, 140};
    CHECK(Grid::packed({0, 0, 1000, 300}, 4, card, 10).columns == 4);
    CHECK(Grid::packed({0, 0, 220, 300}, 4, card, 10).columns == 2);
    for (int count = 2; count <= 5; ++count) {
        for (const Rect room : {Rect{5, 5, 1000, 100}, Rect{5, 5, 200, 200}, Rect{5, 5, 90, 900}}) {
            const Grid grid = Grid::packed(room, count, card, 10);
            CHECK(room.inset(-0.01F).contains(grid.area));
            CHECK(std::abs(grid[0].height / grid[0].width - 1.4F) < 0.001F);
            CHECK(grid[0].width <= card.width + 0.01F);
        }
    }
}

TEST_CASE("A screen gets the page of its shape") {
    CHECK(fit_page({{1920, 1080}}).shape == Shape::Wide);
    CHECK(fit_page({{800, 600}}).shape == Shape::Wide);
    CHECK(fit_page({{844, 390}}).shape == Shape::Low);
    CHECK(fit_page({{2532, 1170}, 3}).shape == Shape::Low);
    CHECK(fit_page({{390, 844}}).shape == Shape::Upright);
    CHECK(fit_page({{1080, 1920}}).shape == Shape::Upright);
}

TEST_CASE("Every touch screen from 360 by 640 points up gets a page that suits a finger, and fits it") {
    for (int shorter = 360; shorter < 1300; shorter += 31) {
        for (int longer = std::max(shorter + 1, 640); longer < 2600; longer += 53) {
            for (const PixelSize size : {PixelSize{2 * shorter, 2 * longer}, PixelSize{2 * longer, 2 * shorter}}) {
                const PageFit fit = fit_page({size, 2, true});
                CAPTURE(size.width, size.height);
                REQUIRE(fit.smallest_target * fit.scale / 2 >= 44);
                REQUIRE(fit.smallest_text * fit.scale / 2 >= 13);
                REQUIRE(nearest(fit.size.width * fit.scale) <= size.width);
                REQUIRE(nearest(fit.size.height * fit.scale) <= size.height);
            }
        }
    }
}
