package org.quantsurv.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.quantsurv.validation.Evaluation;

/** What cross-validation found. */
final class Accuracy {
    private Accuracy() {}

    static List<Markup> headlines(Evaluation evaluation) {
        return List.of(
                Html.headline(
                        "Held-out Brier score",
                        Numbers.fixed(evaluation.integratedBrier(), 3),
                        "Kaplan–Meier: " + Numbers.fixed(evaluation.baselineIntegratedBrier(), 3)),
                Html.headline(
                        "Held-out concordance",
                        Numbers.fixed(evaluation.harrell().value(), 3),
                        "Harrell's C"));
    }

    static Markup of(Evaluation evaluation, int folds, String censoring, String timeName) {
        return Markup.join(
                Html.paragraph("The subjects were split into " + folds + " folds, and each fold was predicted by a"
                        + " model fitted afresh to the others, any tuning included. The baseline is Kaplan–Meier, which"
                        + " ignores the covariates. The scores' censoring weights come from the model " + censoring
                        + "."),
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
                .line(times, baseline, Plot.Ink.DASHED)
                .line(times, model, Plot.Ink.BLUE)
                .dots(times, model, Plot.Ink.BLUE)
                .key("This model", Plot.Ink.BLUE)
                .key("Kaplan–Meier", Plot.Ink.DASHED);
        return Html.figure(
                "Prediction error",
                plot.draw(),
                "The mean squared error of predicted survival, weighted for censoring. Lower is better. "
                        + verdict(evaluation) + " Uno's concordance is "
                        + Numbers.fixed(evaluation.uno().value(), 3) + ".");
    }

    private static String verdict(Evaluation evaluation) {
        double ratio = evaluation.integratedBrier() / evaluation.baselineIntegratedBrier();
        return ratio < 1
                ? "Over these times it is " + Numbers.fixed(100 * (1 - ratio), 1) + "% below the baseline's."
                : "Over these times the model does not beat the baseline.";
    }

    private static Markup calibration(Evaluation.AtTime at) {
        double[] diagonal = {0, 1};
        Plot plot = new Plot(
                        Plot.Size.HALF, Axis.probability("Predicted survival"), Axis.probability("Observed survival"))
                .line(diagonal, diagonal, Plot.Ink.DASHED)
                .key("This model", Plot.Ink.BLUE)
                .key("Perfect calibration", Plot.Ink.DASHED);
        List<Evaluation.Group> followed = at.calibration().stream()
                .filter(group -> group.observed().isPresent())
                .toList();
        for (Evaluation.Group group : followed) {
            double predicted = group.predicted();
            plot.line(
                            new double[] {predicted, predicted},
                            new double[] {
                                group.lower().orElseThrow(), group.upper().orElseThrow()
                            },
                            Plot.Ink.BLUE)
                    .dot(predicted, group.observed().orElseThrow(), Plot.Ink.BLUE);
        }
        return Html.figure(
                "Calibration at time " + Numbers.time(at.time()),
                plot.draw(),
                "Subjects are grouped by their prediction. Each point is a group's Kaplan–Meier estimate, with its 95% interval."
                        + (followed.size() < at.calibration().size()
                                ? " Groups not followed this long are left out."
                                : ""));
    }

    private static Markup table(Evaluation evaluation) {
        return Html.table(
                List.of("Time", "Brier score", "Kaplan–Meier's", "AUC"),
                evaluation.scores().stream()
                        .map(at -> List.of(
                                Numbers.significant(at.time(), 4),
                                Numbers.fixed(at.brier(), 4),
                                Numbers.fixed(at.baselineBrier(), 4),
                                Numbers.fixed(at.auc(), 3)))
                        .toList());
    }
}
