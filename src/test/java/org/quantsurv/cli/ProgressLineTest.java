package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void staysSilentForASecondAndWipesItselfAtTheEnd() {
        StringWriter shown = new StringWriter();
        AtomicLong nanos = new AtomicLong();
        ProgressLine line = new ProgressLine(new PrintWriter(shown), nanos::get);
        line.progress("fit", 1, 4);
        nanos.set(2_000_000_000L);
        line.progress("fit", 2, 4);
        line.progress("fit", 3, 4);
        line.progress("fit", 4, 4);
        assertThat(shown).hasToString("fit: 2 of 4\r" + " ".repeat(11) + "\r");
    }
}
