package org.quantsurv.ipcw;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.ipcw.internal.Combination;
import org.quantsurv.ipcw.internal.Settings;
import org.quantsurv.stacking.internal.Learners;
import org.quantsurv.stacking.internal.Stack;
import org.quantsurv.work.Execution;

/**
 * The combined estimator: hazard models, kernel quantile regressions and a forest, mixed by their out-of-fold Brier score
 * with inverse censoring weights, and then boosted. It needs no settings. The mixing is stacking, as in Wey, Connett and
 * Rudser (2015), Biostatistics 16, 537-549.
 *
 * <p>A member that cannot be fitted is left out, and data with too little to tune on give Kaplan-Meier; the model's
 * notes say so. The same data and seed give the same curves whatever the row order, unit of time or number of threads.
 * Instances are immutable.
 */
public final class SurvivalEstimator implements Estimator<CombinedModel> {
    // The others add nothing to these on public data or simulations.
    private static final List<Member> DEFAULT_MEMBERS = List.of(
            Member.KERNEL_PORTNOY,
            Member.KERNEL_PENG_HUANG,
            Member.KERNEL_ODDS,
            Member.PORTNOY,
            Member.FOREST,
            Member.COX,
            Member.BOOSTING);

    private final Settings settings;

    private SurvivalEstimator(Settings settings) {
        this.settings = settings;
    }

    /** Returns the estimator that uses the default {@link Member}s, and chooses its own censoring model and horizon. */
    public static SurvivalEstimator withDefaults() {
        return new SurvivalEstimator(new Settings(DEFAULT_MEMBERS, Map.of(), null, null, 1, Execution.withDefaults()));
    }

    /** Uses only these of the library's members, beside any of your own. */
    public SurvivalEstimator withMembers(Member... members) {
        return new SurvivalEstimator(settings.withMembers(Arrays.stream(members)
                .map(Objects::requireNonNull)
                .distinct()
                .sorted()
                .toList()));
    }

    /**
     * Adds a member of your own under a new name. It may be fitted on several threads at once, and is left out if it
     * throws a {@link NoFitException}; anything else that it throws ends the fit. The mixture can be saved only if the member's model can.
     *
     * @throws BadInputException if the name is taken
     */
    public SurvivalEstimator withExtraMember(String name, Estimator<?> estimator) {
        Map<String, Estimator<?>> extra = new TreeMap<>(settings.extra());
        boolean taken = List.of(Stack.KAPLAN_MEIER, Learners.GUIDE).contains(name)
                || Arrays.stream(Member.values()).map(Member::label).anyMatch(name::equals);
        if (taken || extra.put(name, Objects.requireNonNull(estimator, "estimator")) != null) {
            throw new BadInputException("name", name, "name must be new, but there is already a member called " + name);
        }
        return new SurvivalEstimator(settings.withExtra(extra));
    }

    /** Uses this censoring model instead of choosing one. */
    public SurvivalEstimator withCensoring(CensoringModel censoring) {
        return new SurvivalEstimator(settings.withCensoring(Objects.requireNonNull(censoring, "censoring")));
    }

    /**
     * Ends the curves at this time, which must be within follow-up and not before the first event.
     *
     * @throws BadInputException if it is negative or not finite
     */
    public SurvivalEstimator withHorizon(double horizon) {
        return new SurvivalEstimator(settings.withHorizon(Checks.nonNegative("horizon", horizon)));
    }

    /** Sets the seed of the folds and subsamples. */
    public SurvivalEstimator withSeed(long seed) {
        return new SurvivalEstimator(settings.withSeed(seed));
    }

    /** Sets where the work runs. */
    public SurvivalEstimator withExecution(Execution execution) {
        return new SurvivalEstimator(settings.withExecution(Objects.requireNonNull(execution, "execution")));
    }

    /**
     * Fits a model.
     *
     * @throws NoFitException if every row is censored
     * @throws BadInputException if there is no member, or the horizon does not suit the data
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    @Override
    public CombinedModel fit(SurvivalData data) {
        return Combination.fit(data, settings);
    }
}
