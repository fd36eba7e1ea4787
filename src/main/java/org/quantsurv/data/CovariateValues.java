package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The covariates of some rows, from which their encoded columns are worked out when needed. A category takes one array
 * however many levels it has.
 *
 * @param values as {@code [covariate][row]}: a number, 1 or 0, or the position of a level, and NaN for a gap
 */
record CovariateValues(Encoding encoding, double[][] values) {
    static final CovariateValues NONE = new CovariateValues(Encoding.numeric(List.of()), new double[0][]);

    /** Copies rows of finite numbers, and names their columns x1, x2 and so on. */
    static CovariateValues ofRows(double[][] rows) {
        int width = Objects.requireNonNull(rows[0], "rows[0] is null").length;
        Limits.require("covariates", width, Limits.COLUMNS);
        FitMemory.require("copying", rows.length, width);
        double[][] columns = new double[width][rows.length];
        for (int i = 0; i < rows.length; i++) {
            double[] row = rows[i];
            if (row == null || row.length != width) {
                String problem = "rows[" + i + "] must have " + width + " covariates, as rows[0] has,"
                        + (row == null ? " but was null" : " but had " + row.length);
                throw new BadInputException("rows", null, problem).at(i, "");
            }
            for (int j = 0; j < width; j++) {
                if (!Double.isFinite(row[j])) {
                    String problem = "rows[" + i + "][" + j + "] must be finite, but was " + row[j];
                    throw new BadInputException("rows", row[j], problem).at(i, "");
                }
                columns[j][i] = row[j] + 0.0; // -0.0 becomes 0.0, so that equal rows look equal
            }
        }
        return new CovariateValues(
                Encoding.numeric(
                        IntStream.rangeClosed(1, width).mapToObj(j -> "x" + j).toList()),
                columns);
    }

    CovariateValues select(int[] rows) {
        double[][] picked = new double[values.length][];
        for (int c = 0; c < picked.length; c++) {
            Parallel.checkInterrupted();
            picked[c] = Vectors.gather(values[c], rows);
        }
        return new CovariateValues(encoding, picked);
    }

    /** Returns the values with each gap after every number, as sorting needs. */
    List<double[]> sortKeys() {
        return Arrays.stream(values)
                .map(own -> filled(own, Double.POSITIVE_INFINITY))
                .toList();
    }

    /** Returns these covariates with the encoding's imputed values in their gaps. */
    CovariateValues imputed() {
        double[][] filled = new double[values.length][];
        Arrays.setAll(
                filled,
                c -> filled(values[c], Objects.requireNonNullElse(covariate(c).imputed(), Double.NaN)));
        return new CovariateValues(encoding, filled);
    }

    /** Returns these covariates with an encoding that imputes nothing, and has only the levels of rows with weight. */
    CovariateValues strict(double[] weights) {
        List<Covariate> narrowed = new ArrayList<>();
        double[][] recoded = values.clone();
        for (int c = 0; c < values.length; c++) {
            List<String> levels = covariate(c).levels();
            if (!levels.isEmpty()) {
                double[] codes = values[c];
                BitSet used = new BitSet();
                Arrays.stream(Vectors.wherePositive(weights)).forEach(i -> used.set((int) codes[i]));
                int[] kept = used.stream().toArray();
                recoded[c] = Arrays.stream(codes)
                        .map(code -> Math.max(0, Arrays.binarySearch(kept, (int) code)))
                        .toArray();
                levels = used.stream().mapToObj(levels::get).toList();
            }
            narrowed.add(new Covariate(covariate(c).name(), covariate(c).kind(), levels, null));
        }
        return new CovariateValues(encoding.withCovariates(narrowed), recoded);
    }

    /** Returns a sentence for each category that has fewer levels here than in another encoding. */
    List<String> levelsLostFrom(Encoding wider) {
        List<String> notes = new ArrayList<>();
        for (int c = 0; c < values.length; c++) {
            List<String> lost = new ArrayList<>(wider.covariates().get(c).levels());
            lost.removeAll(Set.copyOf(covariate(c).levels()));
            if (!lost.isEmpty()) {
                notes.add("Left out " + covariate(c).name() + " " + Cells.list(lost) + ", which no complete row has.");
            }
        }
        return notes;
    }

    Gaps gaps(double[] weights) {
        return new Gaps(encoding.covariates(), values, weights);
    }

    private Covariate covariate(int position) {
        return encoding.covariates().get(position);
    }

    private static double[] filled(double[] values, double filler) {
        return Gaps.anyIn(values)
                ? Arrays.stream(values).map(v -> Double.isNaN(v) ? filler : v).toArray()
                : values;
    }
}
