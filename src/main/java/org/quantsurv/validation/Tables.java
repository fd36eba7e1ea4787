package org.quantsurv.validation;

import static org.quantsurv.data.internal.Numbers.significant;

import java.util.Locale;
import java.util.OptionalDouble;
import org.quantsurv.data.internal.Numbers;

/** Lays an evaluation out as text. */
final class Tables {
    private final StringBuilder text = new StringBuilder();

    private Tables() {}

    static String of(Evaluation evaluation) {
        Tables tables = new Tables();
        tables.summary(evaluation);
        tables.byTime(evaluation);
        tables.calibration(evaluation.middle());
        evaluation.notes().forEach(note -> tables.text.append('\n').append(note).append('\n'));
        return tables.text.toString();
    }

    private void summary(Evaluation e) {
        text.append(significant(e.subjects(), 12) + " subjects, " + significant(e.events(), 12) + " events\n");
        text.append("Censoring model: " + e.censoring() + "\n\n");
        row("", "Model", "Kaplan-Meier");
        row("Integrated Brier score", fixed(e.integratedBrier()), fixed(e.baselineIntegratedBrier()));
        for (Evaluation.Pinball pinball : e.pinball()) {
            row(
                    "Pinball loss at " + pinball.tau(),
                    significant(pinball.loss(), 5),
                    significant(pinball.baselineLoss(), 5));
        }
        row("Harrell's concordance", fixed(e.harrell().value()));
        row("Uno's concordance", fixed(e.uno().value()));
        String last = significant(e.scores().get(e.scores().size() - 1).time(), 6);
        text.append("Pinball loss and Uno's concordance look no further than time " + last + ".\n");
    }

    private void byTime(Evaluation evaluation) {
        text.append('\n');
        row("Time", "Brier score", "Kaplan-Meier", "AUC");
        for (Evaluation.AtTime at : evaluation.scores()) {
            row(significant(at.time(), 6), fixed(at.brier()), fixed(at.baselineBrier()), fixed(at.auc()));
        }
    }

    private void calibration(Evaluation.AtTime at) {
        text.append("\nCalibration of survival at time " + significant(at.time(), 6) + "\n");
        row("Subjects", "Predicted", "Observed", "95% from", "to");
        for (Evaluation.Group g : at.calibration()) {
            row(
                    significant(g.subjects(), 12),
                    fixed(g.predicted()),
                    fixed(g.observed()),
                    fixed(g.lower()),
                    fixed(g.upper()));
        }
        if (at.calibration().stream().anyMatch(g -> g.observed().isEmpty())) {
            text.append("NA: nobody in that group was followed this long.\n");
        }
    }

    private void row(String label, String... cells) {
        text.append(String.format(Locale.ROOT, "%-23s", label));
        for (String cell : cells) {
            text.append(String.format(Locale.ROOT, " %13s", cell));
        }
        text.append('\n');
    }

    private static String fixed(double value) {
        return Numbers.fixed(value, 4);
    }

    private static String fixed(OptionalDouble value) {
        return value.isPresent() ? fixed(value.getAsDouble()) : "NA";
    }
}
