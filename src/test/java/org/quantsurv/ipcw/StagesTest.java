package org.quantsurv.ipcw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;
import org.quantsurv.hazard.BoostedHazards;
import org.quantsurv.hazard.internal.transformation.Dictionary;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.validation.Concordance;
import org.quantsurv.work.internal.Vectors;

/** Each stage of the default estimator, on data where leaving it out gives a clearly worse answer. */
class StagesTest {
    private static final SurvivalEstimator DEFAULTS = SurvivalEstimator.withDefaults();

    /** Exponential times with normal covariates, censored uniformly up to time 30. */
    private static SurvivalData draw(int size, int covariates, long seed, ToDoubleFunction<double[]> hazard) {
        Random random = new Random(seed);
        double[][] rows = new double[size][covariates];
        double[] time = new double[size];
        boolean[] event = new boolean[size];
        for (int i = 0; i < size; i++) {
            Arrays.setAll(rows[i], j -> random.nextGaussian());
            double failure = random.nextExponential() / hazard.applyAsDouble(rows[i]);
            double censoring = random.nextDouble(30);
            time[i] = Math.min(failure, censoring);
            event[i] = failure <= censoring;
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    /** Returns the mean distance from the true S(8). */
    private static double error(SurvivalModel model, int covariates, ToDoubleFunction<double[]> hazard) {
        SurvivalData others = draw(400, covariates, 99, hazard);
        return IntStream.range(0, others.size())
                .mapToObj(others::row)
                .mapToDouble(row -> Math.abs(model.curve(row).survivalAt(8) - Math.exp(-8 * hazard.applyAsDouble(row))))
                .average()
                .orElseThrow();
    }

    private static SurvivalModel exponential(ToDoubleFunction<double[]> hazard) {
        double[] times =
                IntStream.rangeClosed(1, 300).mapToDouble(k -> k / 10.0).toArray();
        return row -> SurvivalCurve.steps(
                times,
                Arrays.stream(times)
                        .map(t -> Math.exp(-t * hazard.applyAsDouble(row)))
                        .toArray(),
                30);
    }

    @Test
    void calibrationCorrectsAMemberWhoseHazardIsTooHigh() {
        ToDoubleFunction<double[]> truth = x -> 0.05 * Math.exp(1.5 * x[0]);
        SurvivalModel biased = exponential(x -> 1.5 * truth.applyAsDouble(x));
        SurvivalModel model =
                DEFAULTS.withMembers().withExtraMember("biased", data -> biased).fit(draw(3000, 1, 1, truth));
        assertThat(error(model, 1, truth)).isLessThan(0.55 * error(biased, 1, truth));
    }

    @Test
    void aLuckyMemberIsShrunkAwayWhereEventsAreFew() {
        // The member is right about these few subjects, by chance for all that the estimator can tell.
        ToDoubleFunction<double[]> hazard = x -> 0.02 * Math.exp(0.7 * x[0]);
        SurvivalEstimator estimator = DEFAULTS.withMembers().withExtraMember("lucky", data -> exponential(hazard));
        assertThat(estimator.fit(draw(60, 1, 1, hazard)).members().get(0).weight())
                .isLessThan(0.4);
        assertThat(estimator.fit(draw(2000, 1, 1, hazard)).members().get(0).weight())
                .isGreaterThan(0.85);
    }

    @Test
    void residualsAreThoseOfRowsLeftOutOfThePilot() {
        SurvivalData data =
                draw(150, 40, 3, x -> 0.1 * Math.exp(0.2 * Vectors.sum(x))).canonical();
        Dictionary dictionary = Dictionary.of(data);
        Pilot pilot = Pilot.learn(data, dictionary, Link.PROPORTIONAL_HAZARDS, 1);
        SurvivalData others = draw(3000, 40, 4, x -> 0.1 * Math.exp(0.2 * Vectors.sum(x)));
        double fresh = Concordance.harrellOfTimes(others, pilot.fitted(dictionary.at(others)))
                .value()
                .orElseThrow();
        double inSample = Concordance.harrellOfTimes(data, pilot.fitted(dictionary))
                .value()
                .orElseThrow();
        double leftOut = Concordance.harrellOfTimes(data, pilot.leaveOneOut(data, dictionary))
                .value()
                .orElseThrow();
        assertThat(Math.abs(leftOut - fresh)).isLessThan((inSample - fresh) / 2);
    }

    @Test
    void thePilotFindsShortWaves() {
        ToDoubleFunction<double[]> truth = x -> 0.1 * Math.exp(Math.sin(4.5 * x[0]));
        assertThat(error(DEFAULTS.withMembers(Member.KERNEL_HAZARDS).fit(draw(2000, 3, 1, truth)), 3, truth))
                .isLessThan(0.06);
    }

    @Test
    void thePilotFindsCurvedInteractions() {
        ToDoubleFunction<double[]> truth = x -> 0.1 * Math.exp(0.8 * x[0] * Math.cos(2 * x[1]));
        assertThat(error(DEFAULTS.withMembers(Member.KERNEL_HAZARDS).fit(draw(2000, 8, 1, truth)), 8, truth))
                .isLessThan(0.06);
    }

    @Test
    void largeTablesOfThresholdsGoToBoostingAloneAndSmoothOnesDoNot() {
        ToDoubleFunction<double[]> boxes = x -> x[0] > 0 && x[1] < 0.5 && x[2] > -0.5 ? 0.5 : 0.02;
        CombinedModel ofBoxes = DEFAULTS.fit(draw(10_000, 4, 1, boxes));
        assertThat(ofBoxes.members()).isEmpty();
        assertThat(error(ofBoxes, 4, boxes)).isLessThan(0.02);
        assertThat(DEFAULTS.fit(draw(10_000, 2, 1, x -> 0.1 * Math.exp(x[0]))).members())
                .isNotEmpty();
    }

    @Test
    void aBugInAUsersMemberPropagatesAndARefusalIsNoted() {
        SurvivalData data = TestData.load("veteran");
        SurvivalEstimator cox = DEFAULTS.withMembers(Member.COX);
        assertThatThrownBy(() -> cox.withExtraMember("buggy", rows -> {
                            throw new NumberFormatException("a bug");
                        })
                        .fit(data))
                .isInstanceOf(NumberFormatException.class);
        CombinedModel model = cox.withExtraMember("fussy", rows -> {
                    throw new NoFitException(NoFitException.Reason.COLLINEAR, "not these data");
                })
                .fit(data);
        assertThat(model.provenance().notes())
                .anyMatch(note -> note.contains("fussy") && note.contains("not these data"));
    }

    @Test
    void theSurvivorsOfALowRiskGroupAreNotTakenForCopies() {
        Random random = new Random(1);
        double[] time = new double[900];
        boolean[] event = new boolean[900];
        double[][] rows = new double[900][];
        for (int i = 0; i < 900; i++) {
            rows[i] = new double[] {i % 3 == 1 ? 1 : 0, i % 3 == 2 ? 1 : 0};
            event[i] = random.nextDouble() < (i % 3 == 2 ? 0.6 : 0.02);
            time[i] = event[i] ? random.nextDouble(365) : 365;
        }
        CombinedModel model = DEFAULTS.fit(SurvivalData.rightCensored(time, event, rows));
        assertThat(model.curve(rows[0]).survivalAt(365)).isCloseTo(0.98, within(0.02));
        double survived =
                IntStream.range(0, 900).filter(i -> i % 3 == 2 && !event[i]).count() / 300.0;
        assertThat(model.curve(rows[2]).survivalAt(365)).isCloseTo(survived, within(0.025));
    }

    @Test
    void aCaseCohortSampleOfNoiseGivesEveryoneAboutTheSameCurve() {
        for (int seed = 1; seed <= 6; seed++) {
            SurvivalData cohort = draw(3000, 5, seed, x -> 0.012);
            SurvivalData sample = cohort.withSamplingWeights(IntStream.range(0, 3000)
                    .mapToDouble(i -> cohort.event(i) ? 1 : i % 30 == 0 ? 30 : 0)
                    .toArray());
            assertThat(error(DEFAULTS.fit(sample), 5, x -> 0.012))
                    .as("seed %s", seed)
                    .isLessThan(0.03);
            assertThat(error(BoostedHazards.withDefaults().fit(sample), 5, x -> 0.012))
                    .as("seed %s", seed)
                    .isLessThan(0.03);
        }
    }
}
