#pragma once

/// What the program's exit status means. Scripts depend on these numbers.
namespace twentyfour::exit_code {

inline constexpr int done = 0;      ///< Right, solvable or done.
inline constexpr int negative = 1;  ///< Not right, or unsolvable.
inline constexpr int bad_input = 2; ///< Bad usage or input.
inline constexpr int failure = 3;   ///< The records or the system failed.

} // namespace twentyfour::exit_code
