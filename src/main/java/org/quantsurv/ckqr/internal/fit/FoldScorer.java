package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.internal.grid.LowRankGrid;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** The cross-validated Brier score of low-rank fits on a coarse grid, which stand in for exact ones while tuning. */
final class FoldScorer {
    private static final int STEPS = 16;

    /** The working rows outside a fold, and where they stand in the data. */
    private record Training(int[] positions, SurvivalData rows, LowRankGrid grid) {}

    private record Split(HeldOut heldOut, List<Training> trainings) {}

    private final CensoringScheme scheme;
    private final BrierScorer scorer;
    private final List<Split> splits;

    /** The splits are of the same data, whose rows the working data and the censoring curves number alike. */
    FoldScorer(List<FoldWeights> splits, WorkingData working, CensoringCurves censoring) {
        SurvivalData data = splits.get(0).data();
        scheme = working.scheme();
        scorer = BrierScorer.of(data, censoring, BrierScorer.grid(data, working.horizon()));
        this.splits = splits.stream()
                .map(folds -> new Split(
                        HeldOut.of(folds),
                        IntStream.range(0, folds.count())
                                .mapToObj(fold -> training(working, folds, fold))
                                .toList()))
                .toList();
    }

    /** Returns each row's out-of-fold loss with a penalty, on features that are given as {@code [feature][row]}. */
    double[] losses(double[][] features, double lambda, Execution execution, String stage) {
        List<List<Double>> bySplit = Parallel.map(execution, stage, splits.size(), k -> {
            Split split = splits.get(k);
            return split.heldOut()
                    .predict(execution, stage, fold -> loss(split.trainings().get(fold), features, lambda));
        });
        double[] losses = new double[scorer.data().size()];
        for (int k = 0; k < splits.size(); k++) {
            HeldOut heldOut = splits.get(k).heldOut();
            for (int entry = 0; entry < heldOut.rows().length; entry++) {
                losses[heldOut.rows()[entry]] +=
                        heldOut.share(entry) / splits.size() * bySplit.get(k).get(entry);
            }
        }
        return losses;
    }

    private static Training training(WorkingData working, FoldWeights folds, int fold) {
        double[] weights = folds.trainingCounts(fold);
        Arrays.setAll(
                weights,
                i -> weights[i] / folds.data().count(i) * working.rows().weight(i));
        int[] positions = Vectors.wherePositive(weights);
        SurvivalData rows = working.rows().withWeights(weights).subset(positions);

        return new Training(positions, rows, LowRankGrid.of(rows, working.axis(), STEPS));
    }

    /** Fits the training rows, and returns any row's loss. */
    private IntFunction<Double> loss(Training training, double[][] features, double lambda) {
        int[] positions = training.positions();
        QuantileProcess process = training.grid()
                .trace(
                        scheme,
                        training.rows(),
                        Columns.pick(features, positions),
                        new double[positions.length],
                        lambda);
        double[] cuts = training.grid().cuts(scorer.times());
        return row -> {
            double[] quantiles = process.quantiles(Columns.row(features, row));
            return scorer.loss(row, Rearrangement.survivalAbove(cuts, process.levels(), quantiles));
        };
    }
}
