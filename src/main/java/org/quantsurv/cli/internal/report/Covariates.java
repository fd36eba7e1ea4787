package org.quantsurv.cli.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.quantsurv.cli.internal.report.Plot.Ink;
import org.quantsurv.validation.Effect;
import org.quantsurv.validation.Importance;

/** What the model does with each covariate. */
final class Covariates {
    // Without a margin around the lines, a model of no consequence would look as steep as any other.
    private static final double MARGIN = 0.05;

    private Covariates() {}

    static Markup of(List<Importance> importance, List<Effect> effects) {
        List<String> ranking = importance.stream().map(Importance::covariate).toList();
        Axis survival = sharedAxis(effects);
        List<Markup> lines = new ArrayList<>();
        List<Markup> bars = new ArrayList<>();
        for (Effect effect : effects.stream()
                .sorted(Comparator.comparingInt(each -> ranking.indexOf(each.covariate())))
                .toList()) {
            if (effect.points().size() > 2 && effect.points().get(0).value() instanceof Double) {
                lines.add(Html.panel(effect.covariate(), line(effect, survival)));
            } else {
                bars.add(Html.panel(effect.covariate(), Html.bars(withGap(effect), Covariates::bar, 1)));
            }
        }
        return Markup.join(
                importance(importance),
                Html.subheading("Effect on survival at time "
                        + Numerals.time(effects.get(0).time())),
                Html.paragraph(
                        "Mean predicted survival if every subject had the value shown, with their other covariates"
                                + " unchanged. These describe the model, not causes."
                                + (effects.stream()
                                                .anyMatch(effect ->
                                                        effect.ifMissing().isPresent())
                                        ? " A dashed line is the survival if the value is missing."
                                        : "")),
                Html.panels(lines),
                Html.panels(bars));
    }

    private static Markup importance(List<Importance> importance) {
        if (importance.isEmpty()) {
            return Html.notes(List.of("Importance is not available, because it needs the scores on unseen subjects."));
        }
        return Html.figure(
                "Importance",
                Html.intervals(importance.stream().map(Covariates::interval).toList()),
                "The rise in the integrated Brier score when a covariate is shuffled among held-out subjects, with its"
                        + " 95% interval. Where the interval covers 0, the covariate is not shown to help. Correlated"
                        + " covariates share their importance.");
    }

    private static List<Effect.Point> withGap(Effect effect) {
        return Stream.concat(
                        effect.points().stream(),
                        effect.ifMissing().stream().mapToObj(survival -> new Effect.Point("(missing)", survival)))
                .toList();
    }

    private static Axis sharedAxis(List<Effect> effects) {
        DoubleSummaryStatistics range = effects.stream()
                .flatMap(effect -> withGap(effect).stream())
                .mapToDouble(Effect.Point::survival)
                .summaryStatistics();
        return Axis.linear("Survival", Math.max(0, range.getMin() - MARGIN), Math.min(1, range.getMax() + MARGIN));
    }

    private static Html.Estimate interval(Importance each) {
        String shown = Numerals.fixed(each.brierIncrease(), 4) + " (" + Numerals.fixed(each.lower(), 4) + " to "
                + Numerals.fixed(each.upper(), 4) + ")";
        return new Html.Estimate(each.covariate(), each.brierIncrease(), each.lower(), each.upper(), shown);
    }

    private static Html.Bar bar(Effect.Point point) {
        Object label = point.value() instanceof Double number ? Plot.label(number) : point.value();
        return new Html.Bar(label.toString(), point.survival(), Numerals.fixed(point.survival(), 2));
    }

    private static Markup line(Effect effect, Axis survival) {
        double[] values = Plot.values(effect.points(), point -> (Double) point.value());
        double[] means = Plot.values(effect.points(), Effect.Point::survival);
        Plot plot = new Plot(Plot.Size.PANEL, Axis.around("", Arrays.stream(values)), survival)
                .line(values, means, Ink.BLUE)
                .dots(values, means, Ink.BLUE);
        effect.ifMissing()
                .ifPresent(level -> plot.line(
                        new double[] {values[0], values[values.length - 1]}, new double[] {level, level}, Ink.DASHED));
        return plot.draw();
    }
}
