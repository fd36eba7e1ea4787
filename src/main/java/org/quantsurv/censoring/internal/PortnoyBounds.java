package org.quantsurv.censoring.internal;

/**
 * Portnoy's bounds, [tau - w, tau]. An event has w = 1. A censored row that the fit crossed at level t has
 * w = (tau - t) / (1 - t), so its lower bound is (1 - tau) times the odds of t.
 */
final class PortnoyBounds extends Bounds {

    private final boolean interpolated;
    private final boolean[] crossed;

    PortnoyBounds(boolean[] events, double[] weights, boolean interpolated) {
        super(events, weights);
        this.interpolated = interpolated;
        this.crossed = new boolean[events.length];
        if (interpolated) {
            pinCensored();
        }
    }

    @Override
    public void record(int row, double residual, double previousResidual, double theta) {
        if (events[row]) {
            return;
        }
        if (interpolated && residual < 0 && !crossed[row]) {
            double shareOfStep = previousLevel() == 0 ? 0.5 : previousResidual / (previousResidual - residual);
            cross(row, previousLevel() + shareOfStep * (level() - previousLevel()));
        } else if (!interpolated && residual <= 0 && previousResidual > 0) {
            cross(row, previousLevel());
        }
    }

    private void cross(int row, double crossing) {
        double odds = weights[row] * crossing / (1 - crossing);
        setLower(row, odds, -odds);
        crossed[row] = true;
    }
}
