package org.quantsurv.hazard.internal.transformation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.internal.transformation.Likelihood.Expansion;
import org.quantsurv.work.internal.Vectors;

/** Checks the derivatives against finite differences of the likelihood, which is written here from its definition. */
@ParameterizedClass
@CsvSource({
    "PROPORTIONAL_HAZARDS,false",
    "PROPORTIONAL_HAZARDS,true",
    "PROPORTIONAL_ODDS,false",
    "PROPORTIONAL_ODDS,true"
})
class GroupedLikelihoodTest {
    private static final int ROWS = 60;
    private static final double STEP = 1e-4;
    // A second difference rounds by about 1e-16 x a likelihood of 300 / STEP², and the derivatives are 0.1 to 100.
    private static final Offset<Double> CLOSE = within(1e-4);

    private final Random random = new Random(1);
    private final Link link;
    private final boolean allFailInTheEnd;
    private final SurvivalData data;
    private final TimeGrid grid;
    private final GroupedLikelihood likelihood;
    private final double[] fitted;
    private final double[][] features;
    private final int finiteEdges;

    GroupedLikelihoodTest(Link link, boolean allFailInTheEnd) {
        this.link = link;
        this.allFailInTheEnd = allFailInTheEnd;
        data = tiedAndWeighted();
        grid = TimeGrid.byEvents(RiskTable.of(data));
        likelihood = new GroupedLikelihood(data, grid, link);
        fitted = random.doubles(data.size(), -0.7, 0.7).toArray();
        features = new double[][] {
            random.doubles(data.size(), -1, 1).toArray(),
            random.doubles(data.size()).toArray()
        };
        finiteEdges = grid.count() - (allFailInTheEnd ? 1 : 0);
    }

    private SurvivalData tiedAndWeighted() {
        double[] time = random.ints(ROWS, 1, 31).asDoubleStream().toArray();
        boolean[] event = new boolean[ROWS];
        double[][] rows = new double[ROWS][];
        for (int i = 0; i < ROWS; i++) {
            event[i] = time[i] > 27 ? allFailInTheEnd : random.nextDouble() < 0.6;
            rows[i] = new double[] {i};
        }
        return SurvivalData.rightCensored(time, event, rows)
                .withWeights(random.doubles(ROWS, 0.5, 3).toArray())
                .canonical();
    }

    /** Leaves the optimum of the edges too, where their scores would be 0 and hide a fault. */
    @BeforeEach
    void moveToTheFittedValues() {
        assertThat(forceStep(fitted)).isEqualTo(1);
    }

    @Test
    void valueIsTheLogOfEachRowsChance() {
        assertThat(likelihood.logLikelihood()).isCloseTo(logLikelihood(likelihood.edges(), fitted), within(1e-10));
    }

    @Test
    void scoresAndCurvaturesAreDerivativesInEachFittedValue() {
        ToDoubleFunction<double[]> ofChange = change -> logLikelihood(likelihood.edges(), sum(fitted, change));
        for (int i = 0; i < fitted.length; i++) {
            assertThat(likelihood.scores()[i]).isCloseTo(slope(ofChange, fitted.length, i), CLOSE);
            assertThat(likelihood.curvatures()[i]).isCloseTo(curvature(ofChange, fitted.length, i, i), CLOSE);
        }
    }

    @Test
    void edgesTakeNewtonsStep() {
        RealVector expected = MatrixUtils.inverse(information(finiteEdges)).operate(gradient(finiteEdges));
        assertThat(expected.getLInfNorm()).isGreaterThan(0.01);
        double[] before = likelihood.edges();
        assertThat(forceStep(new double[fitted.length])).isEqualTo(1);
        for (int k = 1; k <= finiteEdges; k++) {
            assertThat(likelihood.edges()[k] - before[k]).isCloseTo(expected.getEntry(k - 1), within(1e-5));
        }
    }

    @Test
    void expansionHasTheEdgesProfiledOut() {
        int size = finiteEdges + features.length;
        RealMatrix covariance = MatrixUtils.inverse(information(size));
        RealMatrix profiled =
                MatrixUtils.inverse(covariance.getSubMatrix(finiteEdges, size - 1, finiteEdges, size - 1));
        RealVector step = covariance.operate(gradient(size)).getSubVector(finiteEdges, features.length);
        Expansion expansion = likelihood.expand(features);
        assertThat(expansion.gradient()).containsExactly(profiled.operate(step).toArray(), CLOSE);
        for (int j = 0; j < features.length; j++) {
            for (int l = 0; l <= j; l++) {
                assertThat(expansion.information()[j][l]).isCloseTo(profiled.getEntry(j, l), CLOSE);
            }
        }
    }

    private double forceStep(double[] change) {
        return likelihood.advance(change, length -> -1e9 * length);
    }

    private double logLikelihood(double[] edges, double[] f) {
        return IntStream.range(0, data.size())
                .mapToDouble(i -> {
                    double position = grid.position(data.time(i));
                    int k = grid.interval(position, data.event(i));
                    double before = k == 0 ? 1 : survival(edges[k] - f[i]);
                    double after = k == finiteEdges ? 0 : survival(edges[k + 1] - f[i]);
                    double share = k == finiteEdges ? 0 : position - k;
                    double chance = data.event(i) ? before - after : before * Math.pow(after / before, share);
                    return data.weight(i) * Math.log(chance);
                })
                .sum();
    }

    private double survival(double error) {
        return link == Link.PROPORTIONAL_HAZARDS ? Math.exp(-Math.exp(error)) : 1 / (1 + Math.exp(error));
    }

    /** Returns the likelihood after a change in each finite edge, and then in any coefficients of the features. */
    private double afterChange(double[] change) {
        double[] edges = likelihood.edges();
        double[] f = fitted.clone();
        for (int j = 0; j < change.length; j++) {
            if (j < finiteEdges) {
                edges[j + 1] += change[j];
            } else {
                Vectors.addScaled(f, change[j], features[j - finiteEdges]);
            }
        }
        return logLikelihood(edges, f);
    }

    private RealVector gradient(int size) {
        return MatrixUtils.createRealVector(IntStream.range(0, size)
                .mapToDouble(j -> slope(this::afterChange, size, j))
                .toArray());
    }

    private RealMatrix information(int size) {
        double[][] rows = new double[size][size];
        IntStream.range(0, size).forEach(j -> Arrays.setAll(rows[j], l -> curvature(this::afterChange, size, j, l)));
        return MatrixUtils.createRealMatrix(rows);
    }

    private static double slope(ToDoubleFunction<double[]> function, int size, int j) {
        return (function.applyAsDouble(along(size, j, STEP)) - function.applyAsDouble(along(size, j, -STEP)))
                / (2 * STEP);
    }

    private static double curvature(ToDoubleFunction<double[]> function, int size, int j, int l) {
        return -slope(at -> slope(change -> function.applyAsDouble(sum(at, change)), size, l), size, j);
    }

    private static double[] along(int size, int j, double length) {
        double[] change = new double[size];
        change[j] = length;
        return change;
    }

    private static double[] sum(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] + b[i]).toArray();
    }
}
