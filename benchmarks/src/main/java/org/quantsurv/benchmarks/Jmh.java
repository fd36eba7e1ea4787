package org.quantsurv.benchmarks;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times one benchmark method in a JVM of its own. Its annotations set the mode, warm-up and iterations. */
final class Jmh {
    private Jmh() {}

    /** Returns the median over the measured iterations of the seconds for one call, given each {@code @Param}. */
    static double seconds(Class<?> benchmark, String method, Map<String, ?> parameters, String... jvmArguments)
            throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(benchmark.getName() + "." + method) + "$")
                .timeUnit(TimeUnit.SECONDS)
                .jvmArgsPrepend(jvmArguments)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        parameters.forEach((name, value) -> options.param(name, String.valueOf(value)));
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }
}
