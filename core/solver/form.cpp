#include "solver/form.hpp"

#include <span>

namespace twentyfour {

void Forms::Chain::insert(std::uint32_t term) {
    std::size_t place = size++;
    for (; place > 0 && terms[place - 1] > term; --place) {
        terms[place] = terms[place - 1];
    }
    terms[place] = term;
}

void Forms::Chain::cancel() {
    Chain kept{.is_sum = is_sum};
    for (const std::uint32_t term : std::span(terms).first(size)) {
        if (kept.size > 0 && kept.terms[kept.size - 1] == (term ^ 1U)) {
            kept.terms[--kept.size] = 0;
        } else {
            kept.terms[kept.size++] = term;
        }
    }
    *this = kept;
}

std::size_t Forms::ChainHash::operator()(const Chain& chain) const {
    std::size_t hash = chain.is_sum ? 1 : 0;
    for (const std::uint32_t term : std::span(chain.terms).first(chain.size)) {
        hash = hash * 1'000'003 + term;
    }
    return hash;
}

void Forms::extend(Chain& chain, const Side& side, bool inverted) const {
    const std::uint32_t flip = inverted ? 1 : 0;
    if (side.form >= first_chain && chains_[side.form - first_chain].is_sum == chain.is_sum) {
        const Chain& inner = chains_[side.form - first_chain];
        for (const std::uint32_t term : std::span(inner.terms).first(inner.size)) {
            chain.insert(term ^ flip);
        }
    } else if (!(chain.is_sum ? side.value.is_zero() : side.value.is_one())) {
        chain.insert(2 * side.form + flip);
    }
}

Form Forms::join(const Side& left, Operator op, const Side& right) {
    Chain chain{.is_sum = is_additive(op)};
    extend(chain, left, false);
    extend(chain, right, op == Operator::Subtract || op == Operator::Divide);
    if (chain.size > 2) {
        chain.cancel();
    }
    if (chain.size == 0) {
        return chain.is_sum ? 0 : 1;
    }
    if (chain.size == 1 && chain.terms.front() % 2 == 0) {
        return chain.terms.front() / 2;
    }
    const auto [entry, is_new] = forms_.try_emplace(chain, static_cast<Form>(limit()));
    if (is_new) {
        chains_.push_back(chain);
    }
    return entry->second;
}

} // namespace twentyfour
