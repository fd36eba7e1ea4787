package org.quantsurv.ckqr.internal.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** Exact paths of weighted kernel quantile regression. It is immutable, and shares the arrays that it is given. */
public final class QuantileSolver {
    // A lambda path is cut into lines of this ratio, so that its small end keeps its digits.
    private static final double LAMBDA_RATIO = 10;

    final DualProgram program;
    final double[] weights;
    final double totalWeight;
    private volatile double @Nullable [] tauForce; // made when first needed, since paths never need it

    /** The responses ascend and the weights are positive. */
    public QuantileSolver(double[][] gram, double[] responses, double[] weights) {
        program = DualProgram.of(gram, responses);
        this.weights = weights;
        totalWeight = Arrays.stream(weights).sum();
    }

    /** Traces the whole tau path, from both ends at once. */
    public ExactProcess tauPath(double lambda, Execution execution) {
        int middle = weights.length / 2;
        double meeting = (Arrays.stream(weights, 0, middle).sum() + weights[middle] / 2) / totalWeight;
        List<Trace> halves = Parallel.map(execution, "tau path", 2, end -> {
            Homotopy engine = start(lambda, end);
            double[] start = engine.state.fromLo.clone();
            List<Leg> legs = new ArrayList<>();
            Box box = Box.ofQuantile(weights, meeting);
            engine.moveTo(lambda, box, log -> legs.add(log.toLeg(between(end, meeting), progress -> lambda)));
            return new Trace(start, legs);
        });
        return new ExactProcess(lambda, weights, halves.get(0), halves.get(1));
    }

    /** Traces the lambda path at one tau, upwards. */
    public Trace lambdaPath(double tau, double from, double to) {
        Box box = Box.ofQuantile(weights, tau);
        Homotopy engine = start(from, tau <= 0.5 ? 0 : 1);
        engine.moveTo(from, box, Homotopy.UNRECORDED);
        double[] start = engine.state.fromLo.clone();
        List<Leg> legs = new ArrayList<>();
        for (double low = from; low < to; low *= LAMBDA_RATIO) {
            double high = Math.min(low * LAMBDA_RATIO, to);
            DoubleUnaryOperator lambda = between(low, high);
            engine.moveTo(high, box, log -> legs.add(log.toLeg(lambda, lambda)));
        }
        return new Trace(start, legs);
    }

    public DualPoint at(ExactProcess path, double tau) {
        return new Polish(this, path.lambda(), tau, path.fromLoAt(tau)).apply();
    }

    public DualPoint at(Trace lambdaPath, double lambda, double tau) {
        return new Polish(this, lambda, tau, lambdaPath.fromLoAt(lambda)).apply();
    }

    /** Solves at a point from a guess of each row's side. */
    DualPoint at(byte[] sides, double lambda, double tau) {
        ActiveSet state =
                Homotopy.fromGuess(program, lambda, Box.ofQuantile(weights, tau), sides, force(sides, tau)).state;
        return new Polish(this, lambda, tau, state.fromLo).apply();
    }

    /** Returns -K w, the slope in tau of the residuals while every theta is on a bound. The array is shared. */
    double[] tauForce() {
        double[] known = tauForce;
        if (known == null) {
            known = new double[weights.length];
            Vectors.subtractProduct(known, program.gram(), weights);
            tauForce = known;
        }
        return known;
    }

    /** Returns -K theta with the elbow on its lower bounds, from the columns of only the fewer rows: right, or not. */
    double[] force(byte[] sides, double tau) {
        int right = 0;
        for (byte side : sides) {
            right += side == ActiveSet.RIGHT ? 1 : 0;
        }
        int usual = 2 * right > sides.length ? 1 : 0;
        double[] unusual = new double[sides.length];
        Arrays.setAll(unusual, i -> ((sides[i] == ActiveSet.RIGHT ? 1 : 0) - usual) * weights[i]);
        double[] force = Vectors.scaled(tauForce(), usual == 1 ? tau : tau - 1);
        Vectors.subtractProduct(force, program.gram(), unusual);
        return force;
    }

    /** Starts at tau = 0 or 1, where theta is 0 and the fit is the least or the greatest response. */
    private Homotopy start(double lambda, int tau) {
        Precision.requireResolvable(this, lambda);
        return Homotopy.fromZero(program, lambda, Box.ofQuantile(weights, tau), tau == 0 ? 0 : weights.length - 1);
    }

    /** Returns the place at each share of the way. Rounding neither overshoots the end nor misses it. */
    private static DoubleUnaryOperator between(double from, double to) {
        return share -> {
            double place = share == 1 ? to : from + share * (to - from);
            return from < to ? Math.min(place, to) : Math.max(place, to);
        };
    }
}
