package org.quantsurv.ipcw.internal;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.fit.KernelMembers;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.hazard.internal.boost.Boosting;
import org.quantsurv.hazard.internal.boost.HazardRatios;
import org.quantsurv.ipcw.Member;
import org.quantsurv.stacking.internal.Learners;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Decides whether the smooth members are worth their time on a large table. They take most of it, and add nothing where
 * the table is made of thresholds and groups.
 *
 * <p>Boosting and a flexible smooth member are fitted to one small sample and compared on another. Trees gain more from
 * further rows than smooth models do, so if they clearly win here they will win on the whole.
 */
final class Screening {
    private static final int FEWEST_ROWS = 10_000;
    private static final int SAMPLE_ROWS = 6000;
    private static final double LEAST_ADVANTAGE = 2; // in standard errors
    // Keeps one surprise from deciding.
    private static final double LEAST_CHANCE = 1e-4;

    private Screening() {}

    /** Takes data in canonical form. */
    static boolean favoursTreesAlone(SurvivalData data, Features features, Settings settings) {
        long seed = settings.seed();
        Execution execution = settings.execution();
        // The comparison speaks only for members like the one that it tries.
        if (data.size() < FEWEST_ROWS
                || !settings.extra().isEmpty()
                || !settings.members().contains(Member.KERNEL_PENG_HUANG)) {
            return false;
        }
        FoldWeights halves = FoldWeights.stratified(Replication.discounted(data.sample(SAMPLE_ROWS, seed)), 2, seed);
        SurvivalData training = halves.training(0);
        SurvivalData test = halves.heldOut(0);
        if (Sufficiency.reasonNotToTune(training).isPresent()) {
            return false;
        }
        RiskTable table = RiskTable.of(training);
        double asked = Objects.requireNonNullElse(settings.horizon(), Double.POSITIVE_INFINITY);
        if (asked < table.times()[table.eventSteps()[0]]) {
            return false;
        }
        TimeGrid grid = TimeGrid.ofCurves(table, Math.min(asked, Horizon.ofCurves(table, null)));
        List<Supplier<UnaryOperator<double[]>>> fits = List.of(
                () -> trees(training, grid, seed, execution), () -> smooth(training, features, grid, seed, execution));
        List<double[]> scores = Parallel.map(
                execution, "screening", 2, k -> logLikelihoods(fits.get(k).get(), test, grid));
        double[] gains = scores.get(0);
        Vectors.addScaled(gains, -1, scores.get(1));
        return HeldOut.standardScore(gains, test) > LEAST_ADVANTAGE;
    }

    private static UnaryOperator<double[]> trees(SurvivalData rows, TimeGrid grid, long seed, Execution execution) {
        double[] marginal = grid.marginal();
        HazardRatios ratios = Boosting.fit(rows, grid, row -> marginal, seed, execution);
        return row -> ratios.survival(rows.encoding().values(row), marginal);
    }

    private static UnaryOperator<double[]> smooth(
            SurvivalData rows, Features features, TimeGrid grid, long seed, Execution execution) {
        Learners.Training training = new Learners.Training(
                -1,
                rows,
                features.apply(rows),
                () -> CensoringModel.kaplanMeier().fit(rows),
                grid);
        SurvivalModel model = new KernelMembers(training, seed, execution).residual(KernelScheme.PENG_HUANG);
        return row -> grid.read(model.curve(features.apply(row)));
    }

    /** Returns the log of the chance of each row's interval, or of its surviving as long as it was seen to. */
    private static double[] logLikelihoods(UnaryOperator<double[]> model, SurvivalData rows, TimeGrid grid) {
        double[] scores = new double[rows.size()];
        for (int i = 0; i < scores.length; i++) {
            double[] survival = model.apply(rows.row(i));
            double position = grid.position(rows.time(i));
            boolean event = rows.event(i) && rows.time(i) <= grid.horizon();
            int k = grid.interval(position, event);
            double start = k == 0 ? 1 : survival[k - 1];
            scores[i] = Math.log(
                    LEAST_CHANCE + (event ? start - survival[k] : start - (position - k) * (start - survival[k])));
        }
        return scores;
    }
}
