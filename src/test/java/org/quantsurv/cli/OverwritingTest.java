package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverwritingTest {
    @Test
    void aModelReplacesOnlyAModelUnlessForced(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.csv"), "a,b\n1,2\n");
        Files.writeString(folder.resolve("data.csv"), "time,event\n1,1\n2,0\n");
        String fit = "fit data.csv --time time --event event --method kaplan-meier --model other.csv";
        assertThat(Run.in(folder, fit).err()).contains("holds something else", "--force");
        assertThat(other).hasContent("a,b\n1,2\n");
        assertThat(Run.in(folder, fit + " --force").status()).isZero();
        assertThat(Run.in(folder, fit).status()).isZero();
        assertThat(other).content().contains("quantsurv-model");
    }
}
