package org.quantsurv.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.validation.Evaluation;
import org.quantsurv.validation.Validation;
import org.quantsurv.work.Execution;

/** One self-contained HTML page about a fitted model. Its numbers all come from the library's public API. */
public final class Report {
    private static final int FOLDS = 5;
    private static final String HELD_LEVEL = "A linear model's curve ends at the subject's last estimable quantile."
            + " For these scores, and the importance and effects below, it is held level from there, which"
            + " overstates that subject's later survival.";

    private final String timeName;
    private final FittedModel model;
    private final SurvivalData data;
    private final Validation validation;
    private final List<Markup> headlines = new ArrayList<>();
    private final List<Markup> sections = new ArrayList<>();

    private Report(String timeName, FittedModel model, SurvivalData data, Validation validation) {
        this.timeName = timeName;
        this.model = model;
        this.data = data;
        this.validation = validation;
    }

    /**
     * Returns the page for a model and the data that it was fitted to.
     *
     * @param estimator what fitted the model; cross-validation fits it again to each fold
     */
    public static String html(
            String title,
            String timeName,
            FittedModel model,
            SurvivalData data,
            Estimator<?> estimator,
            long seed,
            Execution execution) {
        SurvivalData used = model instanceof LinearModel ? data.completeRows() : data;
        Validation validation =
                Validation.withDefaults().withFolds(FOLDS).withSeed(seed).withExecution(execution);
        return new Report(timeName, model, used.canonical(), validation).page(title, estimator);
    }

    private String page(String title, Estimator<?> estimator) {
        KaplanMeierModel baseline = model instanceof KaplanMeierModel own
                ? own
                : KaplanMeier.withDefaults().fit(data);
        boolean individual = !(model instanceof KaplanMeierModel) && data.covariateCount() > 0;
        addCounts(baseline.curve());
        addSection(
                "Survival",
                () -> Html.sideBySide(
                        Curves.kaplanMeier(baseline, data, timeName),
                        individual
                                ? Curves.byRisk(validation, model, data, timeName)
                                : Curves.quantiles(baseline.curve())));
        if (individual) {
            addSection("Accuracy on unseen subjects", () -> accuracy(estimator));
            addSection("Covariates", this::covariates);
        }
        if (model instanceof LinearModel linear) {
            addSection("Coefficients", () -> Coefficients.of(linear));
        }
        addSection("How the model was fitted", () -> Fitting.of(model));
        return Html.page(
                title,
                "Survival report. Method: " + model.provenance().method() + ". Curves go up to time "
                        + Numbers.time(model.horizon()) + ".",
                Html.headlines(headlines),
                Html.notes(model.provenance().notes()),
                Markup.join(sections));
    }

    private void addCounts(SurvivalCurve baseline) {
        double censored = data.subjectCount() - data.eventCount();
        headlines.add(Html.headline(
                "Subjects",
                Numbers.count(data.subjectCount()),
                "Covariates: " + data.encoding().covariates().size()));
        headlines.add(Html.headline(
                "Events",
                Numbers.count(data.eventCount()),
                "Censored: " + Numbers.count(censored) + " (" + Numbers.percent(censored / data.subjectCount()) + ")"));
        headlines.add(Html.headline(
                "Median survival",
                Curves.quantile(baseline, 0.5),
                "Longest follow-up: " + Numbers.time(baseline.horizon())));
    }

    private Markup accuracy(Estimator<?> estimator) {
        Evaluation evaluation = validation.crossValidate(fold -> scorable(estimator.fit(fold)), data);
        headlines.addAll(Accuracy.headlines(evaluation));
        return Markup.join(
                Accuracy.of(evaluation, FOLDS, timeName),
                Html.notes(model instanceof LinearModel ? List.of(HELD_LEVEL) : List.of()));
    }

    private Markup covariates() {
        SurvivalModel scored = scorable(model);
        return Covariates.of(validation.importance(scored, data), validation.effects(scored, data));
    }

    /** The frailest subject's curve from a linear model ends so early that scoring up to there would say nothing. */
    private SurvivalModel scorable(SurvivalModel fitted) {
        return fitted instanceof LinearModel ? row -> fitted.curve(row).heldLevelTo(model.horizon()) : fitted;
    }

    /** Data that allow a fit may be too few for a part of the report. That part then gives the reason. */
    private void addSection(String heading, Supplier<Markup> content) {
        try {
            sections.add(Html.section(heading, content.get()));
        } catch (IllegalArgumentException e) {
            sections.add(Html.section(heading, Html.notes(List.of("Not available: " + e.getMessage() + "."))));
        }
    }
}
