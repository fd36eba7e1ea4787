package org.quantsurv.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.data.Covariate;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.linear.LinearModel;

/** What the fit command prints about a model. */
final class FitSummary {
    private static final int MOST_LEVELS_SHOWN = 6;
    private static final int TIMES_SHOWN = 6;

    private FitSummary() {}

    static String of(FittedModel model, double[] taus) {
        if (model instanceof LinearModel linear) {
            // It prints its own counts and notes.
            return (taus.length == 0 ? linear.toString() : linear.table(taus)) + references(model);
        }
        Provenance fit = model.provenance();
        List<String> lines = new ArrayList<>();
        lines.add("Model (" + fit.method() + "): " + Numerals.quantity(fit.subjects(), "subject") + ", "
                + Numerals.quantity(fit.events(), "event") + ", curves up to time "
                + Numerals.rounded(model.horizon()));
        if (!model.encoding().covariates().isEmpty()) {
            lines.add("Covariates: "
                    + model.encoding().covariates().stream()
                            .map(FitSummary::describe)
                            .collect(Collectors.joining(", ")));
        }
        if (!fit.settings().isEmpty()) {
            lines.add("Settings: "
                    + fit.settings().entrySet().stream()
                            .filter(setting -> !setting.getKey().equals("horizon")) // the first line has it
                            .map(setting -> setting.getKey() + " " + setting.getValue())
                            .collect(Collectors.joining(", ")));
        }
        lines.addAll(fit.notes());
        if (model instanceof KaplanMeierModel kaplanMeier) {
            addCurve(kaplanMeier, lines);
        }
        if (model instanceof CombinedModel combined && !combined.members().isEmpty()) {
            addMembers(combined, lines);
        }
        return String.join("\n", lines);
    }

    private static String describe(Covariate covariate) {
        List<String> levels = covariate.levels();
        if (levels.isEmpty()) {
            return covariate.name();
        }
        return covariate.name() + " ("
                + (levels.size() > MOST_LEVELS_SHOWN ? levels.size() + " levels" : String.join("/", levels)) + ")";
    }

    private static String references(FittedModel model) {
        String references = model.encoding().covariates().stream()
                .filter(covariate -> !covariate.levels().isEmpty())
                .map(covariate -> covariate.name() + "=" + covariate.levels().get(0))
                .collect(Collectors.joining(", "));
        return references.isEmpty() ? "" : "\nReference levels: " + references;
    }

    private static void addMembers(CombinedModel model, List<String> lines) {
        lines.add("");
        lines.add(String.format(Locale.ROOT, "%-20s  Weight  Out-of-fold Brier score", "Member"));
        for (CombinedModel.Share share : model.members()) {
            lines.add(String.format(Locale.ROOT, "%-20s  %6.3f  %.4f", share.name(), share.weight(), share.brier()));
        }
    }

    private static void addCurve(KaplanMeierModel model, List<String> lines) {
        OptionalDouble median = model.curve().quantile(0.5);
        lines.add("Median: " + (median.isPresent() ? Numerals.rounded(median.getAsDouble()) : "not reached"));
        lines.add("");
        lines.add(String.format(
                Locale.ROOT, "%12s  Survival  %s%% interval", "Time", Numerals.rounded(100 * model.confidenceLevel())));
        double[] steps = model.curve().times();
        int shown = Math.min(TIMES_SHOWN, steps.length);
        for (int k = 1; k <= shown; k++) {
            double time = steps[(int) ((long) k * steps.length / shown) - 1];
            KaplanMeierModel.Interval interval = model.interval(time);
            lines.add(String.format(
                    Locale.ROOT,
                    "%12s  %8.3f  %.3f to %.3f",
                    Numerals.rounded(time),
                    model.curve().survivalAt(time),
                    interval.lower(),
                    interval.upper()));
        }
    }
}
