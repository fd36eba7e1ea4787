package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.io.ModelFile;

class WeightOptionsTest {
    private static final String FIT =
            "fit data.csv --time time --event event --covariates x --method kaplan-meier --model m.json ";
    private static final String NOTE = "Took share as sampling weights";

    private final Path folder;

    WeightOptionsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @BeforeEach
    void writeData() throws IOException {
        Files.writeString(folder.resolve("data.csv"), """
                time,event,x,w,share
                1,1,0.3,100,0.25
                2,1,0.1,100,0.25
                3,1,0.4,100,0.25
                4,0,0.2,100,0.25
                """);
    }

    @Test
    void wholeNumbersAreSubjectsUnlessDeclaredOtherwise() throws IOException {
        // Before any censoring, the error of S = 1/2 is the binomial one, 1 / (2 sqrt(n)).
        assertThat(fit("--weights w").standardError(2)).isCloseTo(0.025, within(1e-12));
        assertThat(fit("--sampling-weights w").standardError(2)).isCloseTo(0.25, within(1e-12));
    }

    @Test
    void fractionsAreSamplingWeightsWithANote() throws IOException {
        KaplanMeierModel model = fit("--weights share");
        assertThat(model.standardError(2)).isCloseTo(0.25, within(1e-12));
        assertThat(model.provenance().notes()).singleElement().asString().startsWith(NOTE);
        assertThat(fit("--sampling-weights share").provenance().notes()).isEmpty();
    }

    @Test
    void theModelFileRemembersTheKindOfWeights() throws IOException {
        Formula remembered =
                Formula.of(fit("--sampling-weights w").encoding().outcome().orElseThrow());
        SurvivalData data = remembered.withEventValues(1).read(CsvFile.read(folder.resolve("data.csv")));
        assertThat(data.weight(0)).isEqualTo(100);
        assertThat(data.count(0)).isEqualTo(1);
    }

    @Test
    void evaluateFollowsTheFitUnlessToldOtherwise() throws IOException {
        fit("--sampling-weights share");
        assertThat(Run.in(folder, "evaluate m.json data.csv --times 2")
                        .succeeded()
                        .err())
                .doesNotContain(NOTE);
        assertThat(Run.in(folder, "evaluate m.json data.csv --times 2 --weights share")
                        .succeeded()
                        .err())
                .contains(NOTE);
    }

    @Test
    void bothKindsAtOnceAreRefused() {
        Run.in(folder, FIT + "--weights w --sampling-weights share").failedWith("--sampling-weights, not both");
    }

    private KaplanMeierModel fit(String weights) throws IOException {
        Run.in(folder, FIT + weights).succeeded();
        return (KaplanMeierModel) ModelFile.load(folder.resolve("m.json"));
    }
}
