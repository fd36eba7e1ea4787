package org.quantsurv.data.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalsTest {
    @Test
    void agreesWithTheJdkToTheLastBitEvenNextToTies() {
        Random random = new Random(1);
        for (int i = 0; i < 40_000; i++) {
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(26) - 8);
            BigDecimal tie = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
            String text = tie.round(new MathContext(1 + random.nextInt(21))).toPlainString();
            assertEquals(Double.parseDouble(text), Decimals.parse(text), text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"+1", "5.", ".5", "-0", "1E3", "1.5e-3", "007", "9007199254740993", "4503599627370497.5"})
    void readsEveryDecimalForm(String text) {
        assertEquals(Double.parseDouble(text), Decimals.parse(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", ".", "1d", "2f", "0x10", "1e", "1e+", "e5", "1.2.3", "1,5", "NaN", "Infinity"})
    void otherTextIsNoNumber(String text) {
        assertThat(Decimals.parse(text)).isNaN();
    }
}
