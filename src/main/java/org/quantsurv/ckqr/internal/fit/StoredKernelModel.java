package org.quantsurv.ckqr.internal.fit;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.ckqr.internal.StandardKernel;
import org.quantsurv.ckqr.internal.exact.ExactProcess;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.work.internal.Vectors;

/** The stored state of one kernel quantile regression. Its quantiles come from either an exact path or a grid, never both. */
public record StoredKernelModel(
        Encoding encoding,
        Provenance provenance,
        Choice choice,
        KernelBasis basis,
        @Nullable ExactProcess path,
        @Nullable QuantileProcess grid,
        Rearrangement steps)
        implements KernelModel {
    /** How the fit was made. */
    public record Choice(Route route, Scaling scaling, double lambda, List<TuningTrial> tuning) {
        public Choice {
            Objects.requireNonNull(route, "route");
            Objects.requireNonNull(scaling, "scaling");
            Checks.positive("lambda", lambda);
            tuning = List.copyOf(tuning);
        }
    }

    public StoredKernelModel {
        Objects.requireNonNull(provenance, "provenance");
        Objects.requireNonNull(choice, "choice");
        Objects.requireNonNull(steps, "steps");
        if ((path == null) == (grid == null)) {
            throw new BadInputException("path", null, "a kernel model must have either a path or a grid");
        }
        int points = path != null
                ? path.weights().length
                : Objects.requireNonNull(grid).featureCount();
        if (points != basis.size()
                || basis.points().length != encoding.columnNames().size()) {
            throw new BadInputException(
                    "basis",
                    null,
                    "the basis must have " + points + " points, with the covariates " + encoding.columnNames());
        }
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        return steps.steps(levels(), quantiles(row));
    }

    @Override
    public SurvivalCurve piecewiseLinearCurve(double[] row) {
        return route() == Route.LOW_RANK ? curve(row) : steps.piecewiseLinear(levels(), quantiles(row));
    }

    @Override
    public OptionalDouble fittedQuantile(double[] row, double tau) {
        double[] levels = levels();
        double[] quantiles = quantiles(row);
        int next = Sorting.countBelow(levels, Checks.fraction("tau", tau));
        if (next == levels.length) {
            return OptionalDouble.empty();
        }
        double share = (tau - levels[next - 1]) / (levels[next] - levels[next - 1]);
        double quantile = quantiles[next - 1] + share * (quantiles[next] - quantiles[next - 1]);
        int step = steps.stepOf(quantile);
        if (step == steps.times().length) {
            return OptionalDouble.empty();
        }
        // Within its intervals the low-rank route has a scale of its own, which only the cuts can read.
        return OptionalDouble.of(
                route() == Route.LOW_RANK ? steps.times()[step] : timeScale().toTime(quantile));
    }

    @Override
    public TimeScale timeScale() {
        return steps.axis().scale();
    }

    @Override
    public double horizon() {
        return steps.horizon();
    }

    @Override
    public Kernel kernel() {
        return StandardKernel.kernel(basis.kernel());
    }

    @Override
    public Scaling scaling() {
        return choice.scaling();
    }

    @Override
    public double lambda() {
        return route() == Route.KAPLAN_MEIER ? Double.POSITIVE_INFINITY : choice.lambda();
    }

    @Override
    public Route route() {
        return choice.route();
    }

    @Override
    public List<TuningTrial> tuning() {
        return choice.tuning();
    }

    private double[] levels() {
        return path != null ? path.levels() : Objects.requireNonNull(grid).levels();
    }

    private double[] quantiles(double[] row) {
        double[] kernelRow = basis.row(encoding.imputed(row));
        double[] quantiles = path != null
                ? path.quantiles(kernelRow)
                : Objects.requireNonNull(grid).quantiles(kernelRow);
        if (!Double.isFinite(Vectors.sum(quantiles))) {
            throw new BadInputException(
                    "row", null, "row is so far from the training data that its quantiles overflow");
        }
        return quantiles;
    }
}
