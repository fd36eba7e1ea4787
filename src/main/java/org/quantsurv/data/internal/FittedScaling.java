package org.quantsurv.data.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;

/** A {@link Scaling} fitted to each covariate of some data. */
public record FittedScaling(List<ColumnScaling> columns) {
    public FittedScaling {
        columns = List.copyOf(columns);
    }

    public static FittedScaling of(Scaling scaling, SurvivalData data) {
        SurvivalData rows = data.canonical();
        double[] weights = rows.weights();
        return new FittedScaling(IntStream.range(0, rows.covariateCount())
                .mapToObj(j -> ColumnScaling.fit(scaling, rows.column(j), weights))
                .toList());
    }

    public double[] apply(double[] row) {
        double[] scaled = new double[row.length];
        for (int j = 0; j < row.length; j++) {
            scaled[j] = columns.get(j).apply(row[j]);
        }
        return scaled;
    }

    /** Returns the scaled covariates as {@code [covariate][row]}. */
    public double[][] apply(SurvivalData data) {
        return IntStream.range(0, columns.size())
                .mapToObj(j -> columns.get(j).apply(data.column(j)))
                .toArray(double[][]::new);
    }
}
