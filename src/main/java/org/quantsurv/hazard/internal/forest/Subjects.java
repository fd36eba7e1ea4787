package org.quantsurv.hazard.internal.forest;

import java.util.Arrays;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** The covariates by column, and the life table and log-rank scores of one subject of each row. */
record Subjects(double[][] columns, double[][] tables, double[][] scores) {
    /** Reads canonical data, in which rows with the same table are mostly neighbours and can share it. */
    static Subjects of(SurvivalData data, TimeGrid knots) {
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
        return new Subjects(columns, tables, scores);
    }

    double[] scores(int row) {
        return scores[row];
    }

    /** Returns the life table of {@code rows[from..to)}. */
    double[] table(int[] rows, int from, int to) {
        double[] table = new double[tables[0].length];
        for (int k = from; k < to; k++) {
            Vectors.addScaled(table, 1, tables[rows[k]]);
        }
        return table;
    }
}
