package org.quantsurv.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.CanonicalRows;
import org.quantsurv.data.internal.Sampler;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** Permutation importance: how much each sampled subject's loss rises when it takes a covariate from another. */
final class Shuffling {
    private static final int SUBJECTS = 2000;
    private static final int MOST_SHUFFLES = 5;

    /** A sampled subject: its row in the data, its share of the sample, and the model that has not seen it. */
    private record Subject(int row, double share, Predictor predictor) {}

    /** Each subject's integrated Brier score, which holds only if the shortest curve reaches the times. */
    private record Losses(double[] values, double reach) {}

    private final List<Subject> subjects;
    private final int[] positions;
    private final SurvivalData rows;
    private final SurvivalData pool;
    // For each shuffle, the row of the pool that each subject takes its value from.
    private final int[][] donors;
    private final boolean crossValidated;
    private final Execution execution;

    private Shuffling(
            SurvivalData data, List<Subject> subjects, boolean crossValidated, long seed, Execution execution) {
        this.subjects = subjects;
        this.crossValidated = crossValidated;
        this.execution = execution;
        positions = subjects.stream().mapToInt(Subject::row).toArray();
        rows = data.subset(positions)
                .withSamplingWeights(
                        subjects.stream().mapToDouble(Subject::share).toArray());
        pool = data.sample(SUBJECTS, seed);
        RandomGenerator random = new Well19937c(seed);
        donors = new int[Math.max(1, Math.min(MOST_SHUFFLES, SUBJECTS / rows.size()))][];
        for (int k = 0; k < donors.length; k++) {
            donors[k] = new Sampler(pool).draw(rows.size(), random);
            MathArrays.shuffle(donors[k], random);
        }
    }

    /** Samples data in canonical form, given the part of them that each model has not seen. */
    static Shuffling of(
            SurvivalData data,
            List<Predictor> predictors,
            IntFunction<SurvivalData> unseenBy,
            long seed,
            Execution execution) {
        List<Subject> subjects = new ArrayList<>();
        double total = data.subjectCount();
        for (int k = 0; k < predictors.size(); k++) {
            SurvivalData unseen = unseenBy.apply(k);
            SurvivalData sample = unseen.sample(Math.max(2, SUBJECTS / predictors.size()), seed);
            double sharePerWeight = unseen.subjectCount() / total / sample.subjectCount();
            for (int i = 0; i < sample.size(); i++) {
                double share = sample.weight(i) * sharePerWeight;
                // The subjects of a heavy row each take their own donor.
                int parts = (int) Math.max(1, Math.rint(Math.min(sample.count(i), share * SUBJECTS)));
                Subject subject = new Subject(CanonicalRows.find(sample, i, data), share / parts, predictors.get(k));
                IntStream.range(0, parts).forEach(part -> subjects.add(subject));
            }
        }
        return new Shuffling(data, subjects, predictors.size() > 1, seed, execution);
    }

    /** Returns each covariate's importance, the largest first, given the weighting of the data's rows. */
    List<Importance> importance(Weighting weighting) {
        Times times = weighting.times();
        List<Measures> measures = measures(weighting.select(positions));
        List<Covariate> covariates = rows.encoding().covariates();
        Losses intact = losses(rows::row, measures, times);
        List<Losses> rises = Parallel.map(
                execution,
                "importance",
                covariates.size(),
                c -> rise(covariates.get(c).name(), intact, measures, times));
        double reach = rises.stream().mapToDouble(Losses::reach).min().orElse(intact.reach());
        if (reach < times.last()) {
            return importance(weighting.upTo(reach));
        }
        return IntStream.range(0, covariates.size())
                .mapToObj(c -> summary(covariates.get(c).name(), rises.get(c).values()))
                .sorted(Comparator.comparingDouble(Importance::brierIncrease).reversed())
                .toList();
    }

    private Losses rise(String covariate, Losses intact, List<Measures> measures, Times times) {
        Encoding encoding = rows.encoding();
        double[] mean = new double[rows.size()];
        double reach = intact.reach();
        for (int[] donor : donors) {
            Losses shuffled = losses(
                    i -> encoding.with(rows.row(i), covariate, encoding.valueOf(pool.row(donor[i]), covariate)),
                    measures,
                    times);
            Arrays.setAll(mean, i -> mean[i] + (shuffled.values()[i] - intact.values()[i]) / donors.length);
            reach = Math.min(reach, shuffled.reach());
        }
        return new Losses(mean, reach);
    }

    private Importance summary(String covariate, double[] rises) {
        double[] shares = rows.weights();
        double mean = Vectors.dot(shares, rises);
        double variance = IntStream.range(0, rises.length)
                .mapToDouble(i -> Math.pow(shares[i] * (rises[i] - mean), 2))
                .sum();
        // Across folds each of two subjects helps to predict the other, so a chance likeness counts twice. That doubles
        // the variance for a covariate with no effect, and the interval is on the safe side for the others.
        return new Importance(covariate, mean, Math.sqrt(crossValidated ? 2 * variance : variance));
    }

    private List<Measures> measures(Weighting weighting) {
        Times times = weighting.times();
        Memory.require(
                8.0 * rows.size() * times.values().length * (1 + execution.threads()),
                "scoring " + rows.size() + " rows at " + times.values().length + " times",
                "raise the heap with -Xmx, or use fewer times");
        Measures last = Measures.atLast(rows, weighting.curves(), times);
        return Arrays.stream(times.values())
                .mapToObj(time -> time < times.last() ? new Measures(rows, weighting.curves(), time) : last)
                .toList();
    }

    private Losses losses(IntFunction<double[]> covariates, List<Measures> measures, Times times) {
        Predictions predictions = Predictions.of(
                rows.size(),
                i -> subjects.get(i).predictor().curve(covariates.apply(i)),
                times.values(),
                new double[0],
                execution);
        double[] losses = new double[rows.size()];
        Arrays.setAll(
                losses, i -> times.mean(j -> measures.get(j).loss(i, predictions.survival()[j][i])));
        double heldTo = subjects.stream()
                .mapToDouble(subject -> subject.predictor().heldTo())
                .min()
                .orElseThrow();
        return new Losses(losses, Math.max(heldTo, predictions.shortestReach()));
    }
}
