package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelSolution;
import org.quantsurv.ckqr.LambdaPath;
import org.quantsurv.ckqr.SolutionSurface;
import org.quantsurv.ckqr.TauPath;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

/** Whole paths and surfaces beside kernlab's time for one point of them. The optional argument is the data's seed. */
@State(Scope.Benchmark)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class SurfaceBenchmark {
    private static final Ckqr CKQR = Ckqr.withDefaults()
            .withKernel(Kernel.gaussian(0.1))
            .withScaling(Scaling.NONE)
            .withTimeScale(TimeScale.IDENTITY);

    @Param("")
    public String file;

    private SurvivalData data;

    /** A finished surface, for timing look-ups. */
    @State(Scope.Benchmark)
    public static class Finished {
        private final SplittableRandom random = new SplittableRandom(1);
        private SolutionSurface surface;

        @Setup
        public void trace(SurfaceBenchmark benchmark) {
            surface = benchmark.surface();
        }
    }

    @Setup
    public void read() throws IOException {
        data = Peer.read(Path.of(file));
    }

    @Benchmark
    public TauPath tauPath() {
        return CKQR.path(data, 0.1);
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public TauPath firstTauPath() {
        return tauPath();
    }

    @Benchmark
    public LambdaPath lambdaPath() {
        return CKQR.lambdaPath(data, 0.5, 0.01, 100);
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 1, time = 4)
    public SolutionSurface surface() {
        return CKQR.surface(data, 0.01, 100);
    }

    @Benchmark
    public KernelSolution at(Finished finished) {
        return finished.surface.at(Math.pow(10, finished.random.nextDouble(-2, 2)), finished.random.nextDouble());
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        String seed = arguments.length > 0 ? arguments[0] : "1";
        Comparison.printHeader("kernlab for one point");
        compare(2000, seed, "tauPath", "firstTauPath", "lambdaPath");
        compare(500, seed, "surface");
        compare(1000, seed, "surface", "at");
    }

    private static void compare(int rows, String seed, String... methods)
            throws IOException, InterruptedException, RunnerException {
        Path file = Peer.file("kernel-" + rows + ".csv");
        double onePoint = Peer.run("kernlab.R", rows, seed, file)[0];
        for (String method : methods) {
            double seconds = Jmh.seconds(SurfaceBenchmark.class, method, Map.of("file", file), "-Xmx2g");
            Comparison.printRow(method + ", n = " + rows, seconds, onePoint);
        }
    }
}
