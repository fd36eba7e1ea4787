package org.quantsurv.benchmarks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.dense.row.mult.MatrixVectorMult_DDRM;
import org.ejml.dense.row.mult.VectorVectorMult_DDRM;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;
import org.quantsurv.ckqr.internal.exact.Cholesky;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/** Each hand-written routine beside EJML's. Both get their operands in their own layout, so no copy is timed. */
@State(Scope.Benchmark)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 2, time = 300, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = MILLISECONDS)
public class EjmlBenchmark {
    // A tau path of 2,000 rows has about this many in its elbow.
    private static final int SIZE = 100;
    private static final int ROWS = 2000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final double[][] columns = new double[SIZE][];
    private final double[] b = random.doubles(SIZE).toArray();
    private final double[] v = random.doubles(ROWS).toArray();
    private final double[] ones = Vectors.filled(ROWS, 1);
    private final double[][] gram = new double[SIZE][SIZE];
    private final DMatrixRMaj shortResult = new DMatrixRMaj(SIZE, 1);
    private final DMatrixRMaj longResult = new DMatrixRMaj(ROWS, 1);
    private final DMatrixRMaj squareResult = new DMatrixRMaj(SIZE, SIZE);
    private final Cholesky factor = new Cholesky();
    private DMatrixRMaj byColumn;
    private DMatrixRMaj byRow;
    private DMatrixRMaj matrix;
    private DMatrixRMaj lower;
    private DMatrixRMaj upper;

    @Setup
    public void draw() {
        Arrays.setAll(columns, j -> random.doubles(ROWS, -1, 1).toArray());
        byColumn = new DMatrixRMaj(columns);
        byRow = CommonOps_DDRM.transpose(byColumn, null);
        matrix = CommonOps_DDRM.multTransB(byColumn, byColumn, null);
        factor.factorise(matrix.copy());
        lower = matrix.copy();
        DecompositionFactory_DDRM.chol(true).decompose(lower);
        upper = CommonOps_DDRM.transpose(lower, null);
    }

    @Benchmark
    public double[] forwardSolve() {
        double[] x = b.clone();
        factor.solveLower(x);
        return x;
    }

    @Benchmark
    public double[] forwardSolveEjml() {
        double[] x = b.clone();
        TriangularSolver_DDRM.solveL(lower.data, x, SIZE);
        return x;
    }

    @Benchmark
    public double[] backSolve() {
        double[] x = b.clone();
        factor.solveUpper(x);
        return x;
    }

    @Benchmark
    public double[] backSolveEjml() {
        double[] x = b.clone();
        TriangularSolver_DDRM.solveU(upper.data, x, SIZE);
        return x;
    }

    /** The middle row leaves, and another enters. */
    @Benchmark
    public Cholesky exchangeRow() {
        factor.delete(SIZE / 2, new double[0][]);
        double[] row = b.clone();
        factor.solveLower(row);
        factor.append(row, Math.sqrt(ROWS));
        return factor;
    }

    /** EJML cannot update a Cholesky factor, so it starts afresh. */
    @Benchmark
    public boolean exchangeRowEjml() {
        squareResult.setTo(matrix);
        return DecompositionFactory_DDRM.chol(true).decompose(squareResult);
    }

    @Benchmark
    public double[] times() {
        return Columns.times(columns, b, ROWS);
    }

    @Benchmark
    public DMatrixRMaj timesEjml() {
        MatrixVectorMult_DDRM.multTransA_reorder(byColumn, column(b), longResult);
        return longResult;
    }

    @Benchmark
    public DMatrixRMaj addProducts() {
        Columns.addProducts(shortResult.data, columns, v);
        return shortResult;
    }

    @Benchmark
    public DMatrixRMaj addProductsEjml() {
        MatrixVectorMult_DDRM.multAdd(byColumn, column(v), shortResult);
        return shortResult;
    }

    @Benchmark
    public double[][] addGram() {
        Columns.addGram(gram, columns, ones);
        return gram;
    }

    @Benchmark
    public DMatrixRMaj addGramEjml() {
        return CommonOps_DDRM.multInner(byRow, squareResult);
    }

    @Benchmark
    public double dot() {
        return Vectors.dot(v, ones);
    }

    @Benchmark
    public double dotEjml() {
        return VectorVectorMult_DDRM.innerProd(column(v), column(ones));
    }

    @Benchmark
    public DMatrixRMaj addScaled() {
        Vectors.addScaled(longResult.data, 0.5, v);
        return longResult;
    }

    @Benchmark
    public DMatrixRMaj addScaledEjml() {
        CommonOps_DDRM.addEquals(longResult, 0.5, column(v));
        return longResult;
    }

    private static DMatrixRMaj column(double[] values) {
        return DMatrixRMaj.wrap(values.length, 1, values);
    }

    public static void main(String[] arguments) throws RunnerException {
        System.out.println("| Routine | Ours, µs | EJML, µs | EJML over ours |\n|---|--:|--:|--:|");
        for (String routine : new String[] {
            "forwardSolve", "backSolve", "exchangeRow", "times", "addProducts", "addGram", "dot", "addScaled"
        }) {
            double ours = 1e6 * Jmh.seconds(EjmlBenchmark.class, routine, Map.of());
            double ejml = 1e6 * Jmh.seconds(EjmlBenchmark.class, routine + "Ejml", Map.of());
            System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f | %.1f |%n", routine, ours, ejml, ejml / ours);
        }
    }
}
