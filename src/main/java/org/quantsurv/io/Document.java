package org.quantsurv.io;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.error.DamagedFileException;
import org.quantsurv.error.DamagedFileException.Fault;
import org.quantsurv.io.ModelReader.DamageException;
import org.quantsurv.io.Version2.ModelV2;

/** Reads the outermost object of a model file, which is the same in every format version. */
final class Document {
    static final String FORMAT = "quantsurv-model";
    static final int VERSION = 2;
    private static final int UNKNOWN = 0;

    private final String source;
    private final MeteredReader meter;
    private final JsonReader in;
    private final ModelReader reader;
    private String format = "";
    private String checksum = "";
    private int version;

    private Document(Reader text, String source, int version) {
        this.source = source;
        this.meter = new MeteredReader(text);
        this.in = new JsonReader(meter);
        this.reader = new ModelReader(in, meter);
        this.version = version;
    }

    static FittedModel read(Reader text, String source) throws IOException {
        return new Document(text, source, UNKNOWN).read();
    }

    private FittedModel read() throws IOException {
        String fault;
        try {
            return readMembers();
        } catch (EOFException e) {
            fault = "it is cut short";
        } catch (MalformedJsonException | IllegalStateException | NumberFormatException e) {
            fault = "it is cut short or garbled at " + reader.path();
        } catch (DamageException e) {
            fault = e.getMessage();
        }
        throw format.equals(FORMAT)
                ? new DamagedFileException(source, Fault.DAMAGED, source + " is damaged: " + fault)
                : new DamagedFileException(
                        source, Fault.NOT_A_MODEL, source + " is not a quantsurv model file, or its start is damaged");
    }

    private FittedModel readMembers() throws IOException {
        ModelV2 model = null;
        boolean passedOver = false;
        in.beginObject();
        while (in.hasNext()) {
            switch (in.nextName()) {
                case "format" -> format = in.nextString();
                case "version" -> version = readVersion();
                case "checksum" -> checksum = in.nextString();
                case "model" -> {
                    // Where a tool has sorted the keys, the model comes before its version, and needs a second pass.
                    passedOver |= version == UNKNOWN;
                    if (passedOver) {
                        reader.skip();
                    } else {
                        meter.stopKeeping();
                        model = reader.readModel(version);
                    }
                }
                default -> reader.skip(); // a newer release's key must not hide its version
            }
        }
        in.endObject();
        if (in.peek() != JsonToken.END_DOCUMENT) {
            throw new DamageException("it goes on after the model");
        }
        if (passedOver && version != UNKNOWN) {
            return new Document(new StringReader(meter.text()), source, version).read();
        }
        if (model == null || !format.equals(FORMAT)) {
            throw new DamageException("it lacks its format, version or model");
        }
        if (!reader.checksum().equals(checksum)) {
            throw new DamageException("its values do not match its checksum, so it changed after it was saved");
        }
        return ModelMapping.restoreChecked(model);
    }

    private int readVersion() throws IOException {
        int found = in.nextInt();
        if (found > VERSION) {
            throw new DamagedFileException(
                    source,
                    Fault.NEWER_VERSION,
                    source + " has format version " + found + " and is from a newer" + " release; quantsurv "
                            + Provenance.currentVersion() + " reads versions up to " + VERSION);
        }
        if (found < 1) {
            throw new DamageException("it has version " + found);
        }
        return found;
    }
}
