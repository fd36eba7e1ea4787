package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.kernel.internal.Nystrom;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Footprint;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Chooses whichever of the scaling, the Gaussian bandwidth and lambda the settings leave open.
 *
 * <p>It walks downhill on a logarithmic lattice until no neighbour is clearly better, so it does not stop at the edge of a
 * preset grid. Lambda is measured against the kernel's variance over the responses' spread, which makes the two
 * directions nearly independent, and the walk the same in every unit of time.
 */
public final class Tuner {
    /** The least lambda tried with a Gaussian kernel, for responses of standard deviation 1. */
    public static final double SMALLEST_LAMBDA = 0.01;

    private static final int FOLDS = 5;
    // Small samples are split several times over, since one split's luck can outweigh the differences sought.
    private static final int MOST_SPLITS = 8;
    private static final int ROWS_WORTH_SCORING = 1200;
    private static final int MOST_ROWS = 4096;
    private static final int LEAST_RANK = 40;
    private static final int MOST_RANK = 200;
    // The best kernel and its two neighbours.
    private static final int KERNELS_KEPT = 3;
    private static final int NARROW_PROBES = 2;
    private static final int PROBE_STRIDE = 4;
    private static final double FIRST_PENALTY = 3;
    private static final double STEP = Math.sqrt(3);
    // A smaller relative gain is noise, and chasing it would let rounding decide.
    private static final double LEAST_GAIN = 2e-4;

    /** A place on the lattice, counted in steps from the untuned gamma and the first penalty. */
    private record Point(Scaling scaling, int gamma, int penalty) {
        Point moved(int byGamma, int byPenalty) {
            return new Point(scaling, gamma + byGamma, penalty + byPenalty);
        }
    }

    /** A kernel's features at the sample's rows, and their total variance. */
    private record Features(double gamma, double[][] columns, double variance) {}

    /** A point's trial, and each row's loss in it. */
    private record Scored(TuningTrial trial, double[] losses) {}

    /** Every trial in the order tried, and the one chosen. */
    record Result(List<TuningTrial> trials, TuningTrial best) {}

    private final KernelSettings settings;
    private final SurvivalData sample;
    private final FoldScorer scorer;
    private final double spread;
    private final int rank;
    private final Execution execution;
    private final Map<Point, Features> features = new LinkedHashMap<>(KERNELS_KEPT, 1, true);
    private final Map<Point, Scored> scored = new LinkedHashMap<>();
    private Point best;

    private Tuner(SurvivalData data, WorkingData working, KernelSettings settings) {
        this.settings = settings;
        sample = data.sample(MOST_ROWS, settings.seed());
        rank = Math.min(MOST_RANK, LEAST_RANK + sample.covariateCount() + sample.size() / 25);
        String work = "tuning on " + sample.size() + " rows";
        double bytes = Footprint.ofNewton(sample.size(), rank);
        Memory.require((KERNELS_KEPT + 1) * bytes, work, "set the kernel, scaling and lambda, or raise java -Xmx");
        execution = Memory.threadsThatFit(settings.execution(), MOST_SPLITS, 2 * bytes, work, "raise java -Xmx");
        CensoringCurves censoring = settings.censoring().fit(sample);
        double horizon = Math.min(working.horizon(), RiskTable.of(sample).lastTime());
        WorkingData ofSample = WorkingData.of(working.scheme(), sample, censoring, working.axis(), horizon);
        int splits = Math.max(1, Math.min(MOST_SPLITS, ROWS_WORTH_SCORING / sample.size()));
        List<FoldWeights> folds = IntStream.range(0, splits)
                .mapToObj(split -> FoldWeights.stratified(sample, FOLDS, settings.seed() * MOST_SPLITS + split))
                .toList();
        scorer = new FoldScorer(folds, ofSample, censoring);
        spread = working.spread();
        best = new Point(Objects.requireNonNullElse(settings.scaling(), Scaling.RANKS), -1, 0);
    }

    static Result tune(SurvivalData data, WorkingData working, KernelSettings settings) {
        Tuner tuner = new Tuner(data, working, settings);
        tuner.search();
        return new Result(
                tuner.scored.values().stream().map(Scored::trial).toList(),
                tuner.score(tuner.best).trial());
    }

    private void search() {
        score(best);
        // A wide kernel is blind to fine structure, and would send lambda to infinity before any neighbour saw it.
        Point start = best;
        for (int probe = 1; probe <= NARROW_PROBES && settings.kernel() == null; probe++) {
            moveTo(start.moved(PROBE_STRIDE * probe, 0));
        }
        descend(2);
        if (settings.scaling() == null && moveTo(new Point(Scaling.STANDARD, best.gamma(), best.penalty()))) {
            descend(2);
        }
        descend(1);
    }

    private void descend(int stride) {
        boolean moved = true;
        while (moved) {
            moved = settings.lambda() == null && (walk(0, stride) || walk(0, -stride));
            moved |= settings.kernel() == null && (walk(stride, 0) || walk(-stride, 0));
        }
    }

    /** Steps in one direction for as long as that helps, and returns whether it did. */
    private boolean walk(int byGamma, int byPenalty) {
        Point start = best;
        while (moveTo(best.moved(byGamma, byPenalty))) {
            Parallel.checkInterrupted();
        }
        return !best.equals(start);
    }

    private boolean moveTo(Point point) {
        double least = SMALLEST_LAMBDA
                * (settings.kernel() == null ? 1 : features(point).variance())
                / spread;
        if ((settings.lambda() != null || lambda(point) >= least) && beats(point, best)) {
            best = point;
        }
        return best.equals(point);
    }

    /** Returns whether a point's score is lower than another's by more than the standard error of the difference. */
    private boolean beats(Point point, Point other) {
        double[] gains = score(other).losses().clone();
        Vectors.addScaled(gains, -1, score(point).losses());
        ColumnScaling gain = ColumnScaling.fit(Scaling.STANDARD, gains, sample.weights());
        double standardError = gain.spread() / Math.sqrt(sample.subjectCount());
        return gain.centre()
                > Math.max(standardError, LEAST_GAIN * score(other).trial().brier());
    }

    private Scored score(Point point) {
        return scored.computeIfAbsent(point, p -> {
            Features kernel = features(p);
            double[] losses =
                    scorer.losses(kernel.columns(), lambda(p), execution, "tuning, trial " + (scored.size() + 1));
            double brier = Vectors.dot(losses, sample.weights()) / sample.subjectCount();
            return new Scored(new TuningTrial(p.scaling(), kernel.gamma(), lambda(p), brier), losses);
        });
    }

    private double lambda(Point point) {
        return Objects.requireNonNullElse(
                settings.lambda(),
                FIRST_PENALTY
                        * Math.pow(STEP, point.penalty())
                        * features(point).variance()
                        / spread);
    }

    private Features features(Point point) {
        Point kernel = point.moved(0, -point.penalty());
        if (features.size() == KERNELS_KEPT && !features.containsKey(kernel)) {
            features.remove(features.keySet().iterator().next()); // the least recently used
        }
        return features.computeIfAbsent(kernel, p -> {
            KernelSettings scaled = settings.withScaling(p.scaling());
            double gamma = settings.kernel() != null ? 0 : scaled.untunedGamma(sample) * Math.pow(STEP, p.gamma());
            KernelBasis points = (gamma > 0 ? scaled.withKernel(Kernel.gaussian(gamma)) : scaled).basisFor(sample);
            double[] weights = sample.weights();
            double[][] columns =
                    Nystrom.of(points, weights, rank, settings.seed()).features(points);
            double variance = Arrays.stream(columns)
                    .mapToDouble(c -> Math.pow(
                            ColumnScaling.fit(Scaling.STANDARD, c, weights).spread(), 2))
                    .sum();
            return new Features(gamma, columns, variance > 0 ? variance : 1);
        });
    }
}
