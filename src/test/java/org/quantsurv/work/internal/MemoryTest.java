package org.quantsurv.work.internal;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;

class MemoryTest {
    @Test
    void workThatCannotFitIsRefusedWithItsSizeAndTheWayOut() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Memory.require(8e12, "the kernel matrix", "use fewer rows"))
                .withMessageContainingAll("the kernel matrix needs about 8,000.0 GB", "use fewer rows");
    }

    @Test
    void wholeHeapIsTooMuchAndATenthIsNot() {
        double heap = (double) Runtime.getRuntime().maxMemory();
        assertThatIllegalArgumentException().isThrownBy(() -> Memory.require(heap, "all", "ask for less"));
        assertThatNoException().isThrownBy(() -> Memory.require(heap / 10, "a tenth", "ask for less"));
    }
}
