package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command line in a JVM of its own, with far less heap than its input would take. */
class SmallHeapTest {
    private static final String FIT = "fit in --time t --event e --method portnoy --resamples 0 --model m.json";
    private static final String MODEL_START =
            "{\"format\":\"quantsurv-model\",\"version\":1,\"model\":{\"kaplan-meier\":{";

    @TempDir
    Path folder;

    private void write(String start, int parts, IntFunction<String> part) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve("in"))) {
            out.write(start);
            for (int i = 0; i < parts; i++) {
                out.write(part.apply(i));
            }
        }
    }

    private Run run(String line) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-Xmx32m", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(line.split(" ", -1)));
        int status = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start()
                .waitFor();
        return new Run(status, Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    @Test
    void predictStreams() throws Exception {
        Files.writeString(folder.resolve("few.csv"), "t,e\n1,1\n2,0\n");
        Run.in(folder, "fit few.csv --time t --event e --method kaplan-meier --model m.json")
                .succeeded();
        write("id,x\n", 500_000, i -> i + ",1.5\n");
        assertThat(run("predict m.json in --id id --times 1 --threads 2")
                        .succeeded()
                        .out())
                .endsWith("\n499999,0.5\n");
    }

    @Test
    void tooManyRowsAreRefused() throws Exception {
        write("t,e,x\n", 2_000_000, i -> "1,1,1\n");
        run(FIT).failedWith("rows", "needs about", "-Xmx");
    }

    @Test
    void tooLargeAModelIsRefused() throws Exception {
        write(MODEL_START + "\"times\":[", 4_000_000, i -> "0,");
        run("predict in in").failedWith("model", "needs about", "-Xmx");
    }

    @Test
    void fitsThatCannotFitAreRefused() throws Exception {
        write("t,e,x,z\n", 30_000, i -> (i + 1) + ",1," + Math.sin(i) + "," + Math.cos(3 * i) + "\n");
        run("fit in --time t --event e --model m.json --members kernel-odds").failedWith("needs about", "-Xmx");
        run("fit in --time t --event e --model m.json --method ckqr").failedWith("needs about", "-Xmx");
    }

    @Tag("stress")
    @Test
    void everyOtherExcessIsRefusedByName() throws Exception {
        write("t,e", 3_000_000, j -> ",c" + j);
        run(FIT).failedWith("50,000 columns");
        write("t,e,x\n1,1,\"", 5_000_000, i -> "aaaaaaaaaa");
        run(FIT).failedWith("2,000,000 characters");
        write("t,e,x\n", 100_000, i -> "1,1,level" + i % 5000 + "\n");
        run(FIT).failedWith("levels", "1,000");
        write("t,e,x\n", 100_000, i -> "1,1,level" + i % 900 + "\n");
        run("fit in --time t --event e --model m.json --method ckqr").failedWith("needs about");
        write("t,e,x\n", 20_000, i -> "1,1," + "text".repeat(1000) + i + "\n");
        run(FIT).failedWith("needs about");
        write("t,e" + ",x".repeat(40_000) + "\n", 500, i -> "1,1" + ",a".repeat(40_000) + "\n");
        run(FIT).failedWith("needs about");
        write(MODEL_START + "\"provenance\":{\"notes\":[", 5_000_000, i -> "\"a\",");
        run("predict in in").failedWith("needs about");
    }
}
