#!/usr/bin/env python3
"""Fits the difficulty model to people's solving times, and rewrites core/solver/fitted_model.hpp.

Needs NumPy and SciPy. docs/solver.md describes the model and names the source of the table.
"""
import argparse
import csv
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special, stats  # type: ignore[import]

Floats = NDArray[np.float64]

HEADER = Path(__file__).resolve().parent.parent / "core" / "solver" / "fitted_model.hpp"
RIDGE = 0.5
FOLDS = 10


@dataclass(frozen=True)
class Routes:
    """The routes of all the hands, one to a row."""
    trait_names: list[str]
    hand: NDArray[np.int64]
    traits: Floats


@dataclass(frozen=True)
class Model:
    offset: float
    slope: float
    costs: Floats

    @staticmethod
    def of(parameters: Floats) -> "Model":
        return Model(parameters[0], parameters[1], parameters[2:])


def list_routes(program: Path, hands: list[str]) -> Routes:
    listing = subprocess.run([program], input="\n".join(hands), capture_output=True, text=True, check=True)
    titles, *rows = (line.split("\t") for line in listing.stdout.splitlines())
    table = np.array(rows, dtype=np.int64)
    if len(set(table[:, 0])) != len(hands):
        raise SystemExit("Every hand in the table must be four numbers that can make 24.")
    return Routes(titles[1:], table[:, 0], table[:, 1:].astype(np.float64))


def hardness(costs: Floats, routes: Routes) -> tuple[Floats, Floats]:
    """-log of the sum of exp(-cost) for each hand, and each route's share of its hand's sum."""
    chances = np.exp(-routes.traits @ costs)
    totals = np.bincount(routes.hand, chances)
    return -np.log(totals), chances / totals[routes.hand]


def predict(model: Model, routes: Routes) -> Floats:
    return model.offset + model.slope * hardness(model.costs, routes)[0]


def fit(routes: Routes, seconds: Floats, chosen: NDArray[np.bool_]) -> Model:
    """Ridge least squares on the chosen hands, against the log-odds of a hand's rank among them."""
    wanted = special.logit(stats.rankdata(seconds[chosen]) / (chosen.sum() + 1))

    def loss_and_gradient(parameters: Floats) -> tuple[float, Floats]:
        model = Model.of(parameters)
        scores, shares = hardness(model.costs, routes)
        errors = np.zeros(len(seconds))
        errors[chosen] = model.offset + model.slope * scores[chosen] - wanted
        by_cost = model.slope * routes.traits.T @ (shares * errors[routes.hand]) + RIDGE * model.costs
        loss = float(errors @ errors + RIDGE * model.costs @ model.costs)
        return loss, 2 * np.r_[errors.sum(), errors @ scores, by_cost]

    start = np.r_[0.0, 1.0, np.zeros(len(routes.trait_names))]
    return Model.of(optimize.minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B").x)


def cross_validate(routes: Routes, seconds: Floats) -> float:
    """Spearman's correlation, with each hand predicted by a model that never saw it."""
    fold_of_hand = np.random.default_rng(24).permutation(len(seconds)) % FOLDS
    predicted = np.zeros(len(seconds))
    for fold in range(FOLDS):
        held_out = fold_of_hand == fold
        predicted[held_out] = predict(fit(routes, seconds, ~held_out), routes)[held_out]
    return float(stats.spearmanr(predicted, seconds)[0])


def header_text(model: Model, trait_names: list[str]) -> str:
    costs = [f"{round(1000 * cost)}," for cost in model.costs]
    width = max(map(len, costs))
    rows = "\n".join(f"    {cost:{width}} // {name}" for cost, name in zip(costs, trait_names))
    return f"""#pragma once

// Written by tools/fit_difficulty.py. Fitted to the solving times of the players of 4nums.com: see docs/solver.md.

#include "solver/traits.hpp"

namespace twentyfour::fitted_model {{

/// What one count of each trait adds to the cost of a route, in thousandths.
inline constexpr TraitCounts costs{{
{rows}
}};

inline constexpr double offset = {model.offset:.3f};
inline constexpr double slope = {model.slope:.3f};

}} // namespace twentyfour::fitted_model
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list_routes", type=Path, help="the program built by the list_routes target")
    parser.add_argument("table", type=Path, help="tab-separated, with the columns 'hand' (3 3 8 8) and 'seconds'")
    arguments = parser.parse_args()
    with arguments.table.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    seconds = np.array([float(row["seconds"]) for row in rows])
    routes = list_routes(arguments.list_routes, [row["hand"] for row in rows])

    model = fit(routes, seconds, np.full(len(rows), True))
    HEADER.write_text(header_text(model, routes.trait_names), encoding="utf-8")
    print(f"{len(rows)} hands, {len(routes.hand)} routes")
    print(f"Spearman on the fitted hands: {stats.spearmanr(predict(model, routes), seconds)[0]:.3f}")
    print(f"Spearman, {FOLDS}-fold cross-validated: {cross_validate(routes, seconds):.3f}")


if __name__ == "__main__":
    main()
