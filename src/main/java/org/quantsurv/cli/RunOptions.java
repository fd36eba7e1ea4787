package org.quantsurv.cli;

import java.io.PrintWriter;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Option;

/** Where a command's work runs. */
final class RunOptions {
    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads work. It changes no result. Default: every processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    Execution execution(PrintWriter err) {
        Execution execution = Execution.withDefaults().withThreads(threads);
        return ProgressLine.isTerminal() ? execution.withProgress(new ProgressLine(err, System::nanoTime)) : execution;
    }
}
