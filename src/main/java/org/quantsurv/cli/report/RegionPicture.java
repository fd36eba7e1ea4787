package org.quantsurv.cli.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntSupplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Convex regions painted as pixels, so that the picture's size does not grow with their number. A pixel belongs to the
 * region that holds its centre, which leaves no seams and bends the sides correctly on a logarithmic axis.
 */
final class RegionPicture {
    private static final int[] RAMP = {0xfcf4d0, 0xc5e5b4, 0x6cc3bd, 0x3a93c2, 0x3b55a5};
    private static final double BORDER_BRIGHTNESS = 0.68;

    private final Axis x;
    private final Axis y;
    private final int width;
    private final int height;
    private final int[][] owners;
    private final int[][] values;
    private int regions;

    RegionPicture(Axis x, Axis y, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        owners = new int[width][height];
        values = new int[width][height];
    }

    /** Paints a polygon. Its value, which sets its colour, is asked for only if it shows. */
    void add(double[] xs, double[] ys, IntSupplier value) {
        regions++;
        int known = -1;
        int end = pixel(x, Arrays.stream(xs).max().orElseThrow(), width);
        for (int column = pixel(x, Arrays.stream(xs).min().orElseThrow(), width); column < end; column++) {
            double at = x.valueAt((column + 0.5) / width);
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int a = xs.length - 1, b = 0; b < xs.length; a = b++) {
                if (xs[a] != xs[b] && Math.min(xs[a], xs[b]) <= at && at <= Math.max(xs[a], xs[b])) {
                    double crossing = ys[a] + (ys[b] - ys[a]) * (at - xs[a]) / (xs[b] - xs[a]);
                    low = Math.min(low, crossing);
                    high = Math.max(high, crossing);
                }
            }
            for (int row = pixel(y, low, height), top = pixel(y, high, height); row < top; row++) {
                known = known < 0 ? value.getAsInt() : known;
                owners[column][row] = regions;
                values[column][row] = known;
            }
        }
    }

    int largestValue() {
        return Arrays.stream(values).flatMapToInt(Arrays::stream).max().orElseThrow();
    }

    /** Returns the picture, coloured from 0 to {@code largest} and darker along the borders. */
    byte[] png(int largest) throws IOException {
        int[] colours = new int[largest + 1];
        Arrays.setAll(colours, value -> colour(value, largest));
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int column = 0; column < width; column++) {
            for (int row = 0; row < height; row++) {
                int owner = owners[column][row];
                boolean border =
                        owner != owners[Math.max(0, column - 1)][row] || owner != owners[column][Math.max(0, row - 1)];
                int colour = colours[values[column][row]];
                image.setRGB(column, height - 1 - row, border ? mix(0, colour, BORDER_BRIGHTNESS) : colour);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    static int colour(int value, int largest) {
        double position = (RAMP.length - 1.0) * value / Math.max(1, largest);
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
