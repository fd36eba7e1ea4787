package org.quantsurv.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.cli.csv.CsvOutput;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Table;

/** Turns batches of subjects into lines of CSV, from any thread, and counts the gaps that it meets. */
final class BatchScorer {
    record Subject(long line, String[] ids, List<String> covariates) {}

    private record Answer(@Nullable SurvivalCurve curve, List<String> cells, boolean endsEarly) {}

    private final FittedModel model;
    private final List<Measure> measures;
    private final List<String> columns;
    private final List<String> idNames;
    private final List<Covariate> covariates;
    private final Encoding numbersOnly;
    private final int[] positions;
    private final AtomicLongArray missing;
    private final AtomicLong unscored = new AtomicLong();
    private final AtomicLong endedEarly = new AtomicLong();

    BatchScorer(FittedModel model, List<Measure> measures, List<String> columns, List<String> idNames) {
        this.model = model;
        this.measures = measures;
        this.columns = columns;
        this.idNames = idNames;
        covariates = model.encoding().covariates();
        List<Covariate> numbers = covariates.stream()
                .filter(covariate -> covariate.kind() == Covariate.Kind.NUMERIC)
                .map(covariate -> new Covariate(covariate.name(), covariate.kind(), List.of(), 0.0))
                .toList();
        numbersOnly = Encoding.of(numbers, List.of(), null);
        Table header = Table.builder(columns).build();
        positions = covariates.stream()
                .map(Covariate::name)
                .mapToInt(header::indexOf)
                .toArray();
        missing = new AtomicLongArray(positions.length);
    }

    String header() {
        Stream<String> names = Stream.concat(
                idNames.stream().map(CsvOutput::asText), measures.stream().map(Measure::name));
        return CsvOutput.lines(List.of(names.toList()));
    }

    String score(List<Subject> subjects) {
        Table table = table(subjects);
        boolean[] unscorable = countGaps(table);
        List<Subject> scorable = IntStream.range(0, subjects.size())
                .filter(i -> !unscorable[i])
                .mapToObj(subjects::get)
                .toList();
        if (scorable.size() < subjects.size()) {
            unscored.addAndGet(subjects.size() - scorable.size());
            numbersOnly.encode(table); // a word among numbers is a fault even in a row that gets no curve
            table = table(scorable);
        }
        Iterator<double[]> rows = Arrays.asList(model.encoding().encode(table)).iterator();
        List<List<String>> lines = new ArrayList<>();
        Answer answer = answer(null);
        for (int i = 0; i < subjects.size(); i++) {
            SurvivalCurve curve = unscorable[i] ? null : curve(subjects.get(i), rows.next());
            answer = curve == answer.curve() ? answer : answer(curve); // Kaplan-Meier has one curve for all
            lines.add(line(subjects.get(i), answer));
        }
        return CsvOutput.lines(lines);
    }

    private Table table(List<Subject> subjects) {
        Table.Builder table = Table.builder(columns);
        subjects.forEach(subject -> table.addLine(subject.line(), subject.covariates()));
        return table.build();
    }

    /** Returns which rows lack a value that the model does not impute. */
    private boolean[] countGaps(Table table) {
        boolean[] unscorable = new boolean[table.size()];
        for (int c = 0; c < positions.length; c++) {
            int gaps = 0;
            for (int i = 0; i < unscorable.length; i++) {
                if (table.isMissing(i, positions[c])) {
                    gaps++;
                    unscorable[i] |= covariates.get(c).imputed() == null;
                }
            }
            missing.addAndGet(c, gaps);
        }
        return unscorable;
    }

    private SurvivalCurve curve(Subject subject, double[] row) {
        try {
            return model.curve(row);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("line " + subject.line() + ": " + e.getMessage(), e);
        }
    }

    private Answer answer(@Nullable SurvivalCurve curve) {
        List<String> cells = new ArrayList<>(measures.size());
        boolean early = false;
        for (Measure measure : measures) {
            cells.add(Numbers.exact(curve == null ? Double.NaN : measure.of(curve)));
            early |= curve != null && measure.time() > curve.horizon() && measure.time() <= model.horizon();
        }
        return new Answer(curve, cells, early);
    }

    private List<String> line(Subject subject, Answer answer) {
        if (answer.endsEarly()) {
            endedEarly.incrementAndGet();
        }
        List<String> cells = new ArrayList<>(idNames.size() + measures.size());
        for (String id : subject.ids()) {
            cells.add(CsvOutput.asText(id));
        }
        cells.addAll(answer.cells());
        return cells;
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        String gaps = IntStream.range(0, positions.length)
                .filter(c -> missing.get(c) > 0)
                .mapToObj(c -> covariates.get(c).name() + " in " + rows(missing.get(c)))
                .collect(Collectors.joining(", "));
        if (unscored.get() > 0) {
            notes.add("This model imputes nothing, so it gives NA for " + rows(unscored.get())
                    + " with a missing covariate (" + gaps + ").");
        } else if (!gaps.isEmpty()) {
            notes.add("Imputed missing values from the training data: " + gaps + ".");
        }
        measures.stream()
                .filter(measure -> measure.time() > model.horizon())
                .forEach(measure -> notes.add(measure.name() + " is NA, because the model's curves end at "
                        + Numbers.rounded(model.horizon()) + "."));
        if (endedEarly.get() > 0) {
            notes.add("In " + rows(endedEarly.get()) + " the curve ends before a time asked for, which gives NA.");
        }
        return notes;
    }

    private static String rows(long count) {
        return Numbers.count((double) count, "row");
    }
}
