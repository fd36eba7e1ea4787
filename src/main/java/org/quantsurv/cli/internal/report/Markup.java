package org.quantsurv.cli.internal.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** HTML or SVG that is safe to put in a page. Only templates are trusted, so names from the data stay text. */
final class Markup {
    static final Markup NONE = new Markup("");

    private final String source;

    private Markup(String source) {
        this.source = source;
    }

    /** Fills a format string, which must be a literal. Numerals and markup go in as they are; the rest is escaped. */
    static Markup of(String template, Object... values) {
        Object[] safe = Arrays.stream(values)
                .map(value -> value instanceof Markup || value instanceof Number ? value : escape(value.toString()))
                .toArray();
        return new Markup(String.format(Locale.ROOT, template, safe));
    }

    static <T> Markup each(Collection<T> items, Function<T, Markup> part) {
        return new Markup(items.stream().map(item -> part.apply(item).source).collect(Collectors.joining("\n")));
    }

    static Markup join(List<Markup> parts) {
        return each(parts, part -> part);
    }

    static Markup join(Markup... parts) {
        return join(List.of(parts));
    }

    @Override
    public String toString() {
        return source;
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
