package org.quantsurv.cli.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.cli.internal.report.Plot.Ink;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.validation.Validation;

/** The figures that show survival against time. */
final class Curves {
    private static final List<String> RISK_NAMES = List.of("Low risk", "Middle risk", "High risk");
    private static final List<Ink> RISK_INKS = List.of(Ink.BLUE, Ink.ORANGE, Ink.RED);
    private static final int MOST_KNOTS = 600; // about one for each pixel

    private Curves() {}

    static Markup kaplanMeier(KaplanMeierModel model, SurvivalData data, String timeName) {
        SurvivalCurve curve = model.curve();
        double[] times = corners(curve);
        Plot plot = plot(timeName, curve.horizon())
                .band(
                        times,
                        map(times, t -> model.interval(t).lower()),
                        map(times, t -> model.interval(t).upper()),
                        Ink.DARK)
                .line(times, curve.survivalAt(times), Ink.DARK)
                .key("All subjects", Ink.DARK);
        double[] ticks =
                Arrays.stream(plot.xTicks()).filter(t -> t <= curve.horizon()).toArray();
        Markup table = Html.table(
                row("Time", ticks, Plot::label),
                List.of(
                        row("At risk", ticks, t -> Numerals.count(atRisk(data, t))),
                        row("Survival", ticks, t -> Numerals.fixed(curve.survivalAt(t), 2))),
                row -> row);
        return Html.figure(
                "Kaplan–Meier",
                Markup.join(plot.draw(), table),
                "The band is the pointwise " + Numerals.level(model.confidenceLevel()) + " Greenwood interval.");
    }

    static Markup byRisk(Validation validation, FittedModel model, SurvivalData data, String timeName) {
        List<SurvivalCurve> curves = validation.curvesByRisk(model, data, 0.1, 0.5, 0.9);
        Plot plot = plot(timeName, Arrays.stream(data.times()).max().orElseThrow());
        List<List<String>> rows = new ArrayList<>();
        for (int k = 0; k < curves.size(); k++) {
            SurvivalCurve curve = curves.get(k);
            double[] times = corners(curve);
            plot.line(times, curve.survivalAt(times), RISK_INKS.get(k)).key(RISK_NAMES.get(k), RISK_INKS.get(k));
            rows.add(List.of(RISK_NAMES.get(k), quantile(curve, 0.25), quantile(curve, 0.5), quantile(curve, 0.75)));
        }
        return Html.figure(
                "Predicted survival by risk",
                Markup.join(
                        plot.draw(),
                        Html.table(
                                List.of("Time of event", "Lower quartile", "Median", "Upper quartile"),
                                rows,
                                row -> row)),
                "The model's curves at the 10th, 50th and 90th percentiles of risk among these subjects."
                        + " Each stops where the data can say no more.");
    }

    static Markup quantiles(SurvivalCurve curve) {

        return Html.figure(
                "Quantiles",
                Html.table(
                        List.of("Share with the event", "By time"),
                        List.of(0.1, 0.25, 0.5, 0.75, 0.9),
                        tau -> List.of(Numerals.percent(tau), quantile(curve, tau))),
                "The restricted mean survival time up to " + Numerals.time(curve.horizon()) + " is "
                        + Numerals.time(curve.restrictedMean(curve.horizon())) + ".");
    }

    /** "Not reached" would read as long survival, even where a curve ends early because the risk is high. */
    static String quantile(SurvivalCurve curve, double tau) {
        OptionalDouble time = curve.quantile(tau);
        return time.isPresent() ? Numerals.time(time.getAsDouble()) : "after " + Numerals.time(curve.horizon());
    }

    private static Plot plot(String timeName, double end) {
        return new Plot(Plot.Size.HALF, Axis.linear(timeName, 0, end), Axis.probability("Survival probability"));
    }

    /** Returns times that trace a curve when joined by lines: each knot, and the instant before it. */
    private static double[] corners(SurvivalCurve curve) {
        double[] knots = curve.times();
        DoubleStream inner = knots.length <= MOST_KNOTS
                ? Arrays.stream(knots).flatMap(t -> DoubleStream.of(Math.max(0, Math.nextDown(t)), t))
                : IntStream.range(1, MOST_KNOTS).mapToDouble(k -> curve.horizon() / MOST_KNOTS * k);
        return DoubleStream.concat(inner, DoubleStream.of(0, curve.horizon()))
                .sorted()
                .toArray();
    }

    private static double atRisk(SurvivalData data, double time) {
        return IntStream.range(0, data.size())
                .filter(i -> data.time(i) >= time)
                .mapToDouble(data::weight)
                .sum();
    }

    private static double[] map(double[] times, DoubleUnaryOperator function) {
        return Arrays.stream(times).map(function).toArray();
    }

    private static List<String> row(String label, double[] times, DoubleFunction<String> cell) {
        return Stream.concat(Stream.of(label), Arrays.stream(times).mapToObj(cell))
                .toList();
    }
}
