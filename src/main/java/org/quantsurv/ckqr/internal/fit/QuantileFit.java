package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.KernelModel.Route;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.WeightedRows;
import org.quantsurv.ckqr.internal.exact.ExactProcess;
import org.quantsurv.ckqr.internal.exact.QuantileSolver;
import org.quantsurv.ckqr.internal.grid.ExactGrid;
import org.quantsurv.ckqr.internal.grid.KernelPath;
import org.quantsurv.ckqr.internal.grid.LowRankFit;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.kernel.internal.KernelBasis;

/** One kernel quantile regression with a given kernel and penalty, by the exact or the low-rank route. */
record QuantileFit(KernelScheme scheme, SurvivalData rows, WorkingData working, KernelSettings settings) {
    private static final int EXACT_STEPS = 128;
    private static final int LOW_RANK_STEPS = 40;
    private static final int RANK = 600;
    private static final int QUICK_STEPS = 16;
    private static final int LEAST_QUICK_RANK = 40;
    private static final int ROWS_PER_QUICK_RANK = 25;
    private static final int MOST_QUICK_RANK = 200;

    /** Takes the route that the settings give for this many rows. A tuned fit keeps to the rank that was validated. */
    StoredKernelModel solve(List<TuningTrial> trials) {
        if (rows.size() > settings.exactLimit()) {
            return lowRank(
                    trials.isEmpty() ? RANK : MOST_QUICK_RANK,
                    LOW_RANK_STEPS,
                    steps(Double.POSITIVE_INFINITY).times(),
                    trials);
        }
        KernelBasis all = settings.basisFor(rows);
        if (scheme != KernelScheme.CKQR) {
            ExactGrid solver = new ExactGrid(all.gram(settings.execution()), working, lambda());
            double[] levels = QuantileProcess.arcsineLevels(EXACT_STEPS, rows.eventCount() / rows.subjectCount());
            return model(
                    Route.EXACT,
                    all,
                    null,
                    KernelPath.trace(solver, working.scheme(), rows, levels),
                    steps(working.pastHorizon()),
                    trials);
        }
        WeightedRows merged =
                WeightedRows.of(all, working.responses(), working.rows().weights());
        ExactProcess path = new QuantileSolver(
                        merged.basis().gram(settings.execution()), merged.responses(), merged.weights())
                .tauPath(lambda(), settings.execution());
        return model(Route.EXACT, merged.basis(), path, null, steps(working.pastHorizon()), trials);
    }

    /** Fits at a rank low enough for cross-validation, and for curves that cost microseconds. They step at the knots. */
    StoredKernelModel quickly(TimeGrid grid) {
        int rank =
                Math.min(MOST_QUICK_RANK, LEAST_QUICK_RANK + rows.covariateCount() + rows.size() / ROWS_PER_QUICK_RANK);
        return lowRank(
                rank,
                QUICK_STEPS,
                Arrays.stream(grid.knotTimes())
                        .filter(time -> time <= working.horizon())
                        .toArray(),
                List.of());
    }

    /** Writes Kaplan-Meier as a quantile process with no features, which is every scheme's limit as lambda grows. */
    StoredKernelModel kaplanMeier() {
        Rearrangement steps = steps(Double.POSITIVE_INFINITY);
        double[] survival = KaplanMeier.withDefaults().fit(rows).curve().survivalAt(steps.times());
        double[] levels = new double[2 * survival.length];
        double[] quantiles = new double[levels.length];
        Arrays.setAll(levels, k -> k == 0 ? 0 : 1 - survival[(k - 1) / 2]);
        Arrays.setAll(quantiles, k -> working.axis().response(steps.times()[k / 2]));
        KernelBasis none = settings.basisFor(rows).select(new int[0]);
        return model(
                Route.KAPLAN_MEIER,
                none,
                null,
                new QuantileProcess(levels, new double[][] {quantiles}),
                steps,
                List.of());
    }

    private StoredKernelModel lowRank(int rank, int levels, double[] times, List<TuningTrial> trials) {
        LowRankFit.Plan plan = new LowRankFit.Plan(
                settings.kernelFor(rows), FittedScaling.of(settings.scalingOrDefault(), rows), lambda(), rank, levels);
        LowRankFit fit = LowRankFit.of(working, plan, settings.seed(), settings.execution());
        Rearrangement steps =
                new Rearrangement(working.axis(), times, fit.grid().cuts(times), working.horizon());
        return model(Route.LOW_RANK, fit.landmarks(), null, fit.process(), steps, trials);
    }

    private double lambda() {
        return Objects.requireNonNullElse(settings.lambda(), Double.MAX_VALUE);
    }

    private Rearrangement steps(double beyond) {
        return Rearrangement.of(
                RiskTable.of(rows), working.axis(), working.horizon(), beyond, Rearrangement.MOST_STEPS);
    }

    private StoredKernelModel model(
            Route route,
            KernelBasis basis,
            @Nullable ExactProcess path,
            @Nullable QuantileProcess grid,
            Rearrangement steps,
            List<TuningTrial> trials) {
        return new StoredKernelModel(
                rows.encoding(),
                Provenance.of(scheme.method(), rows, Map.of(), List.of()),
                new StoredKernelModel.Choice(route, settings.scalingOrDefault(), lambda(), trials),
                basis,
                path,
                grid,
                steps);
    }
}
