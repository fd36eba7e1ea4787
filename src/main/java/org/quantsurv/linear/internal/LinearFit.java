package org.quantsurv.linear.internal;

import static org.quantsurv.curve.internal.QuantileProcess.ROUNDING;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.linear.Inference;
import org.quantsurv.linear.PathEnd;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** One estimator set up on one data set, whose rows are in canonical order. It can fit them under any case weights. */
public record LinearFit(
        LinearSettings settings, SurvivalData rows, RiskTable table, WorkingData working, WhitenedDesign design) {
    // Time grows as the cube of this, and one factorisation of the basis must stay short enough to interrupt.
    private static final int MOST_COVARIATES = 1000;
    private static final double COARSE_STEP = 0.05;

    /** Checks the data, poses them for the estimator's scheme and whitens the design. */
    public static LinearFit of(LinearSettings settings, SurvivalData data) {
        requireFitsHeap(Objects.requireNonNull(data, "data"), settings.grid().levels(data).length);
        data.response().requireOnly("a linear estimator");
        SurvivalData rows = Sufficiency.requireEvents(data.completeRows().canonical());
        Parallel.checkInterrupted();
        RiskTable table = RiskTable.of(rows);
        Parallel.checkInterrupted();
        WorkingData working = settings.formulation().pose(rows, table, TimeAxis.of(settings.timeScale(), rows));
        Parallel.checkInterrupted();
        boolean[] events = rows.events();
        for (int i = events.length - 1; i >= 0 && rows.time(i) > working.horizon(); i--) {
            events[i] = false;
        }
        return new LinearFit(settings, rows, table, working, new WhitenedDesign(rows, working.responses(), events));
    }

    /** Traces the path, and finds how much of it can be trusted. */
    public StoredLinearModel model() {
        double[] grid = settings.grid().levels(rows);
        Information information = new Information(design, rows);
        List<double[]> planes = new PathSolver(design, Bounds.of(working.scheme(), working.rows()), true).trace(grid);
        QuantileProcess path = path(grid, planes);
        Predicate<double[]> identified = settings.formulation().identified(rows, working);
        int solved = countWhile(planes.size(), k -> identified.test(path.at(grid[k])));
        // The floor guards against a plane that tilts where censoring hides the events, which takes both of those.
        int trusted = isCensored() && rows.covariateCount() > 0
                ? countWhile(solved, k -> information.shareAtRisk(planes.get(k)) >= settings.informationFloor())
                : solved;
        PathEnd end = end(trusted, solved, planes.size(), grid.length);
        double eventsEnd = EventsEnd.level(table);
        Optional<EventsEnd> shortGroup = end == PathEnd.NO_SOLUTION || end == PathEnd.FEW_EVENTS
                ? EventsEnd.earliest(rows, trusted == 0 ? 0 : grid[trusted - 1], eventsEnd)
                : Optional.empty();
        if (trusted == 0) {
            throw new NoFitException(
                    end == PathEnd.PAST_HORIZON ? Reason.SHORT_FOLLOW_UP : Reason.TOO_FEW_EVENTS,
                    "not even the grid's first level, " + grid[0] + ", can be estimated: " + end.explanation() + ". "
                            + shortGroup
                                    .map(EventsEnd::note)
                                    .orElse("It takes more events, fewer covariates or a finer grid."),
                    shortGroup.stream().map(EventsEnd::group).toArray(String[]::new));
        }
        List<String> notes = notes(grid);
        shortGroup.map(EventsEnd::note).ifPresent(notes::add);
        Provenance provenance = Provenance.of(settings.formulation().method(), rows, describe(), notes);
        return new StoredLinearModel(
                rows.encoding(), provenance, steps(solved), path.first(solved), trusted, end, eventsEnd, null);
    }

    /** Fits, and refits under random weights. */
    public Inference resample() {
        StoredLinearModel model = model();
        return new Resampling(model, Replicates.draw(this, model), settings);
    }

    /** Fits as many of the levels as have a solution when each row counts for another number of subjects. */
    QuantileProcess refit(double[] levels, double[] counts) {
        Bounds bounds = settings.formulation().bounds(rows.withCounts(counts), working);
        return path(levels, new PathSolver(design, bounds, true).trace(levels));
    }

    /** Returns the most that a solver can need: its state for each row, and a working set that holds them all. */
    static double solverBytes(SurvivalData data) {
        double p = data.covariateCount() + 1;
        return data.size() * (140 + 10 * p) + 48 * p * p;
    }

    private static void requireFitsHeap(SurvivalData data, int levels) {
        if (data.covariateCount() > MOST_COVARIATES) {
            throw new NoFitException(
                    Reason.NUMERICAL,
                    "a linear model takes at most " + MOST_COVARIATES + " encoded covariates, but the data have "
                            + data.covariateCount());
        }
        double p = data.covariateCount() + 1;
        Memory.require(
                solverBytes(data) + data.size() * (100 + 16 * p) + levels * (100 + 24 * p),
                "a linear fit of " + data.size() + " rows and " + data.covariateCount() + " covariates at " + levels
                        + " levels",
                "raise the heap with -Xmx, or use fewer of them");
    }

    private QuantileProcess path(double[] grid, List<double[]> planes) {
        double[][] fits = new double[planes.size()][];
        for (int k = 0; k < fits.length; k++) {
            Parallel.checkInterrupted();
            fits[k] = design.coefficients(planes.get(k));
        }
        return QuantileProcess.of(grid, fits, rows.covariateCount());
    }

    private boolean isCensored() {
        return Vectors.sum(table.censored()) > 0;
    }

    /** Finds by bisection how many leading levels pass a test that, once failed, fails from there on. */
    private static int countWhile(int levels, IntPredicate passes) {
        int low = 0;
        int high = levels;
        while (low < high) {
            int probe = high - 1 - (high - low) / 4; // the answer is usually near the top, where tests are cheap
            if (passes.test(probe)) {
                low = probe + 1;
            } else {
                high = probe;
            }
        }
        return low;
    }

    private static PathEnd end(int trusted, int solved, int feasible, int levels) {
        if (trusted < solved) {
            return PathEnd.FEW_EVENTS;
        }
        if (solved < feasible) {
            return PathEnd.PAST_HORIZON;
        }
        return feasible < levels ? PathEnd.NO_SOLUTION : PathEnd.GRID_END;
    }

    private Rearrangement steps(int levels) {
        TimeAxis axis = working.axis();
        // Steps much finer than the grid would only slow the curves.
        int mostSteps = Math.min(Rearrangement.MOST_STEPS, Math.max(1024, 2 * levels));
        Rearrangement steps =
                Rearrangement.of(table, axis, working.horizon(), axis.response(working.horizon()), mostSteps);
        // Discrete data put quantiles exactly on a cut, where rounding must not decide their side.
        double[] cuts = Vectors.filled(steps.cuts().length, design.resolution());
        Vectors.addScaled(cuts, 1, steps.cuts());
        return new Rearrangement(axis, steps.times(), cuts, steps.horizon());
    }

    private Map<String, String> describe() {
        Map<String, String> described = new HashMap<>(settings.formulation().describe(working));
        described.put("grid", settings.grid().describe(rows));
        described.put("time scale", settings.timeScale().name().toLowerCase(Locale.ROOT));
        described.put("information floor", Double.toString(settings.informationFloor()));
        return described;
    }

    private List<String> notes(double[] grid) {
        List<String> notes = new ArrayList<>();
        if (rows.time(0) == 0 && settings.timeScale() == TimeScale.LOG) {
            notes.add("A time of 0 has no logarithm, so it counts as "
                    + working.axis().zero()
                    + ", half the smallest positive time. That matters only to quantiles as low as this.");
        }
        if (!settings.formulation().isWeighted() && isCensored() && Grid.widestStep(grid) > COARSE_STEP + ROUNDING) {
            notes.add("The grid has steps wider than " + COARSE_STEP + ", which biases a fit to censored data. "
                    + "A finer grid still gives coefficients at any level.");
        }
        return notes;
    }
}
