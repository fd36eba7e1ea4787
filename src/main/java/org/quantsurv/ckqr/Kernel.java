package org.quantsurv.ckqr;

import java.util.Objects;
import org.quantsurv.ckqr.internal.StandardKernel;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.kernel.internal.KernelTerm;

/**
 * How alike two subjects are: a symmetric, positive semi-definite function of their scaled covariates.
 *
 * <p>Write your own as a lambda that is safe to call from several threads. The kernels made here, and their sums and
 * multiples, are much faster, and only they can be saved with a model.
 */
@FunctionalInterface
public interface Kernel {
    /** Returns K(x, z). It must not change or keep the arrays. */
    double apply(double[] x, double[] z);

    /**
     * Returns exp(-gamma |x - z|^2).
     *
     * @throws BadInputException unless gamma is positive and finite
     */
    static Kernel gaussian(double gamma) {
        return StandardKernel.of(KernelTerm.gaussian(Checks.positive("gamma", gamma)));
    }

    /**
     * Returns exp(-sum of gammas[j] (x[j] - z[j])^2), which ignores a covariate whose gamma is 0. Give one gamma for each
     * encoded covariate, or a single one for them all.
     *
     * @throws BadInputException if a gamma is negative or not finite
     */
    static Kernel gaussian(double[] gammas) {
        return StandardKernel.of(KernelTerm.gaussian(gammas.clone()));
    }

    /**
     * Returns exp(-gamma |x - z|), with the Euclidean distance.
     *
     * @throws BadInputException unless gamma is positive and finite
     */
    static Kernel laplacian(double gamma) {
        return StandardKernel.of(KernelTerm.laplacian(Checks.positive("gamma", gamma)));
    }

    /**
     * Returns (scale x'z + offset)^degree.
     *
     * @throws BadInputException unless the degree and scale are positive and the offset is not negative
     */
    static Kernel polynomial(int degree, double scale, double offset) {
        return StandardKernel.of(KernelTerm.polynomial(degree, offset, Checks.positive("scale", scale)));
    }

    /** Returns x'z, which makes the fit a ridge-penalised linear one. */
    static Kernel linear() {
        return polynomial(1, 1, 0);
    }

    /** Returns the sum of this kernel and another. */
    default Kernel plus(Kernel other) {
        Objects.requireNonNull(other, "other");
        return (x, z) -> apply(x, z) + other.apply(x, z);
    }

    /**
     * Returns this kernel times a positive factor.
     *
     * @throws BadInputException unless it is positive and finite
     */
    default Kernel times(double factor) {
        Checks.positive("factor", factor);
        return (x, z) -> factor * apply(x, z);
    }
}
