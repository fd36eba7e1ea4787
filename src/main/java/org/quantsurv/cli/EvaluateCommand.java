package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Outcome;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.io.ModelFile;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.validation.Validation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        header = "Measure a saved model on test data.",
        description = "%nPrints the Brier score, concordance, AUC, pinball loss and calibration, beside Kaplan-Meier's."
                + " Use subjects that the model was not fitted to.%n",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"%nExample:", "  java -jar quantsurv-cli.jar evaluate model.json test.csv --times 90,365"})
final class EvaluateCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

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

    @Option(names = "--weights", paramLabel = "COL", description = "Case weights: 3 means three such rows.")
    @Nullable
    String weights;

    @Option(
            names = "--times",
            paramLabel = "T",
            split = ",",
            description = "The times to score at. Default: 20 from the 10th to the 80th percentile.")
    double[] times = {};

    @Mixin
    CsvOptions csv = new CsvOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Validation validation = Validation.withDefaults().withExecution(run.execution(err));
        validation = times.length == 0 ? validation : validation.withTimes(times);
        FittedModel model = ModelFile.load(UserFiles.input(modelFile));
        SurvivalData test = read(model.encoding(), err);
        test.notes().forEach(note -> err.println("Note: " + note));
        SurvivalModel scored = model;
        if (model instanceof LinearModel) {
            // Otherwise scoring would stop where the frailest subject's curve does, which says nothing.
            scored = row -> model.curve(row).heldLevelTo(model.horizon());
            err.println("Note: A linear model's curves end at its last quantile, and are scored as level from there.");
        }
        spec.commandLine()
                .getOut()
                .println(validation.evaluate(scored, test).toString().stripTrailing());
        return 0;
    }

    private SurvivalData read(Encoding encoding, PrintWriter err) throws IOException {
        Outcome outcome = outcome(encoding);
        Formula unweighted = Formula.of(outcome)
                .withCovariates(
                        encoding.covariates().stream().map(Covariate::name).toArray(String[]::new));
        Formula formula = weights == null ? unweighted : unweighted.withWeights(weights);
        return csv.read(file, List.of(outcome.time(), outcome.event()), rows -> {
            Table table = rows.select(formula.columnsAmong(rows.names())).readAll();
            rows.notes().forEach(note -> err.println("Note: " + note));
            return formula.read(table, encoding);
        });
    }

    private Outcome outcome(Encoding encoding) {
        if (encoding.outcome().isEmpty() && (time == null || event == null)) {
            throw new IllegalArgumentException("this model was not fitted from a table, so give --time and --event");
        }
        Outcome trained = encoding.outcome().orElse(new Outcome("", "", List.of()));
        String eventColumn = Objects.requireNonNullElse(event, trained.event());
        boolean sameCoding =
                eventValues.isEmpty() && Table.matcher(List.of(trained.event())).test(eventColumn);
        return new Outcome(
                Objects.requireNonNullElse(time, trained.time()),
                eventColumn,
                sameCoding ? trained.eventValues() : eventValues);
    }
}
