package org.quantsurv.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sampler;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/** Shows what a model does with each covariate, by changing it in a sample of subjects. */
record Explanation(Predictor model, SurvivalData data, Times times, long seed, Execution execution) {
    private static final int RANKED_ROWS = 2000;
    private static final int AVERAGED_ROWS = 200;
    private static final int PERCENTILES = 19;

    /** A figure that holds only if the shortest of the curves behind it reaches the times. */
    private record Reading(double value, double reach) {}

    /** Returns each covariate's effect at the middle one of the times. */
    List<Effect> effects() {
        SurvivalData rows = data.sample(AVERAGED_ROWS, seed);
        SurvivalData spread = data.sample(RANKED_ROWS, seed);
        List<Covariate> covariates = data.encoding().covariates();
        List<String> withGaps = Predictor.withGaps(data);
        List<List<@Nullable Object>> values = new ArrayList<>();
        for (Covariate covariate : covariates) {
            List<@Nullable Object> own = new ArrayList<>(values(covariate, spread));
            if (withGaps.contains(covariate.name())) {
                own.add(null);
            }
            values.add(own);
        }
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
        SurvivalData rows = data.sample(RANKED_ROWS, seed);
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

    private Effect effect(Covariate covariate, List<@Nullable Object> values, List<Reading> means) {
        List<Effect.Point> points = new ArrayList<>();
        OptionalDouble ifMissing = OptionalDouble.empty();
        for (int k = 0; k < values.size(); k++) {
            Object value = values.get(k);
            if (value == null) {
                ifMissing = OptionalDouble.of(means.get(k).value());
            } else {
                points.add(new Effect.Point(value, means.get(k).value()));
            }
        }
        return new Effect(covariate.name(), times.middle(), points, ifMissing);
    }

    private Reading meanSurvival(SurvivalData rows, Covariate covariate, @Nullable Object value) {
        Predictions predictions =
                predict(rows, i -> data.encoding().with(rows.row(i), covariate.name(), value), times.middle());
        double sum = MathArrays.linearCombination(rows.weights(), predictions.survival()[0]);
        return new Reading(sum / rows.subjectCount(), reach(predictions));
    }

    private double reach(Predictions predictions) {
        return Math.max(model.heldTo(), predictions.shortestReach());
    }

    private Explanation upTo(double reach) {
        return new Explanation(model, data, times.upTo(reach), seed, execution);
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
                double[] sorted = Arrays.stream(new Sampler(rows).draw(RANKED_ROWS, new Well19937c(seed)))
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

    private Predictions predict(SurvivalData rows, IntFunction<double[]> covariates, double... at) {
        return Predictions.of(rows.size(), i -> model.curve(covariates.apply(i)), at, new double[0], execution);
    }
}
