package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Covariate;
import org.quantsurv.io.ModelFile;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Score new subjects with a saved model.",
        description = "%nWrites CSV to standard output: a row for each input row, in order, with NA where the data do"
                + " not say. Without --times, --quantiles or --restricted-means it gives the quartiles.%n",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "%nExample:",
            "  java -jar quantsurv-cli.jar predict model.json new.csv --id patient \\",
            "      --times 90,365 --quantiles 0.5 > scores.csv"
        })
final class PredictCommand extends Subcommand {

    @Parameters(index = "0", paramLabel = "MODEL.json", description = "A model that fit saved.")
    Path modelFile = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW.csv", description = "The subjects, or - for standard input.")
    Path file = Path.of("");

    @Option(names = "--times", paramLabel = "T", split = ",", description = "Give the chance of surviving past each.")
    List<String> times = List.of();

    @Option(
            names = "--quantiles",
            paramLabel = "TAU",
            split = ",",
            description = "Give the time by which each share has had the event; 0.5 is the median.")
    List<String> quantiles = List.of();

    @Option(
            names = "--restricted-means",
            paramLabel = "T",
            split = ",",
            description = "Give the mean time free of the event up to each.")
    List<String> restrictedMeans = List.of();

    @Option(names = "--id", paramLabel = "COL", split = ",", description = "Columns to copy to the output.")
    List<String> ids = List.of();

    @Mixin
    CsvOptions csv = new CsvOptions();

    @Override
    void run(PrintWriter out, Execution execution) throws IOException {
        List<Measure> measures = measures();

        FittedModel model = ModelFile.load(UserFiles.input(modelFile));
        List<String> expected = new ArrayList<>(ids);
        model.encoding().covariates().stream().map(Covariate::name).forEach(expected::add);
        csv.read(file, expected, rows -> new Prediction(model, measures, rows, ids, csv.missing).writeTo(out, threads))
                .forEach(this::note);
    }

    private List<Measure> measures() {
        List<Measure> measures = new ArrayList<>();
        times.forEach(time -> measures.add(Measure.survival(time)));
        boolean none = times.isEmpty() && quantiles.isEmpty() && restrictedMeans.isEmpty();
        (none ? List.of("0.25", "0.5", "0.75") : quantiles).forEach(tau -> measures.add(Measure.quantile(tau)));
        restrictedMeans.forEach(time -> measures.add(Measure.restrictedMean(time)));
        return measures;
    }
}
