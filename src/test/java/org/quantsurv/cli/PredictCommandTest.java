package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void fit() throws IOException {
        Files.writeString(folder.resolve("four.csv"), "t,status\n3,2\n5,1\n8,2\n9,1\n");
        run("fit four.csv --time t --event status --event-value 2 --method kaplan-meier --model km.json")
                .succeeded();
        Files.copy(Path.of("examples/veteran.csv"), folder.resolve("veteran.csv"));
        run("fit veteran.csv --time time --event event --covariates karno,celltype --method portnoy --resamples 0"
                        + " --model linear.json")
                .succeeded();
    }

    private Run run(String line) {
        return Run.in(folder, line);
    }

    private Run predict(String model, String text, String options) throws IOException {
        Files.writeString(folder.resolve("new.csv"), text);
        return run("predict " + model + " new.csv " + options);
    }

    @Test
    void columnsAreSpelledAsTypedWithNaWhereTheDataDoNotSay() throws IOException {
        Run run = predict("km.json", "x\n1\n", "--times 1,8.0,50 --quantiles .5,0.9 --restricted-means 4");
        assertThat(run.lines())
                .containsExactly(
                        "survival_1,survival_8.0,survival_50,quantile_.5,quantile_0.9,restricted_mean_4",
                        "1,0.375,NA,8,NA,3.75");
        assertThat(run.err()).contains("survival_50 is NA", "end at 9", "1 row the curve ends before a quantile");
    }

    @Test
    void copiedTextCannotBecomeAFormula() throws IOException {
        String text = "@who,x\n=1+1,0\n\" +A1\",0\n-5,0\n007,0\n\"a,b\",0\nx;=1,0\n";
        assertThat(predict("km.json", text, "--id=@who --times 1").lines())
                .containsExactly("'@who,survival_1", "'=1+1,1", "' +A1,1", "-5,1", "007,1", "\"a,b\",1", "\"x;=1\",1");
    }

    @Test
    void manyBatchesKeepTheirOrderOnAnyNumberOfThreads() throws IOException {
        String text = IntStream.range(0, 20_000)
                .mapToObj(i -> i + ",LARGE," + (20 + i % 70))
                .collect(Collectors.joining("\n", "id,celltype,karno\n", "\n"));
        List<String> lines =
                predict("linear.json", text, "--id id --times 30 --threads 3").lines();
        assertThat(lines.stream()
                        .skip(1)
                        .map(line -> line.substring(0, line.indexOf(',')))
                        .toList())
                .isEqualTo(
                        IntStream.range(0, 20_000).mapToObj(Integer::toString).toList());
        assertThat(predict("linear.json", text, "--id id --times 30 --threads 1")
                        .lines())
                .isEqualTo(lines);
    }

    @Test
    void linearModelGivesNaForARowWithAMissingCovariate() throws IOException {
        Run run = predict("linear.json", "karno,celltype\nNA,large\n60,large\n", "--quantiles 0.5");
        assertThat(run.lines()).hasSize(3).element(1).isEqualTo("NA");
        assertThat(Double.parseDouble(run.lines().get(2))).isPositive();
        assertThat(run.err()).contains("karno in 1 row");
    }

    @Test
    void markersOfMissingValuesComeFromFitAndFromTheOption() throws IOException {
        run("fit veteran.csv --time time --event event --covariates karno --method portnoy --resamples 0"
                        + " --missing -99 --model marked.json")
                .succeeded();
        Run run = predict("marked.json", "karno\n-99.0\n?\n\n60\n", "--quantiles 0.5 --missing ?");
        assertThat(run.lines()).hasSize(4).startsWith("quantile_0.5", "NA", "NA");
        assertThat(run.err()).contains("karno in 2 rows", "empty row at line 4");
    }

    @Test
    void encodingAndDecimalMarkCanBeNamed() throws IOException {
        String median = predict("linear.json", "karno,celltype\n60.125,large\n", "--quantiles 0.5")
                .lines()
                .get(1);
        Files.writeString(
                folder.resolve("new.csv"), "who;karno;celltype\n\u0416;60.125;large\n", Charset.forName("KOI8-R"));
        assertThat(run("predict linear.json new.csv --id who --quantiles 0.5 --encoding KOI8-R --decimal point")
                        .lines())
                .endsWith("\u0416," + median);
    }

    @Test
    void aResultThatCannotBeWrittenIsAFailure() {
        String model = folder.resolve("linear.json").toString();
        for (String command : List.of("predict", "evaluate")) {
            PrintWriter closed = new PrintWriter(new StringWriter());
            closed.close();
            StringWriter err = new StringWriter();
            assertThat(Main.run(closed, new PrintWriter(err), command, model, "examples/veteran.csv"))
                    .isOne();
            assertThat(err.toString()).containsOnlyOnce("cannot write the result");
        }
    }

    @Test
    void aHeaderAloneGivesAHeaderAlone() throws IOException {
        assertThat(predict("linear.json", "karno,celltype\n", "--times 1").lines())
                .containsExactly("survival_1");
    }

    @Test
    void faultsAreNamedAndLeaveNoOutput() throws IOException {
        predict("linear.json", "karno,celltype\n60,large\n60,oat\n", "--times 1")
                .failedWith("new.csv", "line 3", "\"oat\"");
        predict("linear.json", "karno,celltype\nhigh,NA\n", "--times 1").failedWith("line 2", "karno", "\"high\"");
        predict("linear.json", "karno,age\n60,1\n", "--times 1").failedWith("no column \"celltype\"", "\"age\"");
        predict("km.json", "x\n1\n", "--times 90d").failedWith("--times", "90d");
        predict("km.json", "x\n1\n", "--quantiles 50").failedWith("--quantiles", "50");
        run("predict four.csv km.json").failedWith("four.csv is not a quantsurv model");
        run("predict absent.json four.csv").failedWith("absent.json: no such file");
    }
}
