package org.quantsurv.kernel.internal;

import java.util.List;
import java.util.stream.Collectors;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Vectors;

/** Every kernel that the library makes, and the only kind that a model file can hold. */
public record KernelSum(List<KernelTerm> terms) implements KernelFunction {
    public KernelSum {
        terms = List.copyOf(terms);
        Checks.atLeast("the number of a kernel's terms", terms.size(), 1);
    }

    public static KernelSum of(KernelTerm... terms) {
        return new KernelSum(List.of(terms));
    }

    @Override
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
