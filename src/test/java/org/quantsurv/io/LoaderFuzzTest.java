package org.quantsurv.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.error.DamagedFileException;
import org.quantsurv.linear.LinearModel;

class LoaderFuzzTest {
    private static final String FILES = "org.quantsurv.io.SavedFilesTest#files";
    private static final String CHARACTERS = "{}[]\",:.-e019 \\ax\0";
    private static final List<String> VALUES =
            List.of("0", "-1", "1", "2", "0.5", "1e308", "-1e308", "1e-320", "2147483647", "null", "\"\"", "[]", "{}");

    @ParameterizedTest
    @MethodSource(FILES)
    void damagedTextIsRefusedOrHarmless(Path file) throws IOException {
        damageText(file, 300);
    }

    @ParameterizedTest
    @MethodSource(FILES)
    void forgedValuesAreRefusedOrGiveValidCurves(Path file) throws IOException {
        forgeValues(file, 300);
    }

    @Tag("stress")
    @ParameterizedTest
    @MethodSource(FILES)
    void atLength(Path file) throws IOException {
        damageText(file, 2_000);
        forgeValues(file, 2_000);
    }

    private static void damageText(Path file, int trials) throws IOException {
        String json = Files.readString(file);
        String intact = unsignedZeros(ModelFile.toJson(ModelFile.fromJson(json)));
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < trials; trial++) {
            StringBuilder text = new StringBuilder(json);
            int at = random.nextInt(text.length());
            switch (trial % 4) {
                case 0 -> text.setLength(at);
                case 1 -> text.delete(at, at + 1 + random.nextInt(40));
                case 2 -> text.insert(at, CHARACTERS.charAt(random.nextInt(CHARACTERS.length())));
                default -> text.setCharAt(at, CHARACTERS.charAt(random.nextInt(CHARACTERS.length())));
            }
            try {
                String loaded = ModelFile.toJson(ModelFile.fromJson(text.toString()));
                assertThat(unsignedZeros(loaded)).isEqualTo(intact);
            } catch (DamagedFileException e) {
                assertThat(e).hasMessageStartingWith("the text ");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(trials / 2);
    }

    /** The checksum ignores the sign of a zero, which some JSON tools drop. */
    private static String unsignedZeros(String json) {
        return json.replaceAll("-0\\.0(?!\\d)", "0");
    }

    /** Goes past the checksum, so that only the records' own checks stand between the file and a model. */
    private static void forgeValues(Path file, int trials) throws IOException {
        JsonObject document = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        JsonElement original = document.get("model");
        int version = document.get("version").getAsInt();
        Random random = new Random(2);
        int scored = 0;
        for (int trial = 0; trial < trials; trial++) {
            MeteredReader text = new MeteredReader(
                    new StringReader(forge(original.deepCopy(), random).toString()));
            FittedModel model;
            try {
                model = ModelMapping.restoreChecked(new ModelReader(new JsonReader(text), text).readModel(version));
            } catch (ModelReader.DamageException | IllegalStateException | NumberFormatException refused) {
                continue;
            }
            scored += use(model) ? 1 : 0;
        }
        assertThat(scored).isPositive();
    }

    private static boolean use(FittedModel model) {
        try {
            SurvivalCurve curve = model.curve(SmallModels.SUBJECT);
            assertThat(curve.survivalAt(curve.horizon())).isBetween(0.0, 1.0);
            assertThat(model instanceof LinearModel linear ? linear.summary().toString() : model.toString())
                    .isNotEmpty();
            return true;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    private static JsonElement forge(JsonElement element, Random random) {
        if (element instanceof JsonObject object && !object.isEmpty()) {
            String key = List.copyOf(object.keySet()).get(random.nextInt(object.size()));
            object.add(key, forge(object.get(key), random));
            return object;
        }
        if (element instanceof JsonArray array && !array.isEmpty() && random.nextInt(8) > 0) {
            int at = random.nextInt(array.size());
            switch (random.nextInt(6)) {
                case 0 -> array.remove(at);
                case 1 -> array.add(array.get(at));
                default -> array.set(at, forge(array.get(at), random));
            }
            return array;
        }
        return JsonParser.parseString(VALUES.get(random.nextInt(VALUES.size())));
    }
}
