package org.quantsurv.cli.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.PastHorizonException;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.validation.CrossValidation;
import org.quantsurv.validation.Evaluation;
import org.quantsurv.validation.Importance;
import org.quantsurv.validation.Validation;
import org.quantsurv.work.Execution;

/** One self-contained HTML page about a fitted model. Its numbers all come from the library's public API. */
public final class Report {
    private static final int FOLDS = 5;
    private static final String HELD_LEVEL = "A linear model's curve ends at the subject's last estimable quantile."
            + " For importance and effects it is held level from there.";

    private final String timeName;
    private final FittedModel model;
    private final SurvivalData data;
    private final long seed;
    private final Execution execution;
    private final Validation validation;
    private final List<Markup> headlines = new ArrayList<>();
    private final List<Markup> sections = new ArrayList<>();
    // Importance comes from the fits to the folds, so there is none if they fail.
    private List<Importance> importance = List.of();

    private Report(String timeName, FittedModel model, SurvivalData data, long seed, Execution execution) {
        this.timeName = timeName;
        this.model = model;
        this.data = (model instanceof LinearModel ? data.completeRows() : data).canonical();
        this.seed = seed;
        this.execution = execution;
        this.validation =
                Validation.withDefaults().withFolds(FOLDS).withSeed(seed).withExecution(execution);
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
        return new Report(timeName, model, data, seed, execution).page(title, estimator);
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
            addSection("Accuracy on unseen subjects", () -> accuracy(validation.fitFolds(estimator, data)));
            addSection("Covariates", this::covariates);
        }
        if (model instanceof LinearModel linear) {
            addSection("Coefficients", () -> Coefficients.of(linear));
        } else if (individual) {
            addSection("Coefficients of a separate linear model", () -> LinearCompanion.of(data, seed, execution));
        }
        addSection("How the model was fitted", () -> Fitting.of(model));
        return Html.page(
                title,
                "Survival report. Method: " + model.provenance().method() + ". Curves go up to time "
                        + Numerals.time(model.horizon()) + ".",
                Html.headlines(headlines),
                Html.notes(model.provenance().notes()),
                Markup.join(sections));
    }

    private void addCounts(SurvivalCurve baseline) {
        double censored = data.subjectCount() - data.eventCount();
        headlines.add(Html.headline(
                "Subjects",
                Numerals.count(data.subjectCount()),
                "Covariates: " + data.encoding().covariates().size()));
        headlines.add(Html.headline(
                "Events",
                Numerals.count(data.eventCount()),
                "Censored: " + Numerals.count(censored) + " (" + Numerals.percent(censored / data.subjectCount())
                        + ")"));
        headlines.add(Html.headline(
                "Median survival",
                Curves.quantile(baseline, 0.5),
                "Longest follow-up: " + Numerals.time(baseline.horizon())));
    }

    private Markup accuracy(CrossValidation folds) {
        Evaluation evaluation = folds.evaluation();
        importance = folds.importance();
        headlines.addAll(Accuracy.headlines(evaluation));
        return Accuracy.of(evaluation, FOLDS, timeName);
    }

    private Markup covariates() {
        return Markup.join(
                Covariates.of(importance, validation.effects(model, data)),
                Html.notes(model instanceof LinearModel ? List.of(HELD_LEVEL) : List.of()));
    }

    /** Data that allow a fit may be too few for a part of the report. That part then gives the reason. */
    private void addSection(String heading, Supplier<Markup> content) {
        try {
            sections.add(Html.section(heading, content.get()));
        } catch (NoFitException | BadInputException | PastHorizonException | HeapTooSmallException e) {
            sections.add(Html.section(heading, Html.notes(List.of("Not available: " + e.getMessage() + "."))));
        }
    }
}
