package org.quantsurv.censoring.internal;

/**
 * Peng and Huang's bounds: [c - 1, c] for an event and [c, c] for a censored row, where c is the hazard that the row has
 * been exposed to. The clock is the cumulative hazard, and a row's rate is its weight at risk.
 */
final class PengHuangBounds extends Bounds {

    private final boolean productForm;

    PengHuangBounds(boolean[] events, double[] weights, boolean productForm) {
        super(events, weights);
        this.productForm = productForm;
        pinCensored();
    }

    @Override
    double clockAt(double next) {
        return productForm ? clock() + (next - level()) / (1 - level()) : -Math.log1p(-next);
    }

    @Override
    public void record(int row, double residual, double previousResidual, double theta) {
        double atRisk = residual < 0 ? 0 : weights[row];
        if (productForm && events[row] && residual == 0) {
            atRisk = Math.max(0, Math.min(weights[row], theta - lower(row)));
        }
        if (atRisk != rate(row, true)) {
            double base = upper(row) - atRisk * clock();
            setUpper(row, base, atRisk);
            setLower(row, events[row] ? base - weights[row] : base, atRisk);
        }
    }
}
