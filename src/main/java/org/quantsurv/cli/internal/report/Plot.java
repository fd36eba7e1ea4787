package org.quantsurv.cli.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A chart in SVG. The browser sets the text, so making one needs no fonts. Marks outside the axes are cut off. */
final class Plot {
    private static final int TOP = 12;
    private static final int RIGHT = 18;
    private static final int BOTTOM = 42;
    private static final int CHARACTER_WIDTH = 7;
    private static final int OVERHANG = 4; // so that a dot on the edge stays whole
    private static final int TICK_DIGITS = 12;

    /** The size in CSS pixels, and the most intervals between ticks. */
    enum Size {
        PANEL(320, 210, 6),
        HALF(500, 340, 7),
        FULL(1040, 640, 10);

        private final int width;
        private final int height;
        private final int intervals;

        Size(int width, int height, int intervals) {
            this.width = width;
            this.height = height;
            this.intervals = intervals;
        }
    }

    /** A colour and line style, named as in page.css. */
    enum Ink {
        BLUE,
        ORANGE,
        RED,

        DARK,
        DASHED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Size size;
    private final Axis x;
    private final Axis y;
    private final int left;
    private final int width;
    private final int height;
    private final List<Markup> marks = new ArrayList<>();
    private final List<Markup> legend = new ArrayList<>();

    Plot(Size size, Axis x, Axis y) {
        this.size = size;
        this.x = x;
        this.y = y;
        left = (y.label().isEmpty() ? 8 : 30) + Math.max(3 * CHARACTER_WIDTH, widestLabel(y.ticks(size.intervals)));
        width = size.width - left - RIGHT;
        height = size.height - TOP - BOTTOM;
    }

    static <T> double[] values(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).toArray();
    }

    /** Returns as many ticks as have space for their labels. */
    double[] xTicks() {
        double[] ticks = x.ticks(size.intervals);
        for (int fewer = size.intervals - 1;
                fewer > 1 && ticks.length * (widestLabel(ticks) + 2 * CHARACTER_WIDTH) > width;
                fewer--) {
            ticks = x.ticks(fewer);
        }
        return ticks;
    }

    Plot line(double[] xs, double[] ys, Ink ink) {
        marks.add(Markup.of("<polyline class=\"%s\" points=\"%s\"/>", ink, points(xs, ys, false)));
        return this;
    }

    Plot band(double[] xs, double[] lower, double[] upper, Ink ink) {
        marks.add(Markup.of(
                "<polygon class=\"%s\" points=\"%s %s\"/>", ink, points(xs, lower, false), points(xs, upper, true)));
        return this;
    }

    Plot level(double value) {
        return line(new double[] {x.from(), x.to()}, new double[] {value, value}, Ink.DASHED);
    }

    Plot dot(double xValue, double yValue, Ink ink) {
        marks.add(
                Markup.of("<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"3\"/>", ink, across(xValue), down(yValue)));
        return this;
    }

    Plot dots(double[] xs, double[] ys, Ink ink) {
        IntStream.range(0, xs.length).forEach(k -> dot(xs[k], ys[k], ink));
        return this;
    }

    Plot ring(double xValue, double yValue) {
        marks.add(Markup.of("<circle class=\"ring\" cx=\"%.1f\" cy=\"%.1f\" r=\"7\"/>", across(xValue), down(yValue)));
        return this;
    }

    /** Stretches a picture over the area between the axes. */
    Plot picture(byte[] png) {
        marks.add(Markup.of(
                "<image width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\" href=\"data:image/png;base64,%s\"/>",
                width, height, Base64.getEncoder().encodeToString(png)));
        return this;
    }

    /** Outlines the part of this plot that another, with these axes, shows. */
    Plot frame(Axis xs, Axis ys) {
        return line(
                new double[] {xs.from(), xs.to(), xs.to(), xs.from(), xs.from()},
                new double[] {ys.from(), ys.from(), ys.to(), ys.to(), ys.from()},
                Ink.RED);
    }

    Plot keyTitle(String title) {
        legend.add(Markup.of("<span>%s:</span>", title));
        return this;
    }

    Plot swatch(String label, int rgb) {
        legend.add(Markup.of("<span><b style=\"background:#%06x\"></b>%s</span>", rgb, label));
        return this;
    }

    Plot key(String label, Ink ink) {
        legend.add(Markup.of("<span><i class=\"%s\"></i>%s</span>", ink, label));
        return this;
    }

    Markup draw() {
        Markup area = Markup.of(
                "<svg x=\"-%1$d\" y=\"-%1$d\" width=\"%2$d\" height=\"%3$d\" viewBox=\"-%1$d -%1$d %2$d %3$d\">%4$s</svg>",
                OVERHANG, width + 2 * OVERHANG, height + 2 * OVERHANG, Markup.join(marks));
        return Markup.of(
                "<div class=\"legend\">%s</div><svg viewBox=\"%d %d %d %d\">%s</svg>",
                Markup.join(legend), -left, -TOP, size.width, size.height, Markup.join(xAxis(), yAxis(), area));
    }

    private Markup xAxis() {
        List<Markup> parts = new ArrayList<>();
        for (double tick : xTicks()) {
            parts.add(Markup.of(
                    "<path d=\"M%1$.1f 0V%2$d\"/><text x=\"%1$.1f\" y=\"%3$d\">%4$s</text>",
                    across(tick), height + 4, height + 18, label(tick)));
        }
        parts.add(Markup.of("<text x=\"%d\" y=\"%d\">%s</text>", width / 2, height + 37, x.label()));
        return Markup.join(parts);
    }

    private Markup yAxis() {
        List<Markup> parts = new ArrayList<>();
        for (double tick : y.ticks(size.intervals)) {
            parts.add(Markup.of(
                    "<path d=\"M-4 %1$.1fH%2$d\"/><text class=\"end\" x=\"-8\" y=\"%1$.1f\" dy=\"4\">%3$s</text>",
                    down(tick), width, label(tick)));
        }
        parts.add(Markup.of(
                "<text transform=\"rotate(-90)\" x=\"%d\" y=\"%d\">%s</text>", -height / 2, 12 - left, y.label()));
        return Markup.join(parts);
    }

    private String points(double[] xs, double[] ys, boolean backwards) {
        return IntStream.range(0, xs.length)
                .map(k -> backwards ? xs.length - 1 - k : k)
                .mapToObj(k -> Math.round(10 * across(xs[k])) / 10.0 + "," + Math.round(10 * down(ys[k])) / 10.0)
                .collect(Collectors.joining(" "));
    }

    private double across(double value) {
        return width * x.share(value);
    }

    private double down(double value) {
        return height * (1 - y.share(value));
    }

    private static int widestLabel(double[] ticks) {
        return CHARACTER_WIDTH
                * Arrays.stream(ticks)
                        .mapToInt(tick -> label(tick).length())
                        .max()
                        .orElse(0);
    }

    static String label(double tick) {
        return Numerals.significant(tick, TICK_DIGITS);
    }
}
