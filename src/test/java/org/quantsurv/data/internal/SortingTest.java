package org.quantsurv.data.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortingTest {
    private static final double[] CENTRES = {
        Double.NEGATIVE_INFINITY, -1e300, -1, -0.0, 0, 1e-300, 1, 1e300, Double.POSITIVE_INFINITY
    };

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 24, 25, 32, 33, 1024, 20_000})
    void orderIsTheStableOneEvenForKeysAnUlpApart(int n) {
        Random random = new Random(n);
        double[] keys =
                DoubleStream.generate(() -> nearACentre(random)).limit(n).toArray();
        int[] expected = IntStream.range(0, n)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> keys[i] + 0.0))
                .mapToInt(i -> i)
                .toArray();
        assertThat(Sorting.order(keys)).isEqualTo(expected);
    }

    @Test
    void sortingARangeLeavesTheRest() {
        int[] order = {0, 1, 2, 3, 4};
        Sorting.sort(order, 1, 4, new double[] {9, 8, 7, 6, 5});
        assertThat(order).containsExactly(0, 3, 2, 1, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 5})
    void groupsComeInLexicographicOrder(int keyCount) {
        Random random = new Random(keyCount);
        int n = 300;
        List<double[]> keys = IntStream.range(0, keyCount)
                .mapToObj(key -> random.ints(n, 0, 3).asDoubleStream().toArray())
                .toList();
        TreeMap<double[], List<Integer>> expected = new TreeMap<>(Arrays::compare);
        for (int row : IntStream.range(0, n).toArray()) {
            expected.computeIfAbsent(keys.stream().mapToDouble(key -> key[row]).toArray(), key -> new ArrayList<>())
                    .add(row);
        }
        List<List<Integer>> groups = new ArrayList<>();
        Sorting.forEachGroup(
                n,
                keys,
                (order, from, to) ->
                        groups.add(Arrays.stream(order, from, to).boxed().toList()));
        assertThat(groups).containsExactlyElementsOf(expected.values());
    }

    @Test
    void countsDifferByTheTies() {
        double[] ascending = {1, 2, 2, 3};
        assertThat(DoubleStream.of(0, 1, 2, 2.5, 4).mapToInt(key -> Sorting.countUpTo(ascending, key)))
                .containsExactly(0, 1, 3, 3, 4);
        assertThat(DoubleStream.of(0, 1, 2, 2.5, 4).mapToInt(key -> Sorting.countBelow(ascending, key)))
                .containsExactly(0, 0, 1, 3, 4);
    }

    private static double nearACentre(Random random) {
        double centre = CENTRES[random.nextInt(CENTRES.length)];
        return Double.isFinite(centre) && random.nextBoolean()
                ? centre + random.nextInt(50) * Math.ulp(centre)
                : centre;
    }
}
