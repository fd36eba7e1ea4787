package org.quantsurv.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One run of the command line in this JVM. */
record Run(int status, String out, String err) {
    /** Runs the words of a line, with each name of a CSV, JSON or HTML file taken to be in the folder. */
    static Run in(Path folder, String line) {
        String[] args = Arrays.stream(line.split(" ", -1))
                .map(word -> word.matches(".*\\.(csv|json|html)")
                        ? folder.resolve(word).toString()
                        : word)
                .toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Run(status, out.toString(), err.toString());
    }

    Run succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    List<String> lines() {
        return succeeded().out.lines().toList();
    }

    void failedWith(String... parts) {
        assertThat(status).isNotZero();
        assertThat(out).isEmpty();
        assertThat(err).contains(parts).doesNotContain("Exception", "\tat ");
    }
}
