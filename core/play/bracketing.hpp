#pragma once

#include "rules/variant.hpp"

namespace twentyfour {

/// The same cards and signs as `answer`, in the same order, with the fewest brackets that make it right.
/// Empty if no brackets do.
std::optional<Expression> mend_with_brackets(const Puzzle& puzzle, std::string_view answer);

} // namespace twentyfour
