#include "common/version.hpp"

#include <iostream>

int main() {
    std::cout << "TwentyFour " << twentyfour::version << '\n';
}
