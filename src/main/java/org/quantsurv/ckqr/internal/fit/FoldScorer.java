package org.quantsurv.ckqr.internal.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.grid.CellGrid;
import org.quantsurv.ckqr.internal.grid.GridProcess;
import org.quantsurv.ckqr.internal.grid.TimeCells;
import org.quantsurv.ckqr.internal.grid.WorkingData;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Parallel;

/** The cross-validated Brier score of low-rank fits on a coarse grid, which stand in for exact ones while tuning. */
final class FoldScorer {
    private static final int STEPS = 16;

    /** A fold's held-out rows, with the share of each that is held out. */
    private record Test(int[] positions, double[] shares) {}

    /** The working rows outside a fold, and where they stand in the data. */
    private record Training(int[] positions, SurvivalData rows, CellGrid grid, Test test) {}

    private final KernelScheme scheme;
    private final BrierScorer scorer;
    private final List<Training> trainings = new ArrayList<>();

    /** The splits are of the same data, whose rows the working data and the censoring curves number alike. */
    FoldScorer(List<FoldWeights> splits, WorkingData working, CensoringCurves censoring) {
        SurvivalData data = splits.get(0).data();
        scheme = working.scheme();
        scorer = BrierScorer.of(data, censoring, BrierScorer.grid(data, working.horizon()));
        for (FoldWeights folds : splits) {
            for (int fold = 0; fold < folds.count(); fold++) {
                trainings.add(training(working, folds, fold, test(folds, fold, splits.size())));
            }
        }
    }

    /** Returns each row's out-of-fold loss with a penalty, on features that are given as {@code [feature][row]}. */
    double[] losses(double[][] features, double lambda, Execution execution, String stage) {
        List<double[][]> survival =
                Parallel.map(execution, stage, trainings.size(), fold -> predict(fold, features, lambda));
        double[] losses = new double[scorer.data().size()];
        for (int fold = 0; fold < trainings.size(); fold++) {
            Test test = trainings.get(fold).test();
            for (int k = 0; k < test.positions().length; k++) {
                int row = test.positions()[k];
                losses[row] += test.shares()[k] * scorer.loss(row, survival.get(fold)[k]);
            }
        }
        return losses;
    }

    private static Test test(FoldWeights folds, int fold, int splits) {
        int[] rows = folds.heldOutRows(fold);
        double[] heldOut = folds.heldOutWeights(fold);
        return new Test(
                rows,
                Arrays.stream(rows)
                        .mapToDouble(i -> heldOut[i] / folds.data().weight(i) / splits)
                        .toArray());
    }

    private static Training training(WorkingData working, FoldWeights folds, int fold, Test test) {
        double[] weights = folds.trainingWeights(fold);
        Arrays.setAll(
                weights,
                i -> weights[i] / folds.data().weight(i) * working.rows().weight(i));
        int[] positions = WorkingData.weighted(weights);
        SurvivalData rows = working.rows().withWeights(weights).subset(positions);
        TimeCells cells = new TimeCells(rows);
        return new Training(positions, rows, CellGrid.of(cells, cells.edges(working.axis()), STEPS), test);
    }

    private double[][] predict(int fold, double[][] features, double lambda) {
        Training training = trainings.get(fold);
        int[] positions = training.positions();
        GridProcess process = training.grid()
                .trace(
                        scheme,
                        training.rows(),
                        Columns.pick(features, positions),
                        new double[positions.length],
                        lambda);
        double[] cuts = training.grid().cuts(scorer.times());
        return Arrays.stream(training.test().positions())
                .mapToObj(row -> process.quantiles(Columns.row(features, row)))
                .map(quantiles -> Rearrangement.survivalAbove(cuts, process.levels(), quantiles))
                .toArray(double[][]::new);
    }
}
