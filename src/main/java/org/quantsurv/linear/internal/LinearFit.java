package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.linear.Inference;
import org.quantsurv.linear.PathEnd;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/** One estimator fitted to one data set. It keeps what is needed to fit the same rows again under other weights. */
public final class LinearFit {
    // Time grows as the cube of this, and one factorisation of the basis must stay short enough to interrupt.
    private static final int MOST_COVARIATES = 1000;
    private static final double COARSE_STEP = 0.05;

    private final LinearSettings settings;
    private final SurvivalData rows;
    private final Formulation.Problem problem;
    private final WhitenedDesign design;
    private final StoredLinearModel model;

    public LinearFit(Formulation formulation, LinearSettings settings, SurvivalData data) {
        Objects.requireNonNull(data, "data");
        this.settings = settings;
        requireRoom(data, settings.grid().levels(data).length);
        rows = Sufficiency.requireEvents(data.completeRows().canonical());
        double[] grid = settings.grid().levels(rows);
        Parallel.checkInterrupted();
        RiskTable table = RiskTable.of(rows);
        Parallel.checkInterrupted();
        TimeAxis axis = TimeAxis.of(settings.timeScale(), rows);
        problem = formulation.pose(rows, table, axis);
        Parallel.checkInterrupted();
        design = new WhitenedDesign(rows, problem.responses(), eventsBy(problem.horizon(), rows));
        Information information = new Information(design, rows.weights(), rows.subjectCount());

        List<double[]> planes = new PathSolver(design, problem.bounds(), true).trace(grid);
        CoefficientPath path = path(grid, planes);
        int solved = countWhile(planes.size(), k -> problem.identifies(path.at(grid[k])));
        // The floor guards against a plane that tilts where censoring hides the events, which takes both of those.
        int trusted = isCensored() && rows.covariateCount() > 0
                ? countWhile(solved, k -> information.shareAtRisk(planes.get(k)) >= settings.informationFloor())
                : solved;
        PathEnd end = end(trusted, solved, planes.size(), grid.length);
        double eventsEnd = EventsEnd.of(table);
        Optional<String> shortGroup = end == PathEnd.NO_SOLUTION || end == PathEnd.FEW_EVENTS
                ? EventsEnd.explain(rows, trusted == 0 ? 0 : grid[trusted - 1], eventsEnd)
                : Optional.empty();
        if (trusted == 0) {
            throw new IllegalArgumentException(
                    "not even the grid's first level, " + grid[0] + ", can be estimated: " + end.explanation() + ". "
                            + shortGroup.orElse("It takes more events, fewer covariates or a finer grid."));
        }
        List<String> notes = notes(axis, grid);
        shortGroup.ifPresent(notes::add);
        Provenance provenance = Provenance.of(formulation.method(), rows, describe(), notes);
        model = new StoredLinearModel(
                rows.encoding(),
                provenance,
                steps(table, axis, solved),
                path.first(solved),
                trusted,
                end,
                eventsEnd,
                null);
    }

    public StoredLinearModel model() {
        return model;
    }

    /** Refits under random weights. */
    public Inference resample() {
        return new Resampling(model, Replicates.draw(this, settings), settings);
    }

    SurvivalData rows() {
        return rows;
    }

    /** Refits the model's trusted levels, or as many of them as have a solution. */
    CoefficientPath refit(double[] caseWeights) {
        double[] levels = model.levels();
        return path(levels, new PathSolver(design, problem.bounds(caseWeights), true).trace(levels));
    }

    /** Returns the most that a solver can need: its state for each row, and a working set that holds them all. */
    static double solverBytes(SurvivalData data) {
        double p = data.covariateCount() + 1;
        return data.size() * (140 + 10 * p) + 48 * p * p;
    }

    private static void requireRoom(SurvivalData data, int levels) {
        if (data.covariateCount() > MOST_COVARIATES) {
            throw new IllegalArgumentException("a linear model takes at most " + MOST_COVARIATES
                    + " encoded covariates, but the data have " + data.covariateCount());
        }
        double p = data.covariateCount() + 1;
        Memory.require(
                solverBytes(data) + data.size() * (100 + 16 * p) + levels * (100 + 24 * p),
                "a linear fit of " + data.size() + " rows and " + data.covariateCount() + " covariates at " + levels
                        + " levels",
                "raise the heap with -Xmx, or use fewer of them");
    }

    static boolean[] eventsBy(double horizon, SurvivalData rows) {
        boolean[] events = rows.events();
        for (int i = events.length - 1; i >= 0 && rows.time(i) > horizon; i--) {
            events[i] = false;
        }
        return events;
    }

    private CoefficientPath path(double[] grid, List<double[]> planes) {
        double[][] coefficients = new double[rows.covariateCount() + 1][planes.size()];
        for (int k = 0; k < planes.size(); k++) {
            Parallel.checkInterrupted();
            double[] atLevel = design.coefficients(planes.get(k));
            for (int j = 0; j < atLevel.length; j++) {
                coefficients[j][k] = atLevel[j];
            }
        }
        return new CoefficientPath(Arrays.copyOf(grid, planes.size()), coefficients);
    }

    private boolean isCensored() {
        boolean censored = false;
        for (int i = 0; i < rows.size() && !censored; i++) {
            censored = !rows.event(i);
        }
        return censored;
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

    private Rearrangement steps(RiskTable table, TimeAxis axis, int levels) {
        // Steps much finer than the grid would only slow the curves.
        int mostSteps = Math.min(Rearrangement.MOST_STEPS, Math.max(1024, 2 * levels));
        Rearrangement steps =
                Rearrangement.of(table, axis, problem.horizon(), axis.response(problem.horizon()), mostSteps);
        // Discrete data put quantiles exactly on a cut, where rounding must not decide their side.
        double[] cuts = steps.cuts().clone();
        for (int k = 0; k < cuts.length; k++) {
            cuts[k] += design.resolution();
        }
        return new Rearrangement(axis, steps.times(), cuts, steps.horizon());
    }

    private Map<String, String> describe() {
        Map<String, String> described = new HashMap<>(problem.settings());
        described.put("grid", settings.grid().describe(rows));
        described.put("time scale", settings.timeScale().name().toLowerCase(Locale.ROOT));
        described.put("information floor", Double.toString(settings.informationFloor()));
        return described;
    }

    private List<String> notes(TimeAxis axis, double[] grid) {
        List<String> notes = new ArrayList<>();
        if (rows.time(0) == 0 && axis.scale() == TimeScale.LOG) {
            notes.add("A time of 0 has no logarithm, so it counts as " + axis.zero()
                    + ", half the smallest positive time. That matters only to quantiles as low as this.");
        }
        if (problem.buildsOnLowerLevels() && isCensored() && Grid.widestStep(grid) > COARSE_STEP + Grid.ROUNDING) {
            notes.add("The grid has steps wider than " + COARSE_STEP + ", which biases a fit to censored data. "
                    + "A finer grid still gives coefficients at any level.");
        }
        return notes;
    }
}
