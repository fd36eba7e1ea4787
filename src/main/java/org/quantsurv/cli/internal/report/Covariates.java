package org.quantsurv.cli.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quantsurv.cli.internal.report.Plot.Ink;
import org.quantsurv.validation.Effect;
import org.quantsurv.validation.Importance;

/** What the model does with each covariate. */
final class Covariates {
    // Without a margin around the lines, a model of no consequence would look as steep as any other.
    private static final double MARGIN = 0.05;

    private Covariates() {}

    static Markup of(List<Importance> importance, List<Effect> effects) {
        Map<String, Effect> byName = effects.stream().collect(Collectors.toMap(Effect::covariate, Function.identity()));
        Axis survival = sharedAxis(effects);
        List<Markup> lines = new ArrayList<>();
        List<Markup> bars = new ArrayList<>();
        for (Importance each : importance) {
            Effect effect = Objects.requireNonNull(byName.get(each.covariate()));
            if (effect.points().size() > 2 && effect.points().get(0).value() instanceof Double) {
                lines.add(Html.panel(effect.covariate(), line(effect, survival)));
            } else {
                bars.add(Html.panel(effect.covariate(), Html.bars(effect.points(), Covariates::bar, 1)));
            }
        }
        return Markup.join(
                importance(importance),
                Html.subheading("Effect on survival at time "
                        + Numerals.time(effects.get(0).time())),
                Html.paragraph(
                        "Mean predicted survival if every subject had the value shown, with their other covariates"
                                + " unchanged. These describe the model, not causes."),
                Html.panels(lines),
                Html.panels(bars));
    }

    private static Markup importance(List<Importance> importance) {

        return Html.figure(
                "Importance",
                Html.bars(importance, Covariates::bar, importance.get(0).brierIncrease()),
                "The rise in the integrated Brier score when a covariate is shuffled among the training subjects."
                        + " It shows what the model uses, and is shared among correlated covariates.");
    }

    private static Axis sharedAxis(List<Effect> effects) {
        DoubleSummaryStatistics range = effects.stream()
                .flatMap(effect -> effect.points().stream())
                .mapToDouble(Effect.Point::survival)
                .summaryStatistics();
        return Axis.linear("Survival", Math.max(0, range.getMin() - MARGIN), Math.min(1, range.getMax() + MARGIN));
    }

    private static Html.Bar bar(Importance each) {
        return new Html.Bar(each.covariate(), each.brierIncrease(), Numerals.fixed(each.brierIncrease(), 4));
    }

    private static Html.Bar bar(Effect.Point point) {
        Object label = point.value() instanceof Double number ? Plot.label(number) : point.value();
        return new Html.Bar(label.toString(), point.survival(), Numerals.fixed(point.survival(), 2));
    }

    private static Markup line(Effect effect, Axis survival) {
        double[] values = Plot.values(effect.points(), point -> (Double) point.value());
        double[] means = Plot.values(effect.points(), Effect.Point::survival);
        return new Plot(Plot.Size.PANEL, Axis.around("", Arrays.stream(values)), survival)
                .line(values, means, Ink.BLUE)
                .dots(values, means, Ink.BLUE)
                .draw();
    }
}
