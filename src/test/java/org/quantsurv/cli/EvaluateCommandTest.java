package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Table;
import org.quantsurv.io.ModelFile;
import org.quantsurv.validation.Validation;

class EvaluateCommandTest {
    private static final List<String> COLUMNS = List.of("time", "event", "dose", "n", "m");
    private static final String FIT = "fit data.csv --time time --event event --covariates dose --model m.json ";
    private static final String LINEAR = "--method portnoy --resamples 0";
    private static final Formula FORMULA = Formula.of("time", "event");
    private static final Validation DEFAULTS = Validation.withDefaults();

    private final List<List<String>> rows = new ArrayList<>();

    @TempDir
    Path folder;

    /** Both the event and the censoring come later with the dose. */
    @BeforeEach
    void simulate() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            int dose = i % 2;
            long event = Math.round(100 * Math.exp(dose + random.nextGaussian()));
            long censoring = Math.round(100 * Math.exp(2 * dose + random.nextGaussian()));
            rows.add(Stream.of(Math.min(event, censoring), event <= censoring ? 1 : 0, dose, 1 + i % 3, 1 + i % 7)
                    .map(String::valueOf)
                    .toList());
        }
        write("data.csv", COLUMNS);
    }

    private void write(String file, List<String> header) throws IOException {
        Files.write(
                folder.resolve(file),
                Stream.concat(Stream.of(header), rows.stream())
                        .map(row -> String.join(",", row))
                        .toList());
    }

    private Run run(String line) {
        return Run.in(folder, line).succeeded();
    }

    private FittedModel saved() throws IOException {
        return ModelFile.load(folder.resolve("m.json"));
    }

    private String library(Validation validation, Formula formula) throws IOException {
        Table.Builder table = Table.builder(COLUMNS);
        rows.forEach(table::addRow);
        return validation
                .evaluate(saved(), formula.read(table.build(), saved().encoding()))
                .toString();
    }

    @Test
    void printsWhatTheLibraryFinds() throws IOException {
        run(FIT + LINEAR);
        Run plain = run("evaluate m.json data.csv");
        assertThat(plain.out()).isEqualToIgnoringNewLines(library(DEFAULTS, FORMULA));
        assertThat(plain.err()).isEmpty();
        assertThat(run("evaluate m.json data.csv --times 50,400").out())
                .isEqualToIgnoringNewLines(library(DEFAULTS.withTimes(50, 400), FORMULA))
                .contains("held level");
    }

    @Test
    void outcomeColumnsAndCodingCanDifferFromTraining() throws IOException {
        run(FIT + LINEAR);
        write("other.csv", List.of("days", "status", "dose", "n", "m"));
        assertThat(run("evaluate m.json other.csv --time days --event status --event-value 0")
                        .out())
                .isEqualToIgnoringNewLines(library(DEFAULTS, FORMULA.withEventValues(0)));
    }

    @Test
    void weightsAreTrainingsUnlessGivenOrAbsent() throws IOException {
        run(FIT + LINEAR + " --weights n");
        assertThat(run("evaluate m.json data.csv").out())
                .isEqualToIgnoringNewLines(library(DEFAULTS, FORMULA.withWeights("n")))
                .contains("399 subjects");
        assertThat(run("evaluate m.json data.csv --weights m").out())
                .isEqualToIgnoringNewLines(library(DEFAULTS, FORMULA.withWeights("m")));
        write("other.csv", List.of("time", "event", "dose", "a", "b"));
        Run unweighted = run("evaluate m.json other.csv");
        assertThat(unweighted.out()).isEqualToIgnoringNewLines(library(DEFAULTS, FORMULA));
        assertThat(unweighted.err()).contains("each row is one subject");
        Run.in(folder, "evaluate m.json other.csv --weights count").failedWith("count");
    }

    @Test
    void censoringModelIsChosenFromTheTestDataUnlessGiven() throws IOException {
        run(FIT + LINEAR);
        Random random = new Random(2);
        StringBuilder test = new StringBuilder("time,event,dose\n");
        for (int i = 0; i < 600; i++) {
            double event = 200 * random.nextExponential();
            double censoring = (i % 2 == 0 ? 150 : 3000) * random.nextExponential();
            test.append(Math.min(event, censoring) + "," + (event <= censoring ? 1 : 0) + "," + i % 2 + "\n");
        }
        Files.writeString(folder.resolve("test.csv"), test);
        assertThat(run("evaluate m.json test.csv").out())
                .containsPattern("Censoring model: (kaplan-meier by dose|proportional hazards)");
        assertThat(run("evaluate m.json data.csv --censoring kaplan-meier").out())
                .isEqualToIgnoringNewLines(library(DEFAULTS.withCensoring(CensoringModel.kaplanMeier()), FORMULA));
        assertThat(run("evaluate m.json data.csv --censoring stratified:dose").out())
                .isEqualToIgnoringNewLines(library(DEFAULTS.withCensoring(CensoringModel.stratified("dose")), FORMULA));
    }

    @Test
    void timesInAnotherUnitGetANote() throws IOException {
        run(FIT + LINEAR);
        Files.writeString(folder.resolve("years.csv"), "time,event,dose\n0.5,1,0\n1,0,1\n2,1,1\n3,1,0\n");
        assertThat(run("evaluate m.json years.csv").err()).contains("same unit");
    }

    @Test
    void dataWithoutTheModelsEventValueAreSaidToHaveNoEvents() throws IOException {
        run(FIT + LINEAR + " --event-value 1");
        Files.writeString(folder.resolve("alive.csv"), "time,event,dose\n50,0,0\n100,0,1\n");
        Run.in(folder, "evaluate m.json alive.csv").failedWith("have no events");
    }
}
