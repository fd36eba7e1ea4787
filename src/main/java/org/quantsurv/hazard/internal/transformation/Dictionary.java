package org.quantsurv.hazard.internal.transformation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.kernel.internal.KernelFunction;

/** The functions of each covariate, worked out at some rows. It does not depend on their times or events. */
public final class Dictionary {
    private final FittedScaling ranks;
    private final List<CovariateBasis> bases;
    private final double[][] ranked;
    private final double[][][] functions; // by covariate, function and row
    private final int rows;

    private Dictionary(FittedScaling ranks, List<CovariateBasis> bases, SurvivalData data) {
        this.ranks = ranks;
        this.bases = bases;
        rows = data.size();
        ranked = ranks.apply(data);
        functions = new double[bases.size()][][];
        Arrays.setAll(functions, j -> bases.get(j).apply(data.column(j), ranked[j]));
    }

    /** Fits the functions to data in canonical form. */
    public static Dictionary of(SurvivalData data) {
        FittedScaling ranks = FittedScaling.of(Scaling.RANKS, data);
        List<CovariateBasis> bases = IntStream.range(0, data.covariateCount())
                .mapToObj(j -> CovariateBasis.of(
                        data.column(j), data.weights(), ranks.columns().get(j)))
                .toList();
        return new Dictionary(ranks, bases, data);
    }

    /** Returns the most that {@link #width()} can be for these covariates. */
    static int widthOf(SurvivalData data) {
        return IntStream.range(0, data.covariateCount())
                .map(j -> 2 + CovariateBasis.mostFunctions(data.column(j)))
                .sum();
    }

    /** Returns the same functions at other rows. */
    public Dictionary at(SurvivalData data) {
        return new Dictionary(ranks, bases, data);
    }

    int rows() {
        return rows;
    }

    /** Returns how many values it holds for each row. */
    int width() {
        return ranked.length + Arrays.stream(functions).mapToInt(f -> f.length).sum();
    }

    public FittedScaling ranks() {
        return ranks;
    }

    List<CovariateBasis> bases() {
        return bases;
    }

    /** Returns these rows as points of a kernel on the covariates' ranks. */
    KernelBasis points(KernelFunction kernel) {
        return new KernelBasis(kernel, ranks, rows, ranked);
    }

    double[] column(Product product, double scale) {
        double[] first = functions[product.covariate()][product.function()];
        double[] second = functions[product.otherCovariate()][product.otherFunction()];
        double[] column = new double[rows];
        for (int i = 0; i < rows; i++) {
            column[i] = scale * first[i] * second[i];
        }
        return column;
    }
}
