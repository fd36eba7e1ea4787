package org.quantsurv.hazard.internal.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.SurvivalEstimator;

/**
 * Holds the default estimator to the accuracy of release 0.1.0 on the bundled data. The folds and the score are made
 * here, so that no change to the library's validation can move the floor.
 */
class AccuracyFloorTest {
    private static final int FOLDS = 5;
    private static final int REPEATS = 2;
    // What crossValidatedBrier gives with the jar of 0.1.0 on the class path.
    private static final Map<String, Double> RELEASED = Map.of(
            "veteran", 0.148945, "lung", 0.191258, "pbc", 0.112920, "uis", 0.134489, "gbsg", 0.165893, "colon",
            0.188703);

    @Test
    void theDefaultIsAsAccurateAsTheFirstRelease() {
        Map<String, Double> ratios = new TreeMap<>();
        RELEASED.forEach((name, released) -> ratios.put(name, crossValidatedBrier(TestData.load(name)) / released));
        assertThat(ratios).containsOnlyKeys(TestData.PUBLIC_SETS);
        assertThat(Collections.max(ratios.values())).as("%s", ratios).isLessThanOrEqualTo(1.015);
        assertThat(ratios.values().stream().mapToDouble(r -> r).average().orElseThrow())
                .as("%s", ratios)
                .isLessThanOrEqualTo(1.005);
    }

    /** Returns the Brier score with Kaplan-Meier's censoring weights, averaged over the first eight deciles of time. */
    static double crossValidatedBrier(SurvivalData data) {
        int size = data.size();
        double[] sorted = Arrays.stream(data.times()).sorted().toArray();
        double[] times = IntStream.rangeClosed(1, 8)
                .mapToDouble(k -> sorted[k * size / 10])
                .toArray();
        SurvivalCurve followed = followUp(data);
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        double sum = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Collections.shuffle(order, new Random(repeat));
            for (int fold = 0; fold < FOLDS; fold++) {
                List<Integer> heldOut = order.subList(fold * size / FOLDS, (fold + 1) * size / FOLDS);
                int[] training = IntStream.range(0, size)
                        .filter(i -> !heldOut.contains(i))
                        .toArray();
                SurvivalModel model = SurvivalEstimator.withDefaults().fit(data.subset(training));
                for (int i : heldOut) {
                    SurvivalCurve curve = model.curve(data.row(i));
                    for (double time : times) {
                        double survival = curve.survivalAt(time);
                        if (data.time(i) > time) {
                            sum += (1 - survival) * (1 - survival) / followed.survivalAt(time);
                        } else if (data.event(i)) {
                            sum += survival * survival / followed.survivalAt(Math.nextDown(data.time(i)));
                        }
                    }
                }
            }
        }
        return sum / (REPEATS * size * times.length);
    }

    private static SurvivalCurve followUp(SurvivalData data) {
        boolean[] censored = new boolean[data.size()];
        IntStream.range(0, censored.length).forEach(i -> censored[i] = !data.event(i));
        return KaplanMeier.withDefaults()
                .fit(SurvivalData.rightCensored(data.times(), censored))
                .curve();
    }
}
