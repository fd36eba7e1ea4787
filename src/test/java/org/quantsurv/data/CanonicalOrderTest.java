package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;

class CanonicalOrderTest {
    @Test
    void rowsSortByTimeThenEventThenCovariatesAndEqualOnesMerge() {
        SurvivalData rows = TestData.of("2+, 2, 1, 2, 2, 3", new double[] {0, 5, 9, -0.0, 0, 1})
                .withWeights(new double[] {1, 2, 3, 4, 5, 0})
                .canonical();
        assertThat(rows.times()).containsExactly(1, 2, 2, 2);
        assertThat(rows.events()).containsExactly(true, true, true, false);
        assertThat(rows.column(0)).containsExactly(9, 0, 5, 0);
        assertThat(rows.weights()).containsExactly(3, 9, 2, 1);
    }

    @Test
    void rowOrderChangesNotEvenTheRoundingOfMergedWeights() {
        Random random = new Random(1);
        int n = 500;
        SurvivalData data = TestData.of(
                        String.join(",", Collections.nCopies(n / 5, "1, 1+, 2, 3+, 3")),
                        random.ints(n, 0, 2).asDoubleStream().toArray())
                .withWeights(random.doubles(n).toArray());
        SurvivalData shuffled = TestData.shuffled(data, 2).canonical();
        assertThat(shuffled.size()).isEqualTo(10);
        assertThat(shuffled.column(0)).isEqualTo(data.canonical().column(0));
        assertThat(shuffled.weights()).isEqualTo(data.canonical().weights());
    }
}
