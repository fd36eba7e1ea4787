package org.quantsurv.ckqr.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.internal.Horizon;
import org.quantsurv.censoring.internal.ShortFollowUp;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelModel;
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
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.EventlessGroups;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.kernel.internal.KernelBasis;

/** One fit of a kernel estimator: it tunes what is open, then takes the exact or the low-rank route. */
public final class KernelFit {
    private static final int EXACT_STEPS = 128;
    private static final int LOW_RANK_STEPS = 40;
    private static final int RANK = 600;

    /** What a route makes. Exactly one of the processes is there. */
    private record Solution(
            Route route,
            KernelBasis basis,
            @Nullable ExactProcess path,
            @Nullable QuantileProcess grid,
            Rearrangement steps) {}

    private final KernelScheme scheme;
    private final SurvivalData input;
    private final SurvivalData data;
    private final RiskTable table;
    private final TimeAxis axis;
    private final List<String> notes = new ArrayList<>();
    private KernelSettings settings;
    private List<TuningTrial> trials = List.of();

    private KernelFit(KernelScheme scheme, KernelSettings settings, SurvivalData input) {
        this.scheme = scheme;
        this.settings = settings;
        this.input = input;
        input.response().requireOnly(scheme.method());
        data = Sufficiency.requireEvents(FitMemory.require(input).imputed().canonical());
        table = RiskTable.of(data);
        axis = TimeAxis.of(settings.timeScale(), data);
    }

    public static KernelModel of(KernelScheme scheme, KernelSettings settings, SurvivalData data) {
        return new KernelFit(scheme, settings, data).fit();
    }

    private KernelModel fit() {
        Optional<String> notToTune = Sufficiency.reasonNotToTune(data);
        if (notToTune.isPresent() && (settings.lambda() == null || !Sufficiency.covariatesVary(data))) {
            return kaplanMeier(notToTune.get());
        }
        notes.addAll(EventlessGroups.notes(data));
        WorkingData working = withinFollowUp(scheme.pose(data, settings));
        if (working.horizon() < Horizon.ofWeights(table, settings.horizon())) {
            notes.add("Curves end at time " + working.horizon() + ", because some subjects are followed no further.");
        }
        if (settings.lambda() == null || settings.kernel() == null || settings.scaling() == null) {
            notToTune.ifPresentOrElse(
                    reason -> notes.add(reason + ", so the kernel and scaling are untuned unless they were set."),
                    () -> tune(working));
        }
        KernelBasis basis = settings.basisFor(data);
        double lambda = Objects.requireNonNull(settings.lambda());
        if (data.size() > settings.exactLimit()) {
            return model(lowRank(working, basis, lambda), lambda);
        }
        return model(
                scheme == KernelScheme.CKQR ? exactPath(working, basis, lambda) : exactGrid(working, basis, lambda),
                lambda);
    }

    /** Past the end of a group's follow-up only the penalty shapes its curves, so by default they end there. */
    private WorkingData withinFollowUp(WorkingData working) {
        ShortFollowUp group =
                ShortFollowUp.in(data).filter(g -> g.end() < working.horizon()).orElse(null);
        if (group == null) {
            return working;
        }
        notes.add("Follow-up depends on " + group.covariate() + ", and for some of its values ends at time "
                + group.end() + ". The combined estimator allows for that"
                + (scheme == KernelScheme.CKQR ? "; CKQR is biased unless its censoring model does." : "."));
        boolean movable = settings.horizon() == null && group.end() >= table.times()[table.eventSteps()[0]];
        return movable ? scheme.pose(data, settings.withHorizon(group.end())) : working;
    }

    private void tune(WorkingData working) {
        Tuner.Result result = Tuner.tune(data, working, settings);
        TuningTrial best = result.best();
        trials = result.trials();
        settings = settings.withScaling(best.scaling()).withLambda(best.lambda());
        settings = settings.kernel() == null ? settings.withKernel(Kernel.gaussian(best.gamma())) : settings;
    }

    private Solution exactPath(WorkingData working, KernelBasis all, double lambda) {
        WeightedRows rows =
                WeightedRows.of(all, working.responses(), working.rows().weights());
        QuantileSolver solver =
                new QuantileSolver(rows.basis().gram(settings.execution()), rows.responses(), rows.weights());
        ExactProcess path = solver.tauPath(lambda, settings.execution());
        return new Solution(Route.EXACT, rows.basis(), path, null, steps(working.horizon(), working.pastHorizon()));
    }

    private Solution exactGrid(WorkingData working, KernelBasis basis, double lambda) {

        ExactGrid solver = new ExactGrid(basis.gram(settings.execution()), working, lambda);
        QuantileProcess grid = KernelPath.trace(
                solver,
                working.scheme(),
                data,
                QuantileProcess.arcsineLevels(EXACT_STEPS, data.eventCount() / data.subjectCount()));
        return new Solution(Route.EXACT, basis, null, grid, steps(working.horizon(), working.pastHorizon()));
    }

    private Solution lowRank(WorkingData working, KernelBasis basis, double lambda) {
        LowRankFit.Plan plan = new LowRankFit.Plan(basis.kernel(), basis.scaling(), lambda, RANK, LOW_RANK_STEPS);
        LowRankFit fit = LowRankFit.of(working, plan, settings.seed(), settings.execution());
        notes.add(String.format(
                Locale.ROOT,
                "With more than %,d distinct rows, the fit took the low-rank route, at rank %d.",
                settings.exactLimit(),
                fit.landmarks().size()));
        double[] times = steps(working.horizon(), Double.POSITIVE_INFINITY).times();
        Rearrangement steps = new Rearrangement(axis, times, fit.grid().cuts(times), working.horizon());
        return new Solution(Route.LOW_RANK, fit.landmarks(), null, fit.process(), steps);
    }

    /** Writes Kaplan-Meier as a quantile process with no features, which is every scheme's limit as lambda grows. */
    private KernelModel kaplanMeier(String reason) {
        notes.add(reason + ", so this model is Kaplan-Meier.");
        double horizon = Horizon.ofKaplanMeier(table, settings.horizon());
        Rearrangement steps = steps(horizon, Double.POSITIVE_INFINITY);
        double[] survival = KaplanMeier.withDefaults().fit(data).curve().survivalAt(steps.times());
        double[] levels = new double[2 * survival.length];
        double[] quantiles = new double[levels.length];
        Arrays.setAll(levels, k -> k == 0 ? 0 : 1 - survival[(k - 1) / 2]);
        Arrays.setAll(quantiles, k -> axis.response(steps.times()[k / 2]));
        KernelBasis none = settings.basisFor(data).select(new int[0]);
        QuantileProcess grid = new QuantileProcess(levels, new double[][] {quantiles});
        return model(new Solution(Route.KAPLAN_MEIER, none, null, grid, steps), Double.MAX_VALUE);
    }

    private Rearrangement steps(double horizon, double beyond) {
        return Rearrangement.of(table, axis, horizon, beyond, Rearrangement.MOST_STEPS);
    }

    private KernelModel model(Solution solution, double lambda) {
        Map<String, String> chosen = new HashMap<>(Map.of(
                "route", solution.route().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                "time scale", settings.timeScale().name().toLowerCase(Locale.ROOT),
                "horizon", Double.toString(solution.steps().horizon()),
                "seed", Long.toString(settings.seed())));
        if (solution.route() != Route.KAPLAN_MEIER) {

            chosen.put("kernel", solution.basis().kernel().toString());
            chosen.put("scaling", settings.scalingOrDefault().name().toLowerCase(Locale.ROOT));
            chosen.put("lambda", Numbers.significant(lambda, 3));
            chosen.put("exact limit", Integer.toString(settings.exactLimit()));
            chosen.put("censoring", settings.censoring().name());
        }
        return new StoredKernelModel(
                data.encoding(),
                Provenance.of(scheme.method(), input, chosen, notes),
                new StoredKernelModel.Choice(solution.route(), settings.scalingOrDefault(), lambda, trials),
                solution.basis(),
                solution.path(),
                solution.grid(),
                solution.steps());
    }
}
