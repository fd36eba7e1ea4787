package org.quantsurv.cli.internal.report;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.cli.internal.report.Plot.Ink;
import org.quantsurv.data.Scaling;

/** The settings that a kernel model tried, and how each scored. */
final class Tuning {
    private static final Comparator<TuningTrial> BY_SCORE = Comparator.comparingDouble(TuningTrial::brier);

    private Tuning() {}

    static Markup of(List<TuningTrial> trials) {
        if (trials.isEmpty()) {
            return Markup.NONE;
        }
        boolean kernelWasTuned = trials.get(0).gamma() > 0;
        return Markup.join(
                Html.sideBySide(byPenalty(trials), kernelWasTuned ? byBandwidth(trials) : Markup.NONE),
                Html.details("All " + trials.size() + " trials, the best first", table(trials)));
    }

    private static Markup byPenalty(List<TuningTrial> trials) {
        return Html.figure(
                "Tuning the penalty",
                plot(trials, sameKernel(trials), "Penalty λ", TuningTrial::lambda),
                "Each trial's cross-validated Brier score, on tuning's own times and folds. A line joins trials with"
                        + " one kernel, and the ring marks the lowest score.");
    }

    private static Markup byBandwidth(List<TuningTrial> trials) {
        List<TuningTrial> best = sameKernel(trials).stream()
                .map(group -> Collections.min(group, BY_SCORE))
                .toList();
        return Html.figure(
                "Tuning the kernel",
                plot(best, groups(best, TuningTrial::scaling), "Sum of the Gaussian kernel's γ", TuningTrial::gamma),
                "The best score at each γ. A larger γ makes the fit more local.");
    }

    private static Markup plot(
            List<TuningTrial> trials,
            Collection<List<TuningTrial>> lines,
            String label,
            ToDoubleFunction<TuningTrial> setting) {
        DoubleSummaryStatistics range = trials.stream().mapToDouble(setting).summaryStatistics();
        Plot plot = new Plot(
                Plot.Size.HALF,
                Axis.log(label, range.getMin() / 1.3, range.getMax() * 1.3),
                Axis.around("Brier score", trials.stream().mapToDouble(TuningTrial::brier)));
        for (List<TuningTrial> line : lines) {
            List<TuningTrial> ordered =
                    line.stream().sorted(Comparator.comparingDouble(setting)).toList();
            double[] settings = Plot.values(ordered, setting);
            double[] scores = Plot.values(ordered, TuningTrial::brier);
            Ink ink = ink(line.get(0).scaling());
            plot.line(settings, scores, ink).dots(settings, scores, ink);
        }
        trials.stream()
                .map(TuningTrial::scaling)
                .distinct()
                .forEach(scaling -> plot.key("Scaling: " + name(scaling), ink(scaling)));
        TuningTrial best = Collections.min(trials, BY_SCORE);
        return plot.ring(setting.applyAsDouble(best), best.brier()).draw();
    }

    private static Markup table(List<TuningTrial> trials) {
        return Html.table(
                List.of("Scaling", "γ", "λ", "Brier score"),
                trials.stream().sorted(BY_SCORE).toList(),
                trial -> List.of(
                        name(trial.scaling()),
                        trial.gamma() > 0 ? Numerals.significant(trial.gamma(), 3) : "kernel given",
                        Numerals.significant(trial.lambda(), 3),
                        Numerals.fixed(trial.brier(), 4)));
    }

    private static Collection<List<TuningTrial>> sameKernel(List<TuningTrial> trials) {
        return groups(trials, trial -> List.of(trial.scaling(), trial.gamma()));
    }

    private static Collection<List<TuningTrial>> groups(List<TuningTrial> trials, Function<TuningTrial, Object> key) {
        return trials.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static String name(Scaling scaling) {
        return scaling.name().toLowerCase(Locale.ROOT);
    }

    private static Ink ink(Scaling scaling) {
        return switch (scaling) {
            case STANDARD -> Ink.BLUE;
            case RANKS -> Ink.ORANGE;
            case NONE -> Ink.DARK;
        };
    }
}
