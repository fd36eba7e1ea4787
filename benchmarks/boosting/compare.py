"""Prints our error and time beside LightGBM's on the simulations. Each side's time includes reading the CSV file."""
import argparse
import io
import subprocess
import tempfile
import time
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd

import simulations
from simulations import FOLLOW_UP, TIMES

NEW_SUBJECTS = 5000


def quantsurv(options, train, new):
    """Runs the command line, cold, with default settings."""
    def run(*arguments):
        command = ["java", "-Xmx4g", "-jar", options.jar, *map(str, arguments)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True).stdout

    model = train.with_name("model.json")
    began = time.perf_counter()
    run("fit", train, "--time", "time", "--event", "event", "--method", options.method, "--model", model)
    seconds = time.perf_counter() - began
    printed = run("predict", model, new, "--times", ",".join(map(str, TIMES)))
    return pd.read_csv(io.StringIO(printed))[[f"survival_{t}" for t in TIMES]].to_numpy(), seconds


def light_gbm(train, new):
    """Fits a row for each subject and unit of time: logistic for whole times, and Poisson with exposure for others."""
    began = time.perf_counter()
    table = pd.read_csv(train)
    times, events = table.pop("time").to_numpy(), table.pop("event").to_numpy()
    whole = np.issubdtype(times.dtype, np.integer)
    types = {name: "float32" if pd.api.types.is_numeric_dtype(column) else column.astype("category").dtype
             for name, column in table.items()}
    periods = np.ceil(times).astype(int)
    subject = np.arange(len(table)).repeat(periods)
    period = np.arange(len(subject)) + 1 - (periods.cumsum() - periods).repeat(periods)
    features = table.astype(types).take(subject).assign(period=period)
    label = events[subject] * (period == periods[subject])
    rate = events.sum() / times.sum()
    offset = None if whole else np.log(rate * np.minimum(1, times[subject] - (period - 1)))

    def part(chosen):
        return lightgbm.Dataset(features[chosen], label[chosen], init_score=None if whole else offset[chosen])

    held_out = subject % 10 == 0
    settings = dict(objective="binary" if whole else "poisson", num_threads=2, num_leaves=15, min_child_weight=5, verbose=-1)
    model = lightgbm.train(settings, part(~held_out), num_boost_round=1000, valid_sets=[part(held_out)],
                           callbacks=[lightgbm.early_stopping(20, verbose=False)])
    seconds = time.perf_counter() - began

    subjects = pd.read_csv(new)[list(table)].astype(types)
    predicted = np.column_stack([model.predict(subjects.assign(period=k + 1)) for k in range(FOLLOW_UP)])
    hazards = -np.log1p(-predicted) if whole else rate * predicted
    return np.exp(-hazards.cumsum(axis=1))[:, TIMES - 1], seconds


def compare(options, name, rows, folder):
    simulate = getattr(simulations, name)
    train, new = folder / "train.csv", folder / "new.csv"
    simulate(rows, np.random.default_rng(rows))[0].to_csv(train, index=False)
    subjects, truth = simulate(NEW_SUBJECTS, np.random.default_rng(1))
    subjects.to_csv(new, index=False)
    (ours, our_seconds), (theirs, their_seconds) = quantsurv(options, train, new), light_gbm(train, new)
    our_error, their_error = (np.sqrt(np.mean((curves - truth) ** 2)) for curves in (ours, theirs))
    print(f"| {name.capitalize()} | {rows:,} | {our_error:.4f} | {their_error:.4f} | {our_error / their_error:.2f}"
          f" | {our_seconds:.1f} | {their_seconds:.1f} | {our_seconds / their_seconds:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jar", help="the command line's jar")
    parser.add_argument("rows", type=int, nargs="+")
    parser.add_argument("--method", default="combined")
    parser.add_argument("--simulations", nargs="+", default=["subscriptions", "pumps"])
    options = parser.parse_args()
    print("| Data | Rows | Our error | LightGBM's | Ratio | Our time, s | LightGBM's | Ratio |\n|---|" + "--:|" * 7)
    with tempfile.TemporaryDirectory() as folder:
        for name in options.simulations:
            for rows in options.rows:
                compare(options, name, rows, Path(folder))


if __name__ == "__main__":
    main()
