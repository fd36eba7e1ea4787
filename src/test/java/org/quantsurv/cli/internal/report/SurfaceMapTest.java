package org.quantsurv.cli.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.SolutionSurface;
import org.w3c.dom.Document;

class SurfaceMapTest {
    @Test
    void exportedPolygonsFillTheWindowCounterClockwise() throws IOException {
        SolutionSurface surface = surface(25);
        StringWriter out = new StringWriter();
        SurfaceMap.writePolygons(surface, out);
        assertThat(out.toString()).startsWith("region,lambda,tau,elbow\n");
        Collection<List<double[]>> polygons = out.toString()
                .lines()
                .skip(1)
                .map(line -> Arrays.stream(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .collect(Collectors.groupingBy(cells -> cells[0]))
                .values();
        assertThat(polygons).hasSameSizeAs(surface.regions());
        assertThat(polygons.stream().mapToDouble(SurfaceMapTest::signedArea).sum())
                .isCloseTo(10 - 0.1, within(1e-9));
    }

    @Test
    void pixelsHaveTheColourOfTheRegionAtTheirCentre() throws IOException {
        SolutionSurface surface = surface(12);
        Document page = page(surface);
        assertThat(Pages.elements(page, "image")).hasSize(1);
        String address = Pages.elements(page, "image").get(0).getAttribute("href");
        BufferedImage image = ImageIO.read(
                new ByteArrayInputStream(Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1))));
        int largest = surface.regions().stream()
                .mapToInt(region -> region.elbow().length)
                .max()
                .orElseThrow();
        Random random = new Random(1);
        long matching = IntStream.range(0, 1000)
                .filter(trial -> {
                    int x = random.nextInt(image.getWidth());
                    int y = random.nextInt(image.getHeight());
                    double lambda = 0.1 * Math.pow(100, (x + 0.5) / image.getWidth());
                    int elbow = surface.regionAt(lambda, 1 - (y + 0.5) / image.getHeight())
                            .elbow()
                            .length;
                    return (image.getRGB(x, y) & 0xffffff) == RegionPicture.colour((elbow - 1.0) / (largest - 1));
                })
                .count();
        assertThat(matching).as("all but the few on darkened borders").isBetween(930L, 999L);
    }

    @Test
    void crowdedMapGetsADetail() throws IOException {
        Document page = page(surface(137));
        assertThat(Pages.texts(page, "h3")).containsExactly("The whole window", "Detail");
        assertThat(Pages.texts(page, "h1")).containsExactly("<b>.csv");
    }

    private static SolutionSurface surface(int rows) {
        return Ckqr.withDefaults()
                .withKernel(Kernel.gaussian(0.1))
                .surface(
                        TestData.load("veteran").subset(IntStream.range(0, rows).toArray()), 0.1, 10);
    }

    private static Document page(SolutionSurface surface) throws IOException {
        return Pages.parse(SurfaceMap.html("<b>.csv", surface));
    }

    private static double signedArea(List<double[]> corners) {
        double twice = 0;
        for (int a = corners.size() - 1, b = 0; b < corners.size(); a = b++) {
            twice += corners.get(a)[1] * corners.get(b)[2] - corners.get(b)[1] * corners.get(a)[2];
        }
        return twice / 2;
    }
}
