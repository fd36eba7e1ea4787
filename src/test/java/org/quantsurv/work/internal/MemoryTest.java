package org.quantsurv.work.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.Execution;

class MemoryTest {
    @Test
    void workThatCannotFitIsRefusedWithItsSizeAndTheWayOut() {
        assertThatExceptionOfType(HeapTooSmallException.class)
                .isThrownBy(() -> Memory.require(8e12, "the kernel matrix", "use fewer rows"))
                .withMessageContainingAll("the kernel matrix needs about 8,000.0 GB", "use fewer rows")
                .satisfies(refusal -> {
                    assertThat(refusal.bytesNeeded()).isEqualTo(8_000_000_000_000L);
                    assertThat(refusal.bytesAvailable())
                            .isLessThan(Runtime.getRuntime().maxMemory());
                });
    }

    @Test
    void wholeHeapIsTooMuchAndATenthIsNot() {
        double heap = (double) Runtime.getRuntime().maxMemory();
        assertThatIllegalArgumentException().isThrownBy(() -> Memory.require(heap, "all", "ask for less"));
        assertThatNoException().isThrownBy(() -> Memory.require(heap / 10, "a tenth", "ask for less"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"G1", "Parallel", "Serial"})
    void liveDataCountAndOldGarbageDoesNot(String collector) throws Exception {
        Process service = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:+Use" + collector + "GC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Service.class.getName())
                .start();
        assertThat(new String(service.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("refused, 1 of 2 threads, accepted");
    }

    /** Holds 55% of its heap through several collections, and then drops it. */
    static final class Service {
        static byte[][] cache = {};

        private Service() {}

        public static void main(String[] args) {
            double heap = (double) Runtime.getRuntime().maxMemory();
            cache = new byte[(int) (0.55 * heap / 10_000)][10_000];
            System.out.print(ask(0.5 * heap));
            Execution two = Execution.withDefaults().withThreads(2);
            int threads =
                    Memory.threadsThatFit(two, 2, 0.17 * heap, "a task", "").threads();
            System.out.print(", " + threads + " of 2 threads, ");
            cache = new byte[0][];
            System.out.print(ask(0.5 * heap));
        }

        private static String ask(double bytes) {
            try {
                Memory.require(bytes, "the work", "");
                return "accepted";
            } catch (HeapTooSmallException e) {
                return "refused";
            }
        }
    }
}
