package org.quantsurv.cli.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.quantsurv.curve.Provenance;

/** The parts that pages are built from. page.css styles them. */
final class Html {
    private Html() {}

    /** A labelled length in a bar chart. */
    record Bar(String label, double value, String shown) {}

    /** A labelled value with its interval. */
    record Estimate(String label, double value, double lower, double upper, String shown) {}

    /** Returns a whole page, which may load nothing and run nothing. */
    static String page(String title, String subtitle, Markup... parts) {
        return Markup.of("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8"/>
                <meta name="viewport" content="width=device-width, initial-scale=1"/>
                <meta http-equiv="Content-Security-Policy"
                      content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"/>
                <title>%1$s</title>
                <style>%3$s</style>
                </head>
                <body>
                <header><h1>%1$s</h1><p>%2$s</p></header>
                %4$s
                <footer>Made by quantsurv %5$s</footer>
                </body>
                </html>
                """, title, subtitle, styleSheet(), Markup.join(parts), Provenance.currentVersion())
                .toString();
    }

    static Markup section(String heading, Markup... parts) {
        return Markup.of("<section><h2>%s</h2>%s</section>", heading, Markup.join(parts));
    }

    static Markup subheading(String text) {
        return Markup.of("<h3 class=\"sub\">%s</h3>", text);
    }

    static Markup definitions(Map<String, String> terms) {
        Markup items = Markup.each(
                terms.entrySet(), term -> Markup.of("<dt>%s</dt><dd>%s</dd>", term.getKey(), term.getValue()));
        return Markup.of("<dl>%s</dl>", items);
    }

    static Markup paragraph(String text) {
        return Markup.of("<p>%s</p>", text);
    }

    static Markup notes(List<String> notes) {
        return notes.isEmpty() ? Markup.NONE : Markup.of("<ul class=\"notes\">%s</ul>", each("<li>%s</li>", notes));
    }

    static Markup headline(String label, String value, String detail) {
        return Markup.of("<div><span>%s</span><strong>%s</strong><span>%s</span></div>", label, value, detail);
    }

    static Markup headlines(List<Markup> headlines) {
        return Markup.of("<div class=\"headlines\">%s</div>", Markup.join(headlines));
    }

    static Markup figure(String title, Markup content, String caption) {
        return Markup.of("<figure><h3>%s</h3>%s<figcaption>%s</figcaption></figure>", title, content, caption);
    }

    static Markup sideBySide(Markup... figures) {
        return Markup.of("<div class=\"pair\">%s</div>", Markup.join(figures));
    }

    static Markup panel(String title, Markup content) {
        return Markup.of("<figure><h3>%s</h3>%s</figure>", title, content);
    }

    static Markup panels(List<Markup> panels) {
        return Markup.of("<div class=\"panels\">%s</div>", Markup.join(panels));
    }

    /** Returns content that stays folded away until the reader asks for it. */
    static Markup details(String summary, Markup content) {
        return Markup.of("<details><summary>%s</summary>%s</details>", summary, content);
    }

    /** Returns a table with a row for each item. Its first column holds labels, and the others are aligned as numbers. */
    static <T> Markup table(List<String> header, List<T> items, Function<T, List<String>> row) {
        Markup body = Markup.each(items, item -> Markup.of("<tr>%s</tr>", each("<td>%s</td>", row.apply(item))));
        return Markup.of(
                "<div class=\"table\"><table><thead><tr>%s</tr></thead><tbody>%s</tbody></table></div>",
                each("<th>%s</th>", header), body);
    }

    /** Returns a bar chart made as a table, so that the browser wraps long labels. Negative values get no bar. */
    static <T> Markup bars(List<T> items, Function<T, Bar> bar, double fullLength) {
        Markup rows = Markup.each(
                items,
                bar.andThen(each -> Markup.of(
                        "<tr><td>%s</td><td><div style=\"width:%.1f%%\"></div></td><td>%s</td></tr>",
                        each.label(), each.value() > 0 ? 100 * each.value() / fullLength : 0, each.shown())));
        return Markup.of("<table class=\"bars\">%s</table>", rows);
    }

    /** Returns a table that draws each estimate as a dot on its interval, beside a line at 0. */
    static Markup intervals(List<Estimate> estimates) {
        double from = estimates.stream().mapToDouble(Estimate::lower).reduce(0, Math::min);
        double to = estimates.stream().mapToDouble(Estimate::upper).reduce(0, Math::max);
        double percent = to > from ? 100 / (to - from) : 0;
        Markup rows = Markup.each(
                estimates,
                each -> Markup.of(
                        "<tr><td>%s</td><td><div><u style=\"left:%.1f%%\"></u><i style=\"left:%.1f%%;width:%.1f%%\"></i>"
                                + "<b style=\"left:%.1f%%\"></b></div></td><td>%s</td></tr>",
                        each.label(),
                        percent * (0 - from),
                        percent * (each.lower() - from),
                        percent * (each.upper() - each.lower()),
                        percent * (each.value() - from),
                        each.shown()));
        return Markup.of("<table class=\"bars intervals\">%s</table>", rows);
    }

    private static Markup each(String template, List<?> values) {
        return Markup.each(values, value -> Markup.of(template, value));
    }

    private static Markup styleSheet() {
        try (InputStream in = Objects.requireNonNull(Html.class.getResourceAsStream("page.css"))) {
            return Markup.of(new String(in.readAllBytes(), UTF_8).replace("%", "%%"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
