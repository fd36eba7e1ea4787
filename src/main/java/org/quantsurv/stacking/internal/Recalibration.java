package org.quantsurv.stacking.internal;

import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Scales a mixture's cumulative hazard at each knot so that mean predicted survival is the share who survive.
 *
 * <p>A subject censored at y before t counts as surviving with its own chance S(t) / S(y). That share is
 * close to Kaplan-Meier's estimate, and unlike it stays right when censoring depends on the covariates.
 */
final class Recalibration {
    private static final double LARGEST_FACTOR = 5;
    private static final int NEWTON_STEPS = 4;
    private static final int BLOCK = 256;

    private final SurvivalData data;
    private final TimeGrid knots;
    private final double[][] hazards;
    private final double[] surviving;

    private Recalibration(SurvivalData data, TimeGrid knots) {
        this.data = data;
        this.knots = knots;
        this.hazards = new double[knots.count()][data.size()];
        this.surviving = new double[knots.count()];
    }

    /** Returns the factor at each knot. */
    static double[] factors(Mixture mixture, SurvivalData data, Execution execution) {
        Recalibration calibration = new Recalibration(data, mixture.grid());
        int blocks = (data.size() + BLOCK - 1) / BLOCK;
        for (double[] survivors :
                Parallel.map(execution, "calibrating", blocks, block -> calibration.read(mixture, block))) {
            Vectors.addScaled(calibration.surviving, 1, survivors);
        }
        return Parallel.map(execution, "calibrating", mixture.grid().count(), calibration::factor).stream()
                .mapToDouble(factor -> factor)
                .toArray();
    }

    /** Records the cumulative hazards of a block of rows, and returns how many of them survive each knot. */
    private double[] read(Mixture mixture, int block) {
        double[] survivors = new double[knots.count()];
        for (int i = block * BLOCK; i < Math.min(data.size(), (block + 1) * BLOCK); i++) {
            double[] survival = mixture.atKnots(data.row(i));
            double whenCensored = data.event(i) ? 0 : knots.survivalAt(survival, data.time(i));
            for (int knot = 0; knot < survival.length; knot++) {
                hazards[knot][i] = -Math.log(Math.max(survival[knot], Double.MIN_NORMAL));
                if (data.time(i) > knots.time(knot)) {
                    survivors[knot] += data.weight(i);
                } else if (whenCensored > 0) {
                    survivors[knot] += data.weight(i) * survival[knot] / whenCensored;
                }
            }
        }
        return survivors;
    }

    private double factor(int knot) {
        double factor = 1;
        for (int step = 0; step < NEWTON_STEPS; step++) {
            double excess = -surviving[knot];
            double slope = 0;
            for (int i = 0; i < data.size(); i++) {
                double expected = data.weight(i) * Math.exp(-factor * hazards[knot][i]);
                excess += expected;
                slope += expected * hazards[knot][i];
            }
            factor = slope > 0
                    ? Math.max(1 / LARGEST_FACTOR, Math.min(LARGEST_FACTOR, factor + excess / slope))
                    : factor;
        }
        return factor;
    }
}
