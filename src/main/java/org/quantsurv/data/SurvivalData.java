package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Sampler;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * A {@link Response} with covariates and case weights. A {@link Formula} reads them from a {@link Table}.
 *
 * <p>Case weights are frequencies if they are whole numbers: a weight of 3 means three such rows, and a weight of 0
 * none. Otherwise they are {@linkplain #withSamplingWeights sampling weights}. A missing covariate stays a gap, which
 * reads as NaN. Instances are immutable, and copy the arrays they are given. Messages count rows from 0.
 */
public final class SurvivalData {
    // What a row takes besides its covariates, and while rows are sorted, in numbers of eight bytes.
    private static final int RESPONSE_NUMBERS = 2;
    private static final int SORTING_NUMBERS = 4;

    private final Response response;
    private final CovariateValues covariates;
    private final CaseWeights weights;
    private final List<String> notes;
    private final boolean canonical;

    SurvivalData(
            Response response, CovariateValues covariates, CaseWeights weights, List<String> notes, boolean canonical) {
        this.response = response;
        this.covariates = covariates;
        this.weights = weights;
        this.notes = List.copyOf(notes);
        this.canonical = canonical;
    }

    /**
     * Returns data with no covariates.
     *
     * @throws BadInputException as {@link Response#rightCensored} does
     */
    public static SurvivalData rightCensored(double[] time, boolean[] event) {
        return of(Response.rightCensored(time, event), CovariateValues.NONE);
    }

    /**
     * Returns data whose covariates are named x1, x2 and so on.
     *
     * @param time when each subject had the event or was last seen; finite and not negative
     * @param event true where the event happened at that time, false where the subject was censored
     * @param rows finite covariates, as {@code rows[subject][covariate]}
     * @throws BadInputException if a value is not as described, or the lengths differ
     */
    public static SurvivalData rightCensored(double[] time, boolean[] event, double[][] rows) {
        Response response = Response.rightCensored(time, event);
        Checks.onePerRow("rows", Objects.requireNonNull(rows, "rows").length, response.size());
        return of(response, CovariateValues.ofRows(rows));
    }

    private static SurvivalData of(Response response, CovariateValues covariates) {
        CaseWeights ones = CaseWeights.frequencies(Vectors.filled(response.size(), 1));
        return new SurvivalData(response, covariates, ones, List.of(), false);
    }

    /**
     * Returns these rows with other case weights: frequencies if all are whole numbers, and otherwise sampling weights.
     *
     * @throws BadInputException unless there is one for each row, finite and not negative, and some are above 0
     */
    public SurvivalData withWeights(double[] weights) {
        return with(CaseWeights.of(Checks.nonNegativeCopy("weights", weights, size())));
    }

    /**
     * Returns these rows with sampling weights, such as a survey's. Each row is one subject, who stands for this many
     * in the population. Their scale does not affect tuning or inference.
     *
     * @throws BadInputException as {@link #withWeights} does
     */
    public SurvivalData withSamplingWeights(double[] weights) {
        return with(CaseWeights.sampling(Checks.nonNegativeCopy("weights", weights, size())));
    }

    /**
     * Returns these rows, each standing for another {@linkplain #count number of subjects} who weigh as before.
     *
     * @throws BadInputException as {@link #withWeights} does
     */
    public SurvivalData withCounts(double[] counts) {
        return with(weights.withCounts(Checks.nonNegativeCopy("counts", counts, size())));
    }

    private SurvivalData with(CaseWeights others) {
        boolean stillCanonical = canonical && Arrays.stream(others.weights()).allMatch(weight -> weight > 0);
        return new SurvivalData(response, covariates, others, notes, stillCanonical);
    }

    /**
     * Returns these subjects with another response.
     *
     * @throws BadInputException if it has another number of rows
     */
    public SurvivalData withResponse(Response other) {
        Checks.onePerRow("response", other.size(), size());
        return new SurvivalData(other, covariates, weights, notes, false);
    }

    /** Returns the response and weights alone. */
    public SurvivalData withoutCovariates() {
        return new SurvivalData(response, CovariateValues.NONE, weights, List.of(), false);
    }

    /**
     * Returns this data with a name for each encoded column.
     *
     * @throws BadInputException if there are too many or too few names, or one is repeated
     */
    public SurvivalData withCovariateNames(List<String> names) {
        if (names.size() != covariateCount()) {
            throw new BadInputException(
                    "names",
                    names,
                    "names must have one entry for each of the " + covariateCount() + " covariates, but was " + names);
        }
        SurvivalData filled = imputed();
        return filled.withColumns(names, filled::column);
    }

    /**
     * Returns these subjects with other covariates, which are numbers without gaps.
     *
     * @param columns gives the covariate at each position among the names, in a new array with a value for each row
     * @throws BadInputException if a name is repeated, or a column has the wrong length or a value that is not finite
     */
    public SurvivalData withColumns(List<String> names, IntFunction<double[]> columns) {
        FitMemory.require("encoding", size(), names.size());
        double[][] values = IntStream.range(0, names.size()).mapToObj(columns).toArray(double[][]::new);
        for (int j = 0; j < values.length; j++) {
            Checks.onePerRow(names.get(j), values[j].length, size());
            for (double value : values[j]) {
                Checks.within(names.get(j), value, -Double.MAX_VALUE, Double.MAX_VALUE);
            }
        }
        return new SurvivalData(
                response, new CovariateValues(Encoding.numeric(names), values), weights, notes, canonical);
    }

    /**
     * Returns the given rows, in the order given.
     *
     * @throws BadInputException if none of them has weight
     */
    public SurvivalData subset(int[] rows) {
        Checks.atLeast("the number of rows", rows.length, 1);
        CaseWeights kept = weights.select(rows);
        Checks.positive("the sum of the rows' weights", Vectors.sum(kept.weights()));
        return select(rows, kept, false);
    }

    /**
     * Returns a seeded sample of {@code most} subjects, spread evenly over time whatever the order of the rows. Rare
     * events are drawn more often, and the rest weighted up to match. Data with no more rows than that are returned
     * whole. The result is {@linkplain #canonical canonical}.
     *
     * @throws BadInputException if {@code most} is below 1
     */
    public SurvivalData sample(int most, long seed) {
        SurvivalData rows = canonical();
        return rows.size() <= Checks.atLeast("most", most, 1) ? rows : new Sampler(rows).sample(most, seed);
    }

    /**
     * Returns the same sample in a form that does not depend on row order: sorted by time, events before censorings,
     * then by covariates, with equal rows merged into one of their total weight and rows of weight 0 left out.
     */
    public SurvivalData canonical() {
        if (canonical) {
            return this;
        }
        FitMemory.require("sorting", size(), SORTING_NUMBERS);
        CanonicalOrder order = CanonicalOrder.of(response, covariates, weights);
        return select(order.rows(), order.weights(), true);
    }

    /**
     * Returns the rows without a gap, with an encoding that refuses gaps and lacks the levels that only other rows
     * have. Linear models use these, because imputed values would distort their inference.
     *
     * @throws NoFitException if every row has a gap
     */
    public SurvivalData completeRows() {
        if (encoding().covariates().stream().allMatch(covariate -> covariate.imputed() == null)) {
            return this;
        }
        List<String> all = new ArrayList<>(notes);
        int[] rows = gaps().keepCompleteRows(all);
        if (rows.length == size()) {
            CovariateValues same = new CovariateValues(encoding().withoutImputation(), covariates.values());
            return new SurvivalData(response, same, weights, all, canonical);
        }
        SurvivalData complete = subset(rows);
        CovariateValues strict = complete.covariates.strict(complete.weights.weights());
        all.addAll(strict.levelsLostFrom(encoding()));
        return new SurvivalData(complete.response, strict, complete.weights, all, canonical);
    }

    /** Returns this data with each gap filled by its covariate's {@linkplain Covariate#imputed imputed value}. */
    public SurvivalData imputed() {
        if (gaps().isEmpty()) {
            return this;
        }
        List<String> all = new ArrayList<>(notes);
        all.addAll(gaps().note(
                        "Imputed missing values",
                        c -> c.name() + " as " + Cells.show(c.cell(Objects.requireNonNull(c.imputed())))));
        return new SurvivalData(response, covariates.imputed(), weights, all, false);
    }

    /** Returns what was left out, missing or recoded on the way from a table, a sentence each. */
    public List<String> notes() {
        return Stream.concat(notes.stream(), gaps().note("Missing values", Covariate::name).stream())
                .toList();
    }

    /** Returns the number of rows, whatever their weights. */
    public int size() {
        return response.size();
    }

    /** Returns the number of covariates after encoding. */
    public int covariateCount() {
        return encoding().columnNames().size();
    }

    /** Returns the covariates' names and encoding. */
    public Encoding encoding() {
        return covariates.encoding();
    }

    /** Returns what was observed of each row's event. */
    public Response response() {
        return response;
    }

    /** Returns a row's time. */
    public double time(int row) {
        return response.time(row);
    }

    /** Returns whether a row ended in the event. */
    public boolean event(int row) {
        return response.event(row);
    }

    /** Returns a row's case weight. */
    public double weight(int row) {
        return weights.weights()[row];
    }

    /** Returns how many independent subjects a row stands for. For frequencies that is its weight. */
    public double count(int row) {
        return weights.counts()[row];
    }

    /** Returns one encoded covariate of one row. */
    public double covariate(int row, int column) {
        return encoding().design().entry(column, covariates.values(), row);
    }

    /** Returns a row's encoded covariates. */
    public double[] row(int row) {
        return encoding().design().row(Columns.row(covariates.values(), row));
    }

    /** Returns one encoded covariate of every row. */
    public double[] column(int column) {
        return encoding().design().column(column, covariates.values());
    }

    /** Returns every row's value of one of the {@link Encoding#covariates}: a number, 1 or 0, or a level's position. */
    public double[] values(int covariate) {
        return covariates.values()[covariate].clone();
    }

    /** Returns a copy of the times. */
    public double[] times() {
        return response.times();
    }

    /** Returns a copy of the event flags. */
    public boolean[] events() {
        return response.events();
    }

    /** Returns a copy of the case weights. */
    public double[] weights() {
        return weights.weights().clone();
    }

    /** Returns the sum of the case weights, which for frequencies is the number of subjects. */
    public double subjectCount() {
        return Arrays.stream(weights.weights()).sum();
    }

    /** Returns the number of events, counted with their case weights. */
    public double eventCount() {
        double count = 0;
        for (int i = 0; i < size(); i++) {
            count += event(i) ? weight(i) : 0;
        }
        return count;
    }

    private Gaps gaps() {
        return covariates.gaps(weights.weights());
    }

    private SurvivalData select(int[] rows, CaseWeights kept, boolean isCanonical) {
        FitMemory.require("copying", rows.length, covariates.values().length + RESPONSE_NUMBERS);
        return new SurvivalData(response.select(rows), covariates.select(rows), kept, notes, isCanonical);
    }
}
