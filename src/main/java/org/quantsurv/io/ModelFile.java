package org.quantsurv.io;

import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.DamagedFileException;
import org.quantsurv.error.HeapTooSmallException;

/**
 * Saves and loads models as versioned JSON. A loaded model gives exactly the curves of the one that was saved.
 *
 * <p>Loading runs no code that the file names, so a model with a user's own kernel or member cannot be saved.
 * <strong>The file of a kernel or combined model holds training subjects' covariates.</strong>
 */
public final class ModelFile {
    /** The size of the largest file that is saved or loaded. */
    public static final long MAX_BYTES = 1_000_000_000;

    private ModelFile() {}

    /**
     * Saves a model. If that fails, any old file is left as it was.
     *
     * @throws BadInputException if the model has a user's own kernel or member, or its file would pass {@link #MAX_BYTES}
     * @throws IOException if the file cannot be written
     */
    public static void save(SurvivalModel model, Path file) throws IOException {
        AtomicFile.write(file, out -> write(model, out));
    }

    /**
     * Returns the text of a model's file.
     *
     * @throws BadInputException if the model has a user's own kernel or member, or its file would pass {@link #MAX_BYTES}
     */
    public static String toJson(SurvivalModel model) {
        StringWriter out = new StringWriter();
        try {
            write(model, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    /**
     * Loads a model. It has the type that its estimator returns.
     *
     * @throws DamagedFileException if it is no model file, has changed since it was saved, or is from a newer release
     * @throws BadInputException if it is larger than {@link #MAX_BYTES}
     * @throws HeapTooSmallException if the model would not fit in the heap
     * @throws IOException if it cannot be read
     */
    public static FittedModel load(Path file) throws IOException {
        requireWithinLimit(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            return Document.read(new InputStreamReader(in, StandardCharsets.UTF_8), file.toString());
        }
    }

    /**
     * Loads a model from a stream, such as a resource, and leaves the stream open.
     *
     * @throws DamagedFileException if it is no model file, has changed since it was saved, or is from a newer release
     * @throws BadInputException if it is larger than {@link #MAX_BYTES}
     * @throws HeapTooSmallException if the model would not fit in the heap
     * @throws IOException if it cannot be read
     */
    public static FittedModel load(InputStream in) throws IOException {
        return Document.read(new InputStreamReader(in, StandardCharsets.UTF_8), "the stream");
    }

    /**
     * Returns the model that {@link #toJson} describes.
     *
     * @throws DamagedFileException if it is no model file, has changed since it was saved, or is from a newer release
     * @throws BadInputException if it is larger than {@link #MAX_BYTES}
     * @throws HeapTooSmallException if the model would not fit in the heap
     */
    public static FittedModel fromJson(String json) {
        try {
            return Document.read(new StringReader(json), "the text");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void requireWithinLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new BadInputException("model", null, "the model file is too large: the limit is 1 GB");
        }
    }

    private static void write(SurvivalModel model, Writer target) throws IOException {
        Writer text = new BufferedWriter(new MeteredWriter(target));
        JsonWriter out = new JsonWriter(text);
        out.setIndent(ModelWriter.INDENT);
        out.beginObject().name("format").value(Document.FORMAT).name("version").value(Document.VERSION);
        String checksum =
                ModelWriter.write(ModelMapping.store(Objects.requireNonNull(model, "model")), out.name("model"));
        out.name("checksum").value(checksum).endObject();
        text.write('\n');
        text.flush();
    }
}
