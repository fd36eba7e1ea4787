package org.quantsurv.ipcw.internal;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Folds;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/** Predicts each fold's rows from a model fitted without them. */
final class OutOfFold {
    private OutOfFold() {}

    /** Returns what is read from each curve, by fold and by position in {@link Folds#heldOutRows}. */
    static double[][][] of(
            Folds folds,
            IntFunction<SurvivalModel> withoutFold,
            Function<SurvivalCurve, double[]> reading,
            String stage,
            Execution execution) {
        return Parallel.map(execution, stage, folds.count(), fold -> {
                    SurvivalModel model = withoutFold.apply(fold);
                    return Arrays.stream(folds.heldOutRows(fold))
                            .mapToObj(
                                    i -> reading.apply(model.curve(folds.data().row(i))))
                            .toArray(double[][]::new);
                })
                .toArray(double[][][]::new);
    }
}
