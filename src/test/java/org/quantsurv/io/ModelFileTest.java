package org.quantsurv.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.TestData;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.DamagedFileException;
import org.quantsurv.error.DamagedFileException.Fault;
import org.quantsurv.ipcw.SurvivalEstimator;

class ModelFileTest {
    private final String json = ModelFile.toJson(SmallModels.of("kaplan-meier"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("org.quantsurv.io.SmallModels#kinds")
    void roundTripIsExact(String kind) throws IOException {
        FittedModel model = SmallModels.of(kind);
        ModelFile.save(model, folder.resolve("model.json"));
        FittedModel loaded = ModelFile.load(folder.resolve("model.json"));
        assertThat(loaded).hasSameClassAs(model).usingRecursiveComparison().isEqualTo(model);
        SurvivalData data = SmallModels.data().imputed();
        for (int i = 0; i < data.size(); i++) {
            SurvivalCurve before = model.curve(data.row(i));
            SurvivalCurve after = loaded.curve(data.row(i));
            assertThat(after.times()).isEqualTo(before.times());
            assertThat(after.survivalAt(after.times())).isEqualTo(before.survivalAt(before.times()));
        }
    }

    @Test
    void spacingAndTheOrderOfKeysDoNotMatter() {
        String rewritten = "\ufeff" + reversed(JsonParser.parseString(json));
        assertThat(ModelFile.toJson(ModelFile.fromJson(rewritten))).isEqualTo(json);
    }

    @Test
    void modelOfOverAMillionCharactersMayComeBeforeItsVersion() {
        String large = ModelFile.toJson(withCovariateNamed("x".repeat(900_000)));
        String sorted = large.replace("\"version\": 2,", "").replace("\"checksum\"", "\"version\": 2, \"checksum\"");
        assertThat(ModelFile.toJson(ModelFile.fromJson(sorted))).isEqualTo(large);
    }

    @Test
    void version1MayComeBeforeItsVersion() throws IOException {
        String saved = Files.readString(Path.of("src", "test", "resources", "models", "v1-forest.json"));
        String sorted = saved.replace("\"version\": 1,", "").replace("\"checksum\"", "\"version\": 1, \"checksum\"");
        assertThat(ModelFile.toJson(ModelFile.fromJson(sorted))).isEqualTo(ModelFile.toJson(ModelFile.fromJson(saved)));
    }

    @Test
    void faultIsAField() {
        assertThat(List.of("time,event", json.substring(0, 200), json.replace("\"version\": 2", "\"version\": 3")))
                .map(text -> catchThrowableOfType(DamagedFileException.class, () -> ModelFile.fromJson(text))
                        .fault())
                .containsExactly(Fault.NOT_A_MODEL, Fault.DAMAGED, Fault.NEWER_VERSION);
    }

    private static JsonElement reversed(JsonElement element) {
        if (!(element instanceof JsonObject object)) {
            return element;
        }
        JsonObject copy = new JsonObject();
        object.keySet().stream()
                .sorted(Comparator.reverseOrder())
                .forEach(key -> copy.add(key, reversed(object.get(key))));
        return copy;
    }

    @Test
    void eachKindOfDamageIsNamed() {
        assertRefused("", "not a quantsurv model");
        assertRefused("time,event\n1,1\n", "not a quantsurv model");
        assertRefused(json.substring(0, json.length() / 2), "cut short");
        assertRefused(json + json, "damaged");
        assertRefused(json.replace("\"version\": 2", "\"version\": 3"), "newer release");
        assertRefused(json.replace("0.95\n", "0.96\n"), "checksum");
        assertRefused(json.replace("\"subjects\": 40,", ""), "no subjects");
        assertRefused(json.replace("\"kaplan-meier\": {", "\"java.lang.Thread\": {"), "kind");
        assertRefused(json.replace("\"dose\"", '"' + "x".repeat(2_000_000) + '"'), "million characters");
        assertRefused(json.replace("\"model\"", "\"deep\": " + "[".repeat(100_000)), "damaged");
    }

    private static void assertRefused(String text, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ModelFile.fromJson(text))
                .withMessageContaining(reason);
    }

    @Test
    void oversizedFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(ModelFile.MAX_BYTES + 1);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ModelFile.load(file))
                .withMessageContaining("1 GB");
    }

    @Test
    void usersOwnMemberIsRefusedByNameAndTheOldFileSurvives() throws IOException {
        SurvivalModel model = SurvivalEstimator.withDefaults()
                .withMembers()
                .withExtraMember("mine", data ->
                        (SurvivalModel) row -> SurvivalCurve.steps(new double[] {5}, new double[] {0.5}, 100))
                .fit(SmallModels.data().imputed());
        Path file = Files.writeString(folder.resolve("model.json"), json);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ModelFile.save(model, file))
                .withMessageContaining("\"mine\"");
        assertThat(file).hasContent(json);
        assertThat(folder.toFile().list()).containsExactly("model.json");
    }

    @Test
    void usersOwnKernelIsRefusedByName() {
        class Flat implements Kernel {
            @Override
            public double apply(double[] x, double[] z) {
                return 1 + x[0] * z[0];
            }
        }
        FittedModel model = Ckqr.withDefaults()
                .withKernel(new Flat())
                .withLambda(1)
                .fit(SmallModels.data().imputed());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ModelFile.toJson(model))
                .withMessageContainingAll("kernel", "Flat");
    }

    @Test
    void missingFolderIsNamedByTheTarget() {
        Path file = folder.resolve("absent").resolve("model.json");
        assertThatIOException()
                .isThrownBy(() -> ModelFile.save(SmallModels.of("kaplan-meier"), file))
                .withMessageContainingAll("model.json", "folder does not exist");
    }

    @Test
    void newerFileWithSortedKeysIsNotCalledMerelyDamaged() {
        String sorted = "{\"format\": \"quantsurv-model\", \"model\": {\"new-kind\": {}}, \"version\": 3}";
        assertRefused(sorted, "newer release");
    }

    @Test
    void anyTextThatIsSavedCanBeLoaded() throws IOException {
        Path file = folder.resolve("model.json");
        for (String name : List.of("\ud83d\ude00, \"$1\\", "x".repeat(999_998))) {
            ModelFile.save(withCovariateNamed(name), file);
            assertThat(ModelFile.load(file).encoding().columnNames()).containsExactly(name);
        }
    }

    @Test
    void textThatCouldNotBeLoadedIsRefusedAtSaving() throws IOException {
        Path file = Files.writeString(folder.resolve("model.json"), json);
        for (String name : List.of("dose\ud83d", "dose" + "x".repeat(999_995))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ModelFile.save(withCovariateNamed(name), file))
                    .withMessageContainingAll("cannot save", "dose");
        }
        assertThat(file).hasContent(json);
    }

    private static FittedModel withCovariateNamed(String name) {
        return KaplanMeier.withDefaults()
                .fit(TestData.of("1, 2", new double[] {0, 1}).withCovariateNames(List.of(name)));
    }

    @Test
    void writingStopsWhenTheBytesPassTheLimit() throws IOException {
        char[] tenMegabytes = "a\u20ac\ud83d\ude00\u00e9".repeat(1_000_000).toCharArray();
        try (Writer out = new MeteredWriter(Writer.nullWriter())) {
            for (int k = 0; k < 100; k++) {
                out.write(tenMegabytes);
            }
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> out.write('a'))
                    .withMessageContaining("1 GB");
        }
    }
}
