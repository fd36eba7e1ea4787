package org.quantsurv.curve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.quantsurv.data.SurvivalData;

/**
 * How a model was made.
 *
 * @param method the estimator in lower case, such as "ckqr" or "kernel-portnoy"
 * @param libraryVersion the release that fitted it
 * @param subjects the number of training subjects, counted with their case weights
 * @param events how many of them had the event
 * @param settings the settings by name in lower-case words, such as "time scale", with the seed where one was used
 * @param notes what the user should know about the fit, a sentence each
 */
public record Provenance(
        String method,
        String libraryVersion,
        double subjects,
        double events,
        Map<String, String> settings,
        List<String> notes) {
    private static final String VERSION = readVersion();

    /** Copies the collections. */
    public Provenance {
        Objects.requireNonNull(method, "method");
        Objects.requireNonNull(libraryVersion, "libraryVersion");
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        notes = List.copyOf(notes);
    }

    /** Describes a fit of this release to the data. The data's own notes come first. */
    public static Provenance of(String method, SurvivalData data, Map<String, String> settings, List<String> notes) {
        Set<String> all = new LinkedHashSet<>(data.notes());
        all.addAll(notes);
        return new Provenance(method, VERSION, data.subjectCount(), data.eventCount(), settings, List.copyOf(all));
    }

    /** Returns the version of this library. */
    public static String currentVersion() {
        return VERSION;
    }

    private static String readVersion() {
        try (InputStream in = Objects.requireNonNull(Provenance.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
