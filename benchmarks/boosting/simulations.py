"""Two large tables whose true survival is known. Each function returns the table and its rows' survival at TIMES."""
import numpy as np
import pandas as pd

TIMES = np.array([3, 6, 11, 12, 18, 24, 30])
FOLLOW_UP = 36


def with_noise(table, count, rng):
    return table.assign(**{f"noise{k}": rng.standard_normal(len(table)).round(3) for k in range(count)})


def with_outcome(table, event_time, censoring_time):
    return table.assign(time=np.minimum(event_time, censoring_time), event=(event_time <= censoring_time).astype(int))


def subscriptions(rows, rng):
    """Whole months. Thresholds, interactions, 60 regions, gaps that matter, and a plan that ends only at renewal."""
    spend, usage = rng.lognormal(3, 1, rows).round(2), rng.beta(2, 3, rows).round(3)
    age, tickets, autopay = rng.integers(18, 80, rows), rng.poisson(0.8, rows), rng.integers(0, 2, rows)
    plan = rng.choice(["monthly", "annual", "family"], rows, p=[0.6, 0.25, 0.15])
    region = rng.integers(0, 60, rows)
    score = np.where(rng.random(rows) < 0.15, np.nan, rng.standard_normal(rows).round(3))

    risk = np.random.default_rng(0).normal(0, 0.5, 60)[region] - 1.2 * usage + 0.35 * np.nan_to_num(score, nan=2)
    risk += 0.4 * (spend > 100) + 0.9 * ((tickets >= 2) & (usage < 0.3))
    risk += 0.7 * ((age < 30) & (autopay == 0) & (spend > 30))
    month = np.arange(1, FOLLOW_UP + 1)
    hazard = np.outer(np.exp(risk), 0.03 * np.exp(-month / 30))
    annual = plan == "annual"
    hazard[annual] = np.outer(np.exp(risk[annual]), np.where(month % 12 == 0, 0.25, 0.002))
    hazard[autopay == 0, :3] *= 4
    cumulative = hazard.cumsum(axis=1)

    event_time = 1 + (cumulative < rng.exponential(size=(rows, 1))).sum(axis=1)
    table = pd.DataFrame(dict(spend=spend, age=age, tickets=tickets, usage=usage, plan=plan,
                              region=np.char.add("r", region.astype(str)), autopay=autopay, score=score))
    table = with_outcome(with_noise(table, 8, rng), event_time, rng.integers(1, FOLLOW_UP + 1, rows))
    return table, np.exp(-cumulative[:, TIMES - 1])


def pumps(rows, rng):
    """Continuous times. A pump fails by the first of three Weibull mechanisms, each with its own smooth effects.

    Hazards cross, covariates are correlated, the 300 sites are of very unequal size, and later pumps have less follow-up.
    """
    load = rng.standard_normal(rows)
    heat = (0.6 * load + 0.8 * rng.standard_normal(rows)).round(2)
    load, vibration, vintage = load.round(2), rng.lognormal(0, 0.8, rows).round(3), rng.random(rows).round(3)
    acidity = rng.normal(7, 1, rows).round(2)
    maker = rng.choice(5, rows, p=[0.4, 0.3, 0.15, 0.1, 0.05])
    shares = 1 / np.arange(5, 305)
    site = rng.choice(300, rows, p=shares / shares.sum())
    untested = rng.random(rows) < 0.1

    site_effect = 0.3 * np.random.default_rng(0).standard_t(4, 300)[site]
    mechanisms = [  # each is a cumulative hazard at time 20, and a shape
        (0.05 * np.exp(np.array([0, -1, 1.5, 0, 2])[maker] - vintage + 0.8 * untested), 0.4),
        (0.12 * np.exp(site_effect + 0.35 * np.minimum((acidity - 7) ** 2, 6)) * vibration ** 0.6, 1.0),
        (0.15 * np.exp(0.7 * load + 0.8 * np.tanh(heat) * (maker != 1) + 0.4 * np.sin(load * heat)), 2 + vintage),
    ]
    event_time = np.min([20 * (rng.exponential(size=rows) / at20) ** (1 / shape) for at20, shape in mechanisms], axis=0)
    cumulative = sum(at20 * (TIMES[:, None] / 20) ** shape for at20, shape in mechanisms).T

    table = pd.DataFrame(dict(load=load, heat=heat, vibration=vibration, vintage=vintage, acidity=acidity,
                              pressure=np.where(untested, np.nan, rng.normal(5, 1, rows).round(2)),
                              maker=np.char.add("m", maker.astype(str)), site=np.char.add("s", site.astype(str))))
    censoring_time = np.minimum(rng.exponential(60 - 40 * vintage), FOLLOW_UP)
    return with_outcome(with_noise(table, 6, rng), event_time, censoring_time), np.exp(-cumulative)
