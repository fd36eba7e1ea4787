package org.quantsurv.validation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sampler;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/**
 * Shows what a model does with each covariate, by changing it in a sample of subjects.
 *
 * @param heldTo the time up to which a curve that ends sooner counts as level
 */
record Explanation(SurvivalModel model, double heldTo, SurvivalData data, Times times, long seed, Execution execution) {
    private static final int SHUFFLED_ROWS = 2000;
    private static final int MOST_SHUFFLES = 5;
    private static final int AVERAGED_ROWS = 200;
    private static final int PERCENTILES = 19;

    /** A figure that holds only if the shortest of the curves behind it reaches the times. */
    private record Reading(double value, double reach) {}

    /** Returns each covariate's permutation importance, the largest first. */
    List<Importance> importance(CensoringModel censoring) {
        SurvivalData rows = data.sample(SHUFFLED_ROWS, seed);
        int[][] donors = donors(rows);
        List<Covariate> covariates = data.encoding().covariates();
        List<Measures> measures = measures(rows, censoring.fit(rows));
        Reading intact = brier(measures, predict(rows, rows::row, times.values()));
        List<List<Reading>> shuffled = Parallel.map(
                execution,
                "importance",
                covariates.size(),
                c -> Arrays.stream(donors)
                        .map(donor -> predict(rows, i -> swapped(rows, i, covariates.get(c), donor[i]), times.values()))
                        .map(predictions -> brier(measures, predictions))
                        .toList());
        double reach = Math.min(intact.reach(), shortestReach(shuffled));
        if (reach < times.last()) {
            return upTo(reach).importance(censoring);
        }
        return IntStream.range(0, covariates.size())
                .mapToObj(c -> new Importance(
                        covariates.get(c).name(),
                        shuffled.get(c).stream()
                                        .mapToDouble(r -> r.value() - intact.value())
                                        .sum()
                                / donors.length))
                .sorted(Comparator.comparingDouble(Importance::brierIncrease).reversed())
                .toList();
    }

    /** Returns each covariate's effect at the middle one of the times. */
    List<Effect> effects() {
        SurvivalData rows = data.sample(AVERAGED_ROWS, seed);
        SurvivalData spread = data.sample(SHUFFLED_ROWS, seed);
        List<Covariate> covariates = data.encoding().covariates();
        List<List<?>> values =
                covariates.stream().<List<?>>map(c -> values(c, spread)).toList();
        List<List<Reading>> means = Parallel.map(
                execution,
                "effects",
                covariates.size(),
                c -> values.get(c).stream()
                        .map(value -> meanSurvival(rows, covariates.get(c), value))
                        .toList());
        if (shortestReach(means) < times.middle()) {
            return upTo(shortestReach(means)).effects();
        }
        return IntStream.range(0, covariates.size())
                .mapToObj(c -> effect(covariates.get(c), values.get(c), means.get(c)))
                .toList();
    }

    /** Ranks by area from time 0, because curves that end before the first of the times would all tie at them. */
    List<SurvivalCurve> curvesByRisk(double[] shares) {
        SurvivalData rows = data.sample(SHUFFLED_ROWS, seed);
        double last = times.last();
        double[] risks = IntStream.range(0, rows.size())
                .mapToDouble(i -> {
                    Parallel.checkInterrupted();
                    return last - model.curve(rows.row(i)).heldLevelTo(last).restrictedMean(last);
                })
                .toArray();
        SurvivalData ranked = rows.subset(Sorting.order(risks));
        double[] cumulative = ranked.weights();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
        return Arrays.stream(shares)
                .mapToInt(share -> Sorting.countBelow(cumulative, share * cumulative[cumulative.length - 1]))
                .mapToObj(row -> model.curve(ranked.row(row)))
                .toList();
    }

    private Effect effect(Covariate covariate, List<?> values, List<Reading> means) {
        List<Effect.Point> points = IntStream.range(0, values.size())
                .mapToObj(k -> new Effect.Point(values.get(k), means.get(k).value()))
                .toList();
        return new Effect(covariate.name(), times.middle(), points);
    }

    private Reading meanSurvival(SurvivalData rows, Covariate covariate, Object value) {
        Predictions predictions =
                predict(rows, i -> data.encoding().with(rows.row(i), covariate.name(), value), times.middle());
        double sum = MathArrays.linearCombination(rows.weights(), predictions.survival()[0]);
        return new Reading(sum / rows.subjectCount(), reach(predictions));
    }

    private List<Measures> measures(SurvivalData rows, CensoringCurves censoring) {
        Memory.require(
                8.0 * rows.size() * times.values().length * (1 + execution.threads()),
                "scoring " + rows.size() + " rows at " + times.values().length + " times",
                "raise the heap with -Xmx, or use fewer times");
        Measures last = Measures.atLast(rows, censoring, times);
        return Arrays.stream(times.values())
                .mapToObj(time -> time < times.last() ? new Measures(rows, censoring, time) : last)
                .toList();
    }

    private Reading brier(List<Measures> measures, Predictions predictions) {
        return new Reading(times.mean(j -> measures.get(j).brier(predictions.survival()[j])), reach(predictions));
    }

    private double reach(Predictions predictions) {
        return Math.max(heldTo, predictions.shortestReach());
    }

    private Explanation upTo(double reach) {
        return new Explanation(model, heldTo, data, times.upTo(reach), seed, execution);
    }

    private static double shortestReach(List<List<Reading>> readings) {
        return readings.stream()
                .flatMap(List::stream)
                .mapToDouble(Reading::reach)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private List<?> values(Covariate covariate, SurvivalData rows) {
        return switch (covariate.kind()) {
            case CATEGORICAL -> covariate.levels();
            case BOOLEAN -> List.of(false, true);
            case NUMERIC -> {
                double[] sorted = Arrays.stream(new Sampler(rows).draw(SHUFFLED_ROWS, new Well19937c(seed)))
                        .mapToObj(i -> (Double) data.encoding().valueOf(rows.row(i), covariate.name()))
                        .filter(Objects::nonNull)
                        .mapToDouble(value -> value)
                        .sorted()
                        .toArray();
                List<Double> distinct = Arrays.stream(sorted).distinct().boxed().toList();
                yield distinct.size() <= PERCENTILES
                        ? distinct
                        : IntStream.rangeClosed(1, PERCENTILES)
                                .mapToObj(k -> sorted[k * sorted.length / (PERCENTILES + 1)])
                                .distinct()
                                .toList();
            }
        };
    }

    /** Returns, for each shuffle, the row that each row takes its value from. */
    private int[][] donors(SurvivalData rows) {
        RandomGenerator random = new Well19937c(seed);
        int[][] donors = new int[Math.min(MOST_SHUFFLES, SHUFFLED_ROWS / rows.size())][];
        for (int k = 0; k < donors.length; k++) {
            donors[k] = new Sampler(rows).draw(rows.size(), random);
            MathArrays.shuffle(donors[k], random);
        }
        return donors;
    }

    private static double[] swapped(SurvivalData rows, int row, Covariate covariate, int donor) {
        Encoding encoding = rows.encoding();
        return encoding.with(rows.row(row), covariate.name(), encoding.valueOf(rows.row(donor), covariate.name()));
    }

    private Predictions predict(SurvivalData rows, IntFunction<double[]> covariates, double... at) {
        return Predictions.of(rows.size(), i -> model.curve(covariates.apply(i)), at, new double[0], execution);
    }
}
