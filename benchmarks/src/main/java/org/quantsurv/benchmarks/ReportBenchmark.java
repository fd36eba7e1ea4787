package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.SolutionSurface;
import org.quantsurv.cli.internal.report.Report;
import org.quantsurv.cli.internal.report.SurfaceMap;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.work.Execution;

/**
 * Times the HTML report and the region map. The arguments are "map", or "combined" or "peng-huang" followed by the
 * numbers of rows, covariates and levels. Each is one call in a new JVM, as the command line makes it.
 */
public final class ReportBenchmark {
    private ReportBenchmark() {}

    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "map" -> map();
            case "combined" -> report(SurvivalEstimator.withDefaults(), args);
            case "peng-huang" -> report(PengHuang.withDefaults(), args);
            default -> throw new IllegalArgumentException("unknown part " + args[0]);
        }
    }

    private static void report(Estimator<? extends FittedModel> estimator, String[] args) throws IOException {
        CsvShape shape = CsvShape.of(args);
        SurvivalData data = Formula.of("time", "event").read(CsvFile.read(shape.file()));
        long start = System.nanoTime();
        FittedModel model = estimator.fit(data);
        double fitting = secondsSince(start);
        start = System.nanoTime();
        String page = Report.html("title", "time", model, data, estimator, 1, Execution.withDefaults());
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %d | %d | %.1f | %.1f | %,d |%n",
                args[0],
                shape.rows(),
                shape.covariates(),
                shape.levels(),
                fitting,
                secondsSince(start),
                page.length() / 1000);
        page.lines().filter(line -> line.contains("Not available")).forEach(System.err::println);
    }

    private static void map() throws IOException {
        SurvivalData data = Simulation.ALL.get(0).draw(500, 1);
        SolutionSurface surface =
                Ckqr.withDefaults().withKernel(Kernel.gaussian(0.1)).surface(data, 0.01, 100);
        int regions = surface.regions().size();
        long start = System.nanoTime();
        SurfaceMap.html("title", surface);
        System.out.printf(Locale.ROOT, "| Map of %,d regions | %.2f |%n", regions, secondsSince(start));
        start = System.nanoTime();
        SurfaceMap.writePolygons(surface, Writer.nullWriter());
        System.out.printf(Locale.ROOT, "| Polygons of %,d regions | %.2f |%n", regions, secondsSince(start));
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
