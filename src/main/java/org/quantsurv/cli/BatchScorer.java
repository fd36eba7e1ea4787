package org.quantsurv.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.EncodedRows;
import org.quantsurv.data.Table;
import org.quantsurv.error.BadInputException;
import org.quantsurv.ipcw.CombinedModel;

/** Turns batches of subjects into lines of CSV, from any thread, and counts the gaps that it meets. */
final class BatchScorer {
    record Subject(long line, List<String> ids, List<String> covariates) {}

    private record Answer(
            @Nullable SurvivalCurve curve, List<String> cells, boolean endsEarly, boolean lacksQuantile) {}

    private final FittedModel model;
    private final List<Measure> measures;
    private final List<String> columns;

    private final List<Covariate> covariates;
    private final List<String> markers;
    private final AtomicLongArray missing;
    private final AtomicLong unscored = new AtomicLong();
    private final AtomicLong endedEarly = new AtomicLong();
    private final AtomicLong lackedQuantile = new AtomicLong();

    BatchScorer(FittedModel model, List<Measure> measures, List<String> columns, List<String> markers) {
        this.model = model;
        this.measures = measures;
        this.columns = columns;

        covariates = model.encoding().covariates();
        this.markers = markers;
        missing = new AtomicLongArray(covariates.size());
    }

    String score(List<Subject> subjects) {
        Table.Builder table = Table.builder(columns);
        subjects.forEach(subject -> table.addLine(subject.line(), subject.covariates()));
        EncodedRows rows = model.encoding().encodeWherePossible(table.build().withMissing(markers));
        for (int c = 0; c < covariates.size(); c++) {
            missing.addAndGet(c, rows.missingCount(covariates.get(c).name()));
        }
        List<List<String>> lines = new ArrayList<>();
        Answer answer = answer(null);
        for (int i = 0; i < subjects.size(); i++) {
            Subject subject = subjects.get(i);
            SurvivalCurve curve = rows.row(i).map(row -> curve(subject, row)).orElse(null);
            answer = curve == answer.curve() ? answer : answer(curve); // Kaplan-Meier has one curve for all
            lines.add(line(subject, answer));
        }
        return CsvOutput.lines(lines);
    }

    private SurvivalCurve curve(Subject subject, double[] row) {
        try {
            return model.curve(row);
        } catch (BadInputException e) {
            throw new BadInputException("covariates", null, "line " + subject.line() + ": " + e.getMessage());
        }
    }

    private Answer answer(@Nullable SurvivalCurve curve) {
        List<String> cells = new ArrayList<>(measures.size());
        boolean early = false;
        boolean lacksQuantile = false;
        for (Measure measure : measures) {
            double value = curve == null ? Double.NaN : measure.of(curve);
            cells.add(Numerals.exact(value));
            lacksQuantile |= curve != null && Double.isNaN(value) && measure.time() <= curve.horizon();
            early |= curve != null && measure.time() > curve.horizon() && measure.time() <= model.horizon();
        }
        return new Answer(curve, cells, early, lacksQuantile);
    }

    private List<String> line(Subject subject, Answer answer) {
        if (answer.curve() == null) {
            unscored.incrementAndGet();
        }
        if (answer.endsEarly()) {
            endedEarly.incrementAndGet();
        }
        if (answer.lacksQuantile()) {
            lackedQuantile.incrementAndGet();
        }
        List<String> cells = new ArrayList<>(subject.ids());
        cells.addAll(answer.cells());
        return cells;
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        String gaps = IntStream.range(0, covariates.size())
                .filter(c -> missing.get(c) > 0)
                .mapToObj(c -> covariates.get(c).name() + " in " + rows(missing.get(c)))
                .collect(Collectors.joining(", "));
        if (unscored.get() > 0) {
            notes.add("This model imputes nothing, so it gives NA for " + rows(unscored.get())
                    + " with a missing covariate (" + gaps + ").");
        } else if (!gaps.isEmpty()) {
            notes.add("Missing values: " + gaps
                    + ". A covariate that had gaps in training uses what they showed; any other is imputed.");
        }
        String remedy = model instanceof KernelModel || model instanceof CombinedModel
                ? "; fit --horizon sets a later end."
                : ".";
        measures.stream()
                .filter(measure -> measure.time() > model.horizon())
                .forEach(measure -> notes.add(measure.name() + " is NA, because the model's curves end at "
                        + Numerals.rounded(model.horizon()) + remedy));
        if (endedEarly.get() > 0) {
            notes.add("In " + rows(endedEarly.get()) + " the curve ends before a time asked for, which gives NA.");
        }
        if (lackedQuantile.get() > 0) {
            notes.add("In " + rows(lackedQuantile.get())
                    + " the curve ends before a quantile asked for, which gives NA.");
        }
        return notes;
    }

    private static String rows(long count) {
        return Numerals.quantity((double) count, "row");
    }
}
