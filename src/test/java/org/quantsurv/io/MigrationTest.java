package org.quantsurv.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.linear.LinearModel;

class MigrationTest {
    /** The values are those in the source of release 0.1.0. */
    @ParameterizedTest
    @CsvSource({
        "guided-kernel-waves, outlier, 2.8, 1",
        "guided-kernel-waves, reach, 2.5, 1",
        "guided-kernel, largestLocation, 8, 0.001",
        "forest, priorAtRisk, 0.001, 1",
        "linear, parts, 3, 4"
    })
    void constantIsFilledInAndScoringReadsItFromTheFile(String kind, String key, String released, String other)
            throws IOException {
        FittedModel model = ModelFile.load(saved(kind));
        String json = ModelFile.toJson(model);
        String entry = '"' + key + "\": ";
        assertThat(json).containsPattern(entry + released + "[,\n]");
        assertThat(answers(unchecked(json, 2))).isEqualTo(answers(model));
        assertThat(answers(unchecked(json.replace(entry + released, entry + other), 2)))
                .isNotEqualTo(answers(model));
    }

    /** Choices are stored by name, so renaming one of these constants needs a migration. */
    @ParameterizedTest
    @CsvSource({
        "linear, pathEnd, GRID_END FEW_EVENTS NO_SOLUTION PAST_HORIZON",
        "linear, scale, LOG IDENTITY",
        "kernel-low-rank, route, EXACT LOW_RANK KAPLAN_MEIER",
        "kernel, scaling, NONE STANDARD RANKS",
        "kernel, shape, GAUSSIAN LAPLACIAN POLYNOMIAL"
    })
    void everyChoiceOfVersion1StillLoads(String kind, String key, String choices) throws IOException {
        for (String choice : choices.split(" ", -1)) {
            String entry = '"' + key + "\": \"" + choice + '"';
            String json = Files.readString(saved(kind)).replaceAll('"' + key + "\": \"\\w+\"", entry);
            assertThat(ModelFile.toJson(unchecked(json, 1))).contains(entry);
        }
    }

    private static Path saved(String kind) {
        return Path.of("src", "test", "resources", "models", "v1-" + kind + ".json");
    }

    private static FittedModel unchecked(String json, int version) throws IOException {
        String model =
                JsonParser.parseString(json).getAsJsonObject().get("model").toString();
        MeteredReader text = new MeteredReader(new StringReader(model));
        return ModelMapping.restoreChecked(new ModelReader(new JsonReader(text), text).readModel(version));
    }

    private static Object answers(FittedModel model) {
        if (model instanceof LinearModel linear) {
            return linear.summary().orElseThrow().effects();
        }
        SurvivalCurve curve = model.curve(SmallModels.SUBJECT);
        return curve.survivalAt(curve.times());
    }
}
