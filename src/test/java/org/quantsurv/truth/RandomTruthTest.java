package org.quantsurv.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.truth.RandomTruthStudy.Trial;

/** A quick slice of {@link RandomTruthStudy}, and checks of the study itself. */
class RandomTruthTest {
    private static final List<RandomTruth> TRUTHS =
            LongStream.rangeClosed(1, 500).mapToObj(RandomTruth::of).toList();

    @ParameterizedTest
    @EnumSource
    void noEstimatorIsMuchWorseThanKaplanMeier(Tuned estimator) {
        int notClose = 0;
        for (RandomTruth truth :
                TRUTHS.stream().filter(t -> t.rows() <= 500).limit(20).toList()) {
            Trial trial = RandomTruthStudy.trial(estimator::fit, truth);
            assertThat(trial.ratio()).as("%s", truth).isLessThan(1.1);
            notClose += trial.ratio() > RandomTruthStudy.CLOSE ? 1 : 0;
        }
        // If one truth in 100 is not close, two in 20 have a chance of under 2%.
        assertThat(notClose).isLessThanOrEqualTo(1);
    }

    @Test
    void samplesFollowTheCurvesThatTheyAreScoredBy() {
        List<RandomTruth> large = TRUTHS.stream()
                .filter(t -> t.rows() > 5000 && t.dropout() == 0 && t.copied() == 0)
                .toList();
        assertThat(large).hasSizeGreaterThan(10);
        for (RandomTruth truth : large) {
            SurvivalData data = truth.sample();
            double time = RandomTruth.quantile(Arrays.stream(data.times()), 0.5);
            double expected = Arrays.stream(truth.newSubjects(10_000))
                    .mapToDouble(subject -> subject.survivalAt(time))
                    .average()
                    .orElseThrow();
            // Four standard errors at 5,000 rows.
            assertThat(KaplanMeier.withDefaults().fit(data).curve().survivalAt(time))
                    .as("%s", truth)
                    .isCloseTo(expected, within(0.03));
        }
    }

    @Test
    void theScoreExposesAModelOfTooFewRows() {
        RandomTruth truth = TRUTHS.stream()
                .filter(t -> t.rows() > 1000 && t.censored() == 0)
                .findFirst()
                .orElseThrow();
        Trial trial = RandomTruthStudy.trial(data -> KaplanMeier.withDefaults().fit(data.subset(new int[] {0})), truth);
        assertThat(trial.ratio()).isGreaterThan(1.1);
    }
}
