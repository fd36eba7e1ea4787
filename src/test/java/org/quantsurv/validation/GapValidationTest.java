package org.quantsurv.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.linear.PengHuang;

class GapValidationTest {
    private static final Validation AT_SIX = Validation.withDefaults().withTimes(6);
    private static final SurvivalData DATA = simulate();

    /** A fifth lack the lab value and have eight times the hazard. The value itself means nothing. */
    private static SurvivalData simulate() {
        Random random = new Random(1);
        double[] times = new double[500];
        boolean[] events = new boolean[times.length];
        double[] lab = new double[times.length];
        for (int i = 0; i < times.length; i++) {
            lab[i] = i % 5 == 0 ? Double.NaN : random.nextDouble();
            double event = random.nextExponential() / (i % 5 == 0 ? 0.24 : 0.03);
            times[i] = Math.min(event, random.nextDouble(30));
            events[i] = times[i] == event;
        }
        return Formula.of("time", "event")
                .read(Table.empty().with("time", times).with("event", events).with("lab", lab));
    }

    private static SurvivalCurve level(double survival) {
        return SurvivalCurve.steps(new double[] {1}, new double[] {survival}, 30);
    }

    private record ReadsGaps(Encoding encoding, Provenance provenance, double horizon) implements FittedModel {
        @Override
        public SurvivalCurve curve(double[] row) {
            return level(Double.isNaN(row[0]) ? 0.24 : 0.84);
        }
    }

    @Test
    void linearModelsAreScoredOnEverySubjectWithANote() {
        FittedModel model = PengHuang.withDefaults().fit(DATA);
        Evaluation found = AT_SIX.evaluate(model, DATA);
        assertThat(found.integratedBrier())
                .isCloseTo(AT_SIX.evaluate(model, DATA.imputed()).integratedBrier(), within(1e-12));
        CrossValidation folds = AT_SIX.fitFolds(PengHuang.withDefaults(), DATA);
        assertThat(new Evaluation[] {found, folds.evaluation()}).allSatisfy(each -> {
            assertThat(each.subjects()).isEqualTo(500);
            assertThat(each.notes()).anyMatch(note -> note.contains("those of lab were imputed"));
        });
        assertThat(folds.importance()).hasSize(1);
        assertThat(AT_SIX.effects(model, DATA).get(0).points()).hasSize(19);
        assertThat(AT_SIX.curvesByRisk(model, DATA, 0.5)).hasSize(1);
    }

    @Test
    void usersOwnEstimatorIsScoredWithoutGaps() {
        Estimator<SurvivalModel> own = training -> {
            double mean = Arrays.stream(training.column(0)).average().orElseThrow();
            return row -> level((mean + row[0]) / 2);
        };
        assertThat(AT_SIX.crossValidate(own, DATA).notes())
                .singleElement()
                .asString()
                .contains("imputed");
    }

    @Test
    void aGapIsAValueToAModelThatTakesGaps() {
        FittedModel model = new ReadsGaps(
                DATA.encoding(), KaplanMeier.withDefaults().fit(DATA).provenance(), 30);
        assertThat(AT_SIX.evaluate(model, DATA).notes()).isEmpty();
        // A shuffle gives 32% of the subjects the other curve, which is 0.6 away.
        assertThat(AT_SIX.importance(model, DATA).get(0).brierIncrease()).isCloseTo(0.32 * 0.36, within(0.03));
        Effect effect = AT_SIX.effects(model, DATA).get(0);
        assertThat(effect.ifMissing().orElseThrow()).isCloseTo(0.24, within(1e-12));
        assertThat(effect.points())
                .allSatisfy(point -> assertThat(point.survival()).isCloseTo(0.84, within(1e-12)));
    }
}
