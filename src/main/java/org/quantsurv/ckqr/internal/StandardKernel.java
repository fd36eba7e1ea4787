package org.quantsurv.ckqr.internal;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.kernel.internal.KernelFunction;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.kernel.internal.KernelTerm;
import org.quantsurv.work.internal.Columns;

/** The public face of the library's own kernels. */
public record StandardKernel(KernelSum sum) implements Kernel {
    private record UsersOwn(Kernel kernel) implements KernelFunction {
        @Override
        public double[] row(double[] x, double[][] columns, int size) {
            return IntStream.range(0, size)
                    .mapToDouble(i -> kernel.apply(x, Columns.row(columns, i)))
                    .toArray();
        }

        @Override
        public String toString() {
            return "custom";
        }
    }

    public static Kernel of(KernelTerm term) {
        return new StandardKernel(KernelSum.of(term));
    }

    /** Returns any kernel in the form that the solvers use. */
    public static KernelFunction function(Kernel kernel) {
        return kernel instanceof StandardKernel standard ? standard.sum : new UsersOwn(kernel);
    }

    /** Undoes {@link #function}. */
    public static Kernel kernel(KernelFunction function) {
        return function instanceof UsersOwn own ? own.kernel : new StandardKernel((KernelSum) function);
    }

    @Override
    public double apply(double[] x, double[] z) {
        if (x.length != z.length) {
            throw new BadInputException("z", null, "x has " + x.length + " covariates, but z has " + z.length);
        }
        return sum.between(x, z);
    }

    @Override
    public Kernel plus(Kernel other) {
        return other instanceof StandardKernel standard
                ? new StandardKernel(new KernelSum(Stream.concat(sum.terms().stream(), standard.sum.terms().stream())
                        .toList()))
                : Kernel.super.plus(other);
    }

    @Override
    public Kernel times(double factor) {
        Checks.positive("factor", factor);
        return new StandardKernel(new KernelSum(
                sum.terms().stream().map(term -> term.times(factor)).toList()));
    }

    @Override
    public String toString() {
        return sum.toString();
    }
}
