package org.quantsurv.ckqr.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.StandardKernel;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.kernel.internal.KernelTerm;
import org.quantsurv.stacking.internal.Candidate;
import org.quantsurv.stacking.internal.Learners;
import org.quantsurv.stacking.internal.Stack;
import org.quantsurv.work.internal.Vectors;

/**
 * Chooses whichever of the scaling, the kernel's width and lambda the settings leave open.
 *
 * <p>A kernel that is not given is a Gaussian plus a linear one. A pilot says how much each covariate counts in both, anew
 * in every fold, so only the Gaussian's overall width is left to search for.
 *
 * <p>The search walks downhill on a logarithmic lattice until no neighbour is clearly better. Lambda is measured against the
 * kernel's variance over the responses' spread, which makes the walk the same in every unit of time.
 */
final class Tuner {
    private static final String DIRECT = "direct";
    private static final String RESIDUAL = "residual";
    // The sum of the gammas, the variance of the linear kernel, and the penalty where the walk starts.
    private static final double FIRST_GAMMA = 0.15;
    private static final double LINEAR_VARIANCE = 0.1;
    private static final double FIRST_PENALTY = 3;
    private static final double STEP = 3;
    private static final int MOST_STEPS = 5;
    // A wide kernel is blind to fine structure, and would send lambda to infinity before any neighbour saw it.
    private static final int[] NARROW_PROBES = {2, 4};
    // A smaller relative gain is noise, and chasing it would let rounding decide.
    private static final double LEAST_GAIN = 2e-4;
    private static final int VARIANCE_ROWS = 128;

    /** A place on the lattice, counted in steps from the first gamma and the first penalty. */
    private record Point(Scaling scaling, int gamma, int penalty) {}

    private record Scored(TuningTrial trial, Candidate candidate, double[] losses) {}

    private final KernelScheme scheme;
    private final KernelSettings settings;
    private final Stack stack;
    private final double designEffect;
    private final KernelMembers all;
    private final double spread;
    private final Map<Integer, KernelMembers> byFold = new ConcurrentHashMap<>();
    private final Map<Point, Optional<Scored>> scored = new LinkedHashMap<>();
    private Point best;

    /** Takes what the stack's weights were divided by, since lambda is reported for the user's own. */
    Tuner(KernelScheme scheme, KernelSettings settings, Stack stack, double designEffect) {
        this.scheme = scheme;
        this.settings = settings;
        this.stack = stack;
        this.designEffect = designEffect;
        all = new KernelMembers(stack.all(), settings.seed(), settings.execution());
        spread = pose(all.training()).spread();
        best = new Point(Objects.requireNonNullElse(settings.scaling(), Scaling.RANKS), 0, 0);
    }

    /** Searches, and mixes the best fit with the others that the settings allow. */
    Stack.Result mix() {
        search();
        List<Candidate> candidates = new ArrayList<>();
        score(best).ifPresent(found -> candidates.add(found.candidate()));
        Learners learners = learnersAt(best);
        if (settings.kernel() == null && settings.lambda() == null) {
            candidates.addAll(stack.validate(learners, List.of(RESIDUAL), "cross-validation"));
        }
        return stack.mix(learners, candidates, learners.prepare(all.training()));
    }

    /** Returns the settings that the search chose, with nothing left open. */
    KernelSettings best() {
        return settings.withKernel(kernel(best, all))
                .withScaling(best.scaling())
                .withLambda(lambda(best));
    }

    /** Returns the censoring curves of all the rows. */
    Supplier<CensoringCurves> censoring() {
        return all.training().censoring();
    }

    List<TuningTrial> trials() {
        return scored.values().stream()
                .flatMap(Optional::stream)
                .map(Scored::trial)
                .toList();
    }

    private void search() {
        Point start = best;
        for (int k = 0; k < NARROW_PROBES.length && settings.kernel() == null; k++) {
            moveTo(new Point(start.scaling(), NARROW_PROBES[k], 0));
        }
        descend();
        if (settings.scaling() == null && moveTo(new Point(Scaling.STANDARD, best.gamma(), best.penalty()))) {
            descend();
        }
    }

    private void descend() {
        boolean moved = true;
        while (moved) {
            moved = settings.lambda() == null && (step(0, 1) || step(0, -1));
            moved |= settings.kernel() == null && (step(1, 0) || step(-1, 0));
        }
    }

    private boolean step(int byGamma, int byPenalty) {
        Point next = new Point(best.scaling(), best.gamma() + byGamma, best.penalty() + byPenalty);
        return Math.max(Math.abs(next.gamma()), Math.abs(next.penalty())) <= MOST_STEPS && moveTo(next);
    }

    /** Moves if a point's score is lower than the best by more than the standard error of the difference. */
    private boolean moveTo(Point point) {
        Optional<Scored> before = score(best);
        Optional<Scored> after = score(point);
        if (after.isEmpty() || (before.isPresent() && !clearlyLower(after.get(), before.get()))) {
            return false;
        }
        best = point;
        return true;
    }

    private boolean clearlyLower(Scored one, Scored other) {
        double[] gains = other.losses().clone();
        Vectors.addScaled(gains, -1, one.losses());
        return HeldOut.standardScore(gains, stack.heldOut().data()) > 1
                && one.trial().brier() < (1 - LEAST_GAIN) * other.trial().brier();
    }

    private Optional<Scored> score(Point point) {
        return scored.computeIfAbsent(
                point,
                p -> stack.validate(learnersAt(p), List.of(DIRECT), "tuning, trial " + (scored.size() + 1)).stream()
                        .findAny()
                        .map(candidate -> {
                            double[] losses = stack.losses(candidate);
                            SurvivalData entries = stack.heldOut().data();
                            double brier = Vectors.dot(losses, entries.weights()) / entries.subjectCount();
                            return new Scored(
                                    new TuningTrial(
                                            p.scaling(), settings.kernel() == null ? gamma(p) : 0, lambda(p), brier),
                                    candidate,
                                    losses);
                        }));
    }

    private Learners learnersAt(Point point) {
        KernelSettings fixed = settings.withScaling(point.scaling()).withLambda(lambda(point) / designEffect);
        return training -> {
            KernelMembers members = training.fold() < 0
                    ? all
                    : byFold.computeIfAbsent(
                            training.fold(),
                            fold -> new KernelMembers(training, settings.seed(), settings.execution()));
            return name -> switch (name) {
                case Learners.GUIDE -> members.transformation(Link.PROPORTIONAL_HAZARDS);
                case RESIDUAL -> members.residual(scheme);
                default ->
                    new QuantileFit(scheme, training.rows(), pose(training), fixed.withKernel(kernel(point, members)))
                            .quickly(training.grid());
            };
        };
    }

    private WorkingData pose(Learners.Training training) {
        return scheme.pose(
                Sufficiency.requireEvents(training.rows()), training.censoring(), settings.timeScale(), null);
    }

    private Kernel kernel(Point point, KernelMembers members) {
        if (settings.kernel() != null) {
            return settings.kernel();
        }
        double[] rates = members.relevance(scheme);
        if (point.scaling() == Scaling.NONE) {
            List<ColumnScaling> columns = FittedScaling.of(
                            Scaling.STANDARD, members.training().rows())
                    .columns();
            Arrays.setAll(
                    rates,
                    j -> rates[j] == 0
                            ? 0
                            : Math.min(
                                    Double.MAX_VALUE / 1e9,
                                    rates[j] / Math.pow(columns.get(j).spread(), 2)));
        }
        return new StandardKernel(KernelSum.of(
                KernelTerm.gaussian(Vectors.scaled(rates, gamma(point))),
                KernelTerm.linear(Vectors.scaled(rates, LINEAR_VARIANCE))));
    }

    private static double gamma(Point point) {
        return FIRST_GAMMA * Math.pow(STEP, point.gamma());
    }

    private double lambda(Point point) {
        Double given = settings.lambda();
        return given != null
                ? given
                : FIRST_PENALTY * Math.pow(STEP, point.penalty()) * variance(point) / spread * designEffect;
    }

    /** Returns the mean of the kernel matrix's diagonal, less the mean of all of it, on a few rows. */
    private double variance(Point point) {
        SurvivalData rows = all.training().rows().sample(VARIANCE_ROWS, settings.seed());
        double[][] gram = settings.withKernel(kernel(point, all))
                .withScaling(point.scaling())
                .basisFor(rows)
                .gram(settings.execution());
        double[] shares = Vectors.scaled(rows.weights(), 1 / rows.subjectCount());
        double variance = IntStream.range(0, gram.length)
                .mapToDouble(i -> shares[i] * (gram[i][i] - Vectors.dot(shares, gram[i])))
                .sum();
        return variance > LEAST_GAIN * LEAST_GAIN * gram[0][0] ? variance : 1;
    }
}
