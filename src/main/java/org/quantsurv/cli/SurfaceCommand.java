package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.SolutionSurface;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.cli.internal.report.SurfaceMap;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        header = "Draw and export the exact (lambda, tau) surface of CKQR.",
        description =
                "%nThe solution is linear within each polygon of the surface. There are up to about 2 n^2 of them"
                        + " for n rows. Nothing is tuned: the defaults are standard scaling and gaussian:0.2/p for p columns.%n",
        customSynopsis = "quantsurv surface DATA.csv --time COL --event COL [OPTIONS]",
        sortOptions = false,
        footer = {
            "%nExample:",
            "  java -jar quantsurv-cli.jar surface data.csv --time days --event died \\",
            "      --lambda-range 0.01,100 --report map.html --polygons regions.csv"
        })
final class SurfaceCommand extends Subcommand {

    @Option(names = "--report", paramLabel = "OUT.html", description = "Where to draw the map of regions.")
    @Nullable
    Path mapFile;

    @Option(names = "--polygons", paramLabel = "OUT.csv", description = "Where to write each region's corners.")
    @Nullable
    Path polygonFile;

    @Option(
            names = "--lambda-range",
            paramLabel = "FROM,TO",
            hideParamSyntax = true,
            split = ",",
            description = "The penalties to cover. Default: from below any that tuning tries to where the covariates"
                    + " cease to matter.")
    double[] lambdas = {};

    @Mixin
    Overwriting overwriting = new Overwriting();

    @Mixin
    DataOptions source = new DataOptions();

    @Mixin
    KernelOptions kernel = new KernelOptions();

    @Override
    void run(PrintWriter out, Execution execution) throws IOException {

        if (lambdas.length != 0 && lambdas.length != 2) {
            throw new BadInputException("--lambda-range", null, "--lambda-range needs two numbers, such as 0.01,100");
        }
        Ckqr ckqr = kernel.ckqr().withExecution(execution);
        UserFiles.requireWritable(source.file, mapFile, polygonFile);
        overwriting.check(mapFile, Overwriting.Kind.PAGE);
        overwriting.check(polygonFile, Overwriting.Kind.POLYGONS);

        SurvivalData data = source.read(source.formula(), execution, this::note);
        SolutionSurface surface = lambdas.length == 0 ? ckqr.surface(data) : ckqr.surface(data, lambdas[0], lambdas[1]);
        out.println("Surface: " + surface.regions().size() + " regions for lambda from "
                + Numerals.rounded(surface.range().from()) + " to "
                + Numerals.rounded(surface.range().to()));
        data.notes().forEach(out::println);
        out.flush();
        if (mapFile != null) {
            Files.writeString(mapFile, SurfaceMap.html(source.title(), surface));
            tell("Drew the map in " + mapFile + ".");
        }
        if (polygonFile != null) {
            try (Writer file = Files.newBufferedWriter(polygonFile)) {
                SurfaceMap.writePolygons(surface, file);
            }
            tell("Wrote the polygons to " + polygonFile + ".");
        }
    }
}
