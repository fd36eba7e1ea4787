package org.quantsurv.cli.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class PlotTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0          | 1          | 0 0.2 0.4 0.6 0.8 1
            0          | 999        | 0 200 400 600 800
            -0.31      | 0.1        | −0.3 −0.2 −0.1 0 0.1
            0          | 3e-9       | 0 1e−9 2e−9 3e−9
            0          | 4e9        | 0 1e9 2e9 3e9 4e9
            2000       | 2002       | 2,000 2,000.5 2,001 2,001.5 2,002
            0          | 0          | 0 0.2 0.4 0.6 0.8 1
            """)
    void ticksAreRoundNumbers(double from, double to, String labels) {
        assertThat(labels(Axis.linear("", from, to))).containsExactly(labels.split(" "));
    }

    @Test
    void logarithmicTicksSuitTheWidthOfTheRange() {
        assertThat(labels(Axis.log("", 0.01, 100))).containsExactly("0.01", "0.1", "1", "10", "100");
        assertThat(labels(Axis.log("", 0.2, 10))).containsExactly("0.3", "1", "3", "10");
        assertThat(labels(Axis.log("", 1e-6, 1e9))).containsExactly("1e−6", "0.001", "1", "1,000", "1,000,000", "1e9");
    }

    @Test
    void constantValueLiesMidway() {
        assertThat(Axis.around("", DoubleStream.of(10, 10)).share(10)).isEqualTo(0.5);
    }

    @Test
    void markLiesWhereItsTicksCross() {
        Plot plot =
                new Plot(Plot.Size.HALF, Axis.log("x", 1, 1000), Axis.linear("y", -4, 6)).dot(100, 2, Plot.Ink.BLUE);
        Document page = Pages.parse("<div>" + plot.draw() + "</div>");
        Element dot = Pages.elements(page, "circle").get(0);
        assertThat(dot.getAttribute("cx")).isEqualTo(tick(page, "100").getAttribute("x"));
        assertThat(dot.getAttribute("cy")).isEqualTo(tick(page, "2").getAttribute("y"));
        assertThat(Double.parseDouble(tick(page, "6").getAttribute("y")))
                .as("the top")
                .isZero();
    }

    @Test
    void numbersKeepTheirWholePartAndLoseANeedlessSign() {
        assertThat(Numerals.time(1807.4)).isEqualTo("1,807");
        assertThat(Numerals.time(0.012345)).isEqualTo("0.0123");
        assertThat(Numerals.fixed(-0.00001, 3)).isEqualTo("0.000");
        assertThat(Numerals.level(0.995)).isEqualTo("99.5%");
    }

    private static List<String> labels(Axis axis) {
        return Arrays.stream(axis.ticks(5)).mapToObj(Plot::label).toList();
    }

    private static Element tick(Document page, String label) {
        return Pages.elements(page, "text").get(Pages.texts(page, "text").indexOf(label));
    }
}
