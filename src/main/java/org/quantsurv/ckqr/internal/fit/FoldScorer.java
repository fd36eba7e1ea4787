package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.ckqr.internal.Columns;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.grid.CellGrid;
import org.quantsurv.ckqr.internal.grid.GridProcess;
import org.quantsurv.ckqr.internal.grid.TimeCells;
import org.quantsurv.ckqr.internal.grid.WorkingData;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/** The cross-validated Brier score of low-rank fits on a coarse grid, which stand in for exact ones while tuning. */
final class FoldScorer {
    private static final int STEPS = 16;

    /** The working rows outside a fold, and where they stand in the data. */
    private record Training(int[] positions, SurvivalData rows, CellGrid grid) {}

    private final Folds folds;
    private final KernelScheme scheme;
    private final BrierScorer scorer;
    private final List<Training> trainings;

    /** The working data and the censoring curves number their rows as {@code folds.data()} does. */
    FoldScorer(Folds folds, WorkingData working, CensoringCurves censoring) {
        this.folds = folds;
        scheme = working.scheme();
        scorer = BrierScorer.of(folds.data(), censoring, BrierScorer.grid(folds.data(), working.horizon()));
        trainings = IntStream.range(0, folds.count())
                .mapToObj(fold -> training(working, fold))
                .toList();
    }

    /** Returns each row's out-of-fold loss with a penalty, on features that are given as {@code [feature][row]}. */
    double[] losses(double[][] features, double lambda, Execution execution) {
        List<double[][]> survival =
                Parallel.map(execution, "tuning", folds.count(), fold -> predict(fold, features, lambda));
        double[] losses = new double[folds.data().size()];
        for (int fold = 0; fold < folds.count(); fold++) {
            int[] rows = folds.heldOutRows(fold);
            double[] heldOut = folds.heldOutWeights(fold);
            for (int k = 0; k < rows.length; k++) {
                double share = heldOut[rows[k]] / folds.data().weight(rows[k]);
                losses[rows[k]] += share * scorer.loss(rows[k], survival.get(fold)[k]);
            }
        }
        return losses;
    }

    private Training training(WorkingData working, int fold) {
        double[] weights = folds.trainingWeights(fold);
        Arrays.setAll(
                weights,
                i -> weights[i] / folds.data().weight(i) * working.rows().weight(i));
        int[] positions = WorkingData.weighted(weights);
        SurvivalData rows = working.rows().withWeights(weights).subset(positions);
        TimeCells cells = new TimeCells(rows);
        return new Training(positions, rows, CellGrid.of(cells, cells.edges(working.axis()), STEPS));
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
        return Arrays.stream(folds.heldOutRows(fold))
                .mapToObj(row -> process.quantiles(Columns.row(features, row)))
                .map(quantiles -> Rearrangement.survivalAbove(cuts, process.levels(), quantiles))
                .toArray(double[][]::new);
    }
}
