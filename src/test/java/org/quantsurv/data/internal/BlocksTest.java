package org.quantsurv.data.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

class BlocksTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 40, 5000})
    void blocksAreSmallHaveEventsAndAddUpToTheData(int rowsPerEvent) {
        int rows = 3000;
        boolean[] events = new boolean[rows];
        IntStream.range(0, rows).forEach(i -> events[i] = i % rowsPerEvent == 0);
        double[] weights =
                new Random(1).doubles(rows).map(u -> Math.rint(1 / u)).toArray();
        SurvivalData data = SurvivalData.rightCensored(
                        IntStream.range(0, rows).asDoubleStream().toArray(), events)
                .withWeights(weights);
        Blocks blocks = new Blocks(data.canonical(), 16);
        double[] totals = new double[rows];
        for (SurvivalData block : blocks.map(Execution.withDefaults(), size -> 0, block -> block)) {
            assertThat(block.size()).isLessThan(400);
            assertThat(block.eventCount()).isPositive();
            IntStream.range(0, block.size()).forEach(i -> totals[(int) block.time(i)] += block.weight(i));
        }
        assertThat(totals).containsExactly(weights, within(1e-9));
    }
}
