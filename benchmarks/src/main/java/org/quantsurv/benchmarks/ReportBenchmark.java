package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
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
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.SolutionSurface;
import org.quantsurv.cli.report.Report;
import org.quantsurv.cli.report.SurfaceMap;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.work.Execution;

/** Times the HTML report and the region map. */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(1)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class ReportBenchmark {
    /** A model that is already fitted. */
    @State(Scope.Benchmark)
    public static class Fitted {
        @Param({"combined", "peng-huang"})
        public String method;

        @Param({"500", "5000"})
        public int rows;

        private SurvivalData data;
        private Estimator<? extends FittedModel> estimator;
        private FittedModel model;

        @Setup
        public void fit() {
            data = data(rows);
            estimator = method.equals("combined") ? SurvivalEstimator.withDefaults() : PengHuang.withDefaults();
            model = estimator.fit(data);
        }
    }

    /** A surface that is already traced. */
    @State(Scope.Benchmark)
    public static class Traced {
        private SolutionSurface surface;

        @Setup
        public void trace() {
            surface = trace500Rows();
        }
    }

    @Benchmark
    public String report(Fitted fitted) {
        return Report.html("title", "time", fitted.model, fitted.data, fitted.estimator, 1, Execution.withDefaults());
    }

    @Benchmark
    public String map(Traced traced) throws IOException {
        return SurfaceMap.html("title", traced.surface);
    }

    @Benchmark
    public void polygons(Traced traced) throws IOException {
        SurfaceMap.writePolygons(traced.surface, Writer.nullWriter());
    }

    public static void main(String[] args) throws RunnerException {
        System.out.println("| Work | Seconds |\n|---|--:|");
        for (String method : List.of("combined", "peng-huang")) {
            for (int rows : List.of(500, 5000)) {
                print(
                        String.format(Locale.ROOT, "Report, %s, %,d rows", method, rows),
                        "report",
                        Map.of("method", method, "rows", rows));
            }
        }
        String regions = String.format(
                Locale.ROOT, "%,d regions", trace500Rows().regions().size());
        print("Map of " + regions, "map", Map.of());
        print("Polygons of " + regions, "polygons", Map.of());
    }

    private static void print(String work, String method, Map<String, ?> parameters) throws RunnerException {
        System.out.printf(Locale.ROOT, "| %s | %.2f |%n", work, Jmh.seconds(ReportBenchmark.class, method, parameters));
    }

    private static SolutionSurface trace500Rows() {
        return Ckqr.withDefaults().withKernel(Kernel.gaussian(0.1)).surface(data(500), 0.01, 100);
    }

    private static SurvivalData data(int rows) {
        return Simulation.ALL.get(0).draw(rows, 1);
    }
}
