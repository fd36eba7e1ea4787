package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;

/**
 * Says which columns of a {@link Table} are the outcome, the covariates and the weights, and reads them.
 *
 * <p>By default every other column is a covariate, except those that are empty, hold dates or look like identifiers.
 * A column of numbers is numeric, one of true/false or yes/no is boolean, and one of other text is categorical. A
 * word among numbers is an error. Rows without a time or an event are left out, and a missing covariate stays a gap,
 * for each estimator to deal with. {@link SurvivalData#notes} reports each such decision, and none depends on the order
 * of the rows. Instances are immutable.
 */
public final class Formula {
    /** Null terms stand for every other column, and an empty reference for the first level. */
    record Settings(
            Outcome outcome, @Nullable List<String> terms, List<String> excluded, Map<String, String> references) {}

    private final Settings settings;

    private Formula(
            Outcome outcome, @Nullable List<String> terms, List<String> excluded, Map<String, String> references) {
        this.settings = new Settings(outcome, terms, excluded, references);
    }

    /** Returns the formula with these outcome columns. Events are 1, true or yes, and censorings 0, false or no. */
    public static Formula of(String time, String event) {
        return of(new Outcome(time, event, List.of()));
    }

    /** Returns the formula with this outcome, such as a model's {@link Encoding#outcome}. */
    public static Formula of(Outcome outcome) {
        return new Formula(Objects.requireNonNull(outcome, "outcome"), null, List.of(), Map.of());
    }

    /** Takes these values of the event column for the event, and all others for censoring. */
    public Formula withEventValues(Object... values) {
        Settings s = settings;
        Outcome outcome = new Outcome(
                s.outcome.time(),
                s.outcome.event(),
                Arrays.stream(values).map(Object::toString).toList(),
                s.outcome.weights(),
                s.outcome.sampling());
        return new Formula(outcome, s.terms, s.excluded, s.references);
    }

    /**
     * Uses just these terms, which may be none. A term is a column, {@code log(a)}, the interaction {@code a:b}, or
     * {@code a*b}, which stands for {@code a}, {@code b} and {@code a:b}. Interactions come after the other terms.
     */
    public Formula withCovariates(String... terms) {
        Settings s = settings;
        return new Formula(s.outcome, List.of(terms), s.excluded, s.references);
    }

    /** Leaves these columns out of the default covariates. */
    public Formula without(String... columns) {
        Settings s = settings;
        List<String> excluded = new ArrayList<>(s.excluded);
        excluded.addAll(List.of(columns));
        return new Formula(s.outcome, s.terms, excluded, s.references);
    }

    /** Makes these columns categorical, whatever they hold. The first level in order is the reference. */
    public Formula withCategorical(String... columns) {
        Settings s = settings;
        Map<String, String> references = new HashMap<>(s.references);
        List.of(columns).forEach(column -> references.putIfAbsent(column, ""));
        return new Formula(s.outcome, s.terms, s.excluded, references);
    }

    /** Makes a column categorical, with this level as the one that the others are compared with. */
    public Formula withReference(String column, Object level) {
        Settings s = settings;
        Map<String, String> references = new HashMap<>(s.references);
        references.put(Objects.requireNonNull(column, "column"), level.toString());
        return new Formula(s.outcome, s.terms, s.excluded, references);
    }

    /**
     * Takes case weights from a column: frequencies if all are whole numbers, and otherwise, with a note, {@linkplain
     * #withSamplingWeights sampling weights}. Rows of weight 0 are left out.
     */
    public Formula withWeights(String column) {
        Settings s = settings;
        Objects.requireNonNull(column, "column");
        return new Formula(s.outcome.withWeights(column), s.terms, s.excluded, s.references);
    }

    /**
     * Takes sampling weights from a column, in place of any other weights. Each row is one subject, who stands for this
     * many in the population. Rows of weight 0 are left out.
     */
    public Formula withSamplingWeights(String column) {
        Settings s = settings;
        return new Formula(s.outcome.withSamplingWeights(column), s.terms, s.excluded, s.references);
    }

    /** Returns those of a table's columns that this formula needs, so that the others need not be loaded. */
    public List<String> columnsAmong(List<String> names) {
        ColumnNames header = new ColumnNames(names);
        List<String> needed = new ArrayList<>(List.of(settings.outcome.time(), settings.outcome.event()));
        Optional.ofNullable(settings.outcome.weights()).ifPresent(needed::add);
        needed.addAll(new TreeSet<>(settings.references.keySet()));
        needed.addAll(settings.excluded);
        for (String text : Objects.requireNonNullElse(settings.terms, List.<String>of())) {
            FormulaTerm.expand(text, header::contains)
                    .forEach(term -> term.factors().forEach(f -> needed.add(f.covariate())));
        }
        List<String> found =
                needed.stream().map(header::indexOf).distinct().map(names::get).toList();
        return settings.terms == null ? List.copyOf(names) : found;
    }

    /**
     * Reads training data, and finds their encoding.
     *
     * @throws BadInputException if a column is absent, or a cell cannot be read
     * @throws HeapTooSmallException if the data would not fit
     */
    public SurvivalData read(Table table) {
        return new TableReading(settings, table).withOwnEncoding();
    }

    /**
     * Reads test data with a model's encoding, in place of this formula's covariates. Rows that lack a covariate
     * which the encoding does not impute are left out.
     *
     * @throws BadInputException if a column is absent, or a cell cannot be read or has an unseen level
     */
    public SurvivalData read(Table table, Encoding encoding) {
        return new TableReading(settings, table.withMissing(encoding.missing())).with(encoding);
    }
}
