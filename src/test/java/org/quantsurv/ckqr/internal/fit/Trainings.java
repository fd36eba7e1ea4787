package org.quantsurv.ckqr.internal.fit;

import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.stacking.internal.Learners;
import org.quantsurv.work.Execution;

/** Kernel members for tests, with Kaplan-Meier censoring weights. */
public final class Trainings {
    private Trainings() {}

    /** Prepares members whose curves step at these ascending times. */
    public static KernelMembers members(SurvivalData data, double[] times, Execution execution) {
        SurvivalData rows = data.imputed().canonical();
        double[] any =
                IntStream.range(0, times.length).mapToDouble(k -> 1.0 / (k + 2)).toArray();
        TimeGrid grid = new TimeGrid(times, any, MathArrays.natural(times.length), times[times.length - 1]);
        return new KernelMembers(
                new Learners.Training(
                        -1, rows, rows, () -> CensoringModel.kaplanMeier().fit(rows), grid),
                1,
                execution);
    }
}
