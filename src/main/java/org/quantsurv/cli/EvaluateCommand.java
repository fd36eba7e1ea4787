package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.ColumnNames;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Outcome;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.io.ModelFile;
import org.quantsurv.validation.Validation;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Measure a saved model on test data.",
        description = "%nPrints the Brier score, concordance, AUC, pinball loss and calibration, beside Kaplan-Meier's."
                + " Use subjects that the model was not fitted to.%n",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"%nExample:", "  java -jar quantsurv-cli.jar evaluate model.json test.csv --times 90,365"})
final class EvaluateCommand extends Subcommand {
    private static final double SUSPECT_RATIO = 10;

    @Parameters(index = "0", paramLabel = "MODEL.json", description = "A model that fit saved.")
    Path modelFile = Path.of("");

    @Parameters(index = "1", paramLabel = "TEST.csv", description = "The test data, or - for standard input.")
    Path file = Path.of("");

    @Option(names = "--time", paramLabel = "COL", description = "The column of times. Default: as in training.")
    @Nullable
    String time;

    @Option(names = "--event", paramLabel = "COL", description = "The column of events. Default: as in training.")
    @Nullable
    String event;

    @Option(
            names = "--event-value",
            paramLabel = "V",
            split = ",",
            description = "The values that mean the event. Default: as in training, for the same column.")
    List<String> eventValues = List.of();

    @Mixin
    WeightOptions weights = new WeightOptions();

    @Option(
            names = "--times",
            paramLabel = "T",
            split = ",",
            description = "The times to score at. Default: 20 from the 10th to the 80th percentile.")
    double[] times = {};

    @Option(
            names = "--censoring",
            paramLabel = "NAME",
            description = "The model behind censoring weights: kaplan-meier, stratified:COL, portnoy or peng-huang."
                    + " Default: chosen from the test data.")
    @Nullable
    String censoring;

    @Mixin
    CsvOptions csv = new CsvOptions();

    @Override
    void run(PrintWriter out, Execution execution) throws IOException {
        Validation validation = Validation.withDefaults().withExecution(execution);
        validation = times.length == 0 ? validation : validation.withTimes(times);
        FittedModel model = ModelFile.load(UserFiles.input(modelFile));
        SurvivalData test = read(model.encoding(), execution);
        test.notes().forEach(this::note);
        checkUnit(model, test);
        validation = censoring == null ? validation : validation.withCensoring(KernelOptions.censoringNamed(censoring));
        out.println(validation.evaluate(model, test).toString().stripTrailing());
    }

    private void checkUnit(FittedModel model, SurvivalData test) {
        double last = Arrays.stream(test.times()).max().orElseThrow();
        if (last * SUSPECT_RATIO < model.horizon() || last > SUSPECT_RATIO * model.horizon()) {
            note("These times go up to " + Numerals.rounded(last) + ", and the model's to "
                    + Numerals.rounded(model.horizon()) + ". Check that they are in the same unit.");
        }
    }

    private SurvivalData read(Encoding encoding, Execution execution) throws IOException {
        Outcome outcome = outcome(encoding);
        return csv.read(file, List.of(outcome.time(), outcome.event()), rows -> {
            Formula formula = Formula.of(withWeightsAmong(rows.names(), outcome))
                    .withCovariates(
                            encoding.covariates().stream().map(Covariate::name).toArray(String[]::new));
            return formula.read(csv.table(rows, formula, execution, this::note), encoding);
        });
    }

    private Outcome outcome(Encoding encoding) {
        if (encoding.outcome().isEmpty() && (time == null || event == null)) {
            throw new BadInputException(
                    time == null ? "--time" : "--event",
                    null,
                    "this model was not fitted from a table, so give --time and --event");
        }
        Outcome trained = encoding.outcome().orElse(new Outcome("", "", List.of()));
        String eventColumn = Objects.requireNonNullElse(event, trained.event());
        boolean sameCoding = eventValues.isEmpty() && new ColumnNames(List.of(trained.event())).contains(eventColumn);
        return weights.applyTo(new Outcome(
                Objects.requireNonNullElse(time, trained.time()),
                eventColumn,
                sameCoding ? trained.eventValues() : eventValues,
                trained.weights(),
                trained.sampling()));
    }

    /** Training's weights may be absent from test data that list each subject. */
    private Outcome withWeightsAmong(List<String> names, Outcome outcome) {
        String column = outcome.weights();
        if (weights.areGiven() || column == null || new ColumnNames(names).contains(column)) {
            return outcome;
        }
        note("Training's weights, " + column + ", are not in this file, so each row is one subject.");
        return outcome.withWeights(null);
    }
}
