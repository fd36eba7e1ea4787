package org.quantsurv.cli.internal.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.quantsurv.cli.internal.report.Plot.Ink;
import org.quantsurv.validation.Evaluation;

/** What cross-validation found. */
final class Accuracy {
    private Accuracy() {}

    static List<Markup> headlines(Evaluation evaluation) {
        return List.of(
                Html.headline(
                        "Held-out Brier score",
                        Numerals.fixed(evaluation.integratedBrier(), 3),
                        "Kaplan–Meier: " + Numerals.fixed(evaluation.baselineIntegratedBrier(), 3)),
                Html.headline(
                        "Held-out concordance",
                        Numerals.fixed(evaluation.harrell().value(), 3),
                        "Harrell's C"));
    }

    static Markup of(Evaluation evaluation, int folds, String timeName) {
        return Markup.join(
                Html.paragraph("The subjects were split into " + folds + " folds, and each fold was predicted by a"
                        + " model fitted afresh to the others, any tuning included. The baseline is Kaplan–Meier, which"
                        + " ignores the covariates. The scores' censoring weights come from the model "
                        + evaluation.censoring()
                        + ", which was chosen for these data."),
                Html.sideBySide(brier(evaluation, timeName), calibration(evaluation.middle())),
                Html.notes(evaluation.notes()),
                Html.details("The scores as a table", table(evaluation)));
    }

    private static Markup brier(Evaluation evaluation, String timeName) {
        double[] times = Plot.values(evaluation.scores(), Evaluation.AtTime::time);
        double[] model = Plot.values(evaluation.scores(), Evaluation.AtTime::brier);
        double[] baseline = Plot.values(evaluation.scores(), Evaluation.AtTime::baselineBrier);
        double highest = DoubleStream.concat(Arrays.stream(model), Arrays.stream(baseline))
                .max()
                .orElseThrow();
        Plot plot = new Plot(
                        Plot.Size.HALF,
                        Axis.around(timeName, Arrays.stream(times)),
                        Axis.linear("Brier score", 0, 1.1 * highest))
                .line(times, baseline, Ink.DASHED)
                .line(times, model, Ink.BLUE)
                .dots(times, model, Ink.BLUE)
                .key("This model", Ink.BLUE)
                .key("Kaplan–Meier", Ink.DASHED);
        return Html.figure(
                "Prediction error",
                plot.draw(),
                "The mean squared error of predicted survival, weighted for censoring. Lower is better. "
                        + verdict(evaluation) + " Uno's concordance is "
                        + Numerals.fixed(evaluation.uno().value(), 3) + ".");
    }

    private static String verdict(Evaluation evaluation) {
        double ratio = evaluation.integratedBrier() / evaluation.baselineIntegratedBrier();
        return ratio < 1
                ? "Over these times it is " + Numerals.fixed(100 * (1 - ratio), 1) + "% below the baseline's."
                : "Over these times the model does not beat the baseline.";
    }

    private static Markup calibration(Evaluation.AtTime at) {
        double[] diagonal = {0, 1};
        Plot plot = new Plot(
                        Plot.Size.HALF, Axis.probability("Predicted survival"), Axis.probability("Observed survival"))
                .line(diagonal, diagonal, Ink.DASHED)
                .key("This model", Ink.BLUE)
                .key("Perfect calibration", Ink.DASHED);
        List<Evaluation.Group> followed = at.calibration().stream()
                .filter(group -> group.observed().isPresent())
                .toList();
        for (Evaluation.Group group : followed) {
            double predicted = group.predicted();
            double[] interval = {group.lower().orElseThrow(), group.upper().orElseThrow()};
            plot.line(new double[] {predicted, predicted}, interval, Ink.BLUE)
                    .dot(predicted, group.observed().orElseThrow(), Ink.BLUE);
        }
        return Html.figure(
                "Calibration at time " + Numerals.time(at.time()),
                plot.draw(),
                "Subjects are grouped by their prediction. Each point is a group's Kaplan–Meier estimate, with its 95% interval."
                        + (followed.size() < at.calibration().size()
                                ? " Groups not followed this long are left out."
                                : ""));
    }

    private static Markup table(Evaluation evaluation) {
        return Html.table(
                List.of("Time", "Brier score", "Kaplan–Meier's", "AUC"),
                evaluation.scores(),
                at -> List.of(
                        Numerals.significant(at.time(), 4),
                        Numerals.fixed(at.brier(), 4),
                        Numerals.fixed(at.baselineBrier(), 4),
                        Numerals.fixed(at.auc(), 3)));
    }
}
