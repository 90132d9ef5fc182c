#include "base/executor.hpp"

#include "support/catch.hpp"

using namespace twentyfour;

TEMPLATE_TEST_CASE("An executor runs jobs in order, and passes on what they throw", "", ThreadExecutor,
                   PumpedExecutor) {
    TestType executor;
    std::vector<int> order;
    for (int job = 0; job < 4; ++job) {
        executor.post([&order, job] { order.push_back(job); });
    }
    auto failure = executor.submit([] { throw std::range_error("passed on"); });
    auto thread = executor.submit([] { return std::this_thread::get_id(); });
    executor.finish();
    CHECK(order == std::vector{0, 1, 2, 3});
    CHECK_THROWS_AS(failure.get(), std::range_error);
    CHECK((thread.get() == std::this_thread::get_id()) == std::same_as<TestType, PumpedExecutor>);
}

TEST_CASE("A thread finishes its jobs before it stops") {
    int done = 0;
    {
        ThreadExecutor executor;
        for (int job = 0; job < 100; ++job) {
            executor.post([&done] { ++done; });
        }
    }
    CHECK(done == 100);
}
