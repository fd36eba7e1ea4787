package org.quantsurv.cli.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.cli.internal.report.Plot.Ink;
import org.quantsurv.data.TimeScale;
import org.quantsurv.linear.Band.Point;
import org.quantsurv.linear.Estimate;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.Summary;

/** A linear model's coefficients as functions of the quantile level. */
final class Coefficients {

    private Coefficients() {}

    static Markup of(LinearModel model) {
        String response = model.timeScale() == TimeScale.LOG ? "log time" : "time";
        List<Markup> panels = IntStream.range(0, model.coefficientNames().size())
                .mapToObj(j -> Html.panel(model.coefficientNames().get(j), path(model, j)))
                .toList();
        return Markup.join(
                Html.paragraph("Each line is the change in the τ quantile of " + response + " for one unit of a"
                        + " covariate, so a positive value means later events. The paths end at τ = "
                        + Numerals.significant(model.lastLevel(), 3) + ", because "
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
        return "Pointwise " + Numerals.level(summary.confidenceLevel()) + " intervals from "
                + Numerals.count(summary.replicates()) + " resamples are shaded blue."
                + (summary.effects().isEmpty() ? "" : " The orange lines bound the simultaneous band.");
    }

    private static Markup path(LinearModel model, int column) {
        String name = model.coefficientNames().get(column);
        double[] levels = model.levels();
        double[] values =
                Arrays.stream(levels).map(tau -> model.coefficient(name, tau)).toArray();
        List<Point> pointwise = new ArrayList<>();
        for (Summary.Level level : model.summary().map(Summary::levels).orElse(List.of())) {
            Estimate estimate = level.coefficients().get(column);
            pointwise.add(new Point(level.tau(), estimate.value(), estimate.lower(), estimate.upper()));
        }
        List<Summary.Effect> effects = model.summary().map(Summary::effects).orElse(List.of());
        List<Point> band =
                effects.isEmpty() ? List.of() : effects.get(column).band().points();
        // Intervals at the outermost levels can be so wide that they would flatten everything else.
        DoubleStream limits = (band.isEmpty() ? pointwise : band)
                .stream().flatMapToDouble(point -> DoubleStream.of(point.lower(), point.upper()));
        DoubleStream zero = column == 0 ? DoubleStream.empty() : DoubleStream.of(0);
        Axis y = Axis.around("", Stream.of(Arrays.stream(values), limits, zero).flatMapToDouble(each -> each));
        Plot plot = new Plot(Plot.Size.PANEL, Axis.linear("τ", 0, model.lastLevel()), y);
        if (column > 0) {
            plot.level(0);
        }
        if (!pointwise.isEmpty()) {
            double[] taus = Plot.values(pointwise, Point::tau);
            plot.band(taus, Plot.values(pointwise, Point::lower), Plot.values(pointwise, Point::upper), Ink.BLUE);
        }
        if (!band.isEmpty()) {
            double[] taus = Plot.values(band, Point::tau);
            plot.line(taus, Plot.values(band, Point::lower), Ink.ORANGE)
                    .line(taus, Plot.values(band, Point::upper), Ink.ORANGE);
        }
        return (levels.length > 1 ? plot.line(levels, values, Ink.BLUE) : plot.dots(levels, values, Ink.BLUE)).draw();
    }

    private static Markup effects(Summary summary) {
        Summary.Effect first = summary.effects().get(0);
        List<String> header = List.of(
                "Coefficient",
                "Average",
                "Standard error",
                Numerals.level(summary.confidenceLevel()) + " interval",
                "p, no effect",
                "p, constant effect");
        return Html.figure(
                "Effects over τ from " + Numerals.significant(first.from(), 3) + " to "
                        + Numerals.significant(first.to(), 3),
                Html.table(header, summary.effects(), Coefficients::row),
                "Wald tests that a coefficient is 0 throughout the range, and that it is the same throughout. "
                        + first.failedReplicates() + " of the resamples ended too early to count.");
    }

    private static List<String> row(Summary.Effect effect) {
        Estimate average = effect.average();
        return List.of(
                average.name(),
                Numerals.significant(average.value(), 3),
                Numerals.significant(average.standardError(), 3),
                Numerals.significant(average.lower(), 3) + " to " + Numerals.significant(average.upper(), 3),
                Numerals.pValue(effect.noEffect().pValue()),
                Numerals.pValue(effect.constantEffect().pValue()));
    }
}
