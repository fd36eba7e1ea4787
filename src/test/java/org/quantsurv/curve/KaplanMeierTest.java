package org.quantsurv.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;

class KaplanMeierTest {
    private static KaplanMeierModel fit(String times) {
        return KaplanMeier.withDefaults().fit(TestData.of(times));
    }

    @Test
    void eventsLeaveTheRiskSetBeforeCensorings() {
        assertThat(fit("3+, 2+, 1, 3").curve().survivalAt(3)).isCloseTo(0.375, within(1e-15));
    }

    @Test
    void anEventAtTimeZeroCounts() {
        assertThat(fit("0, 2, 5+").curve().survivalAt(0)).isCloseTo(2.0 / 3, within(1e-15));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 24, 30})
    void theMedianIsTheFirstTimeAtOneHalf(int n) {
        String times = IntStream.rangeClosed(1, n).mapToObj(String::valueOf).collect(Collectors.joining(","));
        assertThat(fit(times).curve().quantile(0.5)).hasValue(n / 2.0);
    }

    @Test
    void saysNothingPastTheLastTime() {
        KaplanMeierModel model = fit("2, 5+, 6+, 8+");
        assertThat(model.curve().quantile(0.5)).isEmpty();
        assertThat(model.curve().survivalAt(1)).isEqualTo(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.interval(50))
                .withMessageContaining("8.0");
    }

    @Test
    void weightsAreFrequencies() {
        KaplanMeierModel weighted =
                KaplanMeier.withDefaults().fit(TestData.of("1, 2+, 3, 4, 9").withWeights(new double[] {2, 1, 3, 1, 0}));
        KaplanMeierModel repeated = fit("1, 1, 2+, 3, 3, 3, 4");
        assertThat(weighted.interval(3)).isEqualTo(repeated.interval(3));
        assertThat(weighted.horizon()).isEqualTo(4);
        assertThat(weighted.interval(4)).isEqualTo(new KaplanMeierModel.Interval(0, 0));
    }

    @Test
    void saysSoWhenEveryRowIsCensored() {
        assertThat(fit("1+, 2+").provenance().notes())
                .singleElement()
                .asString()
                .contains("censored");
    }

    @Test
    void agreesWithR() {
        KaplanMeierModel model = KaplanMeier.withDefaults().fit(TestData.load("lung"));
        // survival 3.8.12: summary(survfit(Surv(time, event) ~ 1, lung), times = 365)
        assertThat(model.curve().survivalAt(365)).isCloseTo(0.438809229350708, within(1e-12));
        assertThat(model.standardError(365)).isCloseTo(0.037734961852830, within(1e-12));
        assertThat(model.interval(365).lower()).isCloseTo(0.370746897962648, within(1e-12));
        assertThat(model.interval(365).upper()).isCloseTo(0.519366556595605, within(1e-12));
    }
}
