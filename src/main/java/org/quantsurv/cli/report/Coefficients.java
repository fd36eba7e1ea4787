package org.quantsurv.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.data.TimeScale;
import org.quantsurv.linear.Band;
import org.quantsurv.linear.Estimate;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.Summary;

/** A linear model's coefficients as functions of the quantile level. */
final class Coefficients {
    /** Limits around a path, at some of its levels. */
    private record Limits(double[] levels, double[] lower, double[] upper) {}

    private Coefficients() {}

    static Markup of(LinearModel model) {
        String response = model.timeScale() == TimeScale.LOG ? "log time" : "time";
        List<Markup> panels = IntStream.range(0, model.coefficientNames().size())
                .mapToObj(j -> Html.panel(model.coefficientNames().get(j), path(model, j)))
                .toList();
        return Markup.join(
                Html.paragraph("Each line is the change in the τ quantile of " + response + " for one unit of a"
                        + " covariate, so a positive value means later events. The paths end at τ = "
                        + Numbers.significant(model.lastLevel(), 3) + ", because "
                        + model.pathEnd().explanation() + ". "
                        + model.summary()
                                .map(Coefficients::explainBands)
                                .orElse("Without resampling there are no bands.")),
                Html.panels(panels),
                model.summary()
                        .filter(summary -> !summary.effects().isEmpty())
                        .map(Coefficients::effects)
                        .orElse(Markup.NONE));
    }

    private static String explainBands(Summary summary) {
        return "Pointwise " + Numbers.level(summary.confidenceLevel()) + " intervals from "
                + Numbers.count(summary.replicates()) + " resamples are shaded blue."
                + (summary.effects().isEmpty() ? "" : " The orange lines bound the simultaneous band.");
    }

    private static Markup path(LinearModel model, int column) {
        String name = model.coefficientNames().get(column);
        double[] levels = model.levels();
        double[] values =
                Arrays.stream(levels).map(tau -> model.coefficient(name, tau)).toArray();
        Optional<Limits> pointwise = model.summary().map(summary -> pointwise(summary, column));
        Optional<Limits> band = model.summary()
                .filter(summary -> !summary.effects().isEmpty())
                .map(summary -> simultaneous(summary.effects().get(column).band()));

        // Intervals at the outermost levels can be so wide that they would flatten everything else.
        DoubleStream limits = band.or(() -> pointwise).stream()
                .flatMapToDouble(each -> DoubleStream.concat(Arrays.stream(each.lower()), Arrays.stream(each.upper())));
        DoubleStream zero = column == 0 ? DoubleStream.empty() : DoubleStream.of(0);
        Axis y = Axis.around("", Stream.of(Arrays.stream(values), limits, zero).flatMapToDouble(each -> each));
        Plot plot = new Plot(Plot.Size.PANEL, Axis.linear("τ", 0, model.lastLevel()), y);
        if (column > 0) {
            plot.level(0);
        }
        pointwise.ifPresent(each -> plot.band(each.levels(), each.lower(), each.upper(), Plot.Ink.BLUE));
        band.ifPresent(each -> plot.line(each.levels(), each.lower(), Plot.Ink.ORANGE)
                .line(each.levels(), each.upper(), Plot.Ink.ORANGE));
        return (levels.length > 1 ? plot.line(levels, values, Plot.Ink.BLUE) : plot.dots(levels, values, Plot.Ink.BLUE))
                .draw();
    }

    private static Limits pointwise(Summary summary, int column) {
        return new Limits(
                Plot.values(summary.levels(), Summary.Level::tau),
                Plot.values(
                        summary.levels(),
                        level -> level.coefficients().get(column).lower()),
                Plot.values(
                        summary.levels(),
                        level -> level.coefficients().get(column).upper()));
    }

    private static Limits simultaneous(Band band) {
        return new Limits(
                Plot.values(band.points(), Band.Point::tau),
                Plot.values(band.points(), Band.Point::lower),
                Plot.values(band.points(), Band.Point::upper));
    }

    private static Markup effects(Summary summary) {
        Summary.Effect first = summary.effects().get(0);
        List<String> header = List.of(
                "Coefficient",
                "Average",
                "Standard error",
                Numbers.level(summary.confidenceLevel()) + " interval",
                "p, no effect",
                "p, constant effect");
        return Html.figure(
                "Effects over τ from " + Numbers.significant(first.from(), 3) + " to "
                        + Numbers.significant(first.to(), 3),
                Html.table(
                        header,
                        summary.effects().stream().map(Coefficients::row).toList()),
                "Wald tests that a coefficient is 0 throughout the range, and that it is the same throughout. "
                        + first.failedReplicates() + " of the resamples ended too early to count.");
    }

    private static List<String> row(Summary.Effect effect) {
        Estimate average = effect.average();
        return List.of(
                average.name(),
                Numbers.significant(average.value(), 3),
                Numbers.significant(average.standardError(), 3),
                Numbers.significant(average.lower(), 3) + " to " + Numbers.significant(average.upper(), 3),
                Numbers.pValue(effect.noEffect().pValue()),
                Numbers.pValue(effect.constantEffect().pValue()));
    }
}
