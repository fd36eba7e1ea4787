package org.quantsurv.cli.internal.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Convex regions painted as pixels, so that the picture's size does not grow with their number. A pixel belongs to the
 * region that holds its centre, which leaves no seams and bends the sides correctly on a logarithmic axis.
 */
final class RegionPicture {
    // Over twice the size shown, so that a browser averages thin borders and does not drop them.
    private static final int WIDTH = 2080;
    private static final int HEIGHT = 1280;
    private static final int[] RAMP = {0xfcf4d0, 0xc5e5b4, 0x6cc3bd, 0x3a93c2, 0x3b55a5};
    private static final double BORDER_BRIGHTNESS = 0.68;

    private final Axis x;
    private final Axis y;

    private final int[][] owners = new int[WIDTH][HEIGHT];
    private final int[][] values = new int[WIDTH][HEIGHT];
    private int regions;

    RegionPicture(Axis x, Axis y) {
        this.x = x;
        this.y = y;
    }

    /** Paints a polygon. Its value, which sets its colour, is asked for only if it shows. */
    void add(double[] xs, double[] ys, IntSupplier value) {
        regions++;
        int known = -1;
        int end = pixel(x, Arrays.stream(xs).max().orElseThrow(), WIDTH);
        for (int column = pixel(x, Arrays.stream(xs).min().orElseThrow(), WIDTH); column < end; column++) {
            double at = x.valueAt((column + 0.5) / WIDTH);
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int a = xs.length - 1, b = 0; b < xs.length; a = b++) {
                if (xs[a] != xs[b] && Math.min(xs[a], xs[b]) <= at && at <= Math.max(xs[a], xs[b])) {
                    double crossing = ys[a] + (ys[b] - ys[a]) * (at - xs[a]) / (xs[b] - xs[a]);
                    low = Math.min(low, crossing);
                    high = Math.max(high, crossing);
                }
            }
            for (int row = pixel(y, low, HEIGHT), top = pixel(y, high, HEIGHT); row < top; row++) {
                known = known < 0 ? value.getAsInt() : known;
                owners[column][row] = regions;
                values[column][row] = known;
            }
        }
    }

    /** Returns a plot of the picture, with a legend of its colours under this title. */
    Plot plot(String legendTitle) throws IOException {
        IntSummaryStatistics range =
                Arrays.stream(values).flatMapToInt(Arrays::stream).summaryStatistics();
        int least = range.getMin();
        int span = range.getMax() - least;
        IntUnaryOperator colours = value -> colour((double) (value - least) / Math.max(1, span));
        Plot plot = new Plot(Plot.Size.FULL, x, y).picture(png(colours)).keyTitle(legendTitle);
        IntStream.range(0, RAMP.length)
                .map(k -> least + span * k / (RAMP.length - 1))
                .distinct()
                .forEach(value -> plot.swatch(Numerals.count(value), colours.applyAsInt(value)));
        return plot;
    }

    private byte[] png(IntUnaryOperator colours) throws IOException {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int column = 0; column < WIDTH; column++) {
            for (int row = 0; row < HEIGHT; row++) {
                int owner = owners[column][row];
                boolean border =
                        owner != owners[Math.max(0, column - 1)][row] || owner != owners[column][Math.max(0, row - 1)];
                int colour = colours.applyAsInt(values[column][row]);
                image.setRGB(column, HEIGHT - 1 - row, border ? mix(0, colour, BORDER_BRIGHTNESS) : colour);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    static int colour(double share) {
        double position = (RAMP.length - 1) * share;
        int below = Math.min((int) position, RAMP.length - 2);
        return mix(RAMP[below], RAMP[below + 1], position - below);
    }

    /** Returns the first pixel whose centre is not before the value. */
    private static int pixel(Axis axis, double value, int pixels) {
        return (int) Math.max(0, Math.min(pixels, Math.ceil(axis.share(value) * pixels - 0.5)));
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) ((1 - share) * ((from >> shift) & 0xff) + share * ((to >> shift) & 0xff)) << shift;
        }
        return mixed;
    }
}
