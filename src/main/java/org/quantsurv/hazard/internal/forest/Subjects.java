package org.quantsurv.hazard.internal.forest;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** The covariates by column, and the life table and log-rank scores of one subject of each row. */
record Subjects(double[][] columns, List<Squashing> squashings, double[][] tables, double[][] scores) {
    /**
     * Reads canonical data, in which rows with the same table are mostly neighbours and can share it.
     *
     * @param sample the rows that set each covariate's squashing
     */
    static Subjects of(SurvivalData data, TimeGrid knots, int[] sample) {
        Memory.require(
                (double) Double.BYTES * data.size() * (data.covariateCount() + 2),
                "a forest on " + data.size() + " rows",
                "use fewer covariates or a larger heap");
        double[] marginal = knots.marginal();
        double[][] columns = new double[data.covariateCount()][];
        Arrays.setAll(columns, data::column);
        double[][] tables = new double[data.size()][];
        double[][] scores = new double[data.size()][];
        int[] previous = {-1, -1};
        for (int i = 0; i < tables.length; i++) {
            double[] table = LifeTable.of(data.time(i), data.event(i), knots, marginal);
            int kind = data.event(i) ? 1 : 0;
            boolean seen = previous[kind] >= 0 && Arrays.equals(table, tables[previous[kind]]);
            tables[i] = seen ? tables[previous[kind]] : table;
            scores[i] = seen ? scores[previous[kind]] : LogRank.scores(table, marginal);
            previous[kind] = i;
        }
        List<Squashing> squashings = Arrays.stream(columns)
                .map(column -> Squashing.of(Vectors.gather(column, sample)))
                .toList();
        return new Subjects(columns, squashings, tables, scores);
    }

    double[] scores(int row) {
        return scores[row];
    }

    double[] squashed(int column, int[] rows) {
        Squashing squashing = squashings.get(column);
        double[] values = Vectors.gather(columns[column], rows);
        for (int k = 0; k < values.length; k++) {
            values[k] = squashing.apply(values[k]);
        }
        return values;
    }

    /** Sets the rows' events against those that Kaplan-Meier expects. */
    Residuals residuals(int[] rows) {
        double[] observed = new double[rows.length];
        double[] expected = new double[rows.length];
        for (int k = 0; k < rows.length; k++) {
            observed[k] = LogRank.observed(scores[rows[k]]);
            expected[k] = LogRank.expected(scores[rows[k]]);
        }
        return new Residuals(observed, expected);
    }

    double[] table(int[] rows) {
        double[] table = new double[tables[0].length];
        for (int row : rows) {
            Vectors.addScaled(table, 1, tables[row]);
        }
        return table;
    }
}
