package org.quantsurv.hazard.internal.boost;

import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.Response;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;

/**
 * Boosts hazards from any starting curves, and keeps the result only if held-out subjects clearly favour it.
 *
 * <p>If the start is right, a model fitted to other subjects reaches a likelihood ratio of r over it with a chance of
 * at most 1 / r. So that ratio is the test, and needs no standard error. The bound is only a guide here, since
 * the folds share rows and each stops as soon as the evidence is clear.
 */
public final class Boosting {

    private static final int FOLDS = 5;
    // What a block keeps for a row besides its bins and hazards, and what dealing it into folds takes.
    private static final int BYTES_PER_ROW = 32 + 16 * FOLDS;

    private Boosting() {}

    /**
     * Returns the hazard ratios that the start lacks.
     *
     * @param data rows in canonical form, {@linkplain Replication#discounted discounted} so that weights count subjects
     * @param grid one whose knots are event times of these rows
     * @param start a row's survival at the knots; it is asked once for each row, from several threads
     */
    public static HazardRatios fit(
            SurvivalData data, TimeGrid grid, IntFunction<double[]> start, long seed, Execution execution) {
        data.response().requireOnly("boosted hazards", Response.Kind.CLUSTERS);
        if (Sufficiency.reasonNotToTune(data).isPresent()) {
            return HazardRatios.none(grid.count());
        }
        Memory.require(
                bytes(data, grid),
                "boosting " + data.size() + " rows",
                "raise the heap with java -Xmx, or use fewer rows or covariates");
        TrainingRows rows = new TrainingRows(data, grid.knotTimes(), execution);
        rows.setStart(start);
        double[] weights = data.weights();
        if (!helpsHeldOut(rows, data, weights, seed)) {
            return HazardRatios.none(grid.count());
        }
        rows.setWeights(weights);
        return new Booster(rows, () -> false).run();
    }

    /** Returns about the most memory that {@link #fit} takes, besides the data's and the start's own. */
    public static double bytes(SurvivalData data, TimeGrid grid) {
        double[] edges = grid.knotTimes();
        double hazards = 0;
        for (int i = 0; i < data.size(); i++) {
            hazards += Math.min(edges.length, 1 + Sorting.countBelow(edges, data.time(i)));
        }
        double totals = 0;
        for (int levels : Bins.levels(data.encoding())) {
            int bins = levels > 0 ? levels : Bins.mostRanges(data.size());
            int groups = levels > 0 ? levels : WindowFinder.RANGES;
            totals += Math.max((double) bins * (1 << TermFinder.DEPTH), 2.0 * groups * edges.length);
        }
        int covariates = data.encoding().covariates().size();
        return data.size() * (BYTES_PER_ROW + (double) Character.BYTES * covariates)
                + Float.BYTES * hazards
                + 2 * Double.BYTES * totals * TrainingRows.blockCount(data.size());
    }

    /** Boosts without each fold in turn, until the evidence is clear. For a strong effect that takes one term. */
    private static boolean helpsHeldOut(TrainingRows rows, SurvivalData data, double[] weights, long seed) {
        FoldWeights folds = FoldWeights.stratified(data, FOLDS, seed);
        double needed = Gains.CLEAR_EVIDENCE;
        for (int fold = 0; fold < FOLDS && needed > 0; fold++) {
            double[] heldOut = folds.heldOutCounts(fold);
            double[] training = new double[weights.length];
            for (int i = 0; i < weights.length; i++) {
                heldOut[i] = weights[i] * Math.min(1, heldOut[i] / data.count(i));
                training[i] = weights[i] - heldOut[i];
            }
            rows.setWeights(training);
            double enough = rows.logLikelihood(heldOut) + needed;
            DoubleSupplier lacking = () -> enough - rows.logLikelihood(heldOut);
            Booster booster = new Booster(rows, () -> lacking.getAsDouble() <= 0);
            booster.addProportionalTerm(); // a strong effect then passes before any window is screened
            if (booster.run().isEmpty()) {
                return false; // what four fifths of the subjects do not show, the rest could not confirm
            }
            needed = lacking.getAsDouble();
            booster.undo();
        }
        return needed <= 0;
    }
}
