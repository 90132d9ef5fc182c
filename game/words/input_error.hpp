#pragma once

#include <stdexcept>

namespace twentyfour {

/// Bad usage or input, already worded for the user. The program prints it and exits with status 2.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace twentyfour
