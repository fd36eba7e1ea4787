package org.quantsurv.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplicationTest {
    @Test
    void fitsSavesAndLoadsOnTheModulePath(@TempDir Path folder) throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--module-path",
                        System.getProperty("java.class.path"),
                        "--module",
                        "org.quantsurv.example/" + Application.class.getName(),
                        folder.resolve("model.json").toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), UTF_8);

        assertEquals(0, java.waitFor(), printed);
        // The truth is exp(-dose * t), and 400 subjects leave a standard error near 0.04.
        assertEquals(Math.exp(-0.5), Double.parseDouble(printed), 0.1);
    }
}
