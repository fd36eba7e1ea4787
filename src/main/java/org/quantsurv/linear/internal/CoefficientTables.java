package org.quantsurv.linear.internal;

import static org.quantsurv.curve.internal.QuantileProcess.ROUNDING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.quantsurv.curve.Provenance;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.linear.Estimate;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.Summary;

/** Lays out linear models and their summaries as plain text. */
public final class CoefficientTables {
    private CoefficientTables() {}

    /** Picks the levels nearest the quartiles, or lower ones if the path ends early. */
    public static double[] levelsToShow(double[] levels) {
        double last = levels[levels.length - 1];
        double[] wanted = last >= 0.75
                ? new double[] {0.25, 0.5, 0.75}
                : last >= 0.5 ? new double[] {0.1, 0.25, 0.5} : new double[] {last / 4, last / 2, 3 * last / 4};
        return Arrays.stream(wanted)
                .map(tau -> levels[Math.max(0, Sorting.countUpTo(levels, tau + ROUNDING) - 1)])
                .distinct()
                .toArray();
    }

    /** Lays out these levels of a summary, and its effects. */
    public static String summary(Summary summary, List<Summary.Level> shown) {
        String percent = plain(100 * summary.confidenceLevel()) + "%";
        List<String> tables = new ArrayList<>();
        for (Summary.Level level : shown) {
            List<List<String>> rows = new ArrayList<>(List.of(header("Estimate", percent)));
            level.coefficients().forEach(estimate -> rows.add(cells(estimate)));
            tables.add("tau = " + plain(level.tau()) + used(summary, level.failedReplicates()) + align(rows));
        }
        if (!summary.effects().isEmpty()) {
            tables.add(effects(summary, percent));
        }
        return String.join("\n", tables);
    }

    static String model(LinearModel model, double[] taus) {
        Provenance fit = model.provenance();
        return "Quantile regression (" + fit.method() + ") of "
                + (model.timeScale() == TimeScale.LOG ? "log time" : "time") + ": " + plain(fit.subjects())
                + " subjects, " + plain(fit.events()) + " events\n"
                + "Estimable up to tau = " + plain(model.lastLevel()) + ": "
                + model.pathEnd().explanation() + "\n"
                + String.join("", fit.notes().stream().map(note -> note + "\n").toList()) + "\n"
                + model.summary().map(summary -> summary.table(taus)).orElseGet(() -> coefficients(model, taus));
    }

    private static String coefficients(LinearModel model, double[] taus) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(new ArrayList<>(List.of("")));
        model.coefficientNames().forEach(name -> rows.add(new ArrayList<>(List.of(name))));
        for (double tau : taus) {
            rows.get(0).add("tau = " + plain(tau));
            double[] values = model.coefficients(tau);
            for (int j = 0; j < values.length; j++) {
                rows.get(j + 1).add(number(values[j]));
            }
        }
        return align(rows);
    }

    private static String effects(Summary summary, String percent) {
        List<List<String>> rows = new ArrayList<>(List.of(header("Average", percent)));
        rows.get(0).addAll(List.of("p no effect", "p constant"));
        for (Summary.Effect effect : summary.effects()) {
            List<String> row = cells(effect.average());
            row.add(pValue(effect.noEffect().pValue()));
            row.add(pValue(effect.constantEffect().pValue()));
            rows.add(row);
        }
        Summary.Effect first = summary.effects().get(0);
        return "tau from " + plain(first.from()) + " to " + plain(first.to()) + used(summary, first.failedReplicates())
                + align(rows);
    }

    private static String used(Summary summary, int failed) {
        return " (" + summary.replicates() + " replicates, " + failed + " failed)\n";
    }

    private static List<String> header(String value, String percent) {
        return new ArrayList<>(List.of("", value, "Std. error", "Lower " + percent, "Upper " + percent, "p"));
    }

    private static List<String> cells(Estimate estimate) {
        return new ArrayList<>(List.of(
                estimate.name(),
                number(estimate.value()),
                number(estimate.standardError()),
                number(estimate.lower()),
                number(estimate.upper()),
                pValue(estimate.pValue())));
    }

    private static String align(List<List<String>> rows) {
        StringBuilder layout = new StringBuilder();
        for (int j = 0; j < rows.get(0).size(); j++) {
            int column = j;
            int width = rows.stream()
                    .mapToInt(row -> row.get(column).length())
                    .max()
                    .orElseThrow();
            layout.append(j == 0 ? "%-" : "  %").append(width).append('s');
        }
        return rows.stream()
                .map(row -> layout.toString().formatted(row.toArray()) + "\n")
                .collect(Collectors.joining());
    }

    private static String number(double value) {
        return value == 0
                ? "0"
                : String.format(Locale.ROOT, Math.abs(value) < 1e3 || Math.abs(value) >= 1e9 ? "%.4g" : "%.0f", value);
    }

    private static String pValue(double p) {
        return p < 0.0001 ? "<0.0001" : Numbers.fixed(p, 4);
    }

    private static String plain(double value) {
        return Numbers.significant(value, 10);
    }
}
