package org.quantsurv.data;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.data.internal.Subsample;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Right-censored times with covariates and case weights.
 *
 * <p>Case weights are frequencies: a weight of 3 means three such rows, and a weight of 0 none. Instances are
 * immutable, and copy the arrays they are given. Messages count rows from 0. A {@link Formula} reads them from a
 * {@link Table}.
 */
public final class SurvivalData {
    // What a row takes besides its covariates, and while rows are sorted, in numbers of eight bytes.
    private static final int OUTCOME_NUMBERS = 2;
    private static final int SORTING_NUMBERS = 4;

    private final double[] times;
    private final boolean[] events;
    private final double[][] columns;
    private final double[] weights;
    private final Origin origin;
    private final boolean canonical;

    private SurvivalData(
            double[] times, boolean[] events, double[][] columns, double[] weights, Origin origin, boolean canonical) {
        this.times = times;
        this.events = events;
        this.columns = columns;
        this.weights = weights;
        this.origin = origin;
        this.canonical = canonical;
    }

    /** Returns data with no covariates. */
    public static SurvivalData rightCensored(double[] time, boolean[] event) {
        double[][] rows = new double[Objects.requireNonNull(time, "time").length][];
        Arrays.fill(rows, new double[0]);
        return rightCensored(time, event, rows);
    }

    /**
     * Returns data whose covariates are named x1, x2 and so on.
     *
     * @param time when each subject had the event or was last seen; finite and not negative
     * @param event true where the event happened at that time, false where the subject was censored
     * @param rows finite covariates, as {@code rows[subject][covariate]}
     */
    public static SurvivalData rightCensored(double[] time, boolean[] event, double[][] rows) {
        int n = Objects.requireNonNull(time, "time").length;
        if (n == 0) {
            throw new IllegalArgumentException("time is empty: the data needs at least one row");
        }
        requireOnePerRow("event", Objects.requireNonNull(event, "event").length, n);
        requireOnePerRow("rows", Objects.requireNonNull(rows, "rows").length, n);
        double[][] columns = transpose(rows);
        double[] weights = new double[n];
        Arrays.fill(weights, 1);
        return new SurvivalData(
                nonNegativeCopy("time", time),
                event.clone(),
                columns,
                weights,
                Origin.of(Encoding.unnamed(columns.length)),
                false);
    }

    static SurvivalData read(double[] times, boolean[] events, double[][] columns, double[] weights, Origin origin) {
        Checks.positive("the sum of weights", Arrays.stream(weights).sum());
        return new SurvivalData(times, events, columns, weights, origin, false);
    }

    /** Returns these rows with other case weights: finite, not negative, and not all 0. */
    public SurvivalData withWeights(double[] weights) {
        requireOnePerRow("weights", Objects.requireNonNull(weights, "weights").length, size());
        double[] copy = nonNegativeCopy("weights", weights);
        Checks.positive("the sum of weights", Arrays.stream(copy).sum());
        return new SurvivalData(times, events, columns, copy, origin, false);
    }

    /** Returns these subjects with other times and events. */
    public SurvivalData withOutcome(double[] time, boolean[] event) {
        requireOnePerRow("time", time.length, size());
        requireOnePerRow("event", event.length, size());
        return new SurvivalData(nonNegativeCopy("time", time), event.clone(), columns, weights, origin, false);
    }

    /** Returns this data with a name for each covariate. */
    public SurvivalData withCovariateNames(List<String> names) {
        if (names.size() != covariateCount()) {
            throw new IllegalArgumentException(
                    "names must have one entry for each of the " + covariateCount() + " covariates, but was " + names);
        }
        Origin renamed = new Origin(Encoding.numeric(names), origin.gaps(), origin.notes());
        return new SurvivalData(times, events, columns, weights, renamed, canonical);
    }

    /** Returns the given rows, in the order given. */
    public SurvivalData subset(int[] rows) {
        Checks.atLeast("the number of rows", rows.length, 1);
        for (int row : rows) {
            Objects.checkIndex(row, size());
        }
        double[] kept = pick(weights, rows);
        Checks.positive("the sum of the rows' weights", Arrays.stream(kept).sum());
        return select(rows, kept, false);
    }

    /**
     * Returns a seeded sample of {@code most} subjects, spread evenly over time whatever the order of the rows. Data
     * with no more rows than that are returned whole. The result is {@linkplain #canonical canonical}.
     */
    public SurvivalData sample(int most, long seed) {
        return Subsample.of(this, Checks.atLeast("most", most, 1), seed);
    }

    /**
     * Returns the same sample in a form that does not depend on row order: sorted by time, events before censorings,
     * then by covariates, with equal rows merged into one of their total weight and rows of weight 0 left out. An
     * imputed value differs from the same value observed.
     */
    public SurvivalData canonical() {
        if (canonical) {
            return this;
        }
        requireRoom("sorting", size(), SORTING_NUMBERS);
        CanonicalOrder order = CanonicalOrder.of(times, events, columns, origin.gaps(), weights);
        return select(order.rows(), order.weights(), true);
    }

    /**
     * Returns the rows in which no covariate was imputed, with an encoding that imputes nothing and lacks the levels
     * that only other rows have. Linear models use these, because imputed values would distort their inference.
     */
    public SurvivalData completeRows() {
        if (encoding().outcome().isEmpty() && origin.gaps().marks().isEmpty()) {
            return this; // data from arrays have nothing to impute
        }
        Gaps gaps = origin.gaps();
        Origin strict = origin.settled(encoding().withoutImputation(), gaps.leftOutNotes(weights));
        SurvivalData all = new SurvivalData(times, events, columns, weights, strict, canonical);
        if (gaps.marks().isEmpty()) {
            return all;
        }
        int[] rows = gaps.completeRows(weights);
        return all.select(rows, pick(weights, rows), canonical).withLevelsInUse();
    }

    private SurvivalData withLevelsInUse() {
        Encoding narrower = encoding().withLevelsIn(columns, weights);
        if (narrower.covariates().equals(encoding().covariates())) {
            return this;
        }
        ColumnNames before = new ColumnNames(encoding().columnNames());
        double[][] kept = narrower.columnNames().stream()
                .map(name -> columns[before.indexOf(name)])
                .toArray(double[][]::new);
        return new SurvivalData(times, events, kept, weights, origin.narrowed(narrower), false);
    }

    /** Returns this data with its imputed values taken as observed, so that every row counts as complete. */
    public SurvivalData imputed() {
        if (origin.gaps().marks().isEmpty()) {
            return this;
        }
        Origin settled = origin.settled(encoding(), origin.gaps().imputedNotes(weights));
        return new SurvivalData(times, events, columns, weights, settled, false);
    }

    /** Returns what was left out, imputed or recoded on the way from a table, a sentence each. */
    public List<String> notes() {
        return imputed().origin.notes();
    }

    /** Returns the number of rows, whatever their weights. */
    public int size() {
        return times.length;
    }

    /** Returns the number of covariates after encoding. */
    public int covariateCount() {
        return columns.length;
    }

    /** Returns the covariates' names and encoding. */
    public Encoding encoding() {
        return origin.encoding();
    }

    /** Returns a row's time. */
    public double time(int row) {
        return times[row];
    }

    /** Returns whether a row ended in the event. */
    public boolean event(int row) {
        return events[row];
    }

    /** Returns a row's case weight. */
    public double weight(int row) {
        return weights[row];
    }

    /** Returns one covariate of one row. */
    public double covariate(int row, int column) {
        return columns[column][row];
    }

    /** Returns a copy of a row's covariates. */
    public double[] row(int row) {
        double[] values = new double[columns.length];
        for (int j = 0; j < values.length; j++) {
            values[j] = columns[j][row];
        }
        return values;
    }

    /** Returns a copy of one covariate's values. */
    public double[] column(int column) {
        return columns[column].clone();
    }

    /** Returns a copy of the times. */
    public double[] times() {
        return times.clone();
    }

    /** Returns a copy of the event flags. */
    public boolean[] events() {
        return events.clone();
    }

    /** Returns a copy of the case weights. */
    public double[] weights() {
        return weights.clone();
    }

    /** Returns the number of subjects: the sum of the case weights. */
    public double subjectCount() {
        return Arrays.stream(weights).sum();
    }

    /** Returns the number of events, counted with their case weights. */
    public double eventCount() {
        double count = 0;
        for (int i = 0; i < weights.length; i++) {
            count += events[i] ? weights[i] : 0;
        }
        return count;
    }

    private SurvivalData select(int[] rows, double[] newWeights, boolean isCanonical) {
        requireRoom(
                "copying", rows.length, columns.length + origin.gaps().marks().size() + OUTCOME_NUMBERS);
        boolean[] pickedEvents = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            pickedEvents[i] = events[rows[i]];
        }
        double[][] pickedColumns = new double[columns.length][];
        Arrays.setAll(pickedColumns, j -> pick(columns[j], rows));
        Origin picked = new Origin(encoding(), origin.gaps().select(marks -> pick(marks, rows)), origin.notes());
        return new SurvivalData(pick(times, rows), pickedEvents, pickedColumns, newWeights, picked, isCanonical);
    }

    private static double[] pick(double[] values, int[] rows) {
        Parallel.checkInterrupted();
        return Vectors.gather(values, rows);
    }

    private static double[][] transpose(double[][] rows) {
        int width = Objects.requireNonNull(rows[0], "rows[0] is null").length;
        Limits.require("covariates", width, Limits.COLUMNS);
        requireRoom("copying", rows.length, width + OUTCOME_NUMBERS);
        double[][] columns = new double[width][rows.length];
        for (int i = 0; i < rows.length; i++) {
            double[] row = rows[i];
            if (row == null || row.length != width) {
                throw new IllegalArgumentException("rows[" + i + "] must have " + width + " covariates, as rows[0] has,"
                        + (row == null ? " but was null" : " but had " + row.length));
            }
            for (int j = 0; j < width; j++) {
                if (!Double.isFinite(row[j])) {
                    throw new IllegalArgumentException("rows[" + i + "][" + j + "] must be finite, but was " + row[j]);
                }
                columns[j][i] = row[j] + 0.0; // -0.0 becomes 0.0, so that equal rows look equal
            }
        }
        return columns;
    }

    private static double[] nonNegativeCopy(String name, double[] values) {
        double[] copy = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            boolean valid = values[i] >= 0 && values[i] < Double.POSITIVE_INFINITY;
            copy[i] = valid ? values[i] + 0.0 : Checks.nonNegative(name + "[" + i + "]", values[i]);
        }
        return copy;
    }

    private static void requireRoom(String work, int rows, int numbersPerRow) {
        Memory.require(
                (double) Double.BYTES * rows * numbersPerRow,
                work + " " + rows + " rows",
                "use fewer rows or covariates, or raise java -Xmx");
    }

    private static void requireOnePerRow(String name, int length, int rows) {
        if (length != rows) {
            throw new IllegalArgumentException(
                    name + " must have one entry for each of the " + rows + " times, but had " + length);
        }
    }
}
