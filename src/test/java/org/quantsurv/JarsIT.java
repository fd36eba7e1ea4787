package org.quantsurv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.quantsurv.curve.Provenance;

/** Tests what the packaged jars show to their users. */
class JarsIT {
    private static final String LIBRARY = "target/quantsurv-" + Provenance.currentVersion();

    private final ModuleDescriptor module = ModuleFinder.of(Path.of(LIBRARY + ".jar"))
            .find("org.quantsurv")
            .orElseThrow()
            .descriptor();
    private final List<String> api = module.packages().stream()
            .filter(name -> !name.matches(".*\\.(internal|cli)(\\..*)?") && name.startsWith("org.quantsurv"))
            .toList();

    @Test
    void moduleExportsTheApiAlone() {
        assertThat(module.exports())
                .map(ModuleDescriptor.Exports::source)
                .contains("org.quantsurv.error")
                .containsExactlyInAnyOrderElementsOf(api);
        assertThat(module.opens()).isEmpty();
        assertThat(module.isOpen()).isFalse();
    }

    @Test
    void javadocCoversTheApiAlone() throws IOException {
        try (ZipFile jar = new ZipFile(LIBRARY + "-javadoc.jar")) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith("/package-summary.html")))
                    .map(name ->
                            name.replaceAll(".*(org/quantsurv/.*)/.*", "$1").replace('/', '.'))
                    .containsExactlyInAnyOrderElementsOf(api);
        }
    }

    @Test
    void commandLineJarCarriesOurLicenceAndTheOthersNotices() throws IOException {
        try (ZipFile jar = new ZipFile("target/quantsurv-cli.jar")) {
            assertThat(text(jar, "META-INF/LICENSE")).isEqualTo(Files.readString(Path.of("LICENSE")));
            assertThat(text(jar, "META-INF/THIRD-PARTY.txt")).contains("FastCSV, Copyright", "MIT LICENSE");
        }
    }

    private static String text(ZipFile jar, String name) throws IOException {
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
    }
}
