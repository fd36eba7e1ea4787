package org.quantsurv.ckqr.internal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Vectors;

/** Every kernel that the library makes, and the only kind that a model file can hold. */
public record KernelSum(List<KernelTerm> terms) implements Kernel {
    public KernelSum {
        terms = List.copyOf(terms);
        Checks.atLeast("the number of a kernel's terms", terms.size(), 1);
    }

    public static KernelSum of(KernelTerm... terms) {
        return new KernelSum(List.of(terms));
    }

    @Override
    public double apply(double[] x, double[] z) {
        if (x.length != z.length) {
            throw new IllegalArgumentException("x has " + x.length + " covariates, but z has " + z.length);
        }
        double[][] columns = new double[z.length][1];
        for (int j = 0; j < z.length; j++) {
            columns[j][0] = z[j];
        }
        return row(x, columns, 1)[0];
    }

    @Override
    public Kernel plus(Kernel other) {
        return other instanceof KernelSum sum
                ? new KernelSum(
                        Stream.concat(terms.stream(), sum.terms.stream()).toList())
                : Kernel.super.plus(other);
    }

    @Override
    public Kernel times(double factor) {
        Checks.positive("factor", factor);
        return new KernelSum(terms.stream().map(term -> term.times(factor)).toList());
    }

    /** Returns K(x, z) for each of {@code size} points z, given as {@code columns[covariate][point]}. */
    public double[] row(double[] x, double[][] columns, int size) {
        double[] sum = terms.get(0).row(x, columns, size);
        for (int t = 1; t < terms.size(); t++) {
            Vectors.addScaled(sum, 1, terms.get(t).row(x, columns, size));
        }
        return sum;
    }

    @Override
    public String toString() {
        return terms.stream().map(KernelTerm::toString).collect(Collectors.joining(" + "));
    }
}
