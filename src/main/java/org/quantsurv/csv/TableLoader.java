package org.quantsurv.csv;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.Table;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/**
 * Reads the rest of a file into a table on several threads.
 *
 * <p>Each thread takes the next chunk, reads it as if a row started there, and waits for its turn to add the rows. By then
 * it is known whether the guess was right. If the chunk was cut inside a quoted cell, or an earlier row has changed how
 * numbers are understood, it is read again. So the table, the notes and the first fault are those of reading in order.
 */
final class TableLoader {
    // With more, they would only wait for their turns.
    private static final int MOST_THREADS = 8;
    // The text itself, and a number and a reference for each cell of two characters.
    private static final int BYTES_PER_CHARACTER = 8;

    private final RowReader reader;
    private final Selection selection;
    private final Table.Builder table;
    private final int chunkLength;
    // Tells the next chunk's thread whether the chunks before it were added.
    private CompletableFuture<Boolean> lastTurn = CompletableFuture.completedFuture(true);

    TableLoader(RowReader reader, Selection selection) {
        this.reader = reader;
        this.selection = selection;
        this.table = Table.builder(selection.names());
        this.chunkLength = reader.chunkLength();
    }

    Table load(Execution execution) {
        Parallel.checkInterrupted();
        int wanted = Math.min(MOST_THREADS, execution.threads());
        Execution fitting = Memory.threadsThatFit(
                execution.withProgress((stage, done, total) -> {}), // a thread's task is no measure of progress
                wanted,
                (double) BYTES_PER_CHARACTER * chunkLength,
                "reading the file",
                "raise java -Xmx");
        addRest(selection.newBlock());
        Parallel.forEach(fitting, "reading", Math.min(wanted, fitting.threads()), thread -> work());
        return table.build();
    }

    private void work() {
        Chunk chunk = new Chunk(chunkLength);
        RowBlock block = selection.newBlock();
        for (boolean added = true; added; ) {
            Parallel.checkInterrupted();
            CompletableFuture<Boolean> turn = new CompletableFuture<>();
            try {
                CompletableFuture<Boolean> before = take(chunk, turn);
                if (before == null) {
                    return;
                }
                block.read(chunk, 0);
                added = before.join();
                if (added) {
                    add(chunk, block);
                }
                turn.complete(added);
            } finally {
                turn.complete(false); // after a failure, no later chunk may be added or report its own
            }
        }
    }

    /** Fills a chunk, and returns the turn of the one before it, or null after the last. */
    private synchronized @Nullable CompletableFuture<Boolean> take(Chunk chunk, CompletableFuture<Boolean> turn) {
        if (!reader.fill(chunk)) {
            return null;
        }
        CompletableFuture<Boolean> before = lastTurn;
        lastTurn = turn;
        return before;
    }

    private void add(Chunk chunk, RowBlock block) {
        boolean guessedRight = reader.isBetweenChunks() && block.isCurrent();
        reader.tokenizer().continueIn(chunk);
        if (guessedRight) {
            block.moveTo(table, reader);
        }
        addRest(block);
    }

    /** Adds the whole rows that the reader's tokenizer has not read. */
    private void addRest(RowBlock block) {
        Tokenizer place = reader.tokenizer();
        for (Row row = reader.poll(); row != null; row = reader.poll()) {
            table.addLine(row.line(), selection.cells(row));
            block.read(place.chunk(), place.position());
            block.moveTo(table, reader);
        }
        place.releaseChunk();
    }
}
