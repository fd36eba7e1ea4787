package org.quantsurv.ckqr.internal.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.CensoringChoice;
import org.quantsurv.censoring.internal.DataNotes;
import org.quantsurv.censoring.internal.FollowedTime;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.KernelModel.Route;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.stacking.internal.Mixture;
import org.quantsurv.stacking.internal.Stack;

/**
 * One fit of a kernel estimator. With the kernel, scaling and penalty all given, it is one quantile regression.
 *
 * <p>Otherwise they are tuned, and curves come from a {@link Stack} of the very fits that were cross-validated: the
 * regression at a low rank, that of a pilot's residuals if the kernel is learnt, and Kaplan-Meier.
 */
public final class KernelFit {
    private static final int MOST_TUNING_ROWS = 4096;

    private final KernelScheme scheme;
    private final KernelSettings settings;
    private final SurvivalData input;
    private final Features features;
    private final Map<String, String> chosen = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    private KernelFit(KernelScheme scheme, KernelSettings settings, SurvivalData input) {
        this.scheme = scheme;
        this.input = input;
        features = settings.kernel() == null ? Features.learnable(input) : Features.of(input);
        this.settings = settings.forFeatures(features);
    }

    public static KernelModel of(KernelScheme scheme, KernelSettings settings, SurvivalData data) {
        data.response().requireOnly(scheme.method());
        return new KernelFit(
                        scheme,
                        settings,
                        Sufficiency.requireEvents(FitMemory.require(data).canonical()))
                .fit();
    }

    private KernelModel fit() {
        boolean given = settings.lambda() != null && settings.kernel() != null && settings.scaling() != null;
        SurvivalData data = given ? input : Replication.discounted(input);
        SurvivalData sample = data.sample(MOST_TUNING_ROWS, settings.seed());
        Optional<String> notToTune = Sufficiency.reasonNotToTune(sample);
        if (notToTune.isPresent() && (settings.lambda() == null || !Sufficiency.covariatesVary(input))) {
            notes.add(notToTune.get() + ", so this model is Kaplan-Meier.");
            SurvivalData rows = features.apply(input);
            double horizon = Horizon.ofKaplanMeier(RiskTable.of(rows), settings.horizon());
            WorkingData working =
                    new WorkingData(scheme.censoring(), rows, TimeAxis.of(settings.timeScale(), rows), horizon);
            return model(new QuantileFit(scheme, rows, working, settings).kaplanMeier(), null);
        }
        notes.addAll(DataNotes.of(input, data, sample));
        notes.addAll(features.notes());
        if (!given && notToTune.isPresent()) {
            notes.add(notToTune.get() + ", so the kernel and scaling are untuned unless they were set.");
        }
        return given || notToTune.isPresent()
                ? model(solve(settings, this::censoring, List.of()), null)
                : tuned(data, sample);
    }

    private KernelModel tuned(SurvivalData data, SurvivalData sample) {
        RiskTable table = RiskTable.of(data);
        TimeGrid grid = TimeGrid.ofCurves(table, Horizon.ofCurves(table, settings.horizon()));
        Stack stack =
                new Stack(data, sample, features, grid, settings.censoring(), settings.seed(), settings.execution());
        chosen.put("censoring", stack.censoring().name());
        // Discounting divides the loss by this, so it divides the penalty too.
        double designEffect = input.subjectCount() / data.subjectCount();
        Tuner tuner = new Tuner(scheme, settings, stack, designEffect);
        Stack.Result result = tuner.mix();
        chosen.put(
                "curve weights",
                result.candidates().stream()
                        .filter(c -> c.weight() > 0)
                        .map(c -> c.candidate().name() + " " + Numbers.fixed(c.weight(), 2))
                        .collect(Collectors.joining(", ")));
        notes.addAll(stack.notes());
        Supplier<CensoringCurves> censoring = tuner.censoring();
        KernelSettings best = tuner.best();
        Double asked = settings.horizon();
        if (asked != null && scheme == KernelScheme.CKQR) {
            // The curves reach the horizon that was asked for, even where inverse weights cannot.
            best = best.withHorizon(new FollowedTime(input, RiskTable.of(input), censoring.get()).upTo(asked));
        }
        return model(solve(best, censoring, tuner.trials()), result.mixture());
    }

    /** Fits the user's own weights, so that the result is the solution that paths and surfaces give. */
    private StoredKernelModel solve(
            KernelSettings fixed, Supplier<CensoringCurves> censoring, List<TuningTrial> trials) {
        SurvivalData rows = features.apply(input);
        WorkingData working = scheme.pose(rows, censoring, settings.timeScale(), fixed.horizon());
        if (working.horizon() < Horizon.ofWeights(RiskTable.of(rows), settings.horizon())) {
            notes.add("The quantile regression ends at time " + working.horizon()
                    + ", because some subjects are followed no further.");
        }
        StoredKernelModel solved = new QuantileFit(scheme, rows, working, fixed).solve(trials);
        if (solved.route() == Route.LOW_RANK) {
            notes.add(String.format(
                    Locale.ROOT,
                    "With more than %,d distinct rows, the fit took the low-rank route, at rank %d.",
                    settings.exactLimit(),
                    solved.basis().size()));
        }
        chosen.put("kernel", solved.basis().kernel().toString());
        chosen.put("scaling", label(solved.scaling()));
        chosen.put("lambda", Numbers.significant(solved.lambda(), 3));
        chosen.put("exact limit", Integer.toString(settings.exactLimit()));
        return solved;
    }

    private CensoringCurves censoring() {
        CensoringChoice choice = CensoringChoice.of(settings.censoring(), input, settings.seed(), settings.execution());
        chosen.put("censoring", choice.model().name());
        return choice.curves();
    }

    private KernelModel model(StoredKernelModel quantiles, @Nullable Mixture curves) {
        chosen.put("route", label(quantiles.route()));
        chosen.put("time scale", label(settings.timeScale()));
        chosen.put(
                "horizon",
                Double.toString(
                        curves == null ? quantiles.horizon() : curves.grid().horizon()));
        chosen.put("seed", Long.toString(settings.seed()));
        return new CalibratedKernelModel(
                Provenance.of(scheme.method(), input, chosen, notes), features, quantiles, curves);
    }

    private static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
