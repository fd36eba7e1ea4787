package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import org.quantsurv.data.internal.Sorting;

/** Solves the kernel problem exactly for one box after another, as a censoring scheme sets them, each from the last. */
public final class BoxSolver {
    private final DualProgram program;
    private final double lambda;
    private final Homotopy engine;
    private Box box;

    public BoxSolver(double[][] gram, double[] responses, double lambda) {
        program = DualProgram.of(gram, responses);
        this.lambda = lambda;
        box = new Box(new double[responses.length], new double[responses.length]);
        engine = Homotopy.fromZero(program, lambda, box, Sorting.order(responses)[0]);
    }

    /** Solves for these bounds. Returns false if they allow no theta that sums to 0, which ends the solver's use. */
    public boolean solve(double[] lo, double[] hi) {
        double[] width = new double[lo.length];
        Arrays.setAll(width, i -> hi[i] - lo[i]);
        box = new Box(lo.clone(), width);
        return engine.moveTo(lambda, box, Homotopy.UNRECORDED);
    }

    /** Returns theta, of which the fit is (intercept + K theta) / lambda. */
    public double[] theta() {
        double[] theta = new double[program.size()];
        Arrays.setAll(theta, i -> box.lo()[i] + engine.state.fromLo[i]);
        return theta;
    }

    public double intercept() {
        return program.uncentred(engine.state.intercept, lambda);
    }

    /** Returns each response less its fit, which is exactly 0 in the elbow. */
    public double[] residuals() {
        return Arrays.stream(engine.state.residual).map(r -> r / lambda).toArray();
    }
}
