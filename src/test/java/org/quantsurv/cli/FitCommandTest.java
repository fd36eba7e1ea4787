package org.quantsurv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.SolutionSurface;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.data.TimeScale;
import org.quantsurv.io.ModelFile;
import org.quantsurv.ipcw.Member;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PengHuang;

class FitCommandTest {
    private static final String FIT_PBC = "fit pbc.csv --time time --event status --event-value 2 --model m.json";
    private static final String FIT_VETERAN = "fit veteran.csv --time time --event event --model m.json";

    @TempDir
    Path folder;

    @BeforeEach
    void copyData() throws IOException {
        Files.copy(Path.of("src/test/resources/data/pbc-as-exported.csv"), folder.resolve("pbc.csv"));
        Files.copy(Path.of("examples/veteran.csv"), folder.resolve("veteran.csv"));
    }

    private Run run(String line) {
        return Run.in(folder, line);
    }

    private FittedModel saved() throws IOException {
        return ModelFile.load(folder.resolve("m.json"));
    }

    @Test
    void anExportGivesTheSameModelAsThroughTheApi() throws IOException {
        assertThat(run(FIT_PBC).succeeded().out())
                .contains("418 subjects, 161 events", "column id", "Missing values", "Weight");
        Table table = CsvFile.read(folder.resolve("pbc.csv"));
        SurvivalData data = Formula.of("time", "status").withEventValues(2).read(table);
        List<SurvivalCurve> curves = SurvivalEstimator.withDefaults().fit(data).curves(table);
        Run predicted = run("predict m.json pbc.csv --times 1000");
        assertThat(predicted.lines().stream().skip(1).map(Double::valueOf).toList())
                .isEqualTo(curves.stream().map(curve -> curve.survivalAt(1000)).toList());
        assertThat(predicted.err()).contains("Missing values", "chol in 134 rows");
        assertThat(run("evaluate m.json pbc.csv").succeeded().out()).contains("418 subjects, 161 events", "Brier");
    }

    @ParameterizedTest
    @EnumSource
    void everyMethodIsSavedAndScoresAlikeInAnyLocale(Method method) throws IOException {
        List<Object> plain = journey(method);
        assertThat(saved().provenance().method()).isEqualTo(method.toString());
        Locale before = Locale.getDefault();
        try {
            // A dotless i, a decimal comma and Arabic digits.
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(journey(method)).isEqualTo(plain);
        } finally {
            Locale.setDefault(before);
        }
    }

    private List<Object> journey(Method method) throws IOException {
        boolean linear = List.of(Method.PORTNOY, Method.PENG_HUANG, Method.SELF_CONSISTENT)
                .contains(method);
        String options = " --method " + method + (linear ? " --resamples 20" : "");
        return List.of(
                run(FIT_VETERAN.replace("--time time", "--time TIME") + options).succeeded(),
                Files.readString(folder.resolve("m.json")),
                run("predict m.json veteran.csv --times 30.5").succeeded(),
                run("evaluate m.json veteran.csv").succeeded());
    }

    @Test
    void linearSettingsReachTheEstimator() throws IOException {
        Run run = run(FIT_PBC + " --method peng-huang --published --grid-spacing 0.02 --time-scale identity --seed 7"
                + " --resamples 30 --confidence 0.9 --covariates log(bili),sex*age,stage --reference sex=m,stage=4");
        SurvivalData data = Formula.of("time", "status")
                .withEventValues(2)
                .withCovariates("log(bili)", "sex*age", "stage")
                .withReference("sex", "m")
                .withReference("stage", 4)
                .read(CsvFile.read(folder.resolve("pbc.csv")));
        LinearModel expected = PengHuang.withDefaults()
                .withPublishedForm()
                .withGridSpacing(0.02)
                .withTimeScale(TimeScale.IDENTITY)
                .withSeed(7)
                .withReplicates(30)
                .withConfidenceLevel(0.9)
                .resample(data)
                .model();
        assertThat(run.succeeded().out()).contains("Left out 6 rows", "sex=f:age", "Reference levels: sex=m, stage=4");
        assertThat(((LinearModel) saved()).summary().toString())
                .isEqualTo(expected.summary().toString());
    }

    @Test
    void coefficientsArePrintedAtTheLevelsAskedFor() {
        for (int resamples : new int[] {0, 20}) {
            Run run = run(FIT_VETERAN + " --method portnoy --quantiles 0.1,0.4 --resamples " + resamples);
            assertThat(run.succeeded().out()).contains("tau = 0.1", "tau = 0.4").doesNotContain("tau = 0.25");
        }
    }

    @Test
    void kernelSettingsReachTheEstimator() throws IOException {
        run(FIT_VETERAN + " --method ckqr --kernel gaussian:0.1 --lambda 2 --scaling ranks --horizon 200")
                .succeeded();
        KernelModel model = (KernelModel) saved();
        assertThat(List.of(model.kernel().toString(), model.lambda(), model.scaling(), model.horizon()))
                .isEqualTo(List.of(Kernel.gaussian(0.1).toString(), 2.0, Scaling.RANKS, 200.0));
    }

    @Test
    void columnAndCombinedSettingsReachTheEstimator() throws IOException {
        run(FIT_VETERAN + " --exclude age,diagtime --categorical trt --members ckqr,portnoy"
                        + " --censoring stratified:celltype --horizon 150")
                .succeeded();
        SurvivalData data = Formula.of("time", "event")
                .without("age", "diagtime")
                .withCategorical("trt")
                .read(CsvFile.read(folder.resolve("veteran.csv")));
        FittedModel expected = SurvivalEstimator.withDefaults()
                .withMembers(Member.CKQR, Member.PORTNOY)
                .withCensoring(CensoringModel.stratified("celltype"))
                .withHorizon(150)
                .fit(data);
        assertThat(ModelFile.toJson(saved())).isEqualTo(ModelFile.toJson(expected));
    }

    @Test
    void aLinearFitDropsALevelOfIncompleteRowsAndStillScoresTheFile() throws IOException {
        Files.writeString(folder.resolve("veteran.csv"), "\n5,1,1,aaa,NA,1,50,0\n", StandardOpenOption.APPEND);
        assertThat(run(FIT_VETERAN + " --method portnoy --resamples 20 --report r.html")
                        .succeeded()
                        .out())
                .contains("Left out celltype \"aaa\"");
        assertThat(run("predict m.json veteran.csv --times 9").lines()).endsWith("NA");
    }

    @Test
    void aReadOnlyModelIsRefusedBeforeTheFit() throws IOException {
        Path model = Files.writeString(folder.resolve("m.json"), "old");
        assumeTrue(model.toFile().setReadOnly() && !Files.isWritable(model), "a superuser can write to any file");
        run(FIT_VETERAN.replace("veteran", "absent")).failedWith("m.json", "read-only");
    }

    @Test
    void weightsAndFurtherMissingValuesAreRead() throws IOException {
        Files.writeString(folder.resolve("w.csv"), "t,e,n\n1,yes,3\n2,no,1\n?,no,1\n");
        assertThat(run("fit w.csv --time t --event e --weights n --missing ? --method kaplan-meier --model m.json")
                        .lines())
                .contains("Left out 1 row with no t or e.");
        assertThat(saved().curve(new double[0]).survivalAt(1)).isEqualTo(0.25);
    }

    @Test
    void reportIsWrittenBesideTheModel() {
        run(FIT_VETERAN + " --method portnoy --resamples 20 --report r.html").succeeded();
        assertThat(folder.resolve("r.html")).content(UTF_8).contains("veteran.csv", "karno", "<svg");
    }

    @Test
    void surfaceIsDrawnAndExportedWithTheGivenKernel() throws IOException {
        Run run = run("surface veteran.csv --time time --event event --kernel laplacian:0.5+linear --scaling ranks"
                + " --horizon 100 --lambda-range 5,6 --report map.html --polygons regions.csv");
        SolutionSurface expected = Ckqr.withDefaults()
                .withKernel(Kernel.laplacian(0.5).plus(Kernel.linear()))
                .withScaling(Scaling.RANKS)
                .withHorizon(100)
                .surface(Formula.of("time", "event").read(CsvFile.read(folder.resolve("veteran.csv"))), 5, 6);
        assertThat(run.lines())
                .containsExactly("Surface: " + expected.regions().size() + " regions for lambda from 5 to 6");
        assertThat(Files.readAllLines(folder.resolve("regions.csv")))
                .hasSizeGreaterThan(3 * expected.regions().size());
        assertThat(folder.resolve("map.html")).content(UTF_8).contains("veteran.csv");
    }

    @Test
    void faultsAreNamedAndNothingIsWritten() {
        run("fit pbc.csv --time time --event status --model m.json").failedWith("0, 1, 2", "--event-value");
        run(FIT_VETERAN + " --covariates karno,weight").failedWith("no column \"weight\"", "\"diagtime\"");
        run(FIT_VETERAN + " --method cox").failedWith("cox", "peng-huang");
        run(FIT_VETERAN + " --horizon 90d").failedWith("--horizon", "'90d' is not a number");
        run(FIT_VETERAN + " --covariates age+karno").failedWith("listed with commas");
        run("fit pbc.csv --time time --event status==2 --model m.json").failedWith("name the column alone");
        run(FIT_VETERAN + " --lambda 1").failedWith("--lambda", "only of ckqr");
        run(FIT_VETERAN + " --method ckqr --kernel rbf").failedWith("rbf", "gaussian:0.1");
        run(FIT_VETERAN + " --method portnoy --quantiles 50").failedWith("--quantiles", "0.5 for the median");
        run(FIT_VETERAN + " --report absent/r.html").failedWith("folder does not exist");
        run("fit veteran.csv --time time --event event --model veteran.csv").failedWith("overwrite the data");
        run("fit veteran.csv").failedWith("--time", "--help");
        assertThat(folder.resolve("m.json")).doesNotExist();
    }

    @Test
    void everyCommandHasHelpWithAnExample() {
        for (String command : Arrays.asList("", "fit ", "predict ", "evaluate ", "surface ")) {
            assertThat(run(command + "--help").succeeded().out()).contains("Example", "quantsurv-cli.jar " + command);
        }
    }
}
