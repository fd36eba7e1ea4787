package org.quantsurv.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Outcome;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The training file, and how its columns are used. */
final class DataOptions {
    @Parameters(index = "0", paramLabel = "DATA.csv", description = "The data, or - for standard input.")
    Path file = Path.of("");

    @Option(names = "--time", required = true, paramLabel = "COL", description = "The time of the event or censoring.")
    String time = "";

    @Option(
            names = "--event",
            required = true,
            paramLabel = "COL",
            description = "Whether the event happened: 1/0, true/false or yes/no.")
    String event = "";

    @Option(
            names = "--event-value",
            paramLabel = "V",
            split = ",",
            description = "In any other coding, the values that mean the event.")
    List<String> eventValues = List.of();

    @Option(
            names = "--covariates",
            paramLabel = "TERM",
            split = ",",
            description = "Columns, log(a) or interactions a*b. Default: every other column but identifiers and dates.")
    @Nullable
    List<String> covariates;

    @Option(names = "--exclude", paramLabel = "COL", split = ",", description = "Columns to leave out of the default.")
    List<String> excluded = List.of();

    @Option(names = "--categorical", paramLabel = "COL", split = ",", description = "Columns whose numbers are codes.")
    List<String> categorical = List.of();

    @Option(
            names = "--reference",
            paramLabel = "COL=LEVEL",
            split = ",",
            description = "The level that others are compared with. Default: the first in order.")
    Map<String, String> references = Map.of();

    @Mixin
    WeightOptions weights = new WeightOptions();

    @Mixin
    CsvOptions csv = new CsvOptions();

    Formula formula() {
        Formula formula = Formula.of(weights.applyTo(new Outcome(time, event, eventValues)))
                .without(excluded.toArray(String[]::new))
                .withCategorical(categorical.toArray(String[]::new));
        for (Map.Entry<String, String> reference : references.entrySet()) {
            formula = formula.withReference(reference.getKey(), reference.getValue());
        }
        if (covariates != null) {
            if (!excluded.isEmpty()) {
                throw new BadInputException("--exclude", excluded, "give --covariates or --exclude, not both");
            }
            formula = formula.withCovariates(
                    covariates.stream().filter(term -> !term.isBlank()).toArray(String[]::new));
        }
        return formula;
    }

    SurvivalData read(Formula formula, Execution execution, Consumer<String> notes) throws IOException {
        return csv.read(file, List.of(time, event), rows -> formula.read(csv.table(rows, formula, execution, notes)));
    }

    String title() {
        return String.valueOf(file.getFileName());
    }
}
