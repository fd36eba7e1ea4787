package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.Horizon;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.KernelModel.Route;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.grid.LowRankFit;
import org.quantsurv.ckqr.internal.grid.LowRankGrid;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.hazard.internal.transformation.Dictionary;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.kernel.internal.KernelTerm;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/**
 * The kernel members of the combined estimator, fitted to one data set. They share their pilots, and learn all their
 * settings from these rows alone, so their out-of-fold scores are honest. Each takes the low-rank route.
 *
 * <p>An instance serves one thread. A member that the data do not allow throws an {@link
 * IllegalArgumentException}.
 */
public final class KernelMembers {
    private static final int RESIDUAL_STEPS = 24;
    private static final int CKQR_STEPS = 24;
    private static final int CKQR_LEAST_RANK = 40;
    private static final int CKQR_MOST_RANK = 160;
    private static final int CKQR_EVENTS_PER_RANK = 20;
    // The most that the gammas add up to, and lambda for responses of standard deviation 1.
    private static final double CKQR_GAMMA = 0.4;
    private static final double CKQR_PENALTY = 1.5;

    private final SurvivalData data;
    private final double[] times;
    private final double horizon;
    private final long seed;
    private final Execution execution;
    private final TimeAxis axis;
    private final Blocks blocks;
    private final SurvivalData sample;
    private final Dictionary dictionary;
    private final Map<Link, Pilot> pilots = new EnumMap<>(Link.class);

    /** Prepares members whose curves step at the given ascending times, which end by the horizon. */
    public KernelMembers(SurvivalData data, double[] times, double horizon, long seed, Execution execution) {
        this.data = Sufficiency.requireEvents(data.imputed().canonical());
        this.times = times.clone();
        this.horizon = horizon;
        this.seed = seed;
        this.execution = execution;
        axis = TimeAxis.of(TimeScale.LOG, this.data);
        blocks = Blocks.of(this.data);
        sample = blocks.sample(seed);
        Memory.require(
                Pilot.learningBytes(sample),
                "learning a kernel on " + sample.size() + " rows",
                "use fewer covariates, or raise java -Xmx");
        dictionary = Dictionary.of(sample);
    }

    /** Returns the pilot with this distribution of errors. */
    public SurvivalModel transformation(Link link) {
        return pilot(link).model(dictionary, times, horizon);
    }

    /** Returns Peng and Huang's scheme around the pilot with proportional hazards. */
    public FittedModel pengHuang() {
        return guided(KernelScheme.PENG_HUANG, pilot(Link.PROPORTIONAL_HAZARDS));
    }

    /** Returns Portnoy's scheme around the pilot with proportional odds. */
    public FittedModel portnoy() {
        return guided(KernelScheme.PORTNOY, pilot(Link.PROPORTIONAL_ODDS));
    }

    /**
     * Returns CKQR on log time. It takes only its bandwidths from a pilot, so it errs in other ways than the
     * rest. Its curves end where the inverse weights stop being moderate, which may be before the horizon.
     *
     * @param censoring the curves of the data's rows in canonical order
     */
    public FittedModel ckqr(CensoringCurves censoring) {
        Pilot pilot = pilot(Link.PROPORTIONAL_ODDS);
        double end = Math.min(horizon, new Horizon(data, RiskTable.of(data), censoring).ofWeights(null));
        WorkingData working = WorkingData.of(CensoringScheme.INVERSE_WEIGHTS, data, censoring, axis, end);
        double[] gammas = Arrays.stream(pilot.location().relevance(data.covariateCount()))
                .map(Math::sqrt)
                .toArray();
        KernelSum kernel = KernelSum.of(
                KernelTerm.gaussian(Vectors.scaled(gammas, CKQR_GAMMA / Math.max(1, Vectors.sum(gammas)))));
        double lambda = CKQR_PENALTY / working.spread();
        int rank = (int) Math.min(
                CKQR_MOST_RANK, CKQR_LEAST_RANK + Math.min(data.eventCount(), data.size()) / CKQR_EVENTS_PER_RANK);
        LowRankFit.Plan plan = new LowRankFit.Plan(kernel, dictionary.ranks(), lambda, rank, CKQR_STEPS);
        LowRankFit fit = LowRankFit.of(working, plan, seed, execution);
        double[] reached = Arrays.stream(times).filter(time -> time <= end).toArray();
        double last = reached.length == times.length ? end : reached.length == 0 ? 0 : reached[reached.length - 1];
        return new StoredKernelModel(
                data.encoding(),
                provenance(KernelScheme.CKQR.method()),
                new StoredKernelModel.Choice(Route.LOW_RANK, Scaling.RANKS, lambda, List.of()),
                fit.landmarks(),
                null,
                fit.process(),
                new Rearrangement(axis, reached, fit.grid().cuts(reached), last));
    }

    private FittedModel guided(KernelScheme scheme, Pilot pilot) {
        LowRankGrid grid = LowRankGrid.of(data, pilot, RESIDUAL_STEPS);
        return new StoredResidualModel(
                data.encoding(),
                provenance(scheme.method()),
                pilot.location(dictionary),
                pilot.departures().products(),
                ResidualQuantiles.LARGEST_LOCATION,
                ResidualQuantiles.trace(scheme, pilot, grid, blocks, dictionary, execution),
                new Rearrangement(axis, times, grid.cuts(times), horizon));
    }

    private Pilot pilot(Link link) {
        return pilots.computeIfAbsent(link, l -> {
            Pilot pilot = Pilot.learn(sample, dictionary, link, seed);
            return blocks.count() == 1 ? pilot : pilot.refinedOn(blocks, dictionary, execution);
        });
    }

    private Provenance provenance(String method) {
        return Provenance.of(method, data, Map.of("route", "low-rank"), List.of());
    }
}
