package org.quantsurv.cli.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.error.NoFitException;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.validation.CrossValidation;
import org.quantsurv.validation.Evaluation;
import org.quantsurv.validation.Importance;
import org.quantsurv.validation.Validation;
import org.quantsurv.work.Execution;
import org.w3c.dom.Document;

class ReportTest {
    private static final PengHuang LINEAR =
            PengHuang.withDefaults().withGridSpacing(0.05).withReplicates(40);

    private final SurvivalData veteran = TestData.load("veteran");

    @Test
    void kaplanMeiersPageHasTheCountsAndCurveWorkedByHand() {
        SurvivalData data = TestData.of("1, 2, 3+, 4").withWeights(new double[] {2, 1, 1, 1});
        Document page = report(KaplanMeier.withDefaults(), data);
        assertThat(Pages.texts(page, "strong")).containsExactly("5", "4", "2");
        assertThat(Pages.texts(page, "tr"))
                .contains("Time 0 1 2 3 4", "At risk 5 5 3 2 1", "Survival 1.00 0.60 0.40 0.40 0.00");
        assertThat(Pages.texts(page, "h2")).containsExactly("Survival", "How the model was fitted");
    }

    @Test
    void quantileBeyondACurveSaysWhereTheCurveEnds() {
        assertThat(Pages.texts(report(KaplanMeier.withDefaults(), TestData.of("1, 5+, 7+")), "strong"))
                .contains("after 7");
    }

    @Test
    void linearModelsPageHasEveryCoefficientWithItsBands() {
        LinearModel model = LINEAR.resample(veteran).model();
        Document page = Pages.parse(html(model, LINEAR, veteran));
        assertThat(Pages.texts(page, "h2")).contains("Accuracy on unseen subjects", "Covariates", "Coefficients");
        assertThat(Pages.texts(page, "h3")).containsSequence(model.coefficientNames());
        assertThat(Pages.elements(page, "polygon"))
                .hasSize(1 + model.coefficientNames().size());
        assertThat(Pages.texts(page, "li"))
                .anyMatch(note -> note.contains("held level"))
                .noneMatch(note -> note.contains("Scoring stops"));
    }

    @Test
    void kernelModelsPageListsEveryTrialWithTheBestFirst() {
        KernelModel model = Ckqr.withDefaults().fit(veteran);
        Document page = Pages.parse(html(model, Ckqr.withDefaults(), veteran));
        double best =
                model.tuning().stream().mapToDouble(TuningTrial::brier).min().orElseThrow();
        assertThat(Pages.texts(page, "h3")).contains("Tuning the penalty", "Tuning the kernel");
        assertThat(Pages.texts(page, "tr"))
                .filteredOn(row -> row.startsWith("ranks ") || row.startsWith("standard "))
                .hasSameSizeAs(model.tuning())
                .first()
                .asString()
                .endsWith(Numerals.fixed(best, 4));
    }

    @Test
    void mixturesPageShowsItsWeightsAndTheLibrarysOwnScore() {
        SurvivalEstimator estimator = SurvivalEstimator.withDefaults();
        CombinedModel model = estimator.fit(veteran);
        Document page = Pages.parse(html(model, estimator, veteran));
        assertThat(Pages.texts(page, "h2")).contains("Coefficients of a separate linear model");
        assertThat(Pages.texts(page, "h3")).containsSequence(LINEAR.fit(veteran).coefficientNames());
        assertThat(Pages.elements(page, "polygon")).hasSize(2 + veteran.covariateCount());
        assertThat(model.members())
                .isNotEmpty()
                .allSatisfy(member -> assertThat(Pages.texts(page, "tr"))
                        .contains(member.name() + Numerals.percent(member.weight())));
        assertThat(Pages.texts(page, "strong"))
                .contains(Numerals.fixed(
                        Validation.withDefaults()
                                .crossValidate(estimator, veteran)
                                .integratedBrier(),
                        3));
    }

    @Test
    void scoresAndImportanceComeFromTheFoldsWithTheChosenCensoringModel() {
        Random random = new Random(1);
        double[] dose = IntStream.range(0, 400).mapToDouble(i -> i % 2).toArray();
        double[] times = new double[dose.length];
        boolean[] events = new boolean[dose.length];
        for (int i = 0; i < dose.length; i++) {
            double event = random.nextExponential() * (1 + dose[i]);
            times[i] = Math.min(event, random.nextExponential() * (1 + 9 * dose[i]));
            events[i] = times[i] == event;
        }
        SurvivalData data = Formula.of("time", "event")
                .read(Table.empty().with("time", times).with("event", events).with("dose", dose));
        Document page = report(LINEAR, data);
        CrossValidation folds = Validation.withDefaults().fitFolds(LINEAR, data);
        Evaluation expected = folds.evaluation();
        Importance importance = folds.importance().get(0);
        assertThat(expected.censoring()).isNotEqualTo("kaplan-meier");
        assertThat(Pages.texts(page, "td"))
                .containsAll(expected.scores().stream()
                        .map(at -> Numerals.fixed(at.brier(), 4))
                        .toList())
                .anyMatch(text -> text.startsWith(Numerals.fixed(importance.brierIncrease(), 4) + " ("
                        + Numerals.fixed(importance.lower(), 4) + " to"));
        assertThat(Pages.texts(page, "p")).anyMatch(text -> text.contains("from the model " + expected.censoring()));
    }

    @Test
    void aBugInTheEstimatorIsNotTurnedIntoANote() {
        RuntimeException bug = new IllegalArgumentException("bug");
        Estimator<LinearModel> broken = fold -> {
            throw bug;
        };
        assertThatThrownBy(() -> html(LINEAR.fit(veteran), broken, veteran)).isSameAs(bug);
    }

    @Test
    void separateLinearModelOfLargeDataUsesASample() {
        Random random = new Random(1);
        Table table = Table.empty()
                .with("time", random.doubles(30_000).toArray())
                .with(
                        "event",
                        IntStream.range(0, 30_000).mapToObj(i -> i % 5 > 0).toList())
                .with("dose", random.doubles(30_000).toArray());
        SurvivalData data = Formula.of("time", "event").read(table);
        assertThat(LinearCompanion.of(data, 1, Execution.withDefaults()).toString())
                .contains("a sample of 20,000 of the 30,000 subjects");
    }

    @Test
    void namesFromTheDataStayText() {
        String name = "<script>alert(1)</script> & \"%s\"";
        String level = "'><img src=x onerror=alert(2)>";
        Random random = new Random(1);
        Table table = Table.empty()
                .with("time", random.doubles(80, 1, 9).toArray())
                .with("event", IntStream.range(0, 80).mapToObj(i -> i % 5 > 0).toList())
                .with(
                        name,
                        IntStream.range(0, 80)
                                .mapToObj(i -> i % 2 == 0 ? level : "]]>")
                                .toList());
        SurvivalData data = Formula.of("time", "event").read(table);
        Document page =
                Pages.parse(Report.html(name, level, LINEAR.fit(data), data, LINEAR, 1, Execution.withDefaults()));
        assertThat(Pages.elements(page, "script")).isEmpty();
        assertThat(Pages.elements(page, "img")).isEmpty();
        assertThat(Pages.texts(page, "h1")).containsExactly(name);
        assertThat(Pages.texts(page, "td")).contains(name, level);
        assertThat(Pages.texts(page, "text")).contains(level);
    }

    @Test
    void partThatTheDataCannotSupportGivesTheReason() {
        Estimator<LinearModel> needsEveryRow = fold -> {
            throw new NoFitException(NoFitException.Reason.TOO_FEW_EVENTS, "the rare level is absent");
        };
        Document page = Pages.parse(html(LINEAR.fit(veteran), needsEveryRow, veteran));
        assertThat(Pages.texts(page, "li")).anyMatch(note -> note.contains("the rare level is absent"));
        assertThat(Pages.texts(page, "li")).anyMatch(note -> note.startsWith("Importance is not available"));
        assertThat(Pages.texts(page, "h3")).contains("karno");
    }

    @Test
    void localeRowOrderAndThreadsDoNotChangeThePage() {
        FittedModel model = LINEAR.fit(veteran);
        String expected = html(model, LINEAR, veteran);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        try {
            assertThat(Report.html(
                            "title",
                            "days",
                            model,
                            TestData.shuffled(veteran, 1),
                            LINEAR,
                            1,
                            Execution.withDefaults().withThreads(1)))
                    .isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void degenerateDataStillDrawFiniteCurves() {
        for (String times : List.of("0", "0, 0+", "3+", "1e-9, 2e-9, 3e-9+", "1e12, 2e12")) {
            assertThat(Pages.elements(report(KaplanMeier.withDefaults(), TestData.of(times)), "polyline"))
                    .hasSize(1);
        }
    }

    @Test
    void pagesSizeDoesNotGrowWithTheRows() {
        boolean[] events = new boolean[50_000];
        Arrays.fill(events, true);
        SurvivalData observed =
                SurvivalData.rightCensored(new Random(1).doubles(events.length).toArray(), events);
        assertThat(html(KaplanMeier.withDefaults().fit(observed), KaplanMeier.withDefaults(), observed))
                .hasSizeLessThan(50_000);
    }

    private static Document report(Estimator<? extends FittedModel> estimator, SurvivalData data) {
        return Pages.parse(html(estimator.fit(data), estimator, data));
    }

    private static String html(FittedModel model, Estimator<?> estimator, SurvivalData data) {
        String html = Report.html("title", "days", model, data, estimator, 1, Execution.withDefaults());
        assertThat(html).doesNotContain("NaN", "Infinity", "http:", "https:");
        return html;
    }
}
