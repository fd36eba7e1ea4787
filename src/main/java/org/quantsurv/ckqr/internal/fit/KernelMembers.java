package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.hazard.internal.transformation.Dictionary;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.stacking.internal.Learners;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/**
 * The kernel models of one training set, which the public kernel estimators and the combined estimator both mix. They
 * share their pilots, and learn everything from these rows alone, so their out-of-fold scores are honest.
 *
 * <p>An instance serves one thread at a time.
 */
public final class KernelMembers {
    private final Learners.Training training;
    private final SurvivalData rows;
    private final long seed;
    private final Execution execution;
    private final Blocks blocks;
    private final Map<Link, Pilot> pilots = new EnumMap<>(Link.class);
    private @Nullable SurvivalData sample;
    private @Nullable Dictionary dictionary;

    public KernelMembers(Learners.Training training, long seed, Execution execution) {
        this.training = training;
        this.seed = seed;
        this.execution = execution;
        rows = training.rows();
        blocks = Blocks.of(rows);
    }

    /** Returns the pilot's own curves. */
    public SurvivalModel transformation(Link link) {
        return pilot(link)
                .model(
                        dictionary(),
                        training.grid().knotTimes(),
                        training.grid().horizon());
    }

    /** Returns Cox's linear model with ridge penalties. */
    public SurvivalModel cox() {
        return Pilot.linear(sample(), dictionary())
                .model(
                        dictionary(),
                        training.grid().knotTimes(),
                        training.grid().horizon());
    }

    /** Returns a scheme's quantile regression of a pilot's residuals. */
    public FittedModel residual(KernelScheme scheme) {
        Pilot pilot = pilot(scheme.link());
        ResidualQuantiles quantiles = new ResidualQuantiles(scheme.censoring(), pilot, dictionary(), rows);
        double[] times = training.grid().knotTimes();
        return new StoredResidualModel(
                rows.encoding(),
                Provenance.of(scheme.method(), rows, Map.of(), List.of()),
                pilot.location(dictionary()),
                pilot.departures().products(),
                ResidualQuantiles.LARGEST_LOCATION,
                quantiles.trace(training.censoring(), execution),
                new Rearrangement(
                        TimeAxis.of(TimeScale.LOG, rows),
                        times,
                        quantiles.cuts(times),
                        training.grid().horizon()));
    }

    /** Returns how much each covariate matters to a scheme's pilot, as shares that add up to 1 or are all 0. */
    double[] relevance(KernelScheme scheme) {
        double[] deviations = Arrays.stream(pilot(scheme.link()).location().relevance(rows.covariateCount()))
                .map(Math::sqrt)
                .toArray();
        return Vectors.scaled(deviations, 1 / Math.max(1, Vectors.sum(deviations)));
    }

    Learners.Training training() {
        return training;
    }

    private Pilot pilot(Link link) {
        return pilots.computeIfAbsent(link, l -> {
            Pilot pilot = Pilot.learn(sample(), dictionary(), link, seed);
            return blocks.count() == 1 ? pilot : pilot.refinedOn(blocks, dictionary(), execution);
        });
    }

    private SurvivalData sample() {
        if (sample == null) {
            sample = Sufficiency.requireEvents(blocks.sample(seed));
            Memory.require(
                    Pilot.learningBytes(sample),
                    "learning a kernel on " + sample.size() + " rows",
                    "use fewer covariates, or raise java -Xmx");
        }
        return sample;
    }

    private Dictionary dictionary() {
        if (dictionary == null) {
            dictionary = Dictionary.of(sample());
        }
        return dictionary;
    }
}
