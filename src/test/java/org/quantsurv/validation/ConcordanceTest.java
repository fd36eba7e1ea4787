package org.quantsurv.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;

class ConcordanceTest {
    @Test
    void unoWeightsByTheCensoringCurveJustBeforeTheEvent() {
        Concordance uno = Concordance.unoOfRisks(TestData.of("2, 2+, 4, 6+"), new double[] {1, 3, 2, 0}, 4);
        assertThat(uno.value().orElseThrow()).isCloseTo(3.25 / 5.25, within(1e-15));
    }

    @Test
    void anEventIsComparableWithATiedCensoringButNotATiedEvent() {
        assertThat(Concordance.harrellOfRisks(TestData.of("7, 7+"), new double[] {1, 2})
                        .value())
                .hasValue(0);
        assertThat(Concordance.harrellOfRisks(TestData.of("7, 7+"), new double[] {1, 1})
                        .value())
                .hasValue(0.5);
        assertThat(Concordance.harrellOfRisks(TestData.of("7, 7"), new double[] {1, 2})
                        .value())
                .isEmpty();
    }

    @Test
    void timesRankTheOtherWayFromRisks() {
        double[] scores = {1, 2, 3};
        assertThat(Concordance.harrellOfTimes(TestData.of("1, 2, 3"), scores).value())
                .hasValue(1);
        assertThat(Concordance.unoOfTimes(TestData.of("1, 2, 3"), scores, 3).value())
                .hasValue(1);
        assertThat(Concordance.harrellOfRisks(TestData.of("1, 2, 3"), scores).value())
                .hasValue(0);
    }

    @Test
    void isUndefinedWithoutAComparablePair() {
        assertThat(Concordance.harrellOfRisks(TestData.of("1+, 2+, 9"), new double[] {1, 2, 3})
                        .value())
                .isEmpty();
    }

    @Test
    void namesAScoreThatIsNotANumber() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Concordance.harrellOfRisks(TestData.of("1, 2"), new double[] {1, Double.NaN}))
                .withMessageContaining("risks[1]");
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 1000})
    void matchesCountingEveryPairOfWeightedTiedRows(int risks) {
        Random random = new Random(1);
        int n = 80;
        boolean[] event = new boolean[n];
        for (int i = 0; i < n; i++) {
            event[i] = random.nextBoolean();
        }
        double[] time = random.ints(n, 0, 8).asDoubleStream().toArray();
        double[] risk = random.ints(n, 0, risks).asDoubleStream().toArray();
        double[] weight = random.ints(n, 0, 4).asDoubleStream().toArray();
        double[] counts = new double[3];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (event[i] && (time[j] > time[i] || (time[j] == time[i] && !event[j]))) {
                    counts[risk[i] > risk[j] ? 0 : risk[i] < risk[j] ? 1 : 2] += weight[i] * weight[j];
                }
            }
        }
        assertThat(Concordance.harrellOfRisks(
                        SurvivalData.rightCensored(time, event).withWeights(weight), risk))
                .isEqualTo(new Concordance(counts[0], counts[1], counts[2]));
    }
}
