#include "fuzz/answer_properties.hpp"
#include "support/catch.hpp"

#include <random>

TEST_CASE("Batches with random bytes changed keep the properties that the fuzzer checks") {
    const std::string sample = "3 3 8 8\t8/(3-8/3)\r\nA,2，J；K\t（K＋J）×【2−a】=24\n1 1 1 1\t?";
    std::mt19937 random(24);
    for (int round = 0; round < 2000; ++round) {
        std::string bytes = sample;
        for (int change = 0; change < 3; ++change) {
            bytes[random() % bytes.size()] =
                random() % 2 == 0 ? sample[random() % sample.size()] : static_cast<char>(random());
        }
        INFO(bytes);
        REQUIRE(twentyfour::testing::is_batch_read_soundly(bytes));
    }
}
