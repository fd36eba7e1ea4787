package org.quantsurv.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the packaged jar, which holds only a part of its dependencies. */
class CommandLineJarIT {
    @TempDir
    Path folder;

    private Checkout checkout;

    @BeforeEach
    void copyTheJar() throws IOException {
        checkout = new Checkout(folder);
        Files.copy(Path.of(Page.CLI_JAR), folder.resolve(Page.CLI_JAR));
    }

    @Test
    void readmesCommandsPrintACurveForEachNewPatient() throws IOException, InterruptedException {
        List<String> printed = List.of();
        for (List<String> command : Page.read(Path.of("README.md")).commands()) {
            printed = checkout.run(command);
        }
        assertThat(printed.get(0)).contains("survival_90");
        assertThat(printed)
                .hasSameSizeAs(Files.readAllLines(Path.of("examples/new-patients.csv")))
                .noneMatch(line -> line.contains("NA"));
    }

    @Test
    void readsWindows1252AndWritesAReportWithoutFonts() throws IOException, InterruptedException {
        String veteran = Files.readString(Path.of("examples/veteran.csv"));
        Files.writeString(
                folder.resolve("data.csv"),
                veteran.replace("squamous", "épidermoïde"),
                Charset.forName("windows-1252"));
        String command = "java --limit-modules java.base -jar " + Page.CLI_JAR
                + " fit data.csv --time time --event event --method portnoy --model model.json --report report.html";
        checkout.run(List.of(command.split(" ")));
        assertThat(Files.readString(folder.resolve("report.html"))).contains("celltype=épidermoïde");
    }

    @Test
    void carriesItsNoticesAndNoNativeCode() throws IOException {
        try (ZipFile jar = new ZipFile(Page.CLI_JAR)) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains(
                            "META-INF/THIRD-PARTY.txt",
                            "META-INF/quantsurv/LICENSE",
                            "META-INF/LICENSE",
                            "META-INF/LICENSE.txt",
                            "META-INF/NOTICE.txt")
                    .noneMatch(name -> name.matches(".*\\.(so|dll|dylib|jnilib)"));
        }
    }
}
