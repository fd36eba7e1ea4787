package org.quantsurv.ckqr;

import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.internal.WeightedRows;
import org.quantsurv.ckqr.internal.exact.QuantileSolver;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.CanonicalRows;
import org.quantsurv.data.internal.Features;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.work.Execution;

/**
 * The weighted quantile problem that CKQR solves, and the way back from its rows to the user's. Its arrays are shared,
 * not copied.
 */
final class KernelProblem {
    private final Features features;
    private final WeightedRows rows;
    private final int[] problemRows;
    private final double[] inputResponses;
    private final double[] inputWeights;

    /** The working data and the basis have the rows of {@code canonical}, the canonical form of the input. */
    KernelProblem(
            SurvivalData input, SurvivalData canonical, Features features, WorkingData working, KernelBasis basis) {
        this.features = features;
        double[] responses = working.responses();
        rows = WeightedRows.of(basis, responses, working.rows().weights());
        problemRows = new int[input.size()];
        inputResponses = new double[input.size()];
        inputWeights = new double[input.size()];
        for (int i = 0; i < input.size(); i++) {
            if (input.weight(i) == 0) {
                problemRows[i] = -1;
                inputResponses[i] = working.axis().response(input.time(i));
                continue;
            }
            int row = CanonicalRows.find(input, i, canonical);
            problemRows[i] = rows.mergedRows()[row];
            inputResponses[i] = responses[row];
            inputWeights[i] = working.rows().weight(row) * (input.weight(i) / canonical.weight(row));
        }
    }

    int size() {
        return rows.responses().length;
    }

    /** Returns the responses, ascending. */
    double[] responses() {
        return rows.responses();
    }

    double[] weights() {
        return rows.weights();
    }

    QuantileSolver solver(Execution execution) {
        return new QuantileSolver(rows.basis().gram(execution), responses(), weights());
    }

    double[][] gram(int[] chosen) {
        return rows.basis().select(chosen).gram(Execution.withDefaults().withThreads(1));
    }

    /** Returns the kernel between each row and a subject's covariates, as the user gives them. */
    double[] kernelRow(double[] covariates) {
        return rows.basis().row(features.apply(covariates));
    }

    /** Returns, for each input row, the row of the problem that holds it, or -1 if it has no weight. */
    int[] problemRows() {
        return problemRows;
    }

    double[] inputResponses() {
        return inputResponses;
    }

    double[] inputWeights() {
        return inputWeights;
    }
}
