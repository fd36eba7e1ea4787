package org.quantsurv.ckqr.internal.grid;

import java.util.List;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.kernel.internal.KernelFunction;
import org.quantsurv.kernel.internal.Nystrom;
import org.quantsurv.work.Execution;

/**
 * A fit on Nystrom features and a grid of levels. Large data are fitted block by block and the coefficients averaged,
 * which loses nothing to first order. Time is linear in the rows, and neither memory nor scoring grows with them.
 */
public record LowRankFit(KernelBasis landmarks, QuantileProcess process, LowRankGrid grid) {
    private static final int LANDMARK_ROWS = 4096;

    /** What to fit, and how finely. */
    public record Plan(KernelFunction kernel, FittedScaling scaling, double lambda, int rank, int steps) {}

    public static LowRankFit of(WorkingData data, Plan plan, long seed, Execution execution) {
        SurvivalData rows = data.rows().canonical();

        LowRankGrid grid = LowRankGrid.of(rows, data.axis(), plan.steps());
        SurvivalData sample = rows.sample(LANDMARK_ROWS, seed);
        Nystrom nystrom =
                Nystrom.of(KernelBasis.of(plan.kernel(), plan.scaling(), sample), sample.weights(), plan.rank(), seed);
        Blocks blocks = Blocks.of(rows);
        List<QuantileProcess> fits = blocks.map(execution, size -> LowRankGrid.bytes(size, nystrom.rank()), block -> {
            double[][] features = nystrom.features(KernelBasis.of(plan.kernel(), plan.scaling(), block));
            return grid.trace(data.scheme(), block, features, new double[block.size()], plan.lambda() / blocks.count());
        });
        QuantileProcess mean = KernelPath.mean(fits);
        return new LowRankFit(nystrom.landmarks(), mean.withSlopes(nystrom.onLandmarks(mean.slopes())), grid);
    }
}
