package org.quantsurv.ipcw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.io.ModelFile;
import org.quantsurv.work.Execution;

/** Small data with ties, zeros, repeats, odd scales and odd weights. Any that has an event must get a model. */
class StressTest {
    private static final String LINEAR_CAUSES = "collinear|in every row|no events|coefficients|too uneven|first level";
    private static final SurvivalEstimator ESTIMATOR = SurvivalEstimator.withDefaults()
            .withExecution(Execution.withDefaults().withThreads(1));

    @Test
    void aFewAwkwardDataSets() {
        run(0, 25);
    }

    /** Weights from 1e-6 to 1e6 throw a kernel member's fit far from every time. */
    @Test
    void extremeWeights() {
        run(1905, 1906);
        run(2644, 2645);
        run(3815, 3816);
    }

    @Test
    @Tag("stress")
    void manyAwkwardDataSets() {
        run(25, Integer.getInteger("dataSets", 100_000));
    }

    private static void run(int from, int to) {
        SoftAssertions.assertSoftly(softly -> IntStream.range(from, to)
                .forEach(seed -> softly.assertThatCode(() -> check(draw(new Random(7919L * seed))))
                        .as("seed %d", seed)
                        .doesNotThrowAnyException()));
    }

    private static void check(SurvivalData data) {
        boolean extremeWeights = Arrays.stream(data.weights()).anyMatch(weight -> weight != Math.rint(weight));
        CombinedModel model = ESTIMATOR.fit(data);
        // A curve cannot be made unless it is monotone and within [0, 1].
        for (int i = 0; i < data.size(); i++) {
            assertThat(model.curve(data.row(i)).horizon()).isEqualTo(model.horizon());
        }
        assertThat(model.provenance().notes())
                .filteredOn(note -> note.contains("left out"))
                .filteredOn(note -> !(extremeWeights && note.contains("too large to fit")))
                .allMatch(note -> note.matches("The member (portnoy|peng-huang) .*(" + LINEAR_CAUSES + ").*"));
        assertThat(model.provenance().notes()).noneMatch(note -> note.contains("NaN") || note.contains("Infinity"));
        assertThat(ModelFile.fromJson(ModelFile.toJson(model))
                        .curve(data.row(0))
                        .survivalAt(model.horizon()))
                .isEqualTo(model.curve(data.row(0)).survivalAt(model.horizon()));
    }

    private static SurvivalData draw(Random random) {
        int n = 3 + random.nextInt(60);
        double[][] rows = covariates(n, random.nextInt(8) == 0 ? n + 2 : 1 + random.nextInt(4), random);
        double unit = Math.pow(10, random.nextInt(19) - 9);
        double ticks = random.nextBoolean() ? 1e6 : 1 + random.nextInt(4);
        double eventShare = random.nextInt(4) == 0 ? 1 : random.nextDouble();
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        for (int i = 0; i < n; i++) {
            time[i] = unit * Math.floor(ticks * Math.exp(random.nextGaussian() + (rows[i][0] > rows[0][0] ? 2 : 0)));
            event[i] = i == 0 || random.nextDouble() < eventShare;
        }
        int kind = random.nextInt(5);
        double[] weights = new double[n];
        Arrays.setAll(weights, i -> switch (kind) {
            case 0 -> Math.pow(10, 12 * random.nextDouble() - 6);
            case 1 -> i == 0 ? 1 : random.nextInt(20);
            default -> 1;
        });
        return SurvivalData.rightCensored(time, event, rows).withWeights(weights);
    }

    private static double[][] covariates(int n, int p, Random random) {
        double[][] rows = new double[n][p];
        for (int j = 0; j < p; j++) {
            double scale = Math.pow(10, random.nextInt(19) - 9);
            int kind = random.nextInt(6);
            for (double[] row : rows) {
                row[j] = scale
                        * switch (kind) {
                            case 0 -> 1;
                            case 1 -> random.nextInt(2);
                            case 2 -> random.nextInt(3) + 1e-13 * random.nextGaussian();
                            case 3 -> row[0];
                            default -> random.nextGaussian();
                        };
            }
        }
        return rows;
    }
}
