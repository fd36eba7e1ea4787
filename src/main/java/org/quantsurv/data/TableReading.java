package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** One reading of a table by a formula: the rows still in use, and the notes so far. */
final class TableReading {
    // Row numbers, times and weights, and the copies that sorting or imputing a column makes.
    private static final int WORKING_BYTES_PER_ROW = 64;

    private final Formula.Settings settings;
    private final Outcome outcome;
    private final Table table;
    private final List<String> notes = new ArrayList<>();
    private final Set<Integer> outcomeColumns = new HashSet<>();
    private int[] rows;

    TableReading(Formula.Settings settings, Table table) {
        this.settings = settings;
        this.outcome = settings.outcome();
        this.table = table;
        notes.addAll(table.notes());
        if (table.size() == 0) {
            throw new BadInputException("table", null, "the table has no rows");
        }
        Memory.require(
                (double) WORKING_BYTES_PER_ROW * table.size(), "reading " + table.size() + " rows", "raise java -Xmx");
        rows = IntStream.range(0, table.size()).toArray();
        Column times = claim(outcome.time());
        Column events = claim(outcome.event());
        if (times.countMissing(rows) > 0 || events.countMissing(rows) > 0) {
            keep(
                    i -> !times.isMissing(i) && !events.isMissing(i),
                    "with no " + outcome.time() + " or " + outcome.event());
        }
        String weightName = outcome.weights();
        if (weightName != null) {
            Column weights = claim(weightName);
            keep(i -> weights.number(i) != 0, "of weight 0");
        }
    }

    private Column claim(String name) {
        if (!outcomeColumns.add(table.indexOf(name))) {
            throw new BadInputException(
                    name, null, "time, event and weights need a column each, but " + name + " was given twice");
        }
        return table.column(name);
    }

    private void keep(IntPredicate test, String others) {
        int[] kept = Arrays.stream(rows).filter(test).toArray();
        if (kept.length == 0) {
            throw new BadInputException("table", null, "the table has only rows " + others);
        }
        if (kept.length < rows.length) {
            notes.add("Left out " + Numbers.count(rows.length - kept.length, "row") + " " + others + ".");
        }
        rows = kept;
    }

    SurvivalData withOwnEncoding() {
        // A fault in the outcome comes first, and matters even in a row that is left out for another reason.
        double[] times = outcome.times(table, rows);
        boolean[] events = outcome.events(table, rows, new ArrayList<>());
        Map<String, String> references = new HashMap<>();
        settings.references().forEach((name, level) -> references.merge(spelling(name), level, TableReading::either));
        List<String> given = settings.terms();
        List<FormulaTerm> terms = given == null ? otherColumns(references.keySet()) : parse(given);
        List<String> names = terms.stream()
                .flatMap(term -> term.factors().stream())
                .map(FormulaTerm.Factor::covariate)
                .distinct()
                .toList();
        if (given == null) {
            names.stream().filter(Identifiers::isNamedAsCode).forEach(name -> references.putIfAbsent(name, ""));
            names.forEach(name -> Leaks.in(table.column(name), rows, times, events)
                    .ifPresent(leak -> notes.add(
                            "Used " + name + ", though it " + leak + "; leave it out if it is part of the outcome.")));
        }
        Imputation imputation = new Imputation(weights());
        List<Covariate> covariates = names.stream()
                .map(name -> imputing(covariate(name, references.get(name)), imputation))
                .toList();
        return with(Encoding.of(
                covariates, terms.stream().map(FormulaTerm::toString).toList(), outcome, table.missing()));
    }

    private static String either(String reference, String other) {
        return reference.isEmpty() ? other : reference;
    }

    SurvivalData with(Encoding encoding) {
        int[] before = rows;
        rows = Arrays.stream(encoding.unfillableGaps(table, rows, weights()).keepCompleteRows(notes))
                .map(i -> before[i])
                .toArray();
        Response response = Response.rightCensored(outcome.times(table, rows), outcome.events(table, rows, notes));
        CovariateValues covariates = new CovariateValues(encoding, encoding.read(table, rows));
        return new SurvivalData(response, covariates, outcome.caseWeights(weights(), notes), notes, false);
    }

    private double[] weights() {
        String name = outcome.weights();
        if (name == null) {
            return Vectors.filled(rows.length, 1);
        }
        double[] weights = Outcome.nonNegative(table, name, rows);
        for (int i = 0; i < rows.length; i++) {
            if (Double.isNaN(weights[i])) {
                throw new BadInputException(name, null, "the weight " + name + " is missing")
                        .at(rows[i], table.place(rows[i]));
            }
        }
        return weights;
    }

    private String spelling(String name) {
        return table.names().get(table.indexOf(name));
    }

    private List<FormulaTerm> otherColumns(Set<String> declared) {
        Set<Integer> skipped = new HashSet<>(outcomeColumns);
        settings.excluded().forEach(name -> skipped.add(table.indexOf(name)));
        List<FormulaTerm> terms = new ArrayList<>();
        for (int j = 0; j < table.names().size(); j++) {
            String name = table.names().get(j);
            if (!skipped.contains(j) && (declared.contains(name) || describesSubjects(j))) {
                terms.add(new FormulaTerm(List.of(new FormulaTerm.Factor(name, false))));
            }
        }
        return terms;
    }

    private boolean describesSubjects(int position) {
        String name = table.names().get(position);
        Identifiers signs = new Identifiers(name, table.column(position), rows);
        Optional<String> reason = signs.reasonToLeaveOut();
        if (reason.isPresent()) {
            notes.add("Left out column " + (name.isEmpty() ? position + 1 : name) + ": " + reason.get() + ".");
        } else if (Identifiers.isNamedAsCode(name)) {
            notes.add("Used " + name + " as a category, as it has few values; leave it out if it is an identifier.");
        } else if (signs.isDoubtful()) {
            notes.add("Used " + name + ", though most rows have a different whole number; leave it out if it is an"
                    + " identifier.");
        }
        return reason.isEmpty();
    }

    private List<FormulaTerm> parse(List<String> texts) {
        Map<List<String>, FormulaTerm> terms = new LinkedHashMap<>();
        for (String text : texts) {
            for (FormulaTerm written : FormulaTerm.expand(text, table::has)) {
                FormulaTerm term = written.renamed(this::covariateSpelling);
                terms.putIfAbsent(term.key(), term);
            }
        }
        return terms.values().stream()
                .sorted(Comparator.comparingInt(term -> term.factors().size()))
                .toList();
    }

    private String covariateSpelling(String name) {
        if (outcomeColumns.contains(table.indexOf(name))) {
            throw new BadInputException(
                    name, null, name + " is the time, event or weight, so it cannot be a covariate");
        }
        return spelling(name);
    }

    private Covariate covariate(String name, @Nullable String reference) {
        ColumnType type = new ColumnType(table, name, rows, notes);
        return reference == null ? type.infer() : type.categorical(reference);
    }

    private Covariate imputing(Covariate covariate, Imputation imputation) {
        double[] values = new CovariateReader(covariate, false, Set.of()).read(table, rows);
        return covariate.withImputed(imputation.of(covariate, values));
    }
}
