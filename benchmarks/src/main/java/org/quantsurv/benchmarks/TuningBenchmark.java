package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.data.SurvivalData;

/** Tuned kernel fits beside kernlab's time for one untuned quantile. The optional argument is the data's seed. */
@State(Scope.Benchmark)
@Fork(1)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class TuningBenchmark {
    private static final int ROWS = 2000;

    @Param("")
    public String file;

    private SurvivalData data;

    @Setup
    public void read() throws IOException {
        data = Peer.read(Path.of(file));
    }

    @Benchmark
    public KernelModel ckqr() {
        return Ckqr.withDefaults().fit(data);
    }

    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public KernelModel firstCkqr() {
        return ckqr();
    }

    @Benchmark
    public KernelModel pengHuang() {
        return KernelPengHuang.withDefaults().fit(data);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        Path file = Peer.file("kernel-" + ROWS + ".csv");
        double onePoint = Peer.run("kernlab.R", ROWS, arguments.length > 0 ? arguments[0] : "1", file)[0];
        Comparison.printHeader("kernlab for one point");
        for (String method : List.of("ckqr", "firstCkqr", "pengHuang")) {
            double seconds = Jmh.seconds(TuningBenchmark.class, method, Map.of("file", file), "-Xmx2g");
            Comparison.printRow(method + ", n = " + ROWS, seconds, onePoint);
        }
    }
}
