package org.quantsurv.io;

import com.google.gson.FormattingStyle;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import com.google.gson.stream.MalformedJsonException;
import java.io.BufferedWriter;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.io.ModelReader.DamageException;

/**
 * Saves and loads models as versioned JSON. A loaded model gives exactly the curves of the one that was saved.
 *
 * <p>Loading runs no code that the file names, so a model with a user's own kernel or member cannot be saved. That,
 * and a file that is damaged, cut short, too large or from a newer release, is an {@link IllegalArgumentException}.
 * <strong>The file of a kernel or combined model holds training subjects' covariates.</strong>
 */
public final class ModelFile {
    /** The size of the largest file that is saved or loaded. */
    public static final long MAX_BYTES = 1_000_000_000;

    private static final String FORMAT = "quantsurv-model";
    private static final int VERSION = 1;

    private ModelFile() {}

    /** Saves a model. If that fails, any old file is left as it was. */
    public static void save(SurvivalModel model, Path file) throws IOException {
        AtomicFile.write(file, out -> write(model, out));
    }

    /** Returns the text of a model's file. */
    public static String toJson(SurvivalModel model) {
        StringWriter out = new StringWriter();
        try {
            write(model, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    /** Loads a model. It has the type that its estimator returns. */
    public static FittedModel load(Path file) throws IOException {
        requireWithinLimit(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            return read(new InputStreamReader(in, StandardCharsets.UTF_8), file.toString());
        }
    }

    /** Loads a model from a stream, such as a resource, and leaves the stream open. */
    public static FittedModel load(InputStream in) throws IOException {
        return read(new InputStreamReader(in, StandardCharsets.UTF_8), "the stream");
    }

    /** Returns the model that {@link #toJson} describes. */
    public static FittedModel fromJson(String json) {
        try {
            return read(new StringReader(json), "the text");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void requireWithinLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new IllegalArgumentException("the model file is too large: the limit is 1 GB");
        }
    }

    private static void write(SurvivalModel model, Writer target) throws IOException {
        Writer text = new BufferedWriter(new MeteredWriter(target));
        JsonWriter out = new JsonWriter(text);
        out.setFormattingStyle(FormattingStyle.PRETTY);
        out.beginObject().name("format").value(FORMAT).name("version").value(VERSION);
        String checksum = ModelWriter.write(Objects.requireNonNull(model, "model"), out.name("model"));
        out.name("checksum").value(checksum).endObject();
        text.write('\n');
        text.flush();
    }

    private static FittedModel read(Reader text, String source) throws IOException {
        MeteredReader meter = new MeteredReader(text);
        JsonReader in = new JsonReader(meter);
        in.setStrictness(Strictness.STRICT);
        Map<String, String> header = new HashMap<>();
        String fault;
        try {
            return readDocument(in, new ModelReader(in, meter), header, source);
        } catch (EOFException e) {
            fault = "it is cut short";
        } catch (MalformedJsonException | IllegalStateException | NumberFormatException e) {
            fault = "it is cut short or garbled at " + in.getPath();
        } catch (DamageException e) {
            fault = e.getMessage();
        }
        if (!FORMAT.equals(header.get("format"))) {
            throw new IllegalArgumentException(source + " is not a quantsurv model file, or its start is damaged");
        }
        // Where keys have been sorted, the model comes before its version.
        String state = header.containsKey("version") ? "damaged" : "damaged or from a newer release";
        throw new IllegalArgumentException(source + " is " + state + ": " + fault);
    }

    private static FittedModel readDocument(
            JsonReader in, ModelReader reader, Map<String, String> header, String source) throws IOException {
        FittedModel model = null;
        in.beginObject();
        while (in.hasNext()) {
            String name = in.nextName();
            switch (name) {
                case "model" -> model = reader.readModel();
                case "version" -> header.put(name, readVersion(in, source));
                case "format", "checksum" -> header.put(name, in.nextString());
                default -> in.skipValue(); // a newer release's key must not hide its version
            }
        }
        in.endObject();
        if (in.peek() != JsonToken.END_DOCUMENT) {
            throw new DamageException("it goes on after the model");
        }
        if (model == null || !FORMAT.equals(header.get("format")) || !header.containsKey("version")) {
            throw new DamageException("it lacks its format, version or model");
        }
        if (!reader.checksum().equals(header.get("checksum"))) {
            throw new DamageException("its values do not match its checksum, so it changed after it was saved");
        }
        return model;
    }

    private static String readVersion(JsonReader in, String source) throws IOException {
        int version = in.nextInt();
        if (version > VERSION) {
            throw new IllegalArgumentException(source + " has format version " + version + " and is from a newer"
                    + " release; quantsurv " + Provenance.currentVersion() + " reads version " + VERSION);
        }
        if (version < 1) {
            throw new DamageException("it has version " + version);
        }
        return Integer.toString(version);
    }
}
