package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.internal.exact.BoxSolver;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Vectors;

/** The exact engine as a solver of one level after another. Its coefficients are those of the rows' kernel values. */
public final class ExactGrid implements PenalisedSolver {
    private static final double ON_THE_FIT = 1e-9;

    private final BoxSolver solver;
    private final boolean[] events;
    private final double lambda;
    private final double tolerance;

    public ExactGrid(double[][] gram, WorkingData working, double lambda) {
        solver = new BoxSolver(gram, responses(working), lambda);
        events = working.rows().events();
        this.lambda = lambda;
        tolerance = ON_THE_FIT * working.spread();
    }

    /** A censored row outlives the event before it, so a fit that wavers about that event must not cross it. */
    private static double[] responses(WorkingData working) {
        SurvivalData data = working.rows();
        RiskTable table = RiskTable.of(data);
        double beyond = working.axis().pastLast(Vectors.gather(table.times(), table.eventSteps()));
        Rearrangement all = Rearrangement.of(table, working.axis(), table.lastTime(), beyond, data.size());
        double[] responses = working.responses();
        for (int i = 0; i < responses.length; i++) {
            int passed = Sorting.countUpTo(all.times(), data.time(i));
            responses[i] = data.event(i) || passed == 0 ? responses[i] : Math.max(responses[i], all.cuts()[passed - 1]);
        }
        return responses;
    }

    @Override
    public double[] solve(double[] lower, double[] upper) {
        if (!solver.solve(lower, upper)) {
            throw new NoFitException(Reason.NUMERICAL, "the weights are too uneven for the censoring scheme to go on");
        }
        double[] coefficients = Arrays.copyOf(solver.theta(), events.length + 1);
        coefficients[events.length] = solver.intercept();
        Vectors.scale(coefficients, 1 / lambda);
        return coefficients;
    }

    @Override
    public void report(Bounds bounds) {
        bounds.recordAll(solver.residuals(), solver.theta(), tolerance);
    }

    @Override
    public double largestResidual() {
        double[] residuals = solver.residuals();
        double largestResidual = 0;
        for (int i = 0; i < events.length; i++) {
            largestResidual = events[i] ? Math.max(largestResidual, residuals[i]) : largestResidual;
        }
        return largestResidual;
    }
}
