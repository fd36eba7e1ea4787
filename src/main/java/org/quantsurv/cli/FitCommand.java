package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.quantsurv.cli.internal.report.Report;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.io.ModelFile;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        header = "Fit a model to a CSV file, save it, and print a summary.",
        description = "%nText columns become categories. The summary says what was left out or missing.%n",
        customSynopsis = "quantsurv fit DATA.csv --time COL --event COL --model OUT.json [OPTIONS]",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  java -jar quantsurv-cli.jar fit data.csv --time days --event died \\",
            "      --model model.json --report report.html",
            "  java -jar quantsurv-cli.jar fit pbc.csv --time time --event status \\",
            "      --event-value 2 --model model.json --method peng-huang \\",
            "      --covariates 'age,log(bili),sex*edema'"
        })
final class FitCommand extends Subcommand {

    @Option(names = "--model", required = true, paramLabel = "OUT.json", description = "Where to save the model.")
    Path modelFile = Path.of("");

    @Option(names = "--report", paramLabel = "OUT.html", description = "Also write a report, with cross-validation.")
    @Nullable
    Path reportFile;

    @Mixin
    Overwriting overwriting = new Overwriting();

    @Mixin
    DataOptions source = new DataOptions();

    @Mixin
    MethodOptions settings = new MethodOptions();

    @Override
    void run(PrintWriter out, Execution execution) throws IOException {

        spec.commandLine()
                .getParseResult()
                .matchedOptions()
                .forEach(option -> settings.method.requireSetting(option.longestName()));

        Estimator<? extends FittedModel> estimator = settings.estimator(execution);
        UserFiles.requireWritable(source.file, modelFile, reportFile);
        overwriting.check(modelFile, Overwriting.Kind.MODEL);
        overwriting.check(reportFile, Overwriting.Kind.PAGE);

        SurvivalData data = source.read(formula(), execution, this::note);
        FittedModel model = settings.fit(estimator, data);
        ModelFile.save(model, modelFile);
        tell("Saved the model to " + modelFile + ".");
        FitSummary.of(model, settings.linear.shown).lines().forEach(out::println);
        out.flush();
        if (reportFile != null) {
            String page = Report.html(source.title(), source.time, model, data, estimator, settings.seed, execution);
            Files.writeString(reportFile, page);
            tell("Wrote the report to " + reportFile + ".");
        }
    }

    private Formula formula() {
        if (settings.method != Method.KAPLAN_MEIER) {
            return source.formula();
        }
        if (source.covariates != null) {
            note("Kaplan-Meier uses no covariates, so --covariates has no effect.");
        }
        return source.formula().withCovariates();
    }
}
