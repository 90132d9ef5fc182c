#include "play/bracketing.hpp"

#include "judge/judge.hpp"
#include "play/formula.hpp"

namespace twentyfour {
namespace {

/// `chain` is cards with a sign between each two.
std::vector<Expression> bracketings(std::span<const Piece> chain, const HandValues& values) {
    if (chain.size() == 1) {
        return {Expression(values[chain.front().card.value()])};
    }
    std::vector<Expression> all;
    for (std::size_t sign = 1; sign < chain.size(); sign += 2) {
        const std::vector<Expression> rights = bracketings(chain.subspan(sign + 1), values);
        for (const Expression& left : bracketings(chain.first(sign), values)) {
            for (const Expression& right : rights) {
                all.emplace_back(left, chain[sign].op, right);
            }
        }
    }
    return all;
}

} // namespace

std::optional<Expression> mend_with_brackets(const Puzzle& puzzle, std::string_view answer) {
    Formula formula(puzzle);
    formula.paste(answer);
    std::vector<Piece> chain = formula.pieces();
    std::erase_if(chain, [](const Piece& piece) { return piece.kind == Piece::Kind::Bracket; });
    bool is_chain = chain.size() == 2 * puzzle.cards.size() - 1;
    for (std::size_t index = 0; index < chain.size(); ++index) {
        is_chain =
            is_chain && (index % 2 == 0 ? chain[index].card.has_value() : chain[index].kind == Piece::Kind::Operator);
    }
    std::optional<Expression> best;
    for (const Expression& candidate : is_chain ? bracketings(chain, puzzle.values()) : std::vector<Expression>{}) {
        const std::string text = to_text(candidate);
        if ((!best || text.size() < to_text(*best).size()) && judge(puzzle, text).is_right()) {
            best = candidate;
        }
    }
    return best;
}

} // namespace twentyfour
